"""Faster R-CNN after its convolutions: proposals, RoIAlign and the box head, in NumPy.

TensorRT-RTX has no RoIAlign or suppression, and on a few hundred regions they are little work.
"""

import io
import math
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engines.backends.backend import Outputs, Scores
from engines.boxes import MAX_BOXES, Boxes, Corners, areas, suppressed
from engines.model_folder import SECOND_STAGE, ModelFolder

STRIDES_PX = (8, 16, 32)
POOLED, SAMPLES = 7, 2
"""A region is pooled to this many bins a side, each from this many samples a side."""
MIDDLE_LEVEL_PX = 96
"""A region from this size to twice it is pooled from the middle level."""
_PROPOSAL_IOU, _MAX_IOU = 0.7, 0.45
_FEWEST_PROPOSALS, _MOST_PROPOSALS, _PIXELS_PER_PROPOSAL = 100, 1000, 4000
_STEP_WEIGHTS, _LONGEST_STEP = (10, 10, 5, 5), math.log(1000 / 16)  # as torchvision's
Matrix = NDArray[np.float32]


@dataclass(frozen=True)
class SecondStage:
    """The last row of each layer's matrix is its bias."""

    anchors: Corners
    """Levels x anchors x corners, round the origin."""
    first: Matrix
    second: Matrix
    classifier: Matrix
    refiner: Matrix

    @classmethod
    def load(cls, folder: ModelFolder) -> Self:
        stored = folder.arrays(SECOND_STAGE)
        if list(stored) != [field.name for field in fields(cls)]:
            raise folder.damaged(SECOND_STAGE, "damaged")
        if stored["classifier"].shape[1] != len(folder.manifest.classes):
            raise folder.damaged(SECOND_STAGE, "has other classes than the manifest")
        return cls(**stored)

    def to_bytes(self) -> bytes:
        np.savez(stream := io.BytesIO(), **vars(self))
        return stream.getvalue()

    def __call__(
        self, outputs: Outputs, height: int, width: int, least_log_odds: float
    ) -> tuple[Boxes, float]:
        """A `BoxReader`."""
        proposals = self.proposals(outputs, height, width)
        log_odds, corners = self.judge(outputs, proposals)
        peak = float(log_odds.max(initial=-100))
        found = []
        for index, scores in enumerate(log_odds.T):
            boxes = Boxes.of(corners[:, index], np.full(len(scores), index + 1), scores)
            boxes = boxes.clipped(height, width)
            found.append(suppressed(boxes, _MAX_IOU, MAX_BOXES, least_log_odds, vote=True))
        return Boxes.joined(*found), peak

    def proposals(self, outputs: Outputs, height: int, width: int) -> Corners:
        most = min(max(height * width // _PIXELS_PER_PROPOSAL, _FEWEST_PROPOSALS), _MOST_PROPOSALS)
        count, found = self.anchors.shape[1], []
        for level, stride_px, anchors in zip(outputs, STRIDES_PX, self.anchors, strict=True):
            scores = level[-5 * count : -4 * count]
            best = np.argpartition(-scores.ravel(), min(2 * most, scores.size - 1))[: 2 * most]
            kind, y, x = np.unravel_index(best, scores.shape)
            steps = level[4 * (kind[:, None] - count) + np.arange(4), y[:, None], x[:, None]]
            corners = _stepped(anchors[kind] + np.column_stack([x, y, x, y]) * stride_px, steps)
            # With its level as its class, a proposal competes within that level alone.
            found.append(Boxes.of(corners, np.full(len(x), stride_px), scores[kind, y, x]))
        boxes = Boxes.joined(*found).clipped(height, width)
        return suppressed(boxes[areas(boxes.corners) > 0], _PROPOSAL_IOU, most).corners

    def judge(self, outputs: Outputs, regions: Corners) -> tuple[Scores, Corners]:
        """For each region and defect class, its log-odds against all else and its refined box."""
        channels = len(outputs[0]) - 5 * self.anchors.shape[1]
        levels = np.floor(np.log2(np.sqrt(areas(regions)) / MIDDLE_LEVEL_PX) + 1 + 1e-6)
        pooled = np.empty((len(regions), channels * POOLED**2), np.float32)
        for row, level in enumerate(levels.clip(0, len(STRIDES_PX) - 1).astype(int)):
            pooled[row] = _aligned(outputs[level][:channels], regions[row] / STRIDES_PX[level])
        hidden = _linear(_linear(pooled, self.first).clip(0), self.second).clip(0)
        logits = _linear(hidden, self.classifier)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=float) + 1e-14
        log_odds = np.log(odds / (odds.sum(axis=1, keepdims=True) - odds))
        steps = _linear(hidden, self.refiner).reshape(*logits.shape, 4) / _STEP_WEIGHTS
        return log_odds[:, 1:].astype(np.float32), _stepped(regions[:, None], steps[:, 1:])


def _linear(rows: Matrix, layer: Matrix) -> Matrix:
    return np.asarray(rows @ layer[:-1] + layer[-1])


def _stepped(corners: NDArray[np.floating], steps: NDArray[np.floating]) -> Corners:
    """Moved by shares of their size, and scaled by logarithms."""
    size = corners[..., 2:] - corners[..., :2]
    centre = corners[..., :2] + size * (0.5 + steps[..., :2])
    half = size / 2 * np.exp(np.minimum(steps[..., 2:], _LONGEST_STEP))
    return np.concatenate([centre - half, centre + half], axis=-1, dtype=np.float32)


def _aligned(features: Scores, corners: Corners) -> Matrix:
    """RoIAlign. Bilinear sampling and the mean of each bin are one matrix for each axis."""
    left, top, right, bottom = corners.tolist()
    rows, down = _bin_weights(top, bottom, features.shape[1])
    columns, across = _bin_weights(left, right, features.shape[2])
    return np.ravel(down @ (features[:, rows, columns] @ across.T))


def _bin_weights(start: float, end: float, size: int) -> tuple[slice, Matrix]:
    shares = (np.arange(POOLED * SAMPLES, dtype=np.float32) + 0.5) / (POOLED * SAMPLES)
    wanted = start + shares * max(end - start, 1)
    places = np.minimum(wanted, size - 1)
    first, last = int(places[0]), math.ceil(places[-1])
    nearness = 1 - np.abs(places[:, None] - np.arange(first, last + 1, dtype=np.float32))
    by_bin = (np.maximum(nearness, 0) * (wanted <= size)[:, None]).reshape(POOLED, SAMPLES, -1)
    return slice(first, last + 1), by_bin.sum(axis=1) / SAMPLES
