"""Training the defect generator, and making labelled images with it."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Labelled
from engines.networks.began import Began
from engines.synthesis.label_maps import GREY_SPREAD, LabelMap, Planes, hole_of, sketch
from engines.training.devices import reduced_precision, training_device
from engines.training.fitting import minimise
from engines.training.flip_sampler import FlipSampler
from engines.training.published_losses import size_weight

IMAGE_PX = 240
_CROP_PX, _BATCH, _EMPTY_SHARE, _PEAK_RATE = 80, 8, 0.25, 3e-3
_CANDIDATES, _KEPT, _RANDOM_SHARE = 8, 4, 0.35
_HOSTS, _VISIBLE_GREY_LEVELS, _VISIBLE_GRAIN_SHARE = 5, 3.0, 0.6
_MOST_ROUNDS_PER_IMAGE = 2


class DefectGenerator:
    def __init__(
        self,
        examples: Sequence[Labelled],
        settings: Preprocessing,
        defect_classes: int,
        width: int,
        seed: int,
    ) -> None:
        torch.manual_seed(seed)
        self._rng, self._classes = np.random.default_rng(seed), defect_classes
        self._crops = FlipSampler(examples, settings, self._rng)
        self._network = Began(settings.channels, defect_classes, width)

    def train(self, seconds: float, checkpoint: Path, on_progress: Callable[[float], None]) -> int:
        return minimise(self._network, self._loss, seconds, checkpoint, on_progress, _PEAK_RATE)

    def images(self, count: int) -> Iterator[Labelled]:
        """The better half of what it paints. Fewer than `count` if that is hardly ever visible."""
        for _ in range(_MOST_ROUNDS_PER_IMAGE * count):
            candidates = filter(None, (self._candidate() for _ in range(_CANDIDATES)))
            for _, made in sorted(candidates, key=lambda pair: pair[0])[:_KEPT]:
                yield made
                if not (count := count - 1):
                    return

    def _loss(self, runner: nn.Module) -> Tensor:
        rng, rows = self._rng, []
        for _ in range(_BATCH):
            crop = self._crops.round_a_defect(_CROP_PX)
            hole = hole_of(crop.mask)
            if rng.random() < _EMPTY_SHARE:  # to learn the plain surface too
                crop = self._crops.anywhere(_CROP_PX)
                hole |= hole_of(crop.mask)
            labels = LabelMap.of(crop)
            labels = labels.evenly_toned() if rng.random() < _RANDOM_SHARE else labels
            rows.append((*sketch(crop.image, hole, labels, self._classes, self._noise(hole)), hole))
        device = training_device()
        sketches, real, holes = (_batch(part).to(device) for part in zip(*rows, strict=True))
        defects = sketches[:, -self._classes :].sum(dim=1, keepdim=True)
        # Defect and background are averaged apart, and a small defect weighs more.
        weights = _shares(holes - defects) + _shares(defects) * size_weight(_means(defects))
        with reduced_precision(device):
            loss: Tensor = runner(sketches, real, weights)
        return loss

    @torch.no_grad()
    def _candidate(self) -> tuple[float, Labelled] | None:
        """An image, and how far the discriminator's error on it is from that on a real defect."""
        rng, donor = self._rng, self._crops.round_a_defect(IMAGE_PX)
        model = LabelMap.of(donor)
        labels = model.redrawn(rng) if rng.random() < _RANDOM_SHARE else model.distorted(rng)
        surround = hole_of(hole_of(donor.mask).view(np.uint8)) & ~hole_of(donor.mask)
        hosts = (self._crops.anywhere(IMAGE_PX) for _ in range(_HOSTS))
        # The one most like the donor's surface, so that no defect lands beside the part.
        look, hole = _look(donor.image, surround), hole_of(labels.mask)
        host = min(hosts, key=lambda c: np.abs(_look(c.image, hole) - look).sum() + c.mask.any())
        labels = labels.only(~hole_of(host.mask))
        if not labels.mask.any():
            return None
        hole = hole_of(labels.mask)
        noise, nothing = self._noise(hole), labels.only(np.zeros_like(hole))
        pair = [sketch(host.image, hole, m, self._classes, noise)[0] for m in (labels, nothing)]
        with reduced_precision(torch.device("cpu")):
            marked, plain = self._network.generate(_batch(pair))
        # Only the difference is added, so that the surface keeps its own grain.
        change = (marked - plain).permute(1, 2, 0).numpy().reshape(host.image.shape) * GREY_SPREAD
        image: Image = np.rint(host.image + change).clip(0, 255).astype(np.uint8)
        contrast = np.sqrt(np.mean((image - host.image.astype(float))[labels.mask > 0] ** 2))
        if contrast < max(_VISIBLE_GREY_LEVELS, _VISIBLE_GRAIN_SHARE * host.image[hole].std()):
            return None
        views = [(view - view.mean()) / GREY_SPREAD for view in (image, donor.image)]
        with reduced_precision(torch.device("cpu")):
            errors = self._network.strangeness(_batch(views))
        made, real = (errors * _shares(_batch([hole, hole_of(donor.mask)]))).sum((1, 2, 3))
        return float((made / real).log().abs()), Labelled(image, host.mask | labels.mask)

    def _noise(self, hole: NDArray[np.bool_]) -> NDArray[np.float32]:
        return self._rng.standard_normal(hole.shape, np.float32)


def _batch(images: Sequence[Planes | NDArray[np.generic]]) -> Tensor:
    return torch.from_numpy(np.stack(list(map(np.atleast_3d, images)))).float().permute(0, 3, 1, 2)


def _look(image: Image, region: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The logarithms of a surface's brightness and grain."""
    pixels = image[region] if region.any() else image
    return np.log([pixels.mean() + 2, pixels.std() + 2])


def _means(regions: Tensor) -> Tensor:
    return regions.mean((2, 3), keepdim=True)


def _shares(regions: Tensor) -> Tensor:
    """Weights that average over each crop's region."""
    return regions / regions.sum((2, 3), keepdim=True).clamp(min=1)
