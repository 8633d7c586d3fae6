"""Mean average precision of boxes, as COCO defines it."""

from collections.abc import Sequence

import numpy as np

from engines.boxes import Boxes, overlaps

_MAX_BOXES = 100
"""Of one class in one image."""
_RECALLS = np.linspace(0, 1, 101)


def average_precisions(pairs: Sequence[tuple[Boxes, Boxes]], min_iou: float) -> dict[int, float]:
    """By class, for those that are labelled. A pair is an image's labels and what was found."""
    labelled = np.bincount(Boxes.joined(*(labels for labels, _ in pairs)).classes)
    precisions = {}
    for index in np.flatnonzero(labelled).tolist():
        scores, hits = [], []
        for labels, found in pairs:
            own = found[found.classes == index].surest_first()[:_MAX_BOXES]
            scores += own.log_odds.tolist()
            hits += _hits(own, labels[labels.classes == index], min_iou)
        right = np.cumsum(np.array(hits, bool)[np.argsort(np.negative(scores), kind="stable")])
        precision = np.append(right / np.arange(1, len(right) + 1), 0)
        best_beyond = np.maximum.accumulate(precision[::-1])[::-1]
        reached = np.searchsorted(right / labelled[index], _RECALLS)
        precisions[index] = float(best_beyond[reached].mean())
    return precisions


def _hits(found: Boxes, labels: Boxes, min_iou: float) -> list[bool]:
    """Each found box, surest first, takes the free label that it overlaps most."""
    free, hits = np.ones(len(labels), bool), []
    for row in overlaps(found.corners, labels.corners).astype(float).round(6):
        hits.append(bool((row[free] >= min_iou).any()))
        if hits[-1]:
            free[-1 - np.argmax((row * free)[::-1])] = False  # of equals, the last
    return hits
