"""Sharpness in the middle of a frame and in its corners."""

import math
from itertools import product

import cv2
import numpy as np

from calibration.pixels import Image

ZONES = ("centre", "top left", "top right", "bottom left", "bottom right")
_ZONE_SHARE = 4
_LEAST_DETAIL_SHARE = 0.2


def focus_by_zone(grey: Image, again: Image, dark_grey: float = 0.0) -> tuple[float, ...]:
    """Tenengrad over brightness squared. Compare it on one scene only.

    `again` is another frame of that scene, or the same. Noise differs between two, and drops out.
    """
    height, width = (max(size // _ZONE_SHARE, 1) for size in grey.shape)
    bottom, right = len(grey) - height, grey.shape[1] - width
    corners = [(bottom // 2, right // 2), *product((0, bottom), (0, right))]
    zones = (np.s_[top : top + height, left : left + width] for top, left in corners)
    return tuple(_tenengrad(grey[zone], again[zone], dark_grey) for zone in zones)


def _tenengrad(first: Image, second: Image, dark_grey: float) -> float:
    slopes = list(zip(cv2.spatialGradient(first), cv2.spatialGradient(second), strict=True))
    energy = sum(cv2.norm(slope, cv2.NORM_L2SQR) for pair in slopes for slope in pair)
    shared = energy - sum(cv2.norm(*pair, cv2.NORM_L2SQR) for pair in slopes)
    if shared <= _LEAST_DETAIL_SHARE * energy:
        return 0.0
    lit = (max(cv2.mean(zone)[0] - dark_grey, 1) for zone in (first, second))
    return float(shared / 2 / first.size / math.prod(lit))
