"""How raw frames looked when calibrated, how far that may change, and whether it has."""

import math
from collections import deque
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from calibration.light.signature import Sample, Signature, Tiles
from calibration.packed_array import PackedArray
from calibration.pixels import Image
from calibration.pose import Pose
from calibration.settings_file import Settings

DRIFT_FRAMES = 15
_CLEARING_SHARE = 0.8
_CURVES = {
    "brightness, %": (("dimmer", "brighter"), 100),
    "one edge, %": (("gradient",), 100),
    "blur, px": (("blur",), 1),
    "noise, grey levels": (("noise",), 1),
}


class Bounds(Settings):
    lowest: Signature
    highest: Signature

    def breach(self, values: Sequence[float]) -> str | None:
        """The first value that lies outside, in words."""
        for name, value, low, high in zip(
            Signature._fields, values, self.lowest, self.highest, strict=True
        ):
            if not low <= value <= high:
                return _in_words(name, value, low if value < low else high)
        return None

    def narrowed(self, share: float) -> "Bounds":
        usual = np.array([1, 0, 0, 1, 1])
        low, high = (usual + (np.array(end) - usual) * share for end in (self.lowest, self.highest))
        return Bounds(lowest=Signature(*low.tolist()), highest=Signature(*high.tolist()))


class Sweep(Settings):
    """One way of spoiling the light, in steps that lead away from the calibrated state."""

    name: str
    steps: tuple[float, ...]
    changed: tuple[float, ...]
    """At each step that was tried, the share of the verdicts that changed."""
    last_safe: float


class ViewMargin(Settings):
    view: int | None = None
    box: tuple[int, int, int, int]
    tiles: PackedArray
    """1 for each place of a grid over `box` that is sampled."""
    usual: PackedArray
    calibrated: Bounds
    """For the median of recent frames: beyond it, a warning."""
    safe: Bounds
    """For each frame: beyond it, not inspected."""

    @model_validator(mode="after")
    def _has_a_sample_for_each_tile(self) -> Self:
        if self.usual.shape != (len(Sample._fields), int(self.tiles.unpacked().sum())):
            raise ValueError("its tiles are damaged")
        return self


class Curve(NamedTuple):
    title: str
    steps: list[float]
    changed_percent: list[float]
    safe: tuple[float, float]


class Margin(Settings):
    model: str
    """The fingerprint of the model that was swept."""
    images: int
    bad_images: int
    painted: int
    """Good images that were given a defect a little stronger than the faintest that rejects."""
    on_the_fence: int = 0
    """Images that were left out, because the slightest change turns their verdict."""
    sweeps: tuple[Sweep, ...]
    views: Annotated[tuple[ViewMargin, ...], Field(min_length=1)]

    def curves(self) -> list[Curve]:
        """The sweeps, to plot. Dimmer and brighter make one."""
        curves = []
        for title, (names, factor) in _CURVES.items():
            sweeps = [sweep for sweep in self.sweeps if sweep.name in names]
            points = sorted(p for s in sweeps for p in zip(s.steps, s.changed, strict=True))
            steps, changed = (np.array(points) * (factor, 100)).T.tolist()
            ends = [factor * step for s in sweeps for step in (s.steps[0], s.last_safe)]
            curves.append(Curve(title, steps, changed, (min(ends), max(ends))))
        return curves


class LightSeen(NamedTuple):
    signature: Signature
    fault: str | None
    """Why the model cannot be trusted in this light."""


class LightWatch:
    """For the frames of one view."""

    def __init__(self, margin: ViewMargin, height: int, width: int, dark_grey: float) -> None:
        self._tiles = Tiles(height, width, margin.box, margin.tiles.unpacked() > 0)
        self._usual, self._safe = Sample(*margin.usual.unpacked()), margin.safe
        self._dark_grey = dark_grey

    def see(self, image: Image, pose: Pose | None) -> LightSeen:
        tiles = self._tiles
        signature = tiles.signature(tiles.sample(image, pose), self._usual, self._dark_grey)
        breach = self._safe.breach(signature)
        return LightSeen(signature, breach and f"lighting outside the model's range: {breach}")


class Drift:
    """Whether the recent frames have left the calibrated state. No one part can say so."""

    def __init__(self, margin: Margin) -> None:
        self._raising = {each.view: each.calibrated for each in margin.views}
        self._clearing = {view: b.narrowed(_CLEARING_SHARE) for view, b in self._raising.items()}
        self._recent = {view: deque[Signature](maxlen=DRIFT_FRAMES) for view in self._raising}
        self._causes: dict[int | None, str | None] = {}

    @property
    def cause(self) -> str | None:
        return next(filter(None, self._causes.values()), None)

    def add(self, signature: Signature, view: int | None) -> None:
        recent = self._recent[view]
        recent.append(signature)
        if len(recent) == DRIFT_FRAMES:
            medians = [sorted(values)[DRIFT_FRAMES // 2] for values in zip(*recent, strict=True)]
            standing = self._clearing[view].breach(medians) and self._causes.get(view)
            self._causes[view] = self._raising[view].breach(medians) or standing


def _in_words(name: str, value: float, limit: float) -> str:
    if name in ("across", "down"):
        sides = ("right", "left") if name == "across" else ("bottom", "top")
        now, allowed = (100 * (1 - math.exp(-abs(slope))) for slope in (value, limit))
        return f"{sides[value > limit]} edge {now:.0f} % darker, limit {allowed:.0f} %"
    return f"{name} {100 * value:.0f} % of calibrated, limit {100 * limit:.0f} %"
