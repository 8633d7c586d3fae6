"""A frame's lighting in five numbers, from a few tiles of it, unmoved by defects."""

from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Box, Image, with_channels
from calibration.pose import Pose

Floats = NDArray[np.float32]
_TILE_PX, _TILES, _SPARSEST = 12, 240, 200
_CHECKER = np.array([[1, -2, 1], [-2, 4, -2], [1, -2, 1]], np.float32) / 6
"""Blind to slopes and straight edges; it leaves white noise as strong as it was."""
_DARKEST_GREY, _BRIGHTEST_GREY = 6, 248
_FEWEST_PAIRS = 8


class Signature(NamedTuple):
    """Against the frames that were calibrated, which give 1, 0, 0, 1 and 1."""

    level: float
    across: float
    """The logarithm of the right edge's brightness over the left's."""
    down: float
    sharpness: float
    noise: float


class Sample(NamedTuple):
    """A value for each tile."""

    grey: Floats
    detail: Floats
    noise_grey: Floats


class Tiles:
    """A grid over where a recipe looks. It follows the part."""

    def __init__(self, height: int, width: int, box: Box, kept: NDArray[np.bool_]) -> None:
        """`kept` says which places of a grid over `box` are sampled."""
        self.box, self.kept = box, kept
        self._centres = _grid(box, *kept.shape)[kept]
        self._places = (self._centres / (width, height) - 0.5).astype(np.float32)
        numbers = np.where(kept, np.cumsum(kept).reshape(kept.shape) - 1, -1)
        self._pairs = [_pairs_along(numbers), _pairs_along(numbers.T)]

    @classmethod
    def over(cls, height: int, width: int, watched: Image | None) -> Self:
        watched = np.ones((height, width), np.uint8) if watched is None else watched
        left, top, across, down = cv2.boundingRect(watched)
        area_px = max(cv2.countNonZero(watched), across * down / _SPARSEST)
        pitch_px = max((area_px / _TILES) ** 0.5, 1)
        rows, columns = (max(round(side / pitch_px), 1) for side in (down, across))
        x, y = np.moveaxis(_grid((left, top, across, down), rows, columns), 2, 0)
        kept = watched[y, x] > 0
        return cls(height, width, (left, top, across, down), kept | (not kept.any()))

    def centres(self, pose: Pose | None) -> NDArray[np.intp]:
        return self._centres if pose is None else np.rint(pose.move(self._centres)).astype(np.intp)

    def sample(self, image: Image, pose: Pose | None = None) -> Sample:
        limits = np.subtract(image.shape[1::-1], _TILE_PX)
        x, y = (self.centres(pose) - _TILE_PX // 2).clip(0, limits).T
        windows = np.lib.stride_tricks.sliding_window_view(image, (_TILE_PX,) * 2, axis=(0, 1))
        tiles = windows[y, x] if image.ndim == 2 else np.moveaxis(windows[y, x], 1, -1)
        # Stacked into one image, so that each filter is a single call.
        stack = with_channels(tiles.reshape(-1, _TILE_PX, *image.shape[2:]), 1)
        noise = _inner_mean_square(cv2.filter2D(stack, cv2.CV_32F, _CHECKER))
        slopes = sum(map(_inner_mean_square, cv2.spatialGradient(stack)))
        grey = stack.reshape(len(x), -1).mean(axis=1, dtype=np.float32)
        return Sample(grey, np.sqrt(np.maximum(slopes / 24 - noise, 0)), np.sqrt(noise))

    def signature(self, now: Sample, usual: Sample, dark_grey: float = 0.0) -> Signature:
        """Medians throughout, so that whatever covers under half of the tiles changes nothing."""
        telling = (usual.grey > dark_grey + _DARKEST_GREY) & (usual.grey < _BRIGHTEST_GREY)
        telling |= not telling.any()
        lit_now, lit_then = (np.maximum(each.grey - dark_grey, 0.5) for each in (now, usual))
        change = np.log(lit_now / lit_then)
        slopes = []
        for axis, (first, second) in enumerate(self._pairs):
            both = telling[first] & telling[second]
            run = self._places[second, axis] - self._places[first, axis]
            rises = ((change[second] - change[first]) / run)[both]
            slopes.append(_median(rises) if len(rises) >= _FEWEST_PAIRS else 0.0)
        level = np.exp(_median((change - self._places @ slopes)[telling]))
        detail, usual_detail = now.detail / lit_now, usual.detail / lit_then
        sharpness = _upper_half(detail[telling]) / _upper_half(usual_detail[telling])
        # More light brings more grain, which is no fault of the gain's.
        noise = _median(now.noise_grey[telling]) / max(_median(usual.noise_grey[telling]), 0.3)
        return Signature(float(level), slopes[0], slopes[1], sharpness, noise / max(level, 1))


def _grid(box: Box, rows: int, columns: int) -> NDArray[np.intp]:
    """x, y of the middle of each cell."""
    shares = (np.dstack(np.meshgrid(range(columns), range(rows))) + 0.5) / (columns, rows)
    return np.asarray(shares * box[2:] + box[:2], np.intp)


def _pairs_along(numbers: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Tiles a sixth of a row apart: near enough that a large stain parts few of the pairs."""
    lag = max(numbers.shape[1] // 6, 1)
    first, second = numbers[:, :-lag], numbers[:, lag:]
    both = (first >= 0) & (second >= 0)
    return first[both], second[both]


def _inner_mean_square(stack: np.ndarray) -> Floats:
    inner = stack.reshape(-1, _TILE_PX, _TILE_PX)[:, 1:-1, 1:-1].astype(np.float32)
    return np.asarray(np.einsum("tij,tij->t", inner, inner) / (_TILE_PX - 2) ** 2)


def _median(values: Floats) -> float:
    return float(np.sort(values)[len(values) // 2])  # a fifth of np.median's time


def _upper_half(values: Floats) -> float:
    """A typical value among the tiles that have detail to lose."""
    return max(float(np.sort(values)[len(values) * 7 // 10]), 1e-4)
