"""Teaching boxes, to a segmenter or to the two-stage detector."""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from engines.training.box_losses import cell_box_loss
from engines.training.box_sampler import BoxSampler
from engines.training.devices import reduced_precision, training_device
from engines.training.fitting import minimise

_CELL_RATE, _TWO_STAGE_RATE = 4e-3, 2e-3


def fit_boxes(
    network: nn.Module,
    sampler: BoxSampler,
    seconds: float,
    checkpoint: Path,
    on_progress: Callable[[float], None],
    two_stage: bool,
) -> int:
    device = training_device()

    def next_loss(runner: nn.Module) -> Tensor:
        planes, boxes, side_px = sampler.box_batch()
        labels = [(boxes, side_px)] if two_stage else []
        with reduced_precision(device):
            answer: Tensor = runner(torch.from_numpy(planes).to(device), *labels)
        if two_stage:
            return answer
        loss, false_alarms = cell_box_loss(answer, boxes, side_px)
        sampler.remember(false_alarms.tolist())
        return loss

    rate = _TWO_STAGE_RATE if two_stage else _CELL_RATE
    return minimise(network, next_loss, seconds, checkpoint, on_progress, rate)
