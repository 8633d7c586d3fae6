"""Which lengths of a coil have been inspected."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import Self

import numpy as np
from numpy.typing import NDArray

type Lengths = NDArray[np.float64]
"""Rows of from and to, in mm."""
_RESOLUTION_MM = 1.0
"""That of the PLC's position. A shorter gap is rounding."""


class Spans:
    """They only ever grow, so every span that there once was lies within one of today's."""

    def __init__(self, spans: Iterable[tuple[float, float]] = ()) -> None:
        self._starts: list[float] = []
        self._ends: list[float] = []
        self._changed: set[float] = set()
        for span in spans:
            self.add(*span)
        self._changed.clear()

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[tuple[float, float]]:
        return zip(self._starts, self._ends, strict=True)

    def union(self, other: Iterable[tuple[float, float]]) -> Self:
        """Return a copy with `other` added."""
        combined = type(self)()
        combined._starts, combined._ends = self._starts.copy(), self._ends.copy()
        for span in other:
            combined.add(*span)
        return combined

    def add(self, start_mm: float, end_mm: float) -> None:
        if end_mm <= start_mm:
            return
        first, after = bisect_left(self._ends, start_mm), bisect_right(self._starts, end_mm)
        if first < after:
            if self._starts[first] <= start_mm and end_mm <= self._ends[first]:
                return
            start_mm = min(start_mm, self._starts[first])
            end_mm = max(end_mm, self._ends[after - 1])
            self._changed.difference_update(self._starts[first:after])
        self._starts[first:after], self._ends[first:after] = [start_mm], [end_mm]
        self._changed.add(start_mm)

    def gaps(self, length_mm: float) -> Lengths:
        """What they leave out of a coil this long."""
        gaps = np.column_stack([[0, *self._ends], [*self._starts, length_mm]]).clip(0, length_mm)
        return np.asarray(gaps[gaps[:, 1] - gaps[:, 0] >= _RESOLUTION_MM], np.float64)

    def take_changed(self) -> list[tuple[float, float]]:
        changed, self._changed = self._changed, set()
        return [(start, self._ends[bisect_left(self._starts, start)]) for start in changed]
