"""Crops of flat steel: round real defects, and of clean steel with or without a painted mark.

Only the latter are judged by verdict: forcing one on faint real defects spoils their outlines.
"""

from collections.abc import Sequence

import numpy as np

from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Labelled
from engines.training.sampler import CROP_PX, Sampler, points_on
from engines.training.steel_extras import SteelExtras

_CLEAN_SHARE = 0.24
_RENDERED_SHARE = 0.04
_SHOWER_SHARE = 0.17
"""Of the crops that are painted on."""


class SteelSampler(Sampler):
    # Some crops are large, because in a small one the network always sees a border.
    batch_shapes = ((16, CROP_PX),) * 5 + ((4, 2 * CROP_PX),)
    # Faint real marks among the clean squares put the threshold near 6, and a plain defect has to
    # clear that with room to spare.
    sure_log_odds = 10.0

    def __init__(
        self,
        examples: Sequence[Labelled],
        preprocessing: Preprocessing,
        rng: np.random.Generator,
        extras: SteelExtras,
    ) -> None:
        super().__init__(examples, preprocessing, rng)
        self._extras = extras
        self._defect_points = [points_on(example.mask, rng) for example in examples]

    def draw(self, side_px: int) -> Labelled:
        rng, extras, chance = self._rng, self._extras, self._rng.random()
        near, rendered = None, chance < _RENDERED_SHARE
        if rendered:
            source, paint_chance = extras.clean_sheet(), 0.7
        elif chance > 1 - _CLEAN_SHARE and (square := self._hard_clean_square()):
            source, paint_chance = square, 0.45
        else:
            index = int(rng.integers(len(self._examples)))
            source, points, paint_chance = self._examples[index], self._defect_points[index], 0.03
            if len(points) and rng.random() < 0.8:
                near = points[rng.integers(len(points))]
        crop = self._augmenter.relight(self._augmenter.crop(source, side_px, near))
        if (painted := rng.random() / paint_chance) < _SHOWER_SHARE:
            extras.paint_shower(crop)
        elif painted < 1:
            extras.paint_detail(crop, rendered)
        return crop
