"""Where one ladle stands in the network's small picture, and what that makes of its pixels."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from station.ladle.ellipse import Ellipse, Floats
from station.ladle.perspective import bath_to_image
from station.ladle.view import LadleView

_OUTLINE_POINTS = 64


@dataclass(frozen=True)
class Seat:
    rim: Ellipse | None
    mouth: Image
    """A mask: 1 inside the rim, or everywhere without one."""
    to_bath: Floats
    """The homography to metres."""
    frame_size: tuple[int, int]
    frame_outline: NDArray[np.int32] | None


def seat_at(
    rim: Ellipse | None, size: tuple[int, int], frame_size: tuple[int, int], view: LadleView
) -> Seat:
    """Both sizes are height and width."""
    to_frame, (height, width) = stretch(size, frame_size), frame_size
    in_frame = rim and rim.mapped(to_frame)
    # With no rim in view, the bath is taken to just fill the frame, seen from above.
    guess = Ellipse(width / 2, height / 2, max(frame_size) / 2, max(frame_size) / 2, 0)
    to_bath = np.linalg.inv(bath_to_image(in_frame or guess, view)) @ to_frame
    if rim is None or in_frame is None:
        return Seat(None, np.ones(size, np.uint8), to_bath, frame_size, None)
    mouth = np.zeros(size, np.uint8)
    cv2.fillConvexPoly(mouth, _corners(rim), (1,))
    return Seat(rim, mouth, to_bath, frame_size, _corners(in_frame))


def stretch(size: tuple[int, int], new_size: tuple[int, int]) -> Floats:
    """What resizing a picture does to its points."""
    y, x = np.divide(new_size, size)
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def _corners(rim: Ellipse) -> NDArray[np.int32]:
    return np.rint(rim.outline(_OUTLINE_POINTS)).astype(np.int32)
