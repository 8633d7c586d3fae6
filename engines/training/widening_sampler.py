"""Small crops while a network learns what defects are, then ones as wide as it can see."""

from functools import cached_property

import numpy as np

from engines.training.crop_sampler import CropSampler

_WIDE_FROM_SHARE = 0.6
_SMALLEST_DEFECT_PX = 200
"""A batch of wide crops holds too little of smaller ones to learn from."""
_WIDE_SHAPES = ((6, 256), (4, 320), (4, 320), (3, 384))


class WideningSampler(CropSampler):
    """A deep network sees the padding round a small crop from everywhere in it, and comes to
    rely on that. In a whole frame, which has none, it then marks too much.
    """

    def advance(self, done_share: float) -> None:
        if done_share >= _WIDE_FROM_SHARE and self._typical_defect_px >= _SMALLEST_DEFECT_PX:
            self.batch_shapes = _WIDE_SHAPES

    @cached_property
    def _typical_defect_px(self) -> float:
        areas_px = [int(np.count_nonzero(example.mask)) for example in self._examples]
        return float(np.median([area_px for area_px in areas_px if area_px] or [0]))
