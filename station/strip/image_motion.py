"""Measuring how far the web moved between two frames, by correlating their texture."""

from functools import cached_property
from typing import Self, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image, with_channels

type FloatArray = NDArray[np.float32]

QUARTER_TURNS = {"right": 0, "down": 1, "left": 2, "up": 3}
"""Anticlockwise, after which the web moves to the right."""
_MIN_OVERLAP = 0.08
"""As a fraction of the view's length. Shifts that leave less are not correlated."""
_MAX_PIXEL_COUNT, _MIN_SIDE_PX = 40_000, 12
_SHADING_KERNEL_PX, _MAX_LATERAL_PX = 9, 6
_MIN_CONTRAST_GRAY, _MIN_GRAIN_FRACTION = 0.3, 0.35
_MIN_SIGNAL_TO_NOISE_MONO, _MIN_SIGNAL_TO_NOISE_COLOR = 1.8, 2.5
"""Demosaicing correlates noise, so more of it survives downsampling."""
_PEAK_RADIUS_PX = 6
_MIN_PEAK_CORRELATION, _MIN_PEAK_RATIO = 0.3, 2.0


class Texture:
    """A downsampled frame without shading or streaks, rotated so that the web moves right."""

    def __init__(self, pixels: Image, moves: str) -> None:
        level_count = 1
        while pixels.shape[0] * pixels.shape[1] > _MAX_PIXEL_COUNT * 4**level_count:
            level_count += 1
        self.downsample_factor = 2**level_count
        self._pixels, self._downsampled = pixels, _downsample(pixels, level_count)
        gray = np.rot90(self._downsampled, QUARTER_TURNS[moves]).copy()
        gray -= cv2.blur(gray, (_SHADING_KERNEL_PX, _SHADING_KERNEL_PX))
        gray -= gray.mean(axis=1, keepdims=True)
        gray -= gray.mean(axis=0)
        self._detail = gray
        self.length_px = gray.shape[1]
        # A median, and clipping to it, keep dust and single defects from outweighing the web.
        self._contrast = _median_magnitude(gray)
        self.values: FloatArray = gray.clip(-2 * self._contrast, 2 * self._contrast)

    @cached_property
    def _min_contrast(self) -> float:
        """The median magnitude, in gray levels, that sensor noise cannot account for."""
        step = 4 * self.downsample_factor
        rows = with_channels(self._pixels[::step], 1).astype(np.float32)
        below = with_channels(self._pixels[2::step], 1).astype(np.float32)
        vertical = rows[: len(below)] - below
        noise = _median_magnitude(vertical[:, 2:] - vertical[:, :-2]) / 2
        noise_gain = 0.55 / self.downsample_factor
        ratio = _MIN_SIGNAL_TO_NOISE_MONO if self._pixels.ndim == 2 else _MIN_SIGNAL_TO_NOISE_COLOR
        return max(_MIN_CONTRAST_GRAY, ratio * noise * noise_gain)

    @property
    def is_measurable(self) -> bool:
        return min(self.values.shape) >= _MIN_SIDE_PX and self._contrast > 0.05

    @property
    def is_textured(self) -> bool:
        """Whether most of the view shows detail above the noise."""
        return self._contrast > self._min_contrast

    @property
    def has_grain(self) -> bool:
        """A stricter `is_textured`: a median filter removes shading and dust without a halo."""
        residual = self._downsampled - cv2.medianBlur(self._downsampled, 5)
        min_residual = max(0.7 * self._min_contrast, _MIN_GRAIN_FRACTION * self._contrast)
        return self.is_textured and _median_magnitude(residual) > min_residual

    def measure_change(self, other: Self) -> float:
        """Return the unshifted difference relative to the contrast: 0 if equal, 1 if unrelated."""
        difference = _median_magnitude(self._detail - other._detail) / 2**0.5
        return difference / max(self._contrast, other._contrast)

    def measure_persistence(self, earlier: Self) -> float:
        """Return the fraction of this texture that `earlier` has at the same pixels."""
        return float(np.vdot(earlier._detail, self.values) / np.vdot(self._detail, self.values))

    @cached_property
    def spectrum(self) -> FloatArray:
        """Zero-padded, so that the correlation does not wrap."""
        height, width = self.values.shape
        shape = (cv2.getOptimalDFTSize(height + _MAX_LATERAL_PX), cv2.getOptimalDFTSize(2 * width))
        padded = np.zeros(shape, np.float32)
        padded[:height, :width] = self.values
        return cast(FloatArray, cv2.dft(padded, nonzeroRows=height))


class Correlation:
    """The normalized cross-correlation of two textures, by forward shift in their pixels."""

    def __init__(self, before: Texture, after: Texture) -> None:
        length_px = before.length_px
        self.before, self.after = before, after
        max_shift_px = int(length_px * (1 - _MIN_OVERLAP))
        self._shifts = shifts = np.arange(-max_shift_px, max_shift_px + 1)
        product = cv2.mulSpectrums(after.spectrum, before.spectrum, 0, conjB=True)
        sums = cv2.idft(product, flags=cv2.DFT_REAL_OUTPUT | cv2.DFT_SCALE)
        # Lateral shifts allow for a web that wanders and a camera that is slightly rotated.
        sums = sums[np.arange(-_MAX_LATERAL_PX, _MAX_LATERAL_PX + 1)][:, shifts]
        energies = _sum_overlap_energy(before, shifts) * _sum_overlap_energy(after, -shifts)
        self._scores = sums / np.sqrt(energies + 1e-9)
        self._weights = np.sqrt(1 - abs(shifts) / length_px)
        """Chance correlation grows as the overlap shrinks; these even it out."""
        # A pattern that is fixed in the image correlates equally at opposite shifts, and cancels.
        self._moving = np.minimum(self._scores, self._scores - self._scores[::-1, ::-1]).max(axis=0)

    @cached_property
    def change(self) -> float:
        return self.after.measure_change(self.before)

    @property
    def max_moving_score(self) -> float:
        """The best weighted correlation that no fixed pattern accounts for."""
        return float((self._moving * self._weights).max())

    def get_score(self, shift_px: float, tolerance_px: float) -> float:
        """Return the highest correlation within the tolerance; 0 where frames do not overlap."""
        return float(self._scores[:, abs(self._shifts - shift_px) <= tolerance_px].max(initial=0))

    def find_shift(self) -> int | None:
        """Return the one non-zero shift at which the textures match, if there is exactly one."""
        moving = self._moving
        index = int(np.argmax(moving * self._weights))
        shift_px = int(self._shifts[index])
        is_unique = self._is_unique(moving, shift_px) and self._is_unique(
            np.where(abs(self._shifts) > _PEAK_RADIUS_PX, self._scores.max(axis=0), moving),
            shift_px,
        )
        return shift_px if moving[index] >= _MIN_PEAK_CORRELATION and is_unique else None

    def has_unique_peak_at_zero(self) -> bool:
        return self._is_unique(self._scores.max(axis=0), 0)

    def _is_unique(self, scores: NDArray[np.floating], shift_px: int) -> bool:
        weighted = scores * self._weights
        is_near = abs(self._shifts - shift_px) <= _PEAK_RADIUS_PX
        return bool(weighted[is_near].max() >= _MIN_PEAK_RATIO * weighted[~is_near].max(initial=0))


def _downsample(pixels: Image, level_count: int) -> FloatArray:
    height, width = pixels.shape[0] // 2, pixels.shape[1] // 2
    if level_count >= 3:  # a 2 x 2 mean is the fastest first level; the others filter its aliases
        even = pixels[: 2 * height, : 2 * width]
        pixels = cast(Image, cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        level_count -= 1
    pixels = with_channels(pixels, 1)
    for _ in range(level_count - 1):
        pixels = cast(Image, cv2.pyrDown(pixels))
    return cast(FloatArray, cv2.pyrDown(pixels.astype(np.float32)))


def _median_magnitude(values: FloatArray) -> float:
    """Of about 2,000 evenly spread samples."""
    samples = np.abs(values.ravel()[:: values.size // 2000 | 1])
    return float(np.partition(samples, len(samples) // 2)[len(samples) // 2]) if samples.size else 0


def _sum_overlap_energy(texture: Texture, shifts: NDArray[np.int_]) -> FloatArray:
    """For each shift, the energy of the columns that are still in view after it."""
    cumulative = np.append(0, np.einsum("ij,ij->j", texture.values, texture.values).cumsum())
    end = texture.length_px - np.maximum(shifts, 0)
    return cast(FloatArray, cumulative[end] - cumulative[np.maximum(-shifts, 0)])
