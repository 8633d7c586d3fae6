"""What a segmenter minimises to give the boxes of `engines.cell_boxes`."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from engines.backends.backend import STRIDE_PX
from engines.boxes import Boxes, areas
from engines.cell_boxes import (
    LOG_ODDS_PER_LOGIT,
    LOGIT_AT_ZERO,
    LONGEST_REACH_STEP,
    SIDES,
    TYPICAL_REACH_PX,
    TYPICAL_REACH_SCORE,
)

_SPREAD = 0.5
"""Of a box's bell of scores, as a share of its half width and half height."""
_LEAST_CLOSENESS = 0.2
_TYPICAL_AREA_PX = 64**2
_BOX_WEIGHT = 3.0


def cell_box_loss(scores: Tensor, boxes: Sequence[Boxes], side_px: int) -> tuple[Tensor, Tensor]:
    """Quality focal loss plus GIoU; and for each crop, the loss of its worst false alarm."""
    cells = -(-side_px // STRIDE_PX)
    by_cell = scores[..., :cells, :cells].permute(0, 2, 3, 1).float().flatten(0, 2)
    targets = torch.from_numpy(np.stack([_targets(of_crop, cells) for of_crop in boxes]))
    targets = targets.to(scores.device).flatten(0, 2)
    owned = targets[:, 0].nonzero()[:, 0]
    label, closeness, weight = targets[owned, :3].T
    steps = (by_cell[owned, -SIDES:] - TYPICAL_REACH_SCORE).clamp(max=LONGEST_REACH_STEP)
    iou, generalised = _overlaps(steps.exp() * TYPICAL_REACH_PX, targets[owned, 3:])

    logits = by_cell[:, :-SIDES] / LOG_ODDS_PER_LOGIT + LOGIT_AT_ZERO
    wanted, weights = torch.zeros_like(logits), torch.ones_like(logits)
    wanted[owned, label.long() - 1] = closeness.sqrt() * iou.detach()
    weights[owned, label.long() - 1] = weight
    errors = functional.binary_cross_entropy_with_logits(logits, wanted, weights, reduction="none")
    focal = (errors * (logits.sigmoid() - wanted).abs()).sum()
    share = closeness * weight
    loss = (focal + _BOX_WEIGHT * (share * (1 - generalised)).sum()) / share.sum().clamp(min=20)
    elsewhere = by_cell[:, :-SIDES].detach().amax(dim=1).index_fill(0, owned, -1e4)
    return loss, functional.softplus(elsewhere.view(len(boxes), -1).amax(dim=1))


def _targets(boxes: Boxes, cells: int) -> NDArray[np.float32]:
    """Per cell: the class, its closeness to the box's middle, a weight, and the four distances."""
    targets = np.zeros((cells, cells, 3 + SIDES), np.float32)
    centres = (np.arange(cells, dtype=np.float32) + 0.5) * STRIDE_PX
    weights = (_TYPICAL_AREA_PX / areas(boxes.corners).clip(16)) ** 0.5
    for (left, top, right, bottom), label, weight in zip(
        boxes.corners, boxes.classes, weights, strict=True
    ):
        closeness = np.outer(_bell(centres, top, bottom), _bell(centres, left, right))
        rows, columns = np.nonzero(closeness > np.maximum(targets[..., 1], _LEAST_CLOSENESS))
        x, y = centres[columns], centres[rows]
        targets[rows, columns, :3] = label, 0, weight
        targets[rows, columns, 1] = closeness[rows, columns]
        targets[rows, columns, 3:] = np.array([x - left, y - top, right - x, bottom - y]).T.clip(
            0.5
        )
    return targets


def _bell(centres: NDArray[np.float32], start: float, end: float) -> NDArray[np.float32]:
    """1 at the cell nearest the middle, so that the smallest box has a cell too."""
    squares = ((centres - (start + end) / 2) / (_SPREAD * max(end - start, STRIDE_PX) / 2)) ** 2
    return np.asarray(np.exp((squares.min() - squares) / 2))


def _overlaps(first: Tensor, second: Tensor) -> tuple[Tensor, Tensor]:
    """IoU and generalised IoU of pairs of boxes, given as distances from one point."""

    def area(reach: Tensor) -> Tensor:
        return (reach[:, 0] + reach[:, 2]) * (reach[:, 1] + reach[:, 3])

    shared, hull = area(torch.minimum(first, second)), area(torch.maximum(first, second))
    union = area(first) + area(second) - shared
    return shared / union, shared / union - (hull - union) / hull
