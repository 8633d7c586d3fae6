"""Where a part lies in the frame, compared with where it should."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Pose:
    """A turn about `centre_px`, clockwise on the screen, and then a shift right and down."""

    x_px: float = 0.0
    y_px: float = 0.0
    turn_deg: float = 0.0
    centre_px: tuple[float, float] = (0.0, 0.0)

    def matrix(self) -> NDArray[np.float64]:
        """The 2 x 3 map from where a point should be to where it is."""
        matrix = np.asarray(cv2.getRotationMatrix2D(self.centre_px, -self.turn_deg, 1), np.float64)
        matrix[:, 2] += self.x_px, self.y_px
        return matrix

    def move(self, points: NDArray[Any]) -> NDArray[np.float64]:
        """Where these rows of x, y go."""
        matrix = self.matrix()
        return np.asarray(points @ matrix[:, :2].T + matrix[:, 2])
