"""What training minimises: errors per pixel, and errors in each crop's verdict."""

import torch
from torch import Tensor
from torch.nn import functional

UNKNOWN = 255
"""A label that no loss counts."""
SURE_LOG_ODDS = 6.0
_VISIBLE_LABELS = 3


def pixel_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy plus Dice. `scores` are log-odds against background, at the labels' size."""
    log_odds = torch.cat([torch.zeros_like(scores[:, :1]), scores], dim=1)
    log_chances = log_odds.log_softmax(dim=1)
    classes = torch.arange(log_odds.shape[1], device=labels.device)[:, None, None]
    truth = (labels[:, None] == classes).float()
    known = (labels != UNKNOWN)[:, None].float()
    cross_entropy = -(truth * log_chances).sum() / known.sum().clamp(min=1)
    chances = log_chances.exp() * known
    shared, total = (chances * truth).sum((0, 2, 3)), (chances + truth).sum((0, 2, 3))
    dice = (2 * shared + 100) / (total + 100)  # smoothed for classes that a batch lacks
    return cross_entropy + 1 - dice[1:].mean()


def outline_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Dice for each crop that has a defect, so that a small defect counts as much as a large."""
    chances, truth = scores.logsumexp(dim=1).sigmoid().flatten(1), labels.flatten(1) > 0
    areas = truth.sum(dim=1)
    dice = (2 * (chances * truth).sum(dim=1) + 1) / (chances.sum(dim=1) + areas + 1)
    visible = areas >= _VISIBLE_LABELS
    return ((1 - dice) * visible).sum() / visible.sum().clamp(min=1)


def verdict_losses(scores: Tensor, labels: Tensor, sure: float = SURE_LOG_ODDS) -> Tensor:
    """Per crop. One strong pixel decides a part's fate, however small its share of the pixels."""
    best, labels = scores.amax(dim=1).flatten(1), labels.flatten(1)
    defect = (labels != 0) & (labels != UNKNOWN)
    false_alarm = functional.softplus(best.amax(dim=1))
    miss = functional.softplus(sure - best.masked_fill(~defect, -1e4).amax(dim=1))
    return false_alarm * ~labels.any(dim=1).bool() + miss * (defect.sum(dim=1) >= _VISIBLE_LABELS)


def eye_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Binary cross-entropy plus Dice. Each output has a plane of labels, from 0 to 255.

    Nothing else is asked for where the view is wholly hidden.
    """
    steel, hidden, mouth = (labels / 255).unbind(dim=1)
    steel_scores, hidden_scores, *if_taught = scores.unbind(dim=1)
    seen = hidden < 1
    cross_entropy = functional.binary_cross_entropy_with_logits
    chances, truth = steel_scores.sigmoid() * seen, steel * seen
    shared, total = (chances * truth).sum((1, 2)), (chances**2 + truth**2).sum((1, 2))
    dice = (2 * shared + 20) / (total + 20)  # per image, so that a small eye counts as a large
    outline = 3 * cross_entropy(steel_scores, steel, seen.float()) + 1 - dice.mean()
    rim = sum(cross_entropy(mouth_scores, mouth, seen.float()) for mouth_scores in if_taught)
    return outline + cross_entropy(hidden_scores, hidden) + rim
