"""What photographs of defective steel lack: clean sheets, hairlines, large stains and showers."""

from collections.abc import Sequence

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image
from engines.datasets.dataset import Labelled
from engines.synthesis import marks
from engines.synthesis.surfaces import steel_reflectance
from engines.training.losses import UNKNOWN

STEEL_CLASSES = ("inclusion", "patch", "scratch")
_POOL_SIZE = 800
_SPECKS_PER_CLASS = 150
_VISIBLE_DEPTH_PX = 40
"""Further inside a stain, a crop shows nothing that tells it from darker steel."""


class SteelExtras:
    """Rendered sheets, and marks to paint on any crop. Both are drawn once and reused."""

    def __init__(self, classes: tuple[str, ...], rng: np.random.Generator) -> None:
        if missing := [name for name in STEEL_CLASSES if name not in classes]:
            raise UserError(f"--steel-extras paints {', '.join(missing)}: add that to classes.txt")
        self._rng = rng
        self._inclusion_class, self.patch_class, self._scratch_class = map(
            classes.index, STEEL_CLASSES
        )
        pool = range(_POOL_SIZE)
        self._sheets = [steel_reflectance(rng, 320, 320) for _ in range(120)]
        self._inclusions = [marks.inclusion(rng, rng.uniform(35, 170)) for _ in pool]
        self._hairlines = [self._hairline() for _ in pool]
        self._stains = [_without_core(self._stain(11, 300, softest=0.06)) for _ in pool]
        self._shrunken_stains = [self._stain(20, 200, softest=0.12) for _ in pool]
        sizes_px = np.linspace(5, 16, _SPECKS_PER_CLASS)
        self._specks = {
            self.patch_class: [_speck(rng, size_px) for size_px in sizes_px],
            self._scratch_class: [marks.scratch(rng, 2 * px, 2, 0.3) for px in sizes_px],
        }

    def clean_sheet(self) -> Labelled:
        sheet = self._sheets[self._rng.integers(len(self._sheets))]
        return Labelled.clean((sheet * self._rng.uniform(60, 190)).clip(0, 255).astype(np.uint8))

    def paint_detail(self, crop: Labelled, rendered: bool) -> None:
        """Add one mark. Inclusions go on rendered sheets only: the photographs have real ones."""
        if rendered and self._rng.random() < 0.33:
            contrast = -float(crop.image.mean()) * self._rng.uniform(0.16, 0.4)
            self._paint(crop, self._inclusions, self._inclusion_class, contrast)
        elif self._rng.random() < 0.45:
            self._paint(crop, self._stains, self.patch_class, self._contrast(crop.image, 0.8))
        else:
            self._paint(crop, self._hairlines, self._scratch_class, self._contrast(crop.image, 0.5))

    def paint_shower(self, crop: Labelled) -> None:
        """Cover it with specks. Unless it is shown some, a network takes them for the grain."""
        rng, side_px = self._rng, len(crop.mask)
        label = self.patch_class if rng.random() < 0.7 else self._scratch_class
        smallest = int(rng.integers(_SPECKS_PER_CLASS))
        alike = self._specks[label][smallest : smallest + _SPECKS_PER_CLASS // 5]
        pitch_px = float(np.exp(rng.uniform(np.log(15), np.log(90))))
        steps = np.arange(-pitch_px * rng.random(), side_px, pitch_px)
        corners = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        corners += rng.uniform(-0.5, 0.5, corners.shape) * pitch_px * rng.random()
        contrast = self._contrast(crop.image, 0.7) * rng.uniform(1.2, 1.8)
        contrast = _unclipped(contrast, float(crop.image.mean()))
        for x, y in corners.astype(int).tolist():
            _paint_at(crop, alike[rng.integers(len(alike))], x, y, label, contrast)

    def paint_overview(self, scene: Labelled) -> None:
        self._paint(scene, self._shrunken_stains, 1, self._contrast(scene.image, 0.8))

    def _paint(
        self, crop: Labelled, pool: Sequence[marks.Mark], label: int, contrast: float
    ) -> None:
        rng = self._rng
        mark = pool[int(rng.integers(len(pool)))]
        # Some pixel of the mark's rim lands inside the crop.
        outlines, _ = cv2.findContours(mark.extent, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        rim = np.concatenate(outlines)
        x, y = rng.integers(12, len(crop.mask) - 12, 2) - rim[rng.integers(len(rim)), 0]
        there, here = marks.overlap(crop.mask, mark.extent, x, y)
        level = float(crop.image[there][mark.extent[here] > 0].mean())
        _paint_at(crop, mark, x, y, label, _unclipped(contrast, level))

    def _contrast(self, image: Image, darker_chance: float) -> float:
        faintest = float(np.clip(1.5 * image[::4, ::4].std(), 22, 40))
        return self._rng.uniform(faintest, 70) * (-1 if self._rng.random() < darker_chance else 1)

    def _stain(self, smallest_px: float, largest_px: float, softest: float) -> marks.Mark:
        rng = self._rng
        diameter_px = float(np.exp(rng.uniform(np.log(smallest_px), np.log(largest_px))))
        edge_px = min(diameter_px, 130) * softest * max(rng.uniform(-0.2, 1), 0) ** 1.5
        return marks.stain(rng, diameter_px, edge_px, ragged=max(rng.uniform(-0.7, 1), 0))

    def _hairline(self) -> marks.Mark:
        rng = self._rng
        width_px = int(rng.choice([1, 1, 1, 2, 2, 3, 4]))
        return marks.scratch(rng, rng.uniform(60, 420), width_px, max(rng.uniform(-0.8, 1), 0))


def _paint_at(
    crop: Labelled, mark: marks.Mark, x: int, y: int, label: int, contrast: float
) -> None:
    marks.paint(crop.image, mark, x, y, contrast)
    there, here = marks.overlap(crop.mask, mark.extent, x, y)
    free, extent = crop.mask[there] == 0, mark.extent[here]
    crop.mask[there][free & (extent == 1)] = label
    crop.mask[there][free & (extent == UNKNOWN)] = UNKNOWN


def _unclipped(contrast: float, level: float) -> float:
    """Of the other sign, where clipping would hide the mark."""
    visible = -0.3 * abs(contrast) < level + contrast < 255 + 0.2 * abs(contrast)
    return contrast if visible else -contrast


def _speck(rng: np.random.Generator, diameter_px: float) -> marks.Mark:
    speck = marks.stain(rng, diameter_px, rng.uniform(0, 1), ragged=rng.uniform(0, 0.8))
    if diameter_px < 8:  # so that it fills a cell of the scores, wherever it lies
        cv2.dilate(speck.extent, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)), speck.extent)
    return speck


def _without_core(stain: marks.Mark) -> marks.Mark:
    stain.extent[cv2.distanceTransform(stain.extent, cv2.DIST_L2, 3) > _VISIBLE_DEPTH_PX] = UNKNOWN
    return stain
