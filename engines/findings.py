"""From a network's coarse scores to a full-resolution mask and measured defects.

Decisions are made on cells, and only in the rows and columns that hold a candidate. Pixels are
touched only in the bands of those that hold its class, so a clean frame costs almost nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.backends.backend import STRIDE_PX, BackendError, Scores
from engines.defect import Defect, Piece, measure_defects
from engines.squeezed_axis import SqueezedAxis

_CLEAR_LEAD_LOG_ODDS = 2.0
_CLEAR_LEAD_CELLS = 8
_STRIP_CELLS = 8000
_NEIGHBOURS = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, slots=True)
class _Band:
    """The pixels of one class in one part of the squeezed frame."""

    index: int
    left_px: int
    top_px: int
    inside: NDArray[np.bool_]

    def part_of(self, frame: Image) -> Image:
        height, width = self.inside.shape
        return frame[self.top_px : self.top_px + height, self.left_px : self.left_px + width]

    def within(self, watched: Image | None) -> Image:
        pixels = self.inside.view(np.uint8)
        return pixels if watched is None else pixels & self.part_of(watched)


@dataclass(frozen=True, slots=True)
class Findings:
    defects: tuple[Defect, ...]
    size: tuple[int, int]
    peak_log_odds: float
    """The model's highest score anywhere, even if too low to make a defect."""
    _bands: tuple[_Band, ...] = ()
    _axes: tuple[SqueezedAxis, SqueezedAxis] | None = None

    def mask(self) -> Image:
        """A class index for every pixel, 0 for background. Regions and limits play no part."""
        mask = np.zeros(self.size, np.uint8)
        if self._axes is None:
            return mask
        rows, columns = self._axes
        squeezed = np.zeros((len(rows.pixels), len(columns.pixels)), np.uint8)
        for band in self._bands:
            np.copyto(band.part_of(squeezed), band.index, where=band.inside)
        for (kept_rows, y), (kept_columns, x) in product(rows.runs(), columns.runs()):
            mask[y, x] = squeezed[kept_rows, kept_columns]
        return mask


def finite_peak(scores: Scores) -> float:
    """Not-a-number compares as "nothing found", so it has to be caught before any threshold."""
    peak = float(scores.max())
    if not (np.isfinite(peak) and np.isfinite(scores.min())):
        raise BackendError("the network gave scores that are not numbers")
    return peak


def find_defects(
    scores: Scores, size: tuple[int, int], classes: Sequence[str], watched: Image | None = None
) -> Findings:
    """Only the parts of defects where `watched` is 255 are measured."""
    peak = finite_peak(scores)
    if peak <= 0:
        return Findings((), size, peak)
    marked = np.asarray((scores > 0).any(axis=0))
    rows = SqueezedAxis(np.asarray(marked.any(axis=1)), size[0])
    columns = SqueezedAxis(np.asarray(marked.any(axis=0)), size[1])
    scores = columns.kept_cells(rows.kept_cells(scores, axis=1), axis=2)
    best = scores.max(axis=0)
    if watched is not None:
        watched = columns.kept_pixels(rows.kept_pixels(watched, axis=0), axis=1)
    cell_classes, cell_peaks = _classify(scores, best)
    bands = tuple(_bands(cell_classes, best, len(classes), len(rows.pixels), len(columns.pixels)))
    pieces = [Piece(classes[b.index], (b.left_px, b.top_px), b.within(watched)) for b in bands]
    defects = measure_defects(pieces, cell_peaks, rows.pixels, columns.pixels)
    return Findings(tuple(defects), size, peak, bands, (rows, columns))


def _bands(
    cell_classes: Image, best: Scores, classes: int, height: int, width: int
) -> Iterator[_Band]:
    for index in range(1, classes):
        own = (cell_classes == index).view(np.uint8)
        if not own.any():
            continue
        for rows, columns in _occupied_bands(own):
            # Other classes count against this one, so that no pixel gets two.
            cells = best[rows, columns]
            cells = np.where(own[rows, columns], cells, -np.abs(cells))
            inside = _pixels_above_zero(cells)
            left_px, top_px = columns.start * STRIDE_PX, rows.start * STRIDE_PX
            yield _Band(index, left_px, top_px, inside[: height - top_px, : width - left_px])


def _pixels_above_zero(cells: Scores) -> NDArray[np.bool_]:
    """Interpolated a strip at a time, so that the floats never leave the processor's cache."""
    rows, columns = cells.shape
    inside = np.empty((rows * STRIDE_PX, columns * STRIDE_PX), bool)
    step = max(_STRIP_CELLS // columns, 16)
    for top in range(0, rows, step):
        first, strip = max(top - 1, 0), inside[top * STRIDE_PX : (top + step) * STRIDE_PX]
        finer = cv2.resize(cells[first : top + step + 1], None, fx=STRIDE_PX, fy=STRIDE_PX)
        np.greater(finer[(top - first) * STRIDE_PX :][: len(strip)], 0, out=strip)
    return inside


def _classify(scores: Scores, best: Scores) -> tuple[Image, Scores]:
    """Per cell in or beside a defect: its class, and that class's peak score in its cluster.

    Beside a defect, `best` becomes that class's own score, which places the outline.
    """
    marked = best > 0
    near = cv2.dilate(marked.view(np.uint8), _NEIGHBOURS)
    clusters, cluster_map = cv2.connectedComponents(near)
    by_cell, cluster_of = scores.reshape(len(scores), -1), cluster_map.ravel()
    cells, rim = np.flatnonzero(marked), np.flatnonzero(near.view(bool) ^ marked)
    cell_classes, cell_peaks = np.zeros(best.shape, np.uint8), np.zeros(best.shape, np.float32)
    class_of, best_of = cell_classes.ravel(), best.ravel()
    class_of[cells] = _choose_classes(by_cell.take(cells, axis=1), cluster_of[cells], clusters) + 1
    class_of[rim] = cv2.dilate(cell_classes, _NEIGHBOURS).ravel()[rim]
    best_of[rim] = by_cell[class_of[rim] - 1, rim]
    cells = np.concatenate([cells, rim])
    group = cluster_of[cells] * len(scores) + class_of[cells] - 1
    peaks = np.zeros(clusters * len(scores), np.float32)
    np.maximum.at(peaks, group, best_of[cells])
    cell_peaks.ravel()[cells] = peaks[group]
    return cell_classes, cell_peaks


def _choose_classes(candidates: Scores, cluster: NDArray[Any], clusters: int) -> NDArray[np.intp]:
    """A cluster takes its strongest class. Another keeps its cells only if it leads clearly, so
    a doubtful rim makes no defect of its own, while a scratch across a patch stays a scratch.
    """
    class_count, strength = len(candidates), candidates.max(axis=0)
    winner = np.zeros(len(cluster), np.intp)
    for index in range(1, class_count):  # argmax along a short axis is slow
        winner[candidates[index] == strength] = index
    group, groups = cluster * class_count + winner, clusters * class_count
    votes = np.bincount(group, strength, groups).reshape(clusters, class_count)
    strongest = votes.argmax(axis=1)[cluster]
    lead = strength - candidates[strongest, np.arange(len(cluster))]
    clear = np.minimum(lead, strength) > _CLEAR_LEAD_LOG_ODDS
    stands = np.bincount(group[clear], minlength=groups) >= _CLEAR_LEAD_CELLS
    return np.where(stands[group] & (lead > _CLEAR_LEAD_LOG_ODDS / 2), winner, strongest)


def _occupied_bands(own: Image) -> Iterator[tuple[slice, slice]]:
    cells = cv2.dilate(own, _NEIGHBOURS)  # interpolation reads one cell further
    occupied = np.concatenate([[False], cells.any(axis=1), [False]])
    for top, bottom in np.flatnonzero(np.diff(occupied)).reshape(-1, 2).tolist():
        left, _, width, _ = cv2.boundingRect(cells[top:bottom])
        yield slice(top, bottom), slice(left, left + width)
