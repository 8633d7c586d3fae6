"""Boxes from a segmenter that has four more planes: each cell's distances to its box's sides.

A cell's score for a class stands for how well its box fits, and is highest at a defect's middle.
"""

import math

import numpy as np

from engines.backends.backend import STRIDE_PX, Outputs
from engines.boxes import FAINTEST_LOG_ODDS, MAX_BOXES, Boxes, suppressed

SIDES = 4
TYPICAL_REACH_PX, TYPICAL_REACH_SCORE = 24.0, -3.0
"""Distances are logarithms, which start where a new network's scores do."""
FIT_AT_ZERO, LOG_ODDS_PER_LOGIT = 0.3, 2.0
"""A box is a defect from this expected fit, and its log-odds span a segmenter's range."""
LOGIT_AT_ZERO = math.log(FIT_AT_ZERO / (1 - FIT_AT_ZERO))
LONGEST_REACH_STEP = 8
_MAX_IOU = 0.45


def cell_boxes(
    outputs: Outputs, height: int, width: int, least_log_odds: float
) -> tuple[Boxes, float]:
    """A `BoxReader`."""
    scores = outputs[0][:, : -(-height // STRIDE_PX), : -(-width // STRIDE_PX)]
    tops, found = scores[:-SIDES].max(axis=(1, 2)), []
    for index in np.flatnonzero(tops > least_log_odds).tolist():
        plane = scores[index]
        voters = np.flatnonzero(plane > FAINTEST_LOG_ODDS)
        rows, columns = np.divmod(voters, plane.shape[1])
        steps = scores[-SIDES:, rows, columns].T - TYPICAL_REACH_SCORE
        reach = np.exp(np.minimum(steps, LONGEST_REACH_STEP)) * TYPICAL_REACH_PX
        corners = (np.column_stack([columns, rows] * 2) + 0.5) * STRIDE_PX + reach * (-1, -1, 1, 1)
        boxes = Boxes.of(corners, np.full(len(rows), index + 1), plane[rows, columns])
        boxes = boxes.clipped(height, width)
        found.append(suppressed(boxes, _MAX_IOU, MAX_BOXES, least_log_odds, vote=True))
    return Boxes.joined(*found), float(tops.max())
