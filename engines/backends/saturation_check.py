"""The start-up check that an int8 engine does not overflow on this CPU.

Overflow needs activations near the top of their range, which an ordinary image seldom gives. The
expected outputs are those of the same int8 graph in floating point, so quantization error cancels.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from calibration.pixels import Image
from engines.backends.backend import BackendError, Outputs, Scores
from engines.backends.reference import THRESHOLD_RANGE_LOG_ODDS, Reference, compute_deviation

# Rounding alone reaches 0.10 and 0.7 on the project's networks; overflow exceeds 0.23.
MAX_DEVIATION = 0.15
MAX_PEAK_SHIFT_LOG_ODDS = 2.0
_TILE_CELLS = 8
_MEANS_AND_SPREADS = ((128, 100), (200, -60), (235, 20))
"""In gray levels: high contrast, bright and inverted, and nearly white."""


@dataclass(frozen=True)
class SaturationCheck:
    frames: list[Image]
    expected_outputs: Outputs

    @classmethod
    def from_engine(cls, reference: Reference, run_exact: Callable[[Image], Outputs]) -> Self:
        frames = _create_frames(reference)
        return cls(frames, [run_exact(frame)[0].copy() for frame in frames])

    @classmethod
    def from_bytes(cls, reference: Reference, stored: bytes) -> Self:
        return cls(_create_frames(reference), list(np.load(io.BytesIO(stored))))

    def to_bytes(self) -> bytes:
        stream = io.BytesIO()
        np.save(stream, self.expected_outputs)
        return stream.getvalue()

    def verify_engine(self, run: Callable[[Image], Outputs]) -> None:
        """Raise BackendError if the verdicts or the scores differ by more than rounding."""
        for frame, expected in zip(self.frames, self.expected_outputs, strict=True):
            actual = run(frame)[0]
            deviation = compute_deviation(actual, expected)
            shifts = np.abs(_compute_tile_peaks(actual) - _compute_tile_peaks(expected))
            changed_count = int((shifts > MAX_PEAK_SHIFT_LOG_ODDS).sum())
            if changed_count or not deviation <= MAX_DEVIATION:
                raise BackendError(
                    f"the engine overflows on a saturating input: the verdict differs in "
                    f"{changed_count} of {shifts.size} tiles, and scores deviate by "
                    f"{deviation:.0%} (limits: 0 tiles, {MAX_DEVIATION:.0%})"
                )


def _create_frames(reference: Reference) -> list[Image]:
    image, size = reference.image, reference.frame_size
    standardized = (image - image.mean()) / (image.std() + 1)
    patches = ((mean + spread * standardized).clip(0, 255) for mean, spread in _MEANS_AND_SPREADS)
    return [reference.create_frame(patch.astype(np.uint8), *size) for patch in patches]


def _compute_tile_peaks(scores: Scores) -> Scores:
    """A tile fails if its peak reaches the recipe's threshold, wherever in its range that is."""
    peaks = cv2.dilate(scores.max(axis=0), np.ones((_TILE_CELLS, _TILE_CELLS), np.uint8))
    centers = slice(_TILE_CELLS // 2, None, _TILE_CELLS)
    return np.asarray(peaks[centers, centers].clip(*THRESHOLD_RANGE_LOG_ODDS), np.float32)
