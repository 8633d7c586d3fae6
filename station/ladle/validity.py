"""Whether a view of the bath can be trusted. Not seeing an eye must never read as a small one."""

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image

HIDDEN_LOG_ODDS = -0.8
"""Below even odds, since a frame refused costs less than an eye half seen."""
_DARKEST_PEAK, _WHITE = 24, 250
_MOST_WHITE_SHARE = 0.75
_MOST_HIDDEN_OF_BATH, _MOST_HIDDEN_OF_CLOSED_BATH, _MOST_HIDDEN_OF_EYE = 0.12, 0.03, 0.08
_BESIDE = np.ones((9, 9), np.uint8)


class OccludedError(UserError):
    """Smoke, glare or dirt hides the bath."""


def check_exposure(grey: Image) -> None:
    """By the brightest spot, since a crusted ladle in a dark shop has a very low mean."""
    peak = cv2.resize(grey, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA).max()
    if peak < _DARKEST_PEAK:
        raise UserError(f"image too dark: brightest grey {peak}, at least {_DARKEST_PEAK} needed")
    if (white := np.count_nonzero(grey >= _WHITE) / grey.size) > _MOST_WHITE_SHARE:
        raise OccludedError(f"glare: {white:.0%} of the image is white")


def check_sight(hidden: Image, steel: Image, bath: Image) -> None:
    """All three are masks. Little is tolerated beside an eye, or where none shows at all."""
    hidden = hidden & bath
    if not (hidden_px := cv2.countNonZero(hidden)):
        return
    share, steel_px = hidden_px / cv2.countNonZero(bath), cv2.countNonZero(steel)
    if share > (_MOST_HIDDEN_OF_BATH if steel_px else _MOST_HIDDEN_OF_CLOSED_BATH):
        raise OccludedError(f"smoke, glare or dirt hides {share:.0%} of the bath")
    if np.count_nonzero(hidden[cv2.dilate(steel, _BESIDE) > 0]) > _MOST_HIDDEN_OF_EYE * steel_px:
        raise OccludedError("smoke, glare or dirt hides part of the eye")
