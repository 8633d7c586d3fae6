"""Random changes of geometry and lighting that leave a defect a defect."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.datasets.dataset import Labelled


class Augmenter:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._noise = rng.standard_normal((1024, 1024), np.float32)

    def crop(
        self,
        source: Labelled,
        side_px: int,
        near: NDArray[np.intp] | None = None,
        inset: float = 0.35,
        reach: float = 0.4,
    ) -> Labelled:
        """A flipped, turned and stretched square, mirrored where it leaves the source.

        Its centre lies within `reach` sides of `near`, and `inset` sides from the source's edges.
        """
        rng = self._rng
        size = np.array(source.mask.shape[::-1])
        centre = rng.uniform(0, size)
        if near is not None:
            centre = near + rng.uniform(-reach, reach, 2) * side_px
        if size.max() > side_px * 0.7:  # a smaller source is tiled, wherever the centre is
            margin = np.minimum(side_px * inset, size / 2)
            centre = centre.clip(margin, size - margin) + rng.uniform(-6, 6, 2)
        axes = np.diag(rng.choice([-1.0, 1.0], 2))[:: rng.choice([-1, 1])]
        resampled = rng.random() < 0.6  # the rest keep the camera's own pixel noise
        if resampled:
            angle = rng.uniform(-np.pi, np.pi) if rng.random() < 0.2 else rng.normal(0, 0.1)
            turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
            axes = axes @ turn * np.exp(rng.uniform(-0.3, 0.3) + rng.uniform(-0.2, 0.2, (2, 1)))
        to_source = np.column_stack([axes, np.rint(centre - axes @ np.full(2, side_px / 2))])

        def warp(pixels: Image, interpolation: int) -> Image:
            flags, border = interpolation | cv2.WARP_INVERSE_MAP, cv2.BORDER_REFLECT
            size = (side_px, side_px)
            return cast(Image, cv2.warpAffine(pixels, to_source, size, None, flags, border))

        image = warp(source.image, cv2.INTER_LINEAR if resampled else cv2.INTER_NEAREST)
        return Labelled(image, warp(source.mask, cv2.INTER_NEAREST))

    def relight(self, crop: Labelled) -> Labelled:
        """Other contrast, a dimmer or slanting lamp, more noise."""
        rng, (height, width) = self._rng, crop.mask.shape
        pixels = crop.image.reshape(height, width, -1).astype(np.float32)
        if rng.random() < 0.5:
            level = pixels.mean()
            pixels = (pixels - level) * np.float32(np.exp(rng.uniform(-0.2, 0.2))) + level
        light = np.full((height, width), np.exp(rng.uniform(-0.15, 0.25)), np.float32)
        lighting = rng.random()
        if lighting < 0.35:
            across = light if rng.random() < 0.5 else light.T
            across *= np.linspace(1, rng.uniform(0.35, 0.8), across.shape[1])[
                :: rng.choice([-1, 1])
            ]
        elif lighting < 0.65:
            light *= np.exp(rng.uniform(-0.95, -0.2))
        pixels *= light[..., None]
        if pixels.shape[2] == 3 and rng.random() < 0.7:  # another lamp's colour, or paler
            grey = pixels @ np.full((3, 1), 1 / 3, np.float32)
            pixels = grey + (pixels - grey) * np.float32(rng.uniform(0.3, 1.3))
            pixels *= np.exp(rng.normal(0, 0.06, 3)).astype(np.float32)
        if rng.random() < 0.25:
            y, x = rng.integers(len(self._noise) - max(height, width), size=2)
            noise = self._noise[y : y + height, x : x + width, None]
            pixels += noise * np.float32(4 * rng.random() ** 1.5)
        image = np.rint(pixels).clip(0, 255).astype(np.uint8).reshape(crop.image.shape)
        return Labelled(image, crop.mask)
