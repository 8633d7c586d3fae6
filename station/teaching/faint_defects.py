"""Painting on a good part a defect that a recipe rejects, though not by much."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.synthesis import marks

_SIZES_PX = (60, 120, 240, 480) * 2
"""Ever larger, since a recipe may tolerate small defects."""
_CONTRASTS = (0.3, 0.22, 0.16, 0.12, 0.09, 0.06)
_STRONGEST = 0.42
"""As shares of the surface's grey level."""
_ABOVE_FAINTEST = 1.6
_GLARE_GREY = 150


def with_faint_defect(
    image: Image,
    spots: NDArray[np.intp],
    is_line: bool,
    rejects: Callable[[Image], bool],
    rng: np.random.Generator,
) -> Image | None:
    """A scratch or a stain at one of `spots`, rows of x, y. None if even a strong one passes."""
    for size_px in _SIZES_PX:
        mark = marks.scratch(rng, size_px, 3, 0.5) if is_line else marks.stain(rng, size_px, 2, 1)
        corner = spots[rng.integers(len(spots))] - np.array(mark.extent.shape[::-1]) // 2
        if not rejects(_painted(image, mark, corner, is_line, _STRONGEST)):
            continue
        faintest = _STRONGEST
        for contrast in _CONTRASTS:
            if not rejects(_painted(image, mark, corner, is_line, contrast)):
                break
            faintest = contrast
        if rejects(faint := _painted(image, mark, corner, is_line, faintest * _ABOVE_FAINTEST)):
            return faint
    return None


def _painted(
    image: Image, mark: marks.Mark, corner: NDArray[np.intp], is_line: bool, contrast: float
) -> Image:
    (x, y), painted = corner.tolist(), image.copy()
    surface = image[marks.overlap(image, mark.extent, x, y)[0]]
    grey = float(surface.mean()) if surface.size else 0
    marks.paint(
        painted, mark, x, y, grey * contrast * (1 if is_line and grey < _GLARE_GREY else -1)
    )
    return painted
