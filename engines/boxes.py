"""Boxes with a class and a score, and the suppression of those that repeat a surer one."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

type Corners = NDArray[np.float32]
"""Rows of left, top, right and bottom, in pixels from the image's top left corner."""
FAINTEST_LOG_ODDS = -4.5
"""A box below this counts for nothing."""
MAX_BOXES = 1000
"""Of one class in one frame."""


@dataclass(frozen=True, slots=True)
class Boxes:
    corners: Corners
    classes: NDArray[np.intp]
    """As in a mask, so from 1."""
    log_odds: NDArray[np.float32]
    """Above zero, a found box is a defect. A label's is zero."""

    @classmethod
    def of(cls, corners: Any = (), classes: Any = (), log_odds: Any = None) -> Self:
        scores = np.zeros(len(classes)) if log_odds is None else log_odds
        rows = np.asarray(corners, np.float32).reshape(-1, 4)
        return cls(rows, np.asarray(classes, np.intp), np.asarray(scores, np.float32))

    @classmethod
    def joined(cls, *parts: "Boxes") -> Self:
        fields = ((part.corners, part.classes, part.log_odds) for part in parts or [Boxes.of()])
        return cls(*map(np.concatenate, zip(*fields, strict=True)))

    def __len__(self) -> int:
        return len(self.classes)

    def __getitem__(self, rows: Any) -> "Boxes":
        return Boxes(self.corners[rows], self.classes[rows], self.log_odds[rows])

    def moved(self, scale: Any = 1, shift: Any = 0) -> "Boxes":
        """Scaled, then shifted: each by a number, or by x and y. A negative scale flips."""
        ends = np.sort(self.corners.reshape(-1, 2, 2) * scale + shift, axis=1)
        return Boxes.of(ends, self.classes, self.log_odds)

    def transposed(self) -> "Boxes":
        return Boxes(self.corners[:, [1, 0, 3, 2]], self.classes, self.log_odds)

    def clipped(self, height: int, width: int) -> "Boxes":
        return Boxes.of(self.corners.clip(0, [width, height] * 2), self.classes, self.log_odds)

    def surest_first(self) -> "Boxes":
        return self[np.argsort(-self.log_odds, kind="stable")]


def areas(corners: Corners) -> NDArray[np.float32]:
    return (corners[..., 2] - corners[..., 0]) * (corners[..., 3] - corners[..., 1])


def overlaps(first: Corners, second: Corners) -> NDArray[np.float32]:
    """The IoU of each of the first with each of the second."""
    one = first[:, None]
    width = np.minimum(one[..., 2], second[:, 2]) - np.maximum(one[..., 0], second[:, 0])
    height = np.minimum(one[..., 3], second[:, 3]) - np.maximum(one[..., 1], second[:, 1])
    shared = np.maximum(width, 0) * np.maximum(height, 0)
    return np.asarray(shared / np.maximum(areas(one) + areas(second) - shared, 1e-6))


def suppressed(
    boxes: Boxes, max_iou: float, most: int, least_log_odds: float = -np.inf, vote: bool = False
) -> Boxes:
    """The surest `most` that overlap no surer one of their class by more than `max_iou`.

    With `vote`, each moves to the mean of those that it suppresses, weighted by their odds.
    """
    # A box that overlaps another that much is near it, so each looks only at a band of rows.
    boxes = boxes[np.argsort(boxes.corners[:, 1], kind="stable")]
    corners, log_odds, tops = boxes.corners.copy(), boxes.log_odds, boxes.corners[:, 1].copy()
    waiting, kept = log_odds.copy(), list[int]()
    while len(waiting) and len(kept) < most and waiting[first := waiting.argmax()] > least_log_odds:
        top, bottom = corners[first, 1::2]
        start, end = tops.searchsorted([bottom - (bottom - top) / max_iou, bottom])
        near = start + np.flatnonzero(waiting[start:end] > -np.inf)
        same = near[overlaps(corners[first, None], corners[near])[0] > max_iou]
        same = same[boxes.classes[same] == boxes.classes[first]]
        if vote and len(same):
            odds = np.exp(log_odds[same] - log_odds[first])
            corners[first] = odds @ corners[same] / odds.sum()
        kept.append(int(first))
        waiting[first] = waiting[same] = -np.inf
    return Boxes(corners, boxes.classes, log_odds)[kept]
