"""Evening out the lamps and the lens, from frames of a plain white card."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from calibration.errors import UserError
from calibration.light.readings import MOVING, NO_NOISE, mean_grey, measure_light
from calibration.light.still_frames import check_one_size
from calibration.packed_array import PackedArray
from calibration.pixels import FULL_SCALE, Image
from calibration.settings_file import Settings

MIN_FLAT_FRAMES, MIN_DARK_FRAMES = 16, 4
MIN_UNIFORMITY = 0.95
_VERIFYING_SHARE = 4
_GRID_CELLS, _SMALLEST_CELL_PX = 60, 8
"""Coarse on purpose: the card's own grain must not be printed on every part."""
_DARKEST_LEVEL, _MOST_CLIPPED = 0.1, 0.001
_BRIGHTEST_DARK_GREY, _MAX_GAIN = 40, 4
_ROUGHEST_CARD = 0.08


class FlatField(Settings):
    gain: PackedArray
    """A coarse grid, per channel, that keeps the card's mean level."""
    uniformity_before: float = Field(ge=0, le=1)
    uniformity_after: float = Field(ge=0, le=1)
    """On frames that took no part in making it."""


class FlatCorrection:
    """For frames of one shape, in 8 bits throughout."""

    def __init__(self, gain: NDArray[np.float32], dark_grey: float, height: int, width: int):
        # One more cell all round carries the slope on to the very edge of the frame.
        rows, columns = gain.shape[:2]
        rim = [(1, 1), (1, 1), (0, 0)][: gain.ndim]
        padded = np.pad(gain, rim, mode="reflect", reflect_type="odd")
        x, y = columns / width, rows / height
        to_grid = np.array([[x, 0, (x + 1) / 2], [0, y, (y + 1) / 2]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        full = cv2.warpAffine(padded, to_grid, (width, height), flags=flags)
        self._step = float(full.max()) / FULL_SCALE
        self._gain = cv2.convertScaleAbs(full, alpha=1 / self._step)
        self._dark_grey = (round(dark_grey),) * 4

    def apply(self, image: Image) -> Image:
        if not self._dark_grey[0]:
            return cast(Image, cv2.multiply(image, self._gain, scale=self._step))
        lit = cv2.subtract(image, self._dark_grey)  # type: ignore[call-overload]
        return cast(Image, cv2.multiply(lit, self._gain, lit, self._step))


def measure_dark(frames: Sequence[Image]) -> float:
    """The grey level of frames taken with the lens covered."""
    _check_count(frames, MIN_DARK_FRAMES, "dark")
    check_one_size(frames)
    dark_grey = float(np.mean([mean_grey(frame) for frame in frames]))
    if dark_grey > _BRIGHTEST_DARK_GREY:
        raise UserError(
            f"the dark frames are not dark: mean grey {dark_grey:.0f}, limit "
            f"{_BRIGHTEST_DARK_GREY}. Cover the lens"
        )
    return dark_grey


def make_flat_field(frames: Sequence[Image], dark_grey: float = 0.0) -> FlatField:
    """The last quarter of the frames is kept back to verify it. Raises UserError."""
    _check_count(frames, MIN_FLAT_FRAMES, "flat")
    before = _usable_uniformity(frames, dark_grey)
    kept_back = len(frames) // _VERIFYING_SHARE
    height, width = frames[0].shape[:2]
    cell_px = max(max(height, width) / _GRID_CELLS, _SMALLEST_CELL_PX)
    grid = (max(round(width / cell_px), 2), max(round(height / cell_px), 2))
    total = np.zeros(frames[0].shape, np.float32)
    for frame in frames[:-kept_back]:
        cv2.accumulate(frame, total)
    mean = cv2.resize(total, grid, interpolation=cv2.INTER_AREA) / (len(frames) - kept_back)
    card = np.maximum(mean - dark_grey, 1)
    gain = PackedArray.of(card.mean(axis=(0, 1)) / card)
    if (most := gain.unpacked().max()) > _MAX_GAIN:
        raise UserError(
            f"part of the flat frames is nearly black: it would need a gain of {most:.0f}, limit "
            f"{_MAX_GAIN}. Fill the frame with the card, and light all of it"
        )
    correction = FlatCorrection(gain.unpacked(), dark_grey, height, width)
    after = measure_light([correction.apply(frame) for frame in frames[-kept_back:]]).uniformity
    if after < MIN_UNIFORMITY:
        raise UserError(
            f"the flat field fails on fresh frames: uniformity {after:.2f}, at least "
            f"{MIN_UNIFORMITY} needed. The light or the card changed meanwhile"
        )
    return FlatField(gain=gain, uniformity_before=before, uniformity_after=after)


def _usable_uniformity(frames: Sequence[Image], dark_grey: float) -> float:
    light = measure_light(frames, dark_grey)
    if light.clipped_bright > _MOST_CLIPPED:
        raise UserError(
            f"the flat frames are saturated: {light.clipped_bright:.1%} of the pixels are white. "
            "Use a greyer card, or less light"
        )
    if light.level < _DARKEST_LEVEL:
        raise UserError(
            f"the flat frames are black: level {light.level:.0%}, at least {_DARKEST_LEVEL:.0%} "
            "needed. Uncover the lens, and switch the lamps on"
        )
    if light.why_not == MOVING:
        raise UserError("the scene moves between the flat frames. Hold the card still")
    if light.why_not == NO_NOISE or any(np.array_equal(*pair) for pair in pairwise(frames)):
        raise UserError("some flat frames are copies of each other; each must be a fresh exposure")
    if _has_edges(frames[0]):
        raise UserError("the flat frames show edges or marks. Fill the frame with a plain card")
    return light.uniformity


def _has_edges(frame: Image) -> bool:
    """A part or a stain in the flat field would be painted, inverted, on every later frame."""
    size = [max(min(side // _SMALLEST_CELL_PX, 2 * _GRID_CELLS), 3) for side in frame.shape[1::-1]]
    cells = cv2.resize(frame, size, interpolation=cv2.INTER_AREA).astype(np.float32) + 4
    bumps = np.abs(cells / cv2.blur(cells, (5, 5)) - 1)[2:-2, 2:-2]
    return bool(bumps.size and bumps.max() > _ROUGHEST_CARD)


def _check_count(frames: Sequence[Image], least: int, kind: str) -> None:
    if len(frames) < least:
        raise UserError(f"too few {kind} frames: {len(frames)}, at least {least} needed")
