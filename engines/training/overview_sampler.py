"""Shrunken scenes of steel under uneven light, some with a large painted stain."""

from collections.abc import Sequence

import cv2
import numpy as np

from calibration.pixels import shrunk
from calibration.preprocessing import OVERVIEW_FACTOR, Preprocessing
from engines.datasets.dataset import Labelled
from engines.synthesis.surfaces import smooth_noise
from engines.training.losses import UNKNOWN
from engines.training.sampler import CROP_PX, Sampler
from engines.training.steel_extras import SteelExtras

_RIM = np.ones((5, 5), np.uint8)


class OverviewSampler(Sampler):
    batch_shapes = ((16, CROP_PX),) * 4 + ((6, 320), (48, 64))

    def __init__(
        self,
        examples: Sequence[Labelled],
        preprocessing: Preprocessing,
        rng: np.random.Generator,
        extras: SteelExtras,
    ) -> None:
        super().__init__(examples, preprocessing, rng)
        self._extras = extras

    def draw(self, side_px: int) -> Labelled:
        rng, chance, small = self._rng, self._rng.random(), side_px < CROP_PX
        if chance < 0.15:
            source = self._extras.clean_sheet()
        elif chance < (0.3 if small else 0.75) and (square := self._hard_clean_square()):
            source = square
        else:
            source = self._examples[int(rng.integers(len(self._examples)))]
        # It may mark the inside of a real patch, but must leave the outline to the detail network.
        labels = source.mask[2::OVERVIEW_FACTOR, 2::OVERVIEW_FACTOR]
        patches = cv2.erode((labels == self._extras.patch_class).view(np.uint8), _RIM)
        height, width = np.minimum(patches.shape, 512)
        image = shrunk(source.image, OVERVIEW_FACTOR)[:height, :width]
        source = Labelled(image, np.asarray(patches[:height, :width] * UNKNOWN, np.uint8))
        relit_first = rng.random() < (0.5 if small else 0.2)  # tiles then repeat a steep gradient
        if relit_first:
            source = self._augmenter.relight(source)
        scene = self._unevenly_lit(self._augmenter.crop(source, side_px))
        if not relit_first:
            scene = self._augmenter.relight(scene)
        if rng.random() < (0.15 if small else 0.6):
            self._extras.paint_overview(scene)
        return scene

    def _unevenly_lit(self, scene: Labelled) -> Labelled:
        rng, side_px = self._rng, len(scene.mask)
        if rng.random() < 0.4:
            return scene
        # Variations of every size, each gentler than a stain's edge.
        light = np.zeros((side_px, side_px), np.float32)
        for size_px, strength in ((12, 0.02), (40, 0.04), (130, 0.16)):
            y_px, x_px = size_px * rng.uniform(0.7, 1.6, 2)
            light += rng.uniform(0, strength) * smooth_noise(rng, side_px, side_px, y_px, x_px)
        lit = (scene.image.T * np.exp(light).T).T
        return Labelled(np.ascontiguousarray(lit.clip(0, 255), np.uint8), scene.mask)
