"""How far a marked defect stands out from the surface round it."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.errors import UserError
from calibration.pixels import Box, Image, with_channels

_SURROUND_PX, _GAP_PX, _ROUNDS = 16, 2, 3
_QUANTISATION_GREY = 12**-0.5


class Contrast(NamedTuple):
    grey: float
    to_noise: float


@dataclass(frozen=True)
class MarkedDefect:
    """Found once, so that the same pixels are compared in every frame and at every stage."""

    box: Box
    window: tuple[slice, slice]
    defect: NDArray[np.bool_]
    surround: NDArray[np.bool_]

    def contrast(self, image: Image) -> Contrast:
        grey = with_channels(image[self.window], 1)
        around = grey[self.surround]
        step = abs(float(grey[self.defect].mean() - around.mean()))
        return Contrast(step, step / max(float(around.std()), _QUANTISATION_GREY))


def mark_defect(image: Image, box: Box) -> MarkedDefect:
    """The defect is what differs from the surround inside the box, which may be drawn loosely."""
    (x, y, width, height), (rows, columns) = box, image.shape[:2]
    if min(x, y) < 0 or min(width, height) < 1 or x + width > columns or y + height > rows:
        raise UserError(f"the defect's box {box} does not lie within the {columns} x {rows} frame")
    left, top = max(x - _SURROUND_PX, 0), max(y - _SURROUND_PX, 0)
    window = np.s_[top : y + height + _SURROUND_PX, left : x + width + _SURROUND_PX]
    grey = with_channels(image[window], 1)
    inside = np.zeros_like(grey)
    inside[y - top : y - top + height, x - left : x - left + width] = 1
    surround = np.equal(cv2.dilate(inside, np.ones((2 * _GAP_PX + 1,) * 2, np.uint8)), 0)
    if not surround.any():
        raise UserError("the defect's box leaves no surface round it; draw it smaller")
    offsets = (grey - np.median(grey[surround])) * inside
    # Cubes let the few pixels of a hairline decide between light and dark, and not the noise.
    strength = np.clip(offsets * np.sign(np.sum(offsets**3)), 0, None)
    defect = strength == strength.max()
    for _ in range(_ROUNDS):  # towards the pixels that have half of the defect's own contrast
        defect = (strength >= strength[defect].mean() / 2) & (inside > 0)
    return MarkedDefect(box, window, defect, surround)
