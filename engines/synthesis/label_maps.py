"""What the defect generator is told to paint, and how it is shown that."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.datasets.dataset import Labelled
from engines.synthesis.surfaces import smooth_noise

GREY_SPREAD = 32.0
"""Grey levels to one unit of a sketch."""
_HALO = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9))
_LEVEL_BLUR_PX, _TONE_BLUR_PX = 10.0, 2.0
Planes = NDArray[np.float32]
"""Height x width x planes."""


@dataclass(frozen=True)
class LabelMap:
    mask: Image
    tone: Planes
    """Roughly how much lighter or darker than its surroundings each labelled pixel is, as a share.
    Without it, a class of light and dark defects would be painted as their mean: nothing.
    """

    @classmethod
    def of(cls, crop: Labelled) -> Self:
        pixels, inside = as_planes(crop.image), crop.mask > 0
        contrast = pixels / (_local_mean(pixels, ~hole_of(crop.mask), _LEVEL_BLUR_PX) + 1) - 1
        return cls(crop.mask, _local_mean(contrast, inside, _TONE_BLUR_PX) * inside[..., None])

    def evenly_toned(self) -> "LabelMap":
        tone = np.zeros_like(self.tone)
        for index in np.unique(self.mask[self.mask > 0]):
            tone[self.mask == index] = self.tone[self.mask == index].mean(axis=0)
        return LabelMap(self.mask, tone)

    def distorted(self, rng: np.random.Generator) -> "LabelMap":
        """Stretched, bent, and a little stronger or fainter."""
        height, width = self.mask.shape
        middle = np.array([width / 2, height / 2])
        axes = np.diag(np.exp(rng.uniform(-0.35, 0.35, 2))) + rng.normal(0, 0.05, (2, 2))
        places = (np.indices((width, height)).T - middle) @ axes + middle
        bends = [smooth_noise(rng, height, width, 32, 32) for _ in "xy"]
        sources = (places + 1.5 * np.dstack(bends)).astype(np.float32)
        mask, tone = (
            cv2.remap(planes, sources[..., 0], sources[..., 1], cv2.INTER_NEAREST)
            for planes in (self.mask, self.tone)
        )
        return LabelMap(np.asarray(mask, np.uint8), as_planes(tone) * rng.uniform(0.8, 1.3))

    def redrawn(self, rng: np.random.Generator) -> "LabelMap":
        """A random shape, with the class, tone, extent and direction of its largest defect."""
        _, regions, stats, _ = cv2.connectedComponentsWithStats(self.mask)
        largest = regions == 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
        points = np.argwhere(largest)
        spread = np.cov(points.T, bias=True) * np.exp(rng.uniform(-0.5, 0.5)) + 0.3 * np.eye(2)
        offsets = np.moveaxis(np.indices(largest.shape), 0, -1) - points.mean(axis=0)
        distance = np.sqrt((offsets @ np.linalg.inv(spread) * offsets).sum(axis=2))
        grain_px = np.sqrt(np.diag(spread)).clip(2).tolist()
        inside = distance < 1.9 + 0.4 * smooth_noise(rng, *largest.shape, *grain_px).clip(-2, 2)
        index = np.bincount(self.mask[largest]).argmax()
        tone = inside[..., None] * self.tone[largest].mean(axis=0)
        return LabelMap((inside * index).astype(np.uint8), tone)

    def only(self, where: NDArray[np.bool_]) -> "LabelMap":
        return LabelMap(self.mask * where, self.tone * where[..., None])


def hole_of(mask: Image) -> NDArray[np.bool_]:
    """What the generator paints: the defects, and the rim that they disturb."""
    return np.asarray(cv2.dilate(mask, _HALO) > 0)


def as_planes(pixels: NDArray[np.generic]) -> Planes:
    return pixels.reshape(*pixels.shape[:2], -1).astype(np.float32)


def sketch(
    image: Image,
    hole: NDArray[np.bool_],
    labels: LabelMap,
    defect_classes: int,
    noise: NDArray[np.float32],
) -> tuple[Planes, Planes]:
    """The generator's input, and the image in the same units. The input is the image with its hole
    blanked and toned; the hole; noise in the hole; and a plane for each class.
    """
    pixels = as_planes(image)
    level = _local_mean(pixels, ~hole, _LEVEL_BLUR_PX)
    blanked = np.where(hole[..., None], level * (1 + labels.tone), pixels)
    shown, real = ((planes - level.mean()) / GREY_SPREAD for planes in (blanked, pixels))
    classes = labels.mask[..., None] == np.arange(1, defect_classes + 1)
    return np.dstack([shown, hole, hole * noise, classes]).astype(np.float32), real


def _local_mean(pixels: Planes, known: NDArray[np.bool_], blur_px: float) -> Planes:
    """Of the known pixels near each; far from any, of them all."""
    weights = as_planes(known)
    overall = (pixels[known] if known.any() else pixels[0]).mean(axis=0)
    total, weight = (
        as_planes(cv2.GaussianBlur(planes, (0, 0), blur_px))
        for planes in (pixels * weights, weights)
    )
    return np.asarray((total + 0.01 * overall) / (weight + 0.01), np.float32)
