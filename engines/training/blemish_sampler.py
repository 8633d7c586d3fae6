"""Crops of good parts, half of them given a made-up blemish of no particular kind."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Labelled
from engines.synthesis import marks
from engines.training.crop_sampler import CropSampler

_BLEMISHED_SHARE = 0.55
_POOL_SIZE = 500
_FAINTEST_GREY_LEVELS = 7


class BlemishSampler(CropSampler):
    outline_weight = 0.0

    def __init__(
        self,
        examples: Sequence[Labelled],
        groups: Sequence[int],
        preprocessing: Preprocessing,
        rng: np.random.Generator,
    ) -> None:
        super().__init__(examples, groups, preprocessing, rng)
        self._marks = [self._mark() for _ in range(_POOL_SIZE)]

    def draw(self, side_px: int) -> Labelled:
        rng = self._rng
        if rng.random() > _BLEMISHED_SHARE:
            return super().draw(side_px)
        self._judge()
        crop = self._any_crop(side_px)
        mark = self._marks[rng.integers(_POOL_SIZE)]
        x, y = rng.integers(8, side_px - 8, 2) - np.array(mark.extent.shape[::-1]) // 2
        there, here = marks.overlap(crop.mask, mark.extent, x, y)
        cover = mark.strength[here] / np.float32(255)
        before = crop.image[there].copy()
        crop.image[there] = cv2.blendLinear(
            self._altered(crop.image)[there], before, cover, 1 - cover
        )
        change = cv2.mean(cv2.absdiff(crop.image[there], before), (cover > 0.5).view(np.uint8))
        if max(change) < _FAINTEST_GREY_LEVELS:
            level = max(float(before.mean()), 40)
            darker = rng.random() < 0.6 or level > 200
            marks.paint(
                crop.image, mark, x, y, level * rng.uniform(0.15, 0.6) * (-1 if darker else 1)
            )
        crop.mask[there] = mark.extent[here]
        return self._augmenter.relight(crop)

    def _altered(self, image: Image) -> Image:
        """The whole crop as it might look under a blemish."""
        rng, side_px = self._rng, len(image)
        match rng.integers(6):
            case 0:  # other material
                return self._any_crop(side_px).image
            case 1:  # its own texture, out of place
                turned = np.rot90(image, int(rng.integers(4)))
                return np.roll(turned, rng.integers(2, 30, 2), axis=(0, 1))
            case 2:  # smeared
                return cast(Image, cv2.blur(image, rng.integers(1, 12, 2).tolist()))
            case 3:  # rougher or flatter, and lighter or darker
                gain = np.exp(rng.uniform(-1, 0.9))
                offset = image.mean() * (rng.uniform(0.6, 1.4) - gain)
                return cast(Image, cv2.addWeighted(image, gain, image, 0, offset))
        return image

    def _mark(self) -> marks.Mark:
        rng = self._rng
        if rng.random() < 0.35:
            return marks.scratch(rng, rng.uniform(20, 260), int(rng.integers(1, 7)), rng.random())
        diameter_px = float(np.exp(rng.uniform(np.log(5), np.log(110))))
        return marks.stain(rng, diameter_px, rng.uniform(0.3, 0.6 + diameter_px / 25), rng.random())
