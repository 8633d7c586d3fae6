"""Whole ladle frames, moved and relit, and some behind painted smoke, glare or dirt.

The painting is what teaches a model where it cannot see, from labels of bare steel alone.
"""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image, with_channels
from calibration.preprocessing import Preprocessing
from engines.backends.backend import packed_planes
from engines.datasets.dataset import Labelled
from engines.synthesis.veils import veiled
from engines.training.sampler import Sampler

_BATCH, _VEILED_SHARE = 12, 0.4
_CLEAR_OPACITY, _HIDDEN_OPACITY = 0.45, 0.8


class LadleSampler(Sampler):
    """In its examples, 1 is bare steel, and 2, if it is used, all else inside the rim."""

    def __init__(
        self, examples: Sequence[Labelled], preprocessing: Preprocessing, rng: np.random.Generator
    ) -> None:
        super().__init__(examples, preprocessing, rng)
        self.side_px = len(examples[0].mask)
        self._noise = rng.standard_normal(4 * self.side_px**2, np.float32)

    def batch(self) -> tuple[Image, Image, NDArray[np.bool_]]:
        """Its labels are planes from 0 to 255: bare steel, how well hidden, inside the rim."""
        frames, half = [self.draw(self.side_px) for _ in range(_BATCH)], (self.side_px // 2,) * 2
        planes = [packed_planes(frame.image, self._preprocessing) for frame in frames]
        labels = [[cv2.resize(plane, half) for plane in frame.mask] for frame in frames]
        return np.concatenate(planes), np.array(labels), np.zeros(_BATCH, bool)

    def draw(self, side_px: int) -> Labelled:
        rng = self._rng
        source = self._examples[int(rng.integers(len(self._examples)))]
        image, steel, mouth = self._moved(source, side_px)
        image, hidden = self._relit(image), np.zeros_like(steel)
        if rng.random() < _VEILED_SHARE:
            image, opacity = veiled(image, rng)
            share = (opacity - _CLEAR_OPACITY) / (_HIDDEN_OPACITY - _CLEAR_OPACITY)
            small = cv2.convertScaleAbs(share.clip(0, 1), alpha=255)
            hidden = cast(Image, cv2.resize(small, steel.shape))
        return Labelled(self._sensed(image), np.stack([steel, hidden, mouth]))

    def _moved(self, source: Labelled, side_px: int) -> list[Image]:
        rng, centre = self._rng, np.full(2, (side_px - 1) / 2)
        zoom = np.exp(rng.uniform(0.2, 0.7) if rng.random() < 0.12 else rng.uniform(-0.2, 0.2))
        turn_deg = rng.uniform(-180, 180) if rng.random() < 0.2 else rng.normal(0, 6)
        axes = cv2.getRotationMatrix2D((0, 0), turn_deg, zoom)[:, :2] * [rng.choice([-1, 1]), 1]
        axes *= np.exp(rng.uniform(-0.15, 0.15, (2, 1)))
        move = np.column_stack([axes, centre - axes @ centre + rng.normal(0, 0.05 * side_px, 2)])
        masks = (
            mask.view(np.uint8) * np.uint8(255) for mask in (source.mask == 1, source.mask > 0)
        )
        return [
            cast(Image, cv2.warpAffine(p, move, (side_px,) * 2, borderMode=cv2.BORDER_REPLICATE))
            for p in (source.image, *masks)
        ]

    def _relit(self, image: Image) -> Image:
        rng = self._rng
        if image.ndim == 3 and rng.random() < 0.2:  # a mono camera, of any spectral response
            grey = cv2.transform(image, rng.dirichlet((3, 3, 1))[None])
            image = with_channels(cast(Image, grey), 3)
        gamma, black = np.exp(rng.uniform(-0.35, 0.35)), rng.uniform(-6, 12)
        if rng.random() < 0.2:  # exposed for the steel, so that all else is nearly one grey
            gamma, black = rng.uniform(1.5, 3), rng.uniform(0, 45)
        levels = black + 255 * (np.arange(256) / 255) ** gamma * np.exp(rng.uniform(-0.55, 0.2))
        return cast(Image, cv2.LUT(image, levels.clip(0, 255).astype(np.uint8)))

    def _sensed(self, image: Image) -> Image:
        rng = self._rng
        if rng.random() < 0.2:
            image = cast(Image, cv2.GaussianBlur(image, (5, 5), rng.uniform(0.4, 1.3)))
        if rng.random() < 0.6:
            noise = self._noise[rng.integers(self.side_px**2) :][: image.size].reshape(image.shape)
            spread = 7 * rng.random() ** 2
            image = cast(Image, cv2.addWeighted(image, 1, noise, spread, 0, dtype=cv2.CV_8U))
        if image.ndim == 3 and rng.random() < 0.1:
            image = with_channels(with_channels(image, 1), 3)
        return image
