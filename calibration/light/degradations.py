"""Worse lighting, imitated on a frame that was taken in good lighting."""

from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image


def dimmed(image: Image, share: float, dark_grey: float = 0.0) -> Image:
    """`share` of the light is left, or over 1 there is more."""
    return cast(Image, cv2.addWeighted(image, share, image, 0, dark_grey * (1 - share)))


def slanted(image: Image, share: float, axis: int, towards_end: bool) -> Image:
    """The light falls evenly along an axis, to `share` at one edge."""
    ramp = np.linspace(1, share, image.shape[axis], dtype=np.float32)[:: 1 if towards_end else -1]
    shape = [-1 if each == axis else 1 for each in range(image.ndim)]
    return (image * ramp.reshape(shape) + np.float32(0.5)).astype(np.uint8)


def blurred(image: Image, sigma_px: float) -> Image:
    return cast(Image, cv2.GaussianBlur(image, (0, 0), sigma_px))


def noisier(image: Image, sigma_grey: float, unit_noise: np.ndarray) -> Image:
    """`unit_noise` is float32 in the image's shape. Drawing it takes longer than an inspection."""
    return cast(Image, cv2.addWeighted(image, 1, unit_noise, sigma_grey, 0, dtype=cv2.CV_8U))
