"""From where a finger went to an outline in the frame."""

import cv2
import numpy as np
from numpy.typing import NDArray

from station.inspection.areas import Area

_CLOSED_SHARE = 0.3
"""A stroke whose ends are nearer than this share of its length goes round something."""


def outline_of(
    stroke: NDArray[np.int32], line_px: int, size: tuple[int, int]
) -> list[tuple[int, int]]:
    """A loop is filled. Anything else, such as a line along a scratch, is `line_px` wide."""
    left, top = np.maximum(stroke.min(axis=0) - line_px, 0).tolist()
    right, bottom = np.minimum(stroke.max(axis=0) + line_px + 1, size[::-1]).tolist()
    drawn = np.zeros((bottom - top, right - left), np.uint8)
    points = stroke - np.array([left, top], np.int32)
    if np.linalg.norm(stroke[0] - stroke[-1]) < _CLOSED_SHARE * cv2.arcLength(stroke, False):
        cv2.fillPoly(drawn, [points], 1)
    else:
        cv2.polylines(drawn, [np.concatenate([points, points[-1:]])], False, 1, line_px)
    contours, _ = cv2.findContours(
        drawn, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(left, top)
    )
    corners = cv2.approxPolyDP(max(contours, key=cv2.contourArea), 0.7, True)
    return [(int(x), int(y)) for x, y in corners.reshape(-1, 2).tolist()]


def area_of(stroke: NDArray[np.int32], as_box: bool) -> Area | None:
    """A box from the stroke's first point to its last, or the polygon that it goes round."""
    if as_box:
        x, y, width, height = cv2.boundingRect(stroke[[0, -1]])
        return Area(box=(x, y, width, height)) if min(width, height) > 2 else None
    corners = cv2.approxPolyDP(stroke, 2.0, True).reshape(-1, 2)
    return Area(polygon=corners.tolist()) if len(corners) >= 3 else None
