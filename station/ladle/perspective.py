"""From the rim's ellipse to metres on the bath, which lies lower than the rim."""

import math

import numpy as np

from station.ladle.ellipse import Ellipse, Floats
from station.ladle.view import LadleView


def bath_to_image(rim: Ellipse, view: LadleView) -> Floats:
    """The homography from metres on the bath, as `view.plugs` has them, to pixels.

    It is exact for a camera that is upright and aimed at the rim's middle.
    """
    nearness, squash = view.rim_diameter_m / 2 / view.camera_distance_m, rim.minor_px / rim.major_px
    sin = math.sqrt((1 - squash**2) / (1 - (squash * nearness) ** 2))
    cos = math.sqrt(1 - sin**2)
    focal_px = rim.major_px * math.sqrt(1 - (nearness * sin) ** 2) / nearness
    # The near half of the rim looks the larger, so its true middle lies beyond the ellipse's.
    middle = rim.centre + rim.directions[1] * rim.minor_px * nearness * sin
    to_camera = [
        [1, 0, 0],
        [0, cos, -view.freeboard_m * sin],
        [0, sin, view.camera_distance_m + view.freeboard_m * cos],
    ]
    to_pixels = np.vstack([np.column_stack([focal_px * rim.directions.T, middle]), [0, 0, 1]])
    return np.asarray(to_pixels @ to_camera)
