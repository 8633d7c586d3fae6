"""Completes a good-parts model: what good parts look like, and how the two opinions are weighed."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing
from engines.backends.backend import packed_planes
from engines.datasets.dataset import Labelled
from engines.networks.anomaly import BANK_SIZE, AnomalyNetwork
from engines.networks.resnet import ResNetSegmenter

MAX_BANK_IMAGES = 200
_CANDIDATES = 80_000
_SKETCH_SIZE = 48
_LEAST_BLEMISH_SPREAD, _LEAST_DISTANCE_SPREAD_SHARE = 1.0, 0.05


@torch.no_grad()
def with_memory_of_good_parts(
    blemishes: ResNetSegmenter,
    examples: Sequence[Labelled],
    held_out: Sequence[Image],
    settings: Preprocessing,
) -> AnomalyNetwork:
    """Its scores are scaled so that half of the `held_out` good images have no mark at all."""

    def planes(image: Image) -> Tensor:
        return torch.from_numpy(packed_planes(image, settings))

    network, candidates = AnomalyNetwork(blemishes).eval(), []
    chosen = torch.randperm(len(examples))[:MAX_BANK_IMAGES].tolist()
    for index in chosen:
        rows = network.describe(planes(examples[index].image))[0].flatten(1).T
        candidates.append(rows[torch.randperm(len(rows))[: _CANDIDATES // len(chosen)]])
    network.remember(_spread_out(torch.cat(candidates)))

    maps = [network.opinions(planes(image)) for image in held_out]
    blemish_peaks, distance_peaks = np.array([[float(m.max()) for m in pair] for pair in maps]).T
    least_distance_spread = _LEAST_DISTANCE_SPREAD_SHARE * max(np.median(distance_peaks), 0.1)
    network.blemish_weight = 1 / float(max(blemish_peaks.std(), _LEAST_BLEMISH_SPREAD))
    network.distance_weight = 1 / float(max(distance_peaks.std(), least_distance_spread))
    sums = (
        first * network.blemish_weight + second * network.distance_weight for first, second in maps
    )
    network.offset = -float(np.median([float(cells.max()) for cells in sums]))
    return network


def _spread_out(descriptors: Tensor) -> Tensor:
    """BANK_SIZE of them, each the furthest from those before, so that rare looks are kept too."""
    sketch = descriptors @ torch.randn(descriptors.shape[1], _SKETCH_SIZE)
    squares, nearest = sketch.square().sum(dim=1), torch.full((len(sketch),), torch.inf)
    chosen = [0]
    while len(chosen) < BANK_SIZE:
        last = chosen[-1]
        nearest = torch.minimum(nearest, squares - 2 * (sketch @ sketch[last]) + squares[last])
        chosen.append(int(nearest.argmax()))
    return descriptors[chosen]
