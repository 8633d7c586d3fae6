"""Crops with their boxes. They are flipped and stretched but never turned, which would loosen a
box, and many are pieced together from four images, so that the background tells nothing.
"""

from collections.abc import Sequence
from itertools import product
from statistics import median_low

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing
from engines.backends.backend import SIZE_MULTIPLE_PX, packed_planes
from engines.boxes import Boxes, areas
from engines.datasets.boxes import boxes_of
from engines.datasets.dataset import Labelled
from engines.training.sampler import Hardness, Sampler

_SIDE_RANGE_PX, _LONG_BOX_PERCENTILE = (216, 440), 90
_RARITY_POWER = 0.5
_MOSAIC_SHARE, _ELSEWHERE_SHARE, _RELIT_SHARE, _TRANSPOSED_SHARE = 0.4, 0.25, 0.6, 0.25
_ZOOM, _STRETCH = 0.3, 0.15
_VISIBLE_SHARE = 0.25
_PLACES_PER_IMAGE = 12


class BoxSampler(Sampler):
    """Call `box_batch`, then `remember` how strongly each crop raised a false alarm."""

    def __init__(
        self,
        examples: Sequence[Labelled],
        preprocessing: Preprocessing,
        rng: np.random.Generator,
        batch: int = 16,
    ) -> None:
        super().__init__(examples, preprocessing, rng)
        self._boxes = [boxes_of(example) for example in examples]
        self._kinds = [
            (index, label)
            for index, boxes in enumerate(self._boxes)
            for label in set(boxes.classes)
        ]
        labels = [label for _, label in self._kinds]
        self._kind_odds = np.cumsum(np.bincount(labels)[labels] ** -_RARITY_POWER)
        # Crops grow to hold most boxes whole, and are then fewer.
        corners = Boxes.joined(*self._boxes).corners
        long_px = np.percentile((corners[:, 2:] - corners[:, :2]).max(axis=1), _LONG_BOX_PERCENTILE)
        side_px = int(np.clip(long_px, *_SIDE_RANGE_PX))
        side_px = min(median_low(min(example.mask.shape) for example in examples), side_px)
        batch = max(round(batch * min(_SIDE_RANGE_PX[0] / side_px, 1) ** 2), 4)
        # One side is mirrored out to the network's multiple, as most frames are.
        whole_px = max(side_px // SIZE_MULTIPLE_PX, 2) * SIZE_MULTIPLE_PX
        self.batch_shapes = ((batch, side_px), (batch, whole_px), (batch, whole_px))
        self._places = rng.random((len(examples) * _PLACES_PER_IMAGE, 2))
        self._place_hardness = Hardness(len(self._places), floor=0.03, memory=0.4)

    def box_batch(self) -> tuple[Image, list[Boxes], int]:
        """Packed planes, each crop's boxes, and the crops' side before padding."""
        count, side_px = self.batch_shapes[self._rng.integers(len(self.batch_shapes))]
        crops, self._mined = [], []
        for _ in range(count):
            self._mined.append(None)
            crops.append(self.draw(side_px))
        planes = [packed_planes(crop.image, self._preprocessing) for crop in crops]
        return np.concatenate(planes), list(map(boxes_of, crops)), side_px

    def draw(self, side_px: int) -> Labelled:
        """Only its boxes are labels; its mask is empty."""
        rng, chance = self._rng, self._rng.random()
        if chance < _MOSAIC_SHARE:
            image, boxes = self._mosaic(side_px)
        elif chance < _MOSAIC_SHARE + _ELSEWHERE_SHARE:
            place = self._mine(self._place_hardness)
            source = place // _PLACES_PER_IMAGE
            centre = self._places[place] * self._examples[source].mask.shape[::-1]
            image, boxes = self._window(source, centre, side_px, side_px)
        else:
            image, boxes = self._round_a_box(side_px, side_px)
        crop = Labelled.clean(image)
        if rng.random() < _RELIT_SHARE:
            crop = self._augmenter.relight(crop)
        return Labelled(crop.image, crop.mask, boxes)

    def _mosaic(self, side_px: int) -> tuple[Image, Boxes]:
        y, x = (self._rng.uniform(0.25, 0.75, 2) * side_px).astype(int).tolist()
        canvas = np.empty((side_px, side_px, *self._examples[0].image.shape[2:]), np.uint8)
        parts = []
        for (top, bottom), (left, right) in product(((0, y), (y, side_px)), ((0, x), (x, side_px))):
            canvas[top:bottom, left:right], boxes = self._round_a_box(bottom - top, right - left)
            parts.append(boxes.moved(shift=(left, top)))
        return canvas, Boxes.joined(*parts)

    def _round_a_box(self, height: int, width: int) -> tuple[Image, Boxes]:
        rng = self._rng
        source, label = self._kinds[
            self._kind_odds.searchsorted(rng.random() * self._kind_odds[-1])
        ]
        corners = self._boxes[source].corners[self._boxes[source].classes == label]
        centre = corners[rng.integers(len(corners))].reshape(2, 2).mean(axis=0)
        return self._window(
            source, centre + rng.uniform(-0.4, 0.4, 2) * (width, height), height, width
        )

    def _window(
        self, source: int, centre: NDArray[np.float64], height: int, width: int
    ) -> tuple[Image, Boxes]:
        rng, image, boxes = self._rng, self._examples[source].image, self._boxes[source]
        if rng.random() < _TRANSPOSED_SHARE:
            image, boxes, centre = image.swapaxes(0, 1), boxes.transposed(), centre[::-1]
        size, whole = np.array([width, height]), np.array(image.shape[1::-1])
        zoom = np.exp(rng.uniform(-_ZOOM, _ZOOM) + rng.uniform(-_STRETCH, _STRETCH, 2))
        # Some keep the camera's own pixel noise.
        extent = np.rint(size * zoom ** (rng.random() < 0.7)).astype(int).clip(1, whole)
        left, top = corner = np.rint(centre - extent / 2).astype(int).clip(0, whole - extent)
        pixels = cv2.resize(image[top : top + extent[1], left : left + extent[0]], (width, height))
        flip = rng.choice([-1, 1], 2)
        scale = flip * size / extent
        boxes = boxes.moved(scale, size * (flip < 0) - corner * scale)
        cut = boxes.clipped(height, width)
        visible = areas(cut.corners) > _VISIBLE_SHARE * areas(boxes.corners).clip(0, size.prod())
        return np.ascontiguousarray(pixels[:: flip[1], :: flip[0]], np.uint8), cut[visible]
