"""The images on which a model has been validated, and the check of a frame against them.

A small perceptron gives each window of a frame its log-odds of an image fault. Their means over
the frame, over each band and over each block must stay within limits.
"""

from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from calibration.light.taught import SIDES
from calibration.light.window_features import (
    FEATURE_COUNT,
    Floats,
    compute_features,
    sample_windows,
)
from calibration.packed_array import PackedArray
from calibration.pixels import Box, Image, shrunk
from calibration.settings_file import Settings


class ImageFault(StrEnum):
    """The values are stored in manifests, and the order is that of the perceptron's outputs."""

    DEFOCUS = "defocus"
    MOTION_BLUR = "motion_blur"
    LOW_CONTRAST = "low_contrast"
    UNDEREXPOSURE = "underexposure"
    OVEREXPOSURE = "overexposure"
    NOISE = "noise"
    COMPRESSION = "compression"
    BANDING = "banding"
    OCCLUSION = "occlusion"
    REPEATED_ROWS = "repeated_rows"
    UNKNOWN_SURFACE = "unknown_surface"


CLASS_COUNT = 1 + len(ImageFault)
"""Class 0 is a window without a fault."""
_LOG_ODDS_RANGE = (-4, 6)  # so that no single window decides a region
_EVEN_LOG_ODDS = 2.5
_MIN_REGION_WINDOWS, _MIN_FRAME_WINDOWS = 3, 16
_SHADING_CELL_BLOCKS, _SHADING_LAG_CELLS = 8, 3
_SHADING_OFFSET_GRAY = 16  # keeps noise in black areas from counting


class WindowClassifier(Settings):
    feature_means: PackedArray
    hidden_weights: PackedArray
    """FEATURE_COUNT rows, then one of biases."""
    output_weights: PackedArray
    """A row for each hidden unit, then one of biases; CLASS_COUNT columns."""

    @model_validator(mode="after")
    def _check_shapes(self) -> Self:
        unit_count = self.hidden_weights.shape[-1]
        actual = [array.shape for _, array in self]
        expected = [
            (FEATURE_COUNT,),
            (FEATURE_COUNT + 1, unit_count),
            (unit_count + 1, CLASS_COUNT),
        ]
        if actual != expected:
            raise ValueError(f"the arrays have the shapes {actual}, expected {expected}")
        return self

    @cached_property
    def _arrays(self) -> tuple[Floats, Floats, Floats]:
        return (
            self.feature_means.unpacked(),
            self.hidden_weights.unpacked(),
            self.output_weights.unpacked(),
        )

    def compute_logits(self, features: Floats) -> Floats:
        means, hidden, output = self._arrays
        # Row by row: one large product would start BLAS threads beside the network's.
        activations = np.vecmat(features - means, hidden[:-1]) + hidden[-1]
        logits: Floats = np.vecmat(np.maximum(activations, 0), output[:-1]) + output[-1]
        return logits


class FrameQuality:
    """The windows of a frame's watched part, measured, and grouped into regions."""

    def __init__(self, image: Image, watched: Image | None, box: Box | None = None) -> None:
        windows, is_used = sample_windows(image, watched, box)
        self.features = compute_features(windows)
        self.regions = _create_regions(is_used.shape, is_used.tobytes())

    def compute_log_odds(self, logits: Floats) -> Floats:
        """Return each region's mean log-odds of a fault, from the windows' `logits`."""
        odds = np.exp(logits - logits.max(axis=1, keepdims=True)) + np.float32(1e-9)
        log_odds = np.log(odds[:, 1:].sum(axis=1) / odds[:, 0]).clip(*_LOG_ODDS_RANGE)
        return np.asarray(np.matvec(self.regions.weights, log_odds), np.float32)


class RangeViolation(NamedTuple):
    fault: ImageFault
    side: str | None
    """left, right, top, bottom or middle; None if it concerns the whole frame."""


class OperatingRange(Settings):
    severities: dict[ImageFault, float]
    """Of each gradual fault, the severity at which recall dropped."""
    max_log_odds: tuple[float, float, float]
    """For the frame, a band and a block."""
    max_near_miss_log_odds: float
    """For the frame, if it holds a mark that almost rejects it."""
    max_shading: float | None = None
    """Of `measure_shading`. None if no image was large enough to measure."""
    classifier: WindowClassifier

    def find_violation(self, quality: FrameQuality, is_near_miss: bool) -> RangeViolation | None:
        regions, logits = quality.regions, self.classifier.compute_logits(quality.features)
        log_odds = quality.compute_log_odds(logits)
        frame_limit = self.max_near_miss_log_odds if is_near_miss else self.max_log_odds[0]
        excesses = log_odds - np.take((frame_limit, *self.max_log_odds[1:]), regions.levels)
        worst = int(excesses.argmax())
        if excesses[worst] <= 0:
            return None
        is_everywhere = log_odds[0] > log_odds[worst] - _EVEN_LOG_ODDS and excesses[0] > 0
        region = 0 if is_everywhere else worst
        fault = list(ImageFault)[int((regions.weights[region] @ logits)[1:].argmax())]
        return RangeViolation(fault, None if is_everywhere else regions.sides[worst])


def measure_shading(blocks: Image, watched_blocks: Image | None) -> float | None:
    """Return the largest step in brightness between areas of 64 px, as a fraction of it.

    The arguments are the frame and its mask, shrunk 8 times. It is a third difference of
    the logarithm, to which a lamp's falloff adds almost nothing. None if no row or column of
    watched cells is 640 px long.
    """
    cells = np.log(shrunk(blocks, _SHADING_CELL_BLOCKS) + np.float32(_SHADING_OFFSET_GRAY))
    if watched_blocks is not None:
        cells[shrunk(watched_blocks, _SHADING_CELL_BLOCKS) < 255] = np.nan
    lag, differences = _SHADING_LAG_CELLS, [cells, cells.T]
    for _ in range(3):
        differences = [rows[lag:] - rows[:-lag] for rows in differences]
    steps = np.abs(np.concatenate([rows.ravel() for rows in differences])) / 2
    largest = np.fmax.reduce(steps, initial=-1)
    return float(largest) if largest >= 0 else None


class _Regions(NamedTuple):
    weights: Floats
    """Regions x windows; each row adds up to 1."""
    levels: NDArray[np.intp]
    """0 for the frame, which comes first; 1 for a band; 2 for a block of 2 x 2 windows."""
    sides: list[str]


@lru_cache(64)
def _create_regions(grid_shape: tuple[int, int], is_used: bytes) -> _Regions:
    rows, columns = np.nonzero(np.frombuffer(is_used, bool).reshape(grid_shape))
    in_row, in_column = np.unique(rows)[:, None] == rows, np.unique(columns)[:, None] == columns
    in_block = np.isin(rows - rows[:, None], (0, 1)) & np.isin(columns - columns[:, None], (0, 1))
    members = np.vstack([np.ones(len(rows), bool), in_row, in_column, in_block])
    levels = np.repeat([0, 1, 2], [1, len(in_row) + len(in_column), len(in_block)])
    counts = members.sum(axis=1)
    is_kept = (counts >= _MIN_REGION_WINDOWS) | (levels == 0)
    if len(rows) < _MIN_FRAME_WINDOWS:  # as noisy as a band
        levels[0] = 1
    weights = (members / counts[:, None])[is_kept].astype(np.float32)
    # Centers from -0.5 to 0.5, across and down.
    centers = weights @ ((np.column_stack([columns, rows]) + 0.5) / grid_shape[::-1] - 0.5)
    axes = np.abs(centers).argmax(axis=1)
    offsets = np.take_along_axis(centers, axes[:, None], axis=1).ravel()
    sides = [SIDES[a][i] for a, i in zip(axes, np.digitize(offsets, (-1 / 6, 1 / 6)), strict=True)]
    return _Regions(weights, levels[is_kept], sides)
