"""Frames in, a record of their lighting out, with a memory for flicker and the best focus."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from calibration.light.contrast import MarkedDefect
from calibration.light.focus import ZONES
from calibration.light.readings import (
    ambient_share,
    flicker,
    measure_light,
    motion_blur_px,
)
from calibration.packed_array import PackedArray
from calibration.preprocessing import Preprocessing, compensate
from station.cameras.camera import CameraInfo, Frame
from station.lighting.exposure import exposure_of
from station.lighting.record import LightRecord

_FLICKER_FRAMES, _BURST_FRAMES = 32, 8
_RIPPLES_HZ, _ONE_PHASE = (100, 120), 0.85


@dataclass
class Meter:
    """Set what else is known, and call `read` with each burst of frames."""

    dark_grey: float = 0.0
    lamp_off_grey: float | None = None
    defect: MarkedDefect | None = None
    preprocessing: Preprocessing = field(default_factory=Preprocessing)
    speed_mm_s: float | None = None
    mm_per_px: float | None = None
    _recent: list[tuple[float, float]] = field(default_factory=list)
    _best_focus: tuple[float, ...] | None = None

    def start_afresh(self) -> None:
        """For another scene or exposure, in which earlier frames say nothing."""
        self._recent, self._best_focus = [], None

    def read(self, frames: Sequence[Frame], info: CameraInfo) -> LightRecord:
        light = measure_light([frame.pixels for frame in frames], self.dark_grey)
        recent, best = self._recent, self._best_focus
        burst = list(zip((frame.arrived_s for frame in frames), light.means, strict=True))
        # A burst speaks for itself. A pair needs those before it, and so a lamp left alone.
        counted = burst if len(burst) >= _BURST_FRAMES else [*recent, *burst][-_FLICKER_FRAMES:]
        times_s, means = zip(*counted, strict=True)
        self._recent = [] if light.flicker is None else counted
        of_peak = {}
        if light.flicker is not None:  # another scene has another sharpness
            self._best_focus = peaks = tuple(map(max, light.focus, best or light.focus))
            zones = zip(ZONES, light.focus, peaks, strict=True)
            of_peak = {zone: now / peak for zone, now, peak in zones if peak and best}
        ambient = blur_px = raw = preprocessed = None
        if self.lamp_off_grey is not None:
            lamp_on_grey = np.mean(light.means) + self.dark_grey
            ambient = ambient_share(self.lamp_off_grey, float(lamp_on_grey), self.dark_grey)
        exposure_us = exposure_of(info)
        if self.speed_mm_s is not None and exposure_us and self.mm_per_px:
            blur_px = motion_blur_px(self.speed_mm_s, exposure_us, self.mm_per_px)
        if defect := self.defect:
            raw = defect.contrast(frames[-1].pixels).to_noise
            preprocessed = defect.contrast(
                compensate(frames[-1].pixels, self.preprocessing)
            ).to_noise
        return LightRecord(
            level=light.level,
            clipped_dark=light.clipped_dark,
            clipped_bright=light.clipped_bright,
            highlight_grey=light.highlight_grey,
            uniformity=light.uniformity,
            snr_db=light.snr_db,
            flicker=None if light.flicker is None else flicker(means),
            why_not=light.why_not,
            in_step_with_mains=info.live and _in_step_with_mains(times_s),
            ambient=ambient,
            focus=dict(zip(ZONES, light.focus, strict=True)),
            focus_of_peak=of_peak or None,
            contrast_to_noise=raw,
            contrast_to_noise_preprocessed=preprocessed,
            motion_blur_px=blur_px,
            exposure_us=exposure_us,
            histogram=PackedArray.of(light.histogram),
            blocks=PackedArray.of(light.blocks),
        )


def _in_step_with_mains(times_s: Sequence[float]) -> bool:
    phases = np.exp(2j * np.pi * np.outer(_RIPPLES_HZ, times_s))
    return len(times_s) >= _BURST_FRAMES and bool(abs(phases.mean(axis=1)).max() > _ONE_PHASE)
