"""An image's local contrast, which a dimmer or slanting lamp leaves as it is."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image

type Plane = NDArray[np.float32]

_SURROUND_PX = 7
_DARK_SHARE = 0.3
"""Of the mean level, added to every divisor so that noise in the shadows stays small."""
_STRONG_CONTRAST = 0.12
_NEARBY_PX = 5
_SAME, _DIFFERENT = 0.1, 0.4
"""Squared differences, as shares of the two reliefs' power."""


def relief(grey: Image) -> Plane:
    """From -1 to 1. Strong edges level off, so that no single glint outweighs the rest."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (3, 3), 0)
    surround = cv2.blur(smooth, (_SURROUND_PX, _SURROUND_PX))
    level = (surround + (_DARK_SHARE * cv2.mean(grey)[0] + 1)) * _STRONG_CONTRAST
    return cast(Plane, np.tanh((smooth - surround) / level))


def nearby_power(plane: Plane) -> Plane:
    return cast(Plane, cv2.blur(plane * plane, (_NEARBY_PX, _NEARBY_PX)))


def change(before: Plane, after: Plane, faint_power: float) -> Plane:
    """0 where two reliefs show the same, or nothing above `faint_power`; 1 where they differ."""
    # Squares of the difference and of the sum add up to twice the power of the two.
    difference = nearby_power(after - before)
    share = 2 * difference / (difference + nearby_power(after + before) + 2 * faint_power)
    return cast(Plane, ((share - _SAME) / (_DIFFERENT - _SAME)).clip(0, 1))
