"""How two frames of one scene differ: by noise alone, or because something moved."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image

_CELL_PX = 8
_LAMP_CELLS = 15
"""A change that is smooth over this many cells is the lamp's, not the scene's."""
_NOISE_RATIO, _LEAST_MOTION_GREY = 2.0, 0.6
_LOCAL_RATIO, _LOCAL_SHARE = 6.0, 0.002
_PATCH_PX, _SURE_MATCH, _SHIFTS_PX = 256, 0.25, (0.6, 24)


class Difference(NamedTuple):
    noise_grey: float
    """The standard deviation of one frame's temporal noise."""
    moved: bool


def compare(first: Image, second: Image, dark_grey: float = 0.0) -> Difference:
    """Of two mono frames, brought to one level first so that flicker is not taken for noise."""
    levels = [max(cv2.mean(frame)[0] - dark_grey, 1e-3) for frame in (first, second)]
    weights = [np.mean(levels) / level if min(levels) > 1 else 1 for level in levels]
    difference = cv2.addWeighted(first, weights[0], second, -weights[1], 0, dtype=cv2.CV_32F)
    spread = cv2.meanStdDev(difference)[1].item()
    moved = _has_structure(np.asarray(difference), spread) or _has_shifted(first, second)
    return Difference(spread / 2**0.5, moved)


def check_one_size(frames: Sequence[Image], names: Sequence[str] = ()) -> None:
    for place, frame in enumerate(frames):
        if frame.shape != frames[0].shape:
            raise UserError(
                f"the frames are of mixed sizes: {names[place] if names else 'one'} is "
                f"{shape_in_words(frame.shape)}, and the first {shape_in_words(frames[0].shape)}"
            )


def shape_in_words(shape: tuple[int, ...]) -> str:
    return f"{shape[1]} x {shape[0]} {'mono' if len(shape) == 2 else 'colour'}"


def _has_shifted(first: Image, second: Image) -> bool:
    """A fine grain that has moved looks like noise in a difference, but still matches itself."""
    top, left = (max(size - _PATCH_PX, 0) // 2 for size in first.shape)
    middle = np.s_[top : top + _PATCH_PX, left : left + _PATCH_PX]
    before, after = (frame[middle].astype(np.float32) for frame in (first, second))
    if min(before.shape) < _PATCH_PX:
        return False
    window = cv2.createHanningWindow((_PATCH_PX, _PATCH_PX), cv2.CV_32F)
    shift_px, sureness = cv2.phaseCorrelate(before - before.mean(), after - after.mean(), window)
    return bool(sureness > _SURE_MATCH and _SHIFTS_PX[0] < math.hypot(*shift_px) < _SHIFTS_PX[1])


def _has_structure(difference: np.ndarray, spread: float) -> bool:
    """Noise averages away over a cell; the edges of a thing that has moved do not."""
    rows, columns = (max(size // _CELL_PX, 1) for size in difference.shape)
    whole = difference[: rows * _CELL_PX, : columns * _CELL_PX]
    cells = cv2.resize(whole, (columns, rows), interpolation=cv2.INTER_AREA)
    cells = cells - cells.mean(axis=1, keepdims=True)  # rows have noise of their own
    cells = np.abs(cells - cv2.blur(cells, (_LAMP_CELLS, _LAMP_CELLS)))
    expected = spread / _CELL_PX
    everywhere = np.sqrt(np.mean(cells**2)) > max(_NOISE_RATIO * expected, _LEAST_MOTION_GREY)
    somewhere = np.mean(cells > _LOCAL_RATIO * max(expected, _LEAST_MOTION_GREY)) > _LOCAL_SHARE
    return bool(everywhere or somewhere)
