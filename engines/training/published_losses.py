"""The published segmenters' losses. `chances` are per class, the background first."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from engines.training.losses import verdict_losses
from engines.training.sampler import Sampler

Overlap = Callable[[Tensor, Tensor], Tensor]
_SMOOTHING = 5.0


def lovasz_softmax(chances: Tensor, labels: Tensor) -> Tensor:
    """A smooth stand-in for one less the IoU, averaged over the classes that the batch holds."""
    present = labels.flatten().bincount().nonzero()[:, 0]
    truth = (labels.flatten() == present[:, None]).float()
    errors = (truth - chances.transpose(0, 1).flatten(1)[present]).abs()
    errors, order = errors.sort(dim=1, descending=True)
    truth = truth.gather(1, order)
    area = truth.sum(dim=1, keepdim=True)
    jaccard: Tensor = 1 - (area - truth.cumsum(1)) / (area + (1 - truth).cumsum(1))
    return (errors * jaccard.diff(dim=1, prepend=torch.zeros_like(area))).sum(dim=1).mean()


def size_weight(share: Tensor) -> Tensor:
    """1 for a defect that fills its crop, and one more for each time that it is ten times less."""
    return 1 - share.clamp(min=1e-4).log10()


def plain_dice(chances: Tensor, labels: Tensor) -> Tensor:
    """Over defects and background together, so that a small defect hardly counts."""
    return _dice_loss(chances, _one_hot(labels, chances), (0, 1, 2, 3))


def class_dice(chances: Tensor, labels: Tensor) -> Tensor:
    return _dice_loss(chances, _one_hot(labels, chances), (0, 2, 3))[1:].mean()


def size_adaptive_dice(chances: Tensor, labels: Tensor) -> Tensor:
    """The background's Dice, plus each crop's for each of its defect classes, weighted by size."""
    truth = _one_hot(labels, chances)
    losses, shares = _dice_loss(chances, truth, (2, 3)), truth[:, 1:].mean((2, 3))
    weights = size_weight(shares) * (shares > 0)
    return losses[:, 0].mean() + (losses[:, 1:] * weights).sum() / weights.sum().clamp(min=1)


def with_cross_entropy(
    overlap: Overlap, head_weights: Sequence[float] = (1.0,)
) -> Callable[[Sampler, Tensor, Tensor, Tensor], Tensor]:
    """A loss for `fit`. Alone, an overlap starts slowly, and its scores are no odds to set a
    threshold by. The network's heads follow each other along its class axis.
    """

    def loss(sampler: Sampler, scores: Tensor, labels: Tensor, judged: Tensor) -> Tensor:
        heads = scores.chunk(len(head_weights), dim=1)
        sampler.remember((verdict_losses(heads[0].detach(), labels) * judged).tolist())
        # Labels are twice as fine as the scores, so a quarter of them is enough.
        y, x = torch.randint(2, (2,)).tolist()
        truth, total = labels[:, y::2, x::2].long(), scores.new_zeros(())
        for head, weight in zip(heads, head_weights, strict=True):
            logs = functional.pad(head[..., y::2, x::2], (0, 0, 0, 0, 1, 0)).log_softmax(dim=1)
            total = total + weight * (functional.nll_loss(logs, truth) + overlap(logs.exp(), truth))
        return total

    return loss


def _one_hot(labels: Tensor, like: Tensor) -> Tensor:
    return torch.zeros_like(like).scatter_(1, labels[:, None], 1)


def _dice_loss(chances: Tensor, truth: Tensor, axes: tuple[int, ...]) -> Tensor:
    shared, total = (chances * truth).sum(axes), (chances + truth).sum(axes)
    return 1 - (2 * shared + _SMOOTHING) / (total + _SMOOTHING)
