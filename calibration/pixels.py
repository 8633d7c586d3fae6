"""The image type that every package passes around."""

from functools import lru_cache
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

type Image = NDArray[np.uint8]
"""8 bits a sample: height x width (mono) or height x width x 3 (RGB)."""
type Box = tuple[int, int, int, int]
"""x, y, width, height."""

FULL_SCALE = 255
MAX_PIXELS = 120_000_000


def with_channels(image: Image, channels: int) -> Image:
    """The image as mono (1) or RGB (3); the same array if it already is."""
    if (image.ndim == 2) == (channels == 1):
        return image
    conversion = cv2.COLOR_RGB2GRAY if channels == 1 else cv2.COLOR_GRAY2RGB
    return cast(Image, cv2.cvtColor(image, conversion))


@lru_cache(maxsize=64)
def mirrored_indices(size: int, length: int) -> NDArray[np.intp]:
    """`length` indices that walk back and forth over an axis of `size` samples. Read only."""
    return np.pad(np.arange(size), (0, max(length - size, 0)), mode="symmetric")[:length]


def shrunk(image: Image, factor: int) -> Image:
    """The means of blocks of `factor`, a power of two, a side. Partial blocks are mirrored out."""
    height, width = (round_up(size, factor) for size in image.shape[:2])
    if (height, width) != image.shape[:2]:
        image = mirror_out(image, height, width)
    for _ in range(factor.bit_length() - 1):  # repeated halving is OpenCV's quickest way
        image = cast(Image, cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return image


def resized(image: Image, width: int, height: int) -> Image:
    """Stretched or squeezed to a size. Every pixel counts, however much smaller that is."""
    while image.shape[1] >= 2 * width or len(image) >= 2 * height:
        half_x, half_y = 1 + (image.shape[1] >= 2 * width), 1 + (len(image) >= 2 * height)
        image = cast(Image, cv2.resize(image, (image.shape[1] // half_x, len(image) // half_y)))
    return cast(Image, cv2.resize(image, (width, height)))


def round_up(size_px: int, multiple_px: int) -> int:
    return -(-size_px // multiple_px) * multiple_px


def mirror_out(image: Image, height: int, width: int) -> Image:
    """Fill height x width with the image and its reflections."""
    part = image[:height, :width]
    bottom, right = height - part.shape[0], width - part.shape[1]
    return cast(Image, cv2.copyMakeBorder(part, 0, bottom, 0, right, cv2.BORDER_REFLECT))
