"""Measures of image quality, in small windows spread over a frame.

A window's features are its power in 35 bands of horizontal and vertical spatial frequency, which
hold sharpness by direction, contrast and noise; and its level, clipping and periodicity.
"""

from functools import lru_cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from calibration.pixels import Box, Image, mirror_out, with_channels

type Floats = NDArray[np.float32]

WINDOW_PX = 32
FEATURE_COUNT = 39
_MAX_WINDOWS_PER_SIDE = 10
_MIN_WATCHED_FRACTION = 0.5
_CLIPPED_GRAY = 250
_POWER_FLOOR = np.float32(0.02)  # a quarter of the power of rounding to whole gray levels
_BAND_EDGES = np.array([0, 1, 3, 6, 12, 20, WINDOW_PX])
_FREQUENCIES = np.arange(WINDOW_PX)
_DCT = np.asarray(cv2.dct(np.eye(WINDOW_PX, dtype=np.float32), flags=cv2.DCT_ROWS), np.float32)
_IN_BAND = np.digitize(_FREQUENCIES, _BAND_EDGES)[:, None] == np.arange(1, len(_BAND_EDGES))
_BAND_MEANS = (_IN_BAND / _IN_BAND.sum(axis=0)).astype(np.float32)
_FINE_START = 3


def sample_windows(
    image: Image, watched: Image | None, box: Box | None = None
) -> tuple[Image, NDArray[np.bool_]]:
    """Return windows on a grid over `box` or the frame, and which grid points are watched.

    The cost does not depend on the frame's size, because the grid has at most 10 x 10 points.
    """
    if min(image.shape[:2]) < WINDOW_PX:
        size = (max(side_px, WINDOW_PX) for side_px in image.shape[:2])
        image, watched = mirror_out(image, *size), None
    left, top, width, height = box or (0, 0, image.shape[1], len(image))
    tops = _space_windows(top, height, len(image))[:, None]
    lefts = _space_windows(left, width, image.shape[1])
    is_used = np.ones((len(tops), len(lefts)), bool)
    if watched is not None:
        coverage = _view_windows(watched)[..., ::4, ::4][tops, lefts].mean(axis=(2, 3))
        is_used = coverage >= min(255 * _MIN_WATCHED_FRACTION, coverage.max())
    rows, columns = np.nonzero(is_used)
    windows = _view_windows(image)[tops[rows, 0], lefts[columns]]
    if image.ndim == 3:
        rgb = np.ascontiguousarray(np.moveaxis(windows, 1, -1)).reshape(-1, WINDOW_PX, 3)
        windows = with_channels(rgb, 1).reshape(-1, WINDOW_PX, WINDOW_PX)
    return windows, is_used


def compute_features(windows: Image) -> Floats:
    """Return a row of FEATURE_COUNT values for each mono window."""
    count = len(windows)
    # One small product a window: a single large one would start BLAS threads beside the network's.
    power = _DCT.T @ windows.astype(np.float32) @ _DCT
    levels = power[:, 0, 0] / WINDOW_PX
    np.square(power, out=power)
    bands = (_BAND_MEANS.T @ power @ _BAND_MEANS).reshape(count, -1)
    bands[:, 0] = (levels + 4) ** 2
    power[:, :_FINE_START, :_FINE_START] = 0
    pixels = windows.reshape(count, -1)
    peaks = power.reshape(count, -1).max(axis=1)
    spans = np.ptp(pixels, axis=1).astype(np.float32)
    is_clipped = cv2.threshold(pixels, _CLIPPED_GRAY - 1, 1, cv2.THRESH_BINARY)[1]
    clipped_counts = cv2.reduce(is_clipped, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32F)
    logarithms = np.log(np.column_stack([bands, peaks, spans**2]) + _POWER_FLOOR)
    return np.hstack([logarithms, np.sqrt(clipped_counts / WINDOW_PX**2)], dtype=np.float32)


def _view_windows(image: Image) -> Image:
    return sliding_window_view(image, (WINDOW_PX, WINDOW_PX), axis=(0, 1))


@lru_cache(64)
def _space_windows(start_px: int, length_px: int, frame_px: int) -> NDArray[np.intp]:
    """Return the starts of evenly spaced windows, the outer ones at the ends of the span."""
    count = min(max(-(-length_px // WINDOW_PX), 1), _MAX_WINDOWS_PER_SIDE)
    inset_px = min(length_px - WINDOW_PX, 0) // 2  # centers a window on a shorter span
    starts = np.linspace(start_px + inset_px, start_px + length_px - WINDOW_PX, count).astype(
        np.intp
    )
    return starts.clip(0, frame_px - WINDOW_PX)
