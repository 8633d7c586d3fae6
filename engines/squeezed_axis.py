"""Leaves out the rows or columns of cells that are far from any defect, and finds the way back."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engines.backends.backend import STRIDE_PX

_MARGIN_CELLS = 2
"""A defect's rim, and the cell beyond that interpolation reads."""
_WITH_MARGIN = np.ones(2 * _MARGIN_CELLS + 1, bool)
_WORTH_A_COPY_SHARE = 0.7


class SqueezedAxis:
    def __init__(self, marked: NDArray[np.bool_], frame_px: int) -> None:
        """`marked` says for each cell along the axis whether a defect lies there."""
        near = np.convolve(marked, _WITH_MARGIN)[_MARGIN_CELLS:-_MARGIN_CELLS]
        kept = np.flatnonzero(near)
        self._whole = len(kept) > _WORTH_A_COPY_SHARE * len(marked)
        self._cells = np.arange(len(marked)) if self._whole else kept
        pixels = (self._cells[:, None] * STRIDE_PX + np.arange(STRIDE_PX)).ravel()
        self.pixels = pixels[pixels < frame_px]
        """Where in the frame each kept pixel lies."""

    def kept_cells(self, cells: NDArray[Any], axis: int) -> NDArray[Any]:
        return cells if self._whole else _gathered(cells, self._cells, axis)

    def kept_pixels(self, image: NDArray[Any], axis: int) -> NDArray[Any]:
        return image if self._whole else _gathered(image, self.pixels, axis)

    def runs(self) -> Iterator[tuple[slice, slice]]:
        """Each unbroken stretch of pixels: squeezed, and in the frame."""
        ends = [*(np.flatnonzero(np.diff(self.pixels) > 1) + 1).tolist(), len(self.pixels)]
        for start, end in zip([0, *ends], ends, strict=False):
            first = int(self.pixels[start])
            yield slice(start, end), slice(first, first + end - start)


def _gathered(array: NDArray[Any], indices: NDArray[np.intp], axis: int) -> NDArray[Any]:
    if array.flags.c_contiguous:
        return array.take(indices, axis)
    # `take` would first copy all of it.
    return np.ascontiguousarray(array[(slice(None),) * axis + (indices,)])
