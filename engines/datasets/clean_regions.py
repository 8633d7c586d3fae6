"""Defect-free squares of labelled images: the only clean material that some data sets have."""

import cv2
import numpy as np

from calibration.pixels import Image
from engines.datasets.dataset import Labelled


def clean_square(example: Labelled, side_px: int, rng: np.random.Generator) -> Image | None:
    """A random square that holds no labelled pixel, or None if none fits."""
    if min(example.mask.shape) < side_px:
        return None
    sums = cv2.integral(np.sign(example.mask))
    far, near = np.s_[side_px:], np.s_[:-side_px]
    labelled = sums[far, far] - sums[far, near] - sums[near, far] + sums[near, near]
    corners = np.flatnonzero(labelled == 0)
    if not corners.size:
        return None
    y, x = divmod(int(corners[rng.integers(corners.size)]), labelled.shape[1])
    return example.image[y : y + side_px, x : x + side_px]
