"""Whether a frame can be judged at all. A segmenter finds no defect in a black frame."""

import cv2
import numpy as np
from pydantic import Field

from calibration.light.taught import TaughtLight
from calibration.pixels import MAX_PIXELS, Image, shrunk, with_channels
from calibration.settings_file import Settings

MIN_SIDE_PX = 16
MAX_SIDE_PX = 32_000
_SATURATED_LEVEL = 250
GLANCE_BLOCK_PX = 8


class Glance:
    """A frame in grey, and its watched part, as means of blocks."""

    def __init__(self, image: Image, watched: Image | None = None) -> None:
        self.grey, self.watched = with_channels(image, 1), watched
        self.blocks = shrunk(self.grey, GLANCE_BLOCK_PX)
        self.blocks_watched = None if watched is None else shrunk(watched, GLANCE_BLOCK_PX)


class ImageCheck(Settings):
    min_mean: float = Field(default=8, ge=1, le=255)
    max_saturated_share: float = Field(default=0.9, ge=0, lt=1)
    min_texture: float = Field(default=1.2, gt=0)
    """Standard deviation of the 8 x 8 block means, which sensor noise hardly raises."""
    min_light_share: float = Field(default=0.5, ge=0, le=1)
    """Of the light that the model was taught in, in every band of the image."""

    def fault(self, glance: Glance) -> str | None:
        """Why the image, or its watched part, is unusable; None if it is usable."""
        grey, watched = glance.grey, glance.watched
        spread = cv2.meanStdDev(glance.blocks, mask=glance.blocks_watched)
        mean, texture = spread[0].item(), spread[1].item()
        if mean < self.min_mean:
            return f"image too dark: mean grey {mean:.1f}, at least {self.min_mean:g} needed"
        # A lower mean rules saturation out without counting.
        if mean >= self.max_saturated_share * _SATURATED_LEVEL - 2:
            share = np.mean((grey if watched is None else grey[watched > 0]) >= _SATURATED_LEVEL)
            if share > self.max_saturated_share:
                return f"image saturated: {share:.0%} white, limit {self.max_saturated_share:.0%}"
        if texture < self.min_texture:
            return f"image featureless: texture {texture:.1f}, at least {self.min_texture:g} needed"
        return None

    def too_dim_to_pass(self, glance: Glance, taught: TaughtLight | None) -> str | None:
        """A defect that shows in dim light is still one, but that none shows proves nothing."""
        if taught is None:
            return None
        short = taught.shortfall(glance.blocks, glance.blocks_watched, self.min_light_share)
        if short is None:
            return None
        place = f" at the {short.place}" if short.place else ""
        return f"too dim for the model{place}: grey {short.grey}, at least {short.needed} needed"


def size_fault(height: int, width: int) -> str | None:
    if min(height, width) < MIN_SIDE_PX:
        return f"image too small: {width} x {height} pixels, at least {MIN_SIDE_PX} a side needed"
    if max(height, width) > MAX_SIDE_PX or height * width > MAX_PIXELS:
        limits = f"{MAX_SIDE_PX} a side and {MAX_PIXELS / 1e6:.0f} megapixels"
        return f"image too large: {width} x {height} pixels, limit {limits}"
    return None


def is_frozen(image: Image, previous: Image | None) -> bool:
    """For live sources only, where even a parked part has fresh noise."""
    if previous is None or previous.shape != image.shape:
        return False
    return np.array_equal(image[::64], previous[::64]) and np.array_equal(image, previous)
