"""From a detector's boxes to the same findings that a segmenter gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from calibration.pixels import Image
from engines.backends.backend import STRIDE_PX, BackendError, Outputs, Scores
from engines.boxes import FAINTEST_LOG_ODDS, MAX_BOXES, Boxes, areas
from engines.defect import Defect, Piece, measure_defects
from engines.findings import Findings

type BoxReader = Callable[[Outputs, int, int, float], tuple[Boxes, float]]
"""Takes a network's outputs, the height and width of the image that it saw, and the log-odds
that a box must exceed. Gives the boxes, in that image's pixels, and the top score anywhere.
"""


@dataclass(frozen=True, slots=True)
class BoxFindings(Findings):
    boxes: Boxes = field(kw_only=True, repr=False, compare=False)

    def mask(self) -> Image:
        """Filled boxes, the smaller on top, as in labels."""
        mask = np.zeros(self.size, np.uint8)
        boxes = self.boxes[np.argsort(-areas(self.boxes.corners))]
        for (x, y, width, height), index in zip(_pixels(boxes), boxes.classes, strict=True):
            mask[y : y + height, x : x + width] = index
        return mask


def box_findings(
    boxes: Boxes, peak: float, size: tuple[int, int], classes: Sequence[str], watched: Image | None
) -> BoxFindings:
    """Boxes of a class that touch are one defect, measured only where `watched` is 255."""
    if np.bincount(boxes.classes, minlength=1).max() >= MAX_BOXES:
        raise BackendError(f"{MAX_BOXES} or more defects of one class are too many to measure")
    defects: list[Defect] = []
    for index in np.unique(boxes.classes).tolist():
        defects += _joined(boxes[boxes.classes == index], classes[index], size, watched)
    return BoxFindings(tuple(defects), size, peak, boxes=boxes)


def _joined(boxes: Boxes, name: str, size: tuple[int, int], watched: Image | None) -> list[Defect]:
    """A long defect gets a chain of boxes, and a limit on its length must see all of it."""
    pixels = np.zeros(size, np.uint8)
    cells = np.zeros([-(-side_px // STRIDE_PX) for side_px in size], np.uint8)
    first_cells = []
    for x, y, width, height in _pixels(boxes):
        pixels[y : y + height, x : x + width] = 1
        top, left, bottom, right = (n // STRIDE_PX for n in (y, x, y + height - 1, x + width - 1))
        cells[top : bottom + 1, left : right + 1] = 1
        first_cells.append(top * cells.shape[1] + left)
    clusters, labels = cv2.connectedComponents(cells)
    peaks, cluster_map = np.zeros(clusters, np.float32), np.asarray(labels, np.int32)
    np.maximum.at(peaks, cluster_map.take(first_cells), boxes.log_odds)
    piece = Piece(name, (0, 0), pixels if watched is None else pixels & watched)
    return measure_defects([piece], peaks.take(cluster_map), *map(np.arange, size))


def painted(read: BoxReader, outputs: Outputs, height: int, width: int) -> Scores:
    """One plane of cells, each with the score of the surest box over it: for comparing engines."""
    boxes, _ = read(outputs, height, width, FAINTEST_LOG_ODDS / 2)
    boxes = boxes.surest_first()[::-1].moved(1 / STRIDE_PX)
    scores = np.full((1, height // STRIDE_PX, width // STRIDE_PX), FAINTEST_LOG_ODDS, np.float32)
    for (x, y, columns, rows), log_odds in zip(_pixels(boxes), boxes.log_odds, strict=True):
        scores[:, y : y + rows, x : x + columns] = log_odds
    return scores


def _pixels(boxes: Boxes) -> list[list[int]]:
    """x, y, width and height in whole pixels, of which each box has at least one."""
    ends = np.rint(boxes.corners[:, 2:]).clip(1)
    starts = np.minimum(np.rint(boxes.corners[:, :2]), ends - 1)
    pixels: list[list[int]] = np.hstack([starts, ends - starts]).astype(int).tolist()
    return pixels
