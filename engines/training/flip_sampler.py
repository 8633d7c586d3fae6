"""Crops that are only flipped: the baseline against which other augmentation is measured."""

from collections.abc import Sequence

import numpy as np

from calibration.pixels import mirror_out
from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Labelled
from engines.training.sampler import Sampler, points_on

_DEFECT_SHARE = 0.6


class FlipSampler(Sampler):
    batch_shapes = ((12, 160), (8, 192))

    def __init__(
        self, examples: Sequence[Labelled], preprocessing: Preprocessing, rng: np.random.Generator
    ) -> None:
        super().__init__(examples, preprocessing, rng)
        points = ((index, points_on(example.mask, rng)) for index, example in enumerate(examples))
        self._defects = [(index, on_defects) for index, on_defects in points if len(on_defects)]

    def draw(self, side_px: int) -> Labelled:
        if self._defects and self._rng.random() < _DEFECT_SHARE:
            return self.round_a_defect(side_px)
        return self.anywhere(side_px)

    def round_a_defect(self, side_px: int) -> Labelled:
        index, points = self._defects[self._rng.integers(len(self._defects))]
        centre = self._rng.choice(points) + self._rng.uniform(-0.4, 0.4, 2) * side_px
        return self._crop(self._examples[index], centre.tolist(), side_px)

    def anywhere(self, side_px: int) -> Labelled:
        example = self._examples[int(self._rng.integers(len(self._examples)))]
        return self._crop(example, self._rng.uniform(0, example.mask.shape[::-1]).tolist(), side_px)

    def _crop(self, example: Labelled, centre: Sequence[float], side_px: int) -> Labelled:
        left, top = (
            max(min(int(middle) - side_px // 2, size - side_px), 0)
            for middle, size in zip(centre, example.mask.shape[::-1], strict=True)
        )
        down, across = self._rng.choice([-1, 1], 2)
        image, mask = (
            mirror_out(pixels[top:, left:], side_px, side_px)[::down, ::across].copy()
            for pixels in (example.image, example.mask)
        )
        return Labelled(image, mask)
