"""Batches of training crops, preprocessed as in production, with hard sources drawn oftener."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image, with_channels
from calibration.preprocessing import Preprocessing
from engines.backends.backend import packed_planes
from engines.datasets.clean_regions import clean_square
from engines.datasets.dataset import Labelled
from engines.training.augmentation import Augmenter
from engines.training.losses import SURE_LOG_ODDS

CROP_PX = 192
_POINTS_PER_MASK = 256
_WORST_LOSS = 4.0


class Hardness:
    """A running average of the verdict loss of each of some sources, to draw them by."""

    def __init__(self, count: int, floor: float, memory: float) -> None:
        """`floor` keeps easy sources in the draw; `memory` is the weight of the past."""
        self._losses, self._floor, self._memory = np.ones(count), floor, memory

    def draw(self, rng: np.random.Generator) -> int:
        weights = np.cumsum(self._losses + self._floor)
        return int(weights.searchsorted(rng.random() * weights[-1]))

    def update(self, index: int, loss: float) -> None:
        self._losses[index] += (1 - self._memory) * (min(loss, _WORST_LOSS) - self._losses[index])


class Sampler(ABC):
    """Call `batch`, then `remember` how hard its crops were."""

    batch_shapes: tuple[tuple[int, int], ...]
    """Crops per batch and their side. Each batch takes one of these at random."""
    outline_weight = 0.0
    """Of the loss on each crop's own outline."""
    sure_log_odds = SURE_LOG_ODDS
    """What the peak of a defective crop is pushed beyond, if its verdict counts."""

    def __init__(
        self, examples: Sequence[Labelled], preprocessing: Preprocessing, rng: np.random.Generator
    ) -> None:
        self._examples = examples
        self._preprocessing = preprocessing
        self._rng = rng
        self._augmenter = Augmenter(rng)
        self._squares = Hardness(len(examples), floor=0.15, memory=0.85)
        self._mined: list[tuple[Hardness, int] | None] = []
        self._judged: list[bool] = []

    def batch(self) -> tuple[Image, Image, NDArray[np.bool_]]:
        """Packed planes; labels at half resolution, which halves the cost of a step; and which
        crops are judged by verdict too.
        """
        count, side_px = self.batch_shapes[self._rng.integers(len(self.batch_shapes))]
        planes, labels, self._mined, self._judged = [], [], [], []
        for _ in range(count):
            self._mined.append(None)
            self._judged.append(False)
            crop = self.draw(side_px)
            image = with_channels(crop.image, self._preprocessing.channels)
            planes.append(packed_planes(image, self._preprocessing))
            y, x = self._rng.integers(2, size=2)  # a fixed choice would shift every outline
            labels.append(crop.mask[y::2, x::2])
        return np.concatenate(planes), np.stack(labels), np.array(self._judged)

    def remember(self, verdict_losses: Sequence[float]) -> None:
        for source, loss in zip(self._mined, verdict_losses, strict=True):
            if source is not None:
                source[0].update(source[1], loss)

    def advance(self, done_share: float) -> None:  # noqa: B027
        """Training has got this far, which most samplers need not know."""

    @abstractmethod
    def draw(self, side_px: int) -> Labelled:
        """One random crop."""

    def _judge(self) -> None:
        """Let the verdict on the crop being made count."""
        self._judged[-1:] = [True]

    def _mine(self, hardness: Hardness) -> int:
        """Draw the source of the crop being made."""
        index = hardness.draw(self._rng)
        self._mined[-1:] = [(hardness, index)]
        self._judge()
        return index

    def _hard_clean_square(self) -> Labelled | None:
        index = self._mine(self._squares)
        square = clean_square(self._examples[index], int(self._rng.integers(64, 112)), self._rng)
        if square is None:
            self._squares.update(index, 0)
            self._mined[-1:], self._judged[-1:] = [None], [False]
            return None
        return Labelled.clean(square)


def points_on(mask: Image | NDArray[np.bool_], rng: np.random.Generator) -> NDArray[np.intp]:
    """Some x, y of non-zero pixels; none if there are none."""
    points = np.argwhere(mask)[:, ::-1]
    return rng.choice(points, _POINTS_PER_MASK) if len(points) else points
