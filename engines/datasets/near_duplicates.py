"""Grouping pictures of the same thing, so that none validates what its twin has taught."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image, with_channels

_THUMBNAIL_PX, _FREQUENCIES, _MARK_CELLS = 64, 16, 32
_FREQUENCY = np.hypot(*np.indices((_FREQUENCIES, _FREQUENCIES))).astype(np.float32)
_LIGHTING_BELOW = 3
"""Lower frequencies change with the lamp, not with the part."""
_COPY, _ALIKE, _ALIKE_IF_SAME_MARK = 0.999, 0.63, 0.4
_SAME_MARK = 0.7
_NEIGHBOURS, _BLOCK_ROWS = 24, 128
_ALL_COMPARED, _RUN, _RUN_OVERLAP = 10_000, 4_000, 500
_LARGEST_SHARE, _LARGEST_IN_A_SMALL_SET = 0.15, 8

Floats = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Fingerprint:
    spectrum: Floats
    """The picture's coarse cosine transform, in which a flip only changes signs."""
    marks: NDArray[np.bool_]
    """True in each cell of a coarse grid that holds a defect."""


def fingerprint(image: Image, mask: Image) -> Fingerprint:
    side = (_THUMBNAIL_PX, _THUMBNAIL_PX)
    thumbnail = cv2.resize(with_channels(image, 1), side, interpolation=cv2.INTER_AREA)
    # The logarithm turns a change of exposure into an offset, which is then left out.
    spectrum = cv2.dct(np.log(thumbnail.astype(np.float32) + 8))[:_FREQUENCIES, :_FREQUENCIES]
    rows, columns = (np.arange(_MARK_CELLS) * size // _MARK_CELLS for size in mask.shape)
    cells = np.maximum.reduceat(np.maximum.reduceat(mask, columns, axis=1), rows, axis=0)
    weighted = spectrum * _FREQUENCY * (_FREQUENCY >= _LIGHTING_BELOW)
    return Fingerprint(weighted.astype(np.float32), cells > 0)


def group(fingerprints: Sequence[Fingerprint]) -> tuple[int, ...]:
    """A group number for each picture, counted from 0 in order of first appearance.

    The surest pairs are joined first. On look-alike parts every picture resembles some other,
    so two groups that would together be too large both stop growing; only copies still join.
    """
    count = len(fingerprints)
    largest = max(count * _LARGEST_SHARE, min(_LARGEST_IN_A_SMALL_SET, count // 2))
    parents, sizes, closed = list(range(count)), [1] * count, set[int]()

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for is_copy, _, first, second in sorted(_pairs(fingerprints), reverse=True):
        a, b = root(first), root(second)
        if a == b:
            continue
        if not is_copy and (a in closed or b in closed or sizes[a] + sizes[b] > largest):
            closed.update(side for side in (a, b) if sizes[side] > largest / 2)
            continue
        parents[b], sizes[a] = a, sizes[a] + sizes[b]
    numbers: dict[int, int] = {}
    return tuple(numbers.setdefault(root(index), len(numbers)) for index in range(count))


def _pairs(fingerprints: Sequence[Fingerprint]) -> Iterator[tuple[bool, float, int, int]]:
    """Each picture's best matches: whether it is a copy, how sure it is, and the two places."""
    spectra = _unit(np.stack([each.spectrum for each in fingerprints]))
    # Frequencies that are strong in every picture say little about any one.
    usual = np.sqrt(np.mean(spectra**2, axis=0)) + np.float32(1e-6)
    for places in _compared_together(np.abs(spectra)):
        marks = _unit(np.stack([fingerprints[place].marks for place in places], dtype=np.float32))
        for sure, first, second in _matches(spectra[places], usual, marks.reshape(len(places), -1)):
            yield sure == np.inf, sure, places[first], places[second]


def _compared_together(strengths: Floats) -> Iterator[list[int]]:
    """All pictures, unless that would take too long. Then runs of those that are neighbours by
    name, as a part's pictures are, and by a measure that no flip or turn changes, as copies are.
    """
    if (count := len(strengths)) <= _ALL_COMPARED:
        yield list(range(count))
        return
    weights = np.random.default_rng(0).standard_normal(strengths.shape[1:])
    measure = np.tensordot(strengths, weights + weights.T)
    for order in (np.arange(count), measure.argsort()):
        for start in range(0, count - _RUN_OVERLAP, _RUN - _RUN_OVERLAP):
            yield order[start : start + _RUN].tolist()


def _matches(spectra: Floats, usual: Floats, marks: Floats) -> Iterator[tuple[float, int, int]]:
    """How sure, which is infinite for a copy, and the two rows."""
    upright, transposed = (_by_parity(_unit(s / usual)) for s in (spectra, spectra.swapaxes(1, 2)))
    for start in range(0, len(spectra), _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        block = [part[rows] for part in upright]
        likenesses = np.maximum(_best_flip(block, upright), _best_flip(block, transposed))
        np.fill_diagonal(likenesses[:, rows], 0)
        others = np.flatnonzero(likenesses.max(axis=0) >= _ALIKE_IF_SAME_MARK)
        # Where all parts look alike, a defect in the same place is what tells a spot again.
        both = zip(likenesses[:, others], marks[rows] @ marks[others].T, strict=True)
        for row, (likeness, overlap) in enumerate(both, start):
            needed = np.where(overlap >= _SAME_MARK, _ALIKE_IF_SAME_MARK, _ALIKE)
            near = np.flatnonzero(likeness >= needed)
            sureness = np.where(likeness[near] >= _COPY, np.inf, likeness[near] + overlap[near])
            best = np.argpartition(-sureness, min(_NEIGHBOURS, len(near) - 1))[:_NEIGHBOURS]
            for other, sure in zip(
                others[near[best]].tolist(), sureness[best].tolist(), strict=True
            ):
                yield sure, row, other


def _unit(spectra: Floats) -> Floats:
    norms = np.linalg.norm(spectra, axis=(1, 2), keepdims=True)
    return np.asarray(spectra / np.maximum(norms, 1e-2), np.float32)


def _by_parity(spectra: Floats) -> list[Floats]:
    return [spectra[:, y::2, x::2].reshape(len(spectra), -1) for y in (0, 1) for x in (0, 1)]


def _best_flip(first: list[Floats], second: list[Floats]) -> Floats:
    """A flip negates the odd frequencies along its axis, so four partial sums give all four."""
    even, odd_x, odd_y, odd_both = (a @ b.T for a, b in zip(first, second, strict=True))
    unflipped_x = even + odd_x + np.abs(odd_y + odd_both)
    return np.asarray(np.maximum(unflipped_x, even - odd_x + np.abs(odd_y - odd_both)))
