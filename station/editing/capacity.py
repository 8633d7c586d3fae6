"""Whether this PC inspects a recipe's frames as fast as the config asks."""

import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from calibration.pixels import Image
from station.inspection.inspector import Inspector

_TIMED_FRAME_COUNT = 15
_OVERHEAD_FACTOR = 1.2
"""For the camera, the PLC link, the records and the window, which share the cores."""


@dataclass(frozen=True, slots=True)
class Capacity:
    max_fps: float
    configured_fps: float
    """0 if the config sets no rate."""

    @property
    def holds_rate(self) -> bool:
        return self.max_fps >= self.configured_fps

    def as_json(self) -> dict[str, Any]:
        return {
            "max_fps": self.max_fps,
            "configured_fps": self.configured_fps,
            "holds_rate": self.holds_rate,
        }

    def __str__(self) -> str:
        measured = f"This PC inspects up to {self.max_fps:g} frames/s"
        if not self.configured_fps:
            return f"{measured}."
        if self.holds_rate:
            return f"{measured}, and holds the configured {self.configured_fps:g}."
        return (
            f"{measured}, and does NOT hold the configured {self.configured_fps:g}. "
            "Lower fps or the trigger rate, or use a faster PC."
        )


def measure_capacity(
    inspector: Inspector, frames: Sequence[tuple[Image, int | None]], configured_fps: float
) -> Capacity:
    """Time `inspector` on `frames`, each an image and its view."""
    inspector.model.backend.prepare(*frames[0][0].shape[:2])
    durations_s = []
    for image, view in islice(cycle(frames), _TIMED_FRAME_COUNT):
        started_s = time.perf_counter()
        inspector.inspect(image, view=view)
        durations_s.append(time.perf_counter() - started_s)
    max_fps = 1 / (statistics.median(durations_s) * _OVERHEAD_FACTOR)
    return Capacity(float(f"{max_fps:.3g}"), configured_fps)
