"""One defect, and how it is measured."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress, repeat
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from calibration.pixels import Image
from engines.backends.backend import STRIDE_PX, Scores


@dataclass(slots=True, unsafe_hash=True)
class Defect:
    """Read-only by agreement: frozen ones are slow to make, and a frame may hold thousands."""

    class_name: str
    outline: NDArray[np.int32] = field(repr=False, compare=False)
    """Corner points x, y of its outer boundary."""
    box: tuple[int, int, int, int]
    """x, y, width, height."""
    area_px: int
    _length_px: float | None = field(repr=False, compare=False)
    _width_px: float | None = field(repr=False, compare=False)
    """With None, both are measured when first asked for, which most verdicts never do."""
    score: float
    """0.5 to 1: how sure the model is, at its surest point."""
    area_mm2: float | None = None
    """With a calibrated scale, as are the next two."""
    length_mm: float | None = None
    width_mm: float | None = None

    @property
    def length_px(self) -> float:
        """The long side of the smallest rectangle round it, at any angle."""
        return self._length_px or self._measure_sides()[1]

    @property
    def width_px(self) -> float:
        """That rectangle's short side."""
        return self._width_px or self._measure_sides()[0]

    def with_mm(self, area_mm2: float, length_mm: float, width_mm: float) -> "Defect":
        in_px = self.outline, self.box, self.area_px, self._length_px, self._width_px
        return Defect(self.class_name, *in_px, self.score, area_mm2, length_mm, width_mm)

    def sizes_mm(self) -> dict[str, float | None]:
        """Empty without a scale."""
        if self.area_mm2 is None:
            return {}
        return {"area_mm2": self.area_mm2, "length_mm": self.length_mm, "width_mm": self.width_mm}

    def _measure_sides(self) -> tuple[float, float]:
        short, long = sorted(cv2.minAreaRect(self.outline)[1])
        self._width_px, self._length_px = sides = round(short + 1, 1), round(long + 1, 1)
        return sides


def as_score(log_odds: float) -> float:
    return float(as_scores(log_odds))


def as_scores(log_odds: ArrayLike) -> NDArray[np.float64]:
    half = np.divide(log_odds, 2, dtype=np.float64)
    return np.asarray(0.5 + 0.5 * np.tanh(half))  # the logistic function, without overflow


class Piece(NamedTuple):
    """Part of a frame, in which the pixels of one class are non-zero."""

    class_name: str
    corner: tuple[int, int]
    pixels: Image


def measure_defects(
    pieces: Sequence[Piece], cell_peaks: Scores, rows: NDArray[np.intp], columns: NDArray[np.intp]
) -> list[Defect]:
    """One defect for each 8-connected group of pixels. `cell_peaks` gives its log-odds.

    `rows` and `columns` say where in the frame each of the pieces' rows and columns lies.
    """
    contours: list[Any] = []
    names: list[str] = []
    parents = []
    for name, corner, pixels in pieces:
        found, tree = cv2.findContours(
            pixels, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE, offset=corner
        )
        if found:
            parents.append(np.where(tree[0, :, 3] < 0, -1, tree[0, :, 3] + len(contours)))
            contours += found
            names += [name] * len(found)
    if not contours:
        return []
    # All contours are measured at once, so that a frame of specks stays quick.
    points = np.frombuffer(bytearray().join(contours), np.int32).reshape(-1, 2)
    cells = points[:, 1] // STRIDE_PX * cell_peaks.shape[1] + points[:, 0] // STRIDE_PX
    points[:, 0] = x = columns.take(points[:, 0])
    points[:, 1] = y = rows.take(points[:, 1])
    counts = np.fromiter(map(len, contours), np.intp)
    starts, parent = np.cumsum(counts) - counts, np.concatenate(parents).astype(np.intp)
    outer = parent < 0
    areas = _enclosed_pixels(x, y, starts, outer)
    np.subtract.at(areas, parent[~outer], areas[~outer])
    left, top = np.minimum.reduceat(x, starts), np.minimum.reduceat(y, starts)
    right, bottom = np.maximum.reduceat(x, starts), np.maximum.reduceat(y, starts)
    box_parts = np.array([left, top, right - left + 1, bottom - top + 1])[:, outer].tolist()
    peaks = np.maximum.reduceat(cell_peaks.take(cells), starts)[outer]
    spans = zip(starts[outer].tolist(), (starts + counts)[outer].tolist(), strict=True)
    outlines = [points[start:end] for start, end in spans]
    scores, later = as_scores(peaks).tolist(), repeat(None)
    measures = zip(*box_parts, strict=True), areas[outer].tolist(), later, later, scores
    return list(map(Defect, compress(names, outer.tolist()), outlines, *measures))


def _enclosed_pixels(
    x: NDArray[np.intp], y: NDArray[np.intp], starts: NDArray[np.intp], outer: NDArray[np.bool_]
) -> NDArray[np.intp]:
    """Exact, by Pick's theorem. An outer contour's own pixels count; a hole's contour's do not."""
    ends = np.append(starts[1:], len(x)) - 1
    following = np.arange(1, len(x) + 1)
    following[ends] = starts
    next_x, next_y = x.take(following), y.take(following)
    twice_area = np.abs(np.add.reduceat(x * next_y - y * next_x, starts))
    on_contour = np.add.reduceat(np.maximum(np.abs(next_x - x), np.abs(next_y - y)), starts)
    return np.asarray((twice_area + np.where(outer, on_contour, -on_contour)) // 2 + 1, np.intp)
