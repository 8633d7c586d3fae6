"""What a few raw frames say about their light: level, clipping, evenness, noise and flicker."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.light.focus import focus_by_zone
from calibration.light.still_frames import check_one_size, compare
from calibration.pixels import FULL_SCALE, Image, with_channels
from calibration.preprocessing import BLOCK_PX, exact_block_means

type Levels = NDArray[np.float64]
MOVING, CLIPPED, ONE_FRAME, NO_NOISE = (
    "the scene moves",
    "too many pixels are clipped",
    "it takes two frames",
    "the frames are identical",
)
_MOST_CLIPPED_FOR_SNR, _HIGHLIGHT_SHARE, _SLIVER_PX = 0.05, 0.0005, 8


@dataclass(frozen=True, slots=True)
class LightReadings:
    """Shares run from 0 to 1. `why_not` says why the SNR, or the flicker too, is None."""

    level: float
    clipped_dark: float
    clipped_bright: float
    highlight_grey: int
    """What all but a few pixels stay within, in their brightest channel."""
    uniformity: float
    snr_db: float | None
    flicker: float | None
    why_not: str | None
    focus: tuple[float, ...]
    """In the order of `focus.ZONES`; 0 where there is nothing to focus on."""
    means: tuple[float, ...]
    """Each frame's grey, above the dark level."""
    histogram: Levels = field(repr=False)
    """The share of the pixels at each grey level."""
    blocks: Levels = field(repr=False)
    """The mean grey of each block, above the dark level."""


def measure_light(frames: Sequence[Image], dark_grey: float = 0.0) -> LightReadings:
    """From consecutive frames, mono or RGB. `dark_grey` is what a covered lens gives."""
    check_one_size(frames)
    greys = [with_channels(frame, 1) for frame in frames]
    histogram = np.mean([_histogram(grey) for grey in greys], axis=0)
    ends = histogram
    if frames[0].ndim == 3:
        ends = np.mean([_histogram(_brightest_channel(frame)) for frame in frames], axis=0)
    means = [mean_grey(grey) - dark_grey for grey in greys]
    blocks = np.mean([_block_means(grey) for grey in greys], axis=0)
    blocks, mean = np.maximum(blocks - dark_grey, 0), max(float(np.mean(means)), 0)

    pairs = [compare(first, second, dark_grey) for first, second in pairwise(greys)]
    noise = float(np.sqrt(np.mean([pair.noise_grey**2 for pair in pairs]))) if pairs else 0.0
    why_not = None
    if not pairs or any(pair.moved for pair in pairs):
        why_not = MOVING if pairs else ONE_FRAME
    elif ends[0] + ends[-1] > _MOST_CLIPPED_FOR_SNR or not mean:
        why_not = CLIPPED
    elif not noise:
        why_not = NO_NOISE
    return LightReadings(
        level=mean / (FULL_SCALE - dark_grey),
        clipped_dark=float(ends[0]),
        clipped_bright=float(ends[-1]),
        highlight_grey=int(np.searchsorted(ends.cumsum(), 1 - _HIGHLIGHT_SHARE)),
        uniformity=uniformity(blocks),
        snr_db=None if why_not else float(20 * np.log10(mean / noise)),
        flicker=None if why_not in (MOVING, ONE_FRAME) else flicker(means),
        why_not=why_not,
        focus=focus_by_zone(
            greys[-1], greys[-1 if why_not in (MOVING, ONE_FRAME) else -2], dark_grey
        ),
        means=tuple(means),
        histogram=histogram,
        blocks=blocks,
    )


def mean_grey(image: Image) -> float:
    return float(cv2.mean(with_channels(image, 1))[0])


def uniformity(blocks: Levels) -> float:
    return float(blocks.min() / blocks.max()) if blocks.max() > 0 else 0.0


def flicker(frame_means: Sequence[float]) -> float:
    lowest, highest = max(min(frame_means), 0), max(frame_means)
    return (highest - lowest) / (highest + lowest) if highest > 0 else 0.0


def ambient_share(lamp_off_grey: float, lamp_on_grey: float, dark_grey: float) -> float:
    lit = lamp_on_grey - dark_grey
    return min(max((lamp_off_grey - dark_grey) / lit, 0), 1) if lit > 0 else 1.0


def motion_blur_px(speed_mm_s: float, exposure_us: float, mm_per_px: float) -> float:
    return speed_mm_s * exposure_us / 1e6 / mm_per_px


def clipped_pixels(frame: Image) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Those that are black, and those that are white in any channel."""
    brightest = _brightest_channel(frame)
    return brightest == 0, brightest == FULL_SCALE


def _block_means(grey: Image) -> Levels:
    """A last block of a few rows or columns says more about the sensor's rim than the light."""
    height, width = (n - n % BLOCK_PX if n % BLOCK_PX < _SLIVER_PX < n else n for n in grey.shape)
    return exact_block_means(grey[:height, :width], BLOCK_PX, BLOCK_PX)


def _brightest_channel(frame: Image) -> Image:
    if frame.ndim == 2:
        return frame
    red, green, blue = cv2.split(frame)
    return cast(Image, cv2.max(cv2.max(red, green), blue))


def _histogram(grey: Image) -> Levels:
    counts = cv2.calcHist([grey], [0], None, [FULL_SCALE + 1], [0, FULL_SCALE + 1])
    return np.asarray(counts, np.float64).ravel() / grey.size
