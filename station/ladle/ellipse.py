"""A circle as a camera sees it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

MIN_POINTS = 5
type Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Ellipse:
    x_px: float
    y_px: float
    major_px: float
    """Half of the long axis."""
    minor_px: float
    turn_rad: float
    """Of the long axis from the picture's x axis, within a quarter turn either way."""

    @classmethod
    def through(cls, points: ArrayLike) -> "Ellipse | None":
        """The best fit, or None if the points describe no ellipse."""
        (x, y), (first, second), turn_deg = cv2.fitEllipseDirect(np.asarray(points, np.float32))
        if not (math.isfinite(x + y + first + second) and min(first, second) > 2):
            return None
        turn_deg = (turn_deg + 90 * (second > first) + 90) % 180 - 90
        return cls(x, y, max(first, second) / 2, min(first, second) / 2, math.radians(turn_deg))

    @property
    def centre(self) -> Floats:
        return np.array([self.x_px, self.y_px])

    @property
    def directions(self) -> Floats:
        """Rows: along the long axis to the right, and along the short axis up the picture."""
        cos, sin = math.cos(self.turn_rad), math.sin(self.turn_rad)
        return np.array([[cos, sin], [sin, -cos]])

    def outline(self, count: int) -> Floats:
        angles = np.arange(count) * (2 * np.pi / count)
        own = np.column_stack([self.major_px * np.cos(angles), self.minor_px * np.sin(angles)])
        return np.asarray(own @ self.directions + self.centre)

    def mapped(self, affine: Floats) -> "Ellipse | None":
        return Ellipse.through(self.outline(12) @ affine[:2, :2].T + affine[:2, 2])

    def reach(self, points: ArrayLike) -> Floats:
        """For each point: 0 at the centre, 1 on the outline."""
        own = (np.asarray(points) - self.centre) @ self.directions.T
        return np.asarray(np.hypot(own[..., 0] / self.major_px, own[..., 1] / self.minor_px))
