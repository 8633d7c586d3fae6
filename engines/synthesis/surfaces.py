"""Rolled steel and the light that falls on it."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

type Field = NDArray[np.float32]


def smooth_noise(
    rng: np.random.Generator, height: int, width: int, y_px: float, x_px: float
) -> Field:
    """Noise of about unit deviation, with features `y_px` tall and `x_px` wide."""
    knots = rng.standard_normal((int(height / y_px) + 3, int(width / x_px) + 3), np.float32)
    size = (int(knots.shape[1] * x_px), int(knots.shape[0] * y_px))
    return cast(Field, cv2.resize(knots, size, interpolation=cv2.INTER_CUBIC)[:height, :width])


def steel_reflectance(rng: np.random.Generator, height: int, width: int) -> Field:
    """A defect-free sheet, rolled left to right, with a mean of about 1."""
    layers = (  # feature height, feature width, strength
        (1, 1, rng.uniform(0.008, 0.025)),  # grain
        (1.3, 14, rng.uniform(0.010, 0.028)),  # brushing
        (2.2, 150, rng.uniform(0.006, 0.018)),  # roll lines
        (18, 500, rng.uniform(0.004, 0.014)),  # bands
        (30, 60, rng.uniform(0.004, 0.012)),  # mottling
    )
    sheet = np.ones((height, width), np.float32)
    for y_px, x_px, strength in layers:
        sheet += strength * smooth_noise(rng, height, width, y_px, x_px)
    return sheet


def uneven_light(rng: np.random.Generator, height: int, width: int) -> Field:
    """An off-centre lamp seen through a vignetting lens, with a peak of 1."""
    y = np.linspace(-1, 1, height, dtype=np.float32)[:, None] - rng.uniform(-0.3, 0.3)
    x = np.linspace(-1, 1, width, dtype=np.float32) - rng.uniform(-0.45, 0.45)
    return cast(
        Field, np.exp(-rng.uniform(0.15, 0.25) * y**2) * np.exp(-rng.uniform(0.2, 0.3) * x**2)
    )
