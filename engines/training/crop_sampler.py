"""Crops of any plant's images: round defects of every class alike, and where it false-alarms."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Labelled
from engines.training.pasting import paste_defect
from engines.training.sampler import Hardness, Sampler, points_on

_DEFECT_SHARE = 0.55
_PASTED_SHARE = 0.4
_MIRRORED_SHARE = 0.4
"""Of the other crops, when the data has no good image to show what clean looks like."""
_TILE_PX, _MAX_TILES = 128, 20_000


class CropSampler(Sampler):
    batch_shapes: tuple[tuple[int, int], ...] = ((20, 128), (16, 160), (16, 160), (8, 224))
    outline_weight = 0.5

    def __init__(
        self,
        examples: Sequence[Labelled],
        groups: Sequence[int],
        preprocessing: Preprocessing,
        rng: np.random.Generator,
    ) -> None:
        """Near-duplicate examples share a group, and together count little more than one."""
        super().__init__(examples, preprocessing, rng)
        self._defects: list[tuple[int, NDArray[np.intp]]] = []
        kinds = []
        for index, (example, group) in enumerate(zip(examples, groups, strict=True)):
            for label in np.flatnonzero(np.bincount(example.mask[example.mask > 0])).tolist():
                self._defects.append((index, points_on(example.mask == label, rng)))
                kinds.append((label, group))
        in_group, in_class = Counter(kinds), Counter[int]()
        weights = np.array([in_group[kind] ** -0.75 for kind in kinds])
        for (label, _), weight in zip(kinds, weights, strict=True):
            in_class[label] += weight
        self._defect_odds = np.cumsum(weights / [in_class[label] ** 0.6 for label, _ in kinds])
        self._tiles = _tiles(examples, rng)
        self._tile_hardness = Hardness(len(self._tiles), floor=0.03, memory=0.4)
        self._has_good_images = len({index for index, _ in self._defects}) < len(examples)

    def draw(self, side_px: int) -> Labelled:
        rng, augmenter = self._rng, self._augmenter
        if self._defects and rng.random() < _DEFECT_SHARE:
            self._judge()
            index = int(self._defect_odds.searchsorted(rng.random() * self._defect_odds[-1]))
            source, points = self._defects[index]
            point = points[rng.integers(len(points))]
            crop = augmenter.crop(self._examples[source], side_px, point, inset=0.5)
            if rng.random() < _PASTED_SHARE:
                crop = paste_defect(crop, self._any_crop(side_px), rng)
        elif (
            not self._has_good_images
            and rng.random() < _MIRRORED_SHARE
            and (square := self._hard_clean_square())
        ):
            crop = augmenter.crop(square, side_px)
        else:
            source, centre = self._tiles[self._mine(self._tile_hardness)]
            crop = augmenter.crop(self._examples[source], side_px, centre, inset=0.5, reach=0.2)
        return augmenter.relight(crop)

    def _any_crop(self, side_px: int) -> Labelled:
        source, centre = self._tiles[int(self._rng.integers(len(self._tiles)))]
        return self._augmenter.crop(self._examples[source], side_px, centre, inset=0.5)


def _tiles(
    examples: Sequence[Labelled], rng: np.random.Generator
) -> list[tuple[int, NDArray[np.intp]]]:
    """Points spread over every image, edges included."""

    def spread(size_px: int) -> NDArray[np.intp]:
        count = max(round(size_px / _TILE_PX), 1)
        return ((np.arange(count) + 0.5) * size_px / count).astype(np.intp)

    tiles = np.concatenate(
        [
            np.stack(np.meshgrid(index, *map(spread, example.mask.shape)), axis=-1).reshape(-1, 3)
            for index, example in enumerate(examples)
        ]
    )
    chosen = tiles[rng.permutation(len(tiles))[:_MAX_TILES]].tolist()
    return [(index, np.array([x, y])) for index, y, x in chosen]
