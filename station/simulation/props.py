"""What an engineer holds in front of a simulated camera, as its cell's lamps light it."""

from typing import cast

import cv2
import numpy as np

from calibration.pixels import FULL_SCALE, Image
from calibration.targets import draw_target
from station.cameras.camera import Subject

SQUARE_MM, MM_PER_PX = 20.0, 0.25
_CARD_GREY, _INK_GREY = 180, 25
_SQUARES, _TURN_DEG, _DRAWN_SQUARE_PX = (21, 13), 2.0, 120


def prop(subject: Subject, light: Image) -> Image:
    surface: Image = np.full_like(light, 0 if subject is Subject.COVER else _CARD_GREY)
    if subject is Subject.TARGET:
        board = cv2.GaussianBlur(draw_target(*_SQUARES, _DRAWN_SQUARE_PX), (0, 0), 1.2)
        board = cv2.convertScaleAbs(board, alpha=(_CARD_GREY - _INK_GREY) / 255, beta=_INK_GREY)
        middle = (board.shape[1] / 2, len(board) / 2)
        place = cv2.getRotationMatrix2D(middle, _TURN_DEG, SQUARE_MM / MM_PER_PX / _DRAWN_SQUARE_PX)
        place[:, 2] += np.array(light.shape[::-1]) / 2 - middle
        cv2.warpAffine(board, place, light.shape[::-1], surface, borderMode=cv2.BORDER_TRANSPARENT)
    return cast(Image, cv2.multiply(surface, light, scale=1 / FULL_SCALE))
