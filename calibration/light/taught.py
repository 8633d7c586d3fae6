"""The light that a model was taught in, and where a frame has much less."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import field_validator

from calibration.packed_array import PackedArray
from calibration.pixels import Image, resized
from calibration.settings_file import Settings

CELLS, _BANDS = 32, 8
SIDES = (("left", "middle", "right"), ("top", "middle", "bottom"))
_SLIVER_SHARE = 0.02
"""Of what is watched. A band with less holds only its rim, which is half background."""
_EVEN_SHARE = 0.6


class Shortfall(NamedTuple):
    place: str | None
    """None if the rest of the image is hardly better."""
    grey: int
    needed: int


def cell_greys(grey: Image) -> Image:
    return resized(grey, CELLS, CELLS)


class TaughtLight(Settings):
    greys: PackedArray
    """A dim but ordinary training image, as a coarse grid."""

    @field_validator("greys")
    @classmethod
    def _is_a_grid(cls, greys: PackedArray) -> PackedArray:
        if greys.shape != (CELLS, CELLS):
            raise ValueError(f"must be {CELLS} x {CELLS}")
        return greys

    @classmethod
    def of(cls, good: Sequence[Image], defective: Sequence[Image]) -> Self:
        """From `cell_greys`: the median image, dimmed to the darker of the images."""
        usual = np.median([*good, *defective], axis=0).astype(np.float32).clip(1)
        usual_bands = _band_means(usual)
        shares = [(_band_means(cells) / usual_bands).min() for cells in (*good, *defective)]
        share = min(float(np.quantile(shares, 0.25)), 1)
        if good:  # nearly all of them, but a stray dark one must not turn the check off
            darkest = np.quantile(shares[: len(good)], 0.05, method="higher")
            share = float(np.clip(darkest, share / 2, share))
        return cls(greys=PackedArray.of(usual * share))

    def shortfall(self, grey: Image, watched: Image | None, share: float) -> Shortfall | None:
        """Where the watched part of a band, across or down, has under this share of the light."""
        taught = _spread(self.greys, *grey.shape)
        if watched is None:
            seen, known = _band_means(grey), _band_means(taught)
        else:
            weights = _band_means(watched)
            weights[weights < _SLIVER_SHARE * _BANDS * weights.mean()] = np.inf
            seen, known = (
                _band_means(watched * part.astype(np.float32)) / weights for part in (grey, taught)
            )
        if not (seen < share * known).any():
            return None
        shares = np.divide(seen, known, np.full_like(seen, np.nan), where=known > 0)
        axis, band = divmod(int(np.nanargmin(shares)), _BANDS)
        is_even = shares[axis, band] >= _EVEN_SHARE * np.nanmax(shares)
        place = None if is_even else SIDES[axis][(band >= 3) + (band >= _BANDS - 3)]
        return Shortfall(place, math.floor(seen[axis, band]), math.ceil(share * known[axis, band]))


@lru_cache(4)
def _spread(greys: PackedArray, height: int, width: int) -> NDArray[np.float32]:
    return np.asarray(cv2.resize(greys.unpacked(), (width, height)), np.float32)


def _band_means(grey: Image | NDArray[np.float32]) -> NDArray[np.float32]:
    """One row from left to right, and one from top to bottom."""
    profiles = (cv2.reduce(grey, axis, cv2.REDUCE_AVG, dtype=cv2.CV_32F).ravel() for axis in (0, 1))
    # Repeating makes any length divisible.
    return np.array([line.repeat(_BANDS).reshape(_BANDS, -1).mean(axis=1) for line in profiles])
