"""From pixels to millimetres on the part's surface, through the lens's distortion."""

import math
from typing import Annotated, Self

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field, PositiveFloat

from calibration.errors import UserError
from calibration.settings_file import Settings

type Points = NDArray[np.float64]
"""Rows of x, y."""
_Row = tuple[float, float, float]
_MOST_DISTORTION, _SEARCH_ROUNDS = 0.3, 6
_LEAST_REACH_FOR_DISTORTION = 0.35
"""The share of the frame's diagonal that a target must span to say anything about its rim."""
_MOST_DOUBT = 0.002
_WORST_RESIDUAL_PX, _WORST_RESIDUAL_OF_SQUARE = 1.0, 0.02


class Scale(Settings):
    mm_per_px: PositiveFloat
    """In the middle of the frame."""
    distortion: Annotated[float, Field(gt=-0.5, lt=0.5)] = 0
    """The share by which a corner of the frame belongs further out; positive for barrel."""
    to_plane: tuple[_Row, _Row, _Row] | None = None
    """A homography from straightened pixels, about the middle, to mm. None for an even scale."""
    residual_px: float | None = None
    points: int = 2
    fills_frame: bool = False
    """Whether the target was large enough to show distortion and perspective."""

    @classmethod
    def from_length(cls, length_mm: float, length_px: float) -> Self:
        if not (0 < length_mm < math.inf and 1 <= length_px < math.inf):
            raise UserError("a known length needs more than 0 mm, and at least 1 px")
        return cls(mm_per_px=length_mm / length_px)

    def to_mm(self, points_px: ArrayLike, height: int, width: int) -> Points:
        straight = _straightened(points_px, self.distortion, height, width)
        if self.to_plane is None:
            return straight * self.mm_per_px
        return _projected(straight, np.array(self.to_plane))

    def pixel_area_mm2(self, points_px: Points, height: int, width: int) -> NDArray[np.float64]:
        here, right, below = (
            self.to_mm(points_px + step, height, width) for step in np.array([[0, 0], *np.eye(2)])
        )
        across, down = right - here, below - here
        return np.abs(across[:, 0] * down[:, 1] - across[:, 1] * down[:, 0])


def fit_scale(seen_px: Points, true_mm: Points, square_mm: float, height: int, width: int) -> Scale:
    """From the corners of a flat target, as seen and as printed."""
    reach = math.hypot(*np.ptp(seen_px, axis=0)) / math.hypot(height, width)
    fills_frame = reach >= _LEAST_REACH_FOR_DISTORTION

    def fitted(distortion: float) -> tuple[float, Points]:
        straight = _straightened(seen_px, distortion, height, width)
        if not fills_frame:  # perspective would be guessed from noise
            affine = np.linalg.lstsq(np.column_stack([straight, np.ones(len(straight))]), true_mm)
            to_plane = np.vstack([affine[0].T, (0, 0, 1)])
        else:
            to_plane = np.asarray(cv2.findHomography(straight, true_mm)[0])
        errors_mm = _projected(straight, to_plane) - true_mm
        return float(np.sqrt(np.mean(np.sum(errors_mm**2, axis=1)))), to_plane

    distortion, span = 0.0, _MOST_DISTORTION if fills_frame else 0
    for _ in range(_SEARCH_ROUNDS):
        tries = distortion + np.linspace(-span, span, 9)
        distortion, span = float(min(tries, key=lambda tried: fitted(tried)[0])), span / 4
    residual_mm, to_plane = fitted(distortion)
    scale = Scale(
        mm_per_px=1,
        distortion=distortion,
        to_plane=to_plane.tolist(),
        points=len(seen_px),
        fills_frame=fills_frame,
    )
    middle = np.array([[width - 1, height - 1]]) / 2
    mm_per_px = math.sqrt(scale.pixel_area_mm2(middle, height, width).item())
    residual_px = residual_mm / mm_per_px
    if residual_px > max(_WORST_RESIDUAL_PX, _WORST_RESIDUAL_OF_SQUARE * square_mm / mm_per_px):
        raise UserError(
            f"the target's corners lie {residual_px:.1f} px from a regular grid. Show all "
            "of it, flat and in focus"
        )
    doubt = 2 * residual_px / np.linalg.norm(seen_px - seen_px.mean(axis=0))
    if doubt > _MOST_DOUBT:
        raise UserError(
            f"the target gives the scale only to {100 * doubt:.1f} %. Use a larger one, with "
            "more squares"
        )
    return scale.model_copy(update={"mm_per_px": mm_per_px, "residual_px": residual_px})


def _straightened(points_px: ArrayLike, distortion: float, height: int, width: int) -> Points:
    centred = np.asarray(points_px, np.float64) - np.array([width - 1, height - 1]) / 2
    radii_squared = np.sum(centred**2, axis=1, keepdims=True) * 4 / (height**2 + width**2)
    return np.asarray(centred * (1 + distortion * radii_squared))


def _projected(points: Points, homography: Points) -> Points:
    return np.asarray(cv2.perspectiveTransform(points[None], homography)[0], np.float64)
