"""Whether a frame without a rejecting defect lies in the range that its model was validated in."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from calibration.light.operating_range import (
    FrameQuality,
    ImageFault,
    OperatingRange,
    RangeViolation,
    measure_shading,
)
from calibration.light.window_features import WINDOW_PX
from calibration.pixels import Image
from station.inspection.image_check import GLANCE_BLOCK_PX, Glance

NEAR_MISS_LOG_ODDS = 2.0
"""A mark that scores more may be a defect that a slight fault has pushed under the threshold."""
_MAX_AREA_COUNT = 64  # more share one grid, which then samples most of them anyway
_REASONS = {
    ImageFault.DEFOCUS: "image out of focus: check the focus and the lens",
    ImageFault.MOTION_BLUR: "motion blur: check the exposure time, and for vibration",
    ImageFault.LOW_CONTRAST: "contrast too low: clean the lens and the window",
    ImageFault.UNDEREXPOSURE: "image underexposed: check the lamp",
    ImageFault.OVEREXPOSURE: "image overexposed: check the lamp and the exposure time",
    ImageFault.NOISE: "image too noisy: check the camera's gain",
    ImageFault.COMPRESSION: "compression artifacts: use lossless images",
    ImageFault.BANDING: "bands across the image: check the lamp for flicker",
    ImageFault.OCCLUSION: "view covered, or no part: check the lens and the fixture",
    ImageFault.REPEATED_ROWS: "image rows repeat: check the camera's cable",
    ImageFault.UNKNOWN_SURFACE: "unknown surface: check that the right part is present",
}


def check_operating_ranges(
    ranges: Sequence[OperatingRange], image: Image, glance: Glance, is_near_miss: bool = False
) -> str | None:
    """Return why `image` is outside one of `ranges`, or None. `glance` is of that image."""
    for quality in measure_areas(image, glance):
        for operating_range in ranges:
            if violation := operating_range.find_violation(quality, is_near_miss):
                return describe_violation(violation)
    limits = [each.max_shading for each in ranges if each.max_shading is not None]
    shading = measure_shading(glance.blocks, glance.blocks_watched) if limits else None
    if shading is not None and shading > min(limits):
        step = f"brightness step {shading:.0%}, limit {min(limits):.0%}"
        return f"shadow or large stain ({step}): check the lamp and the part"
    return None


def measure_areas(image: Image, glance: Glance) -> Iterator[FrameQuality]:
    """Measure each separate watched area on a grid of its own, so that a small one is sampled."""
    if glance.watched is None or glance.blocks_watched is None:
        yield FrameQuality(image, None)
        return
    statistics = cv2.connectedComponentsWithStats(glance.blocks_watched)[2][1:]
    boxes = (
        statistics[:, :4] * GLANCE_BLOCK_PX if 0 < len(statistics) <= _MAX_AREA_COUNT else [None]
    )
    for box in boxes:
        yield FrameQuality(image, glance.watched, None if box is None else tuple(box.tolist()))


def describe_violation(violation: RangeViolation) -> str:
    reason = _REASONS[violation.fault]
    return f"{reason} (at the {violation.side})" if violation.side else reason


def exclude_defects(watched: Image | None, defects: Image) -> Image:
    """Return the mask `watched`, or the whole frame's, without `defects` and their rims."""
    near_defects = cv2.dilate(defects, np.ones((WINDOW_PX + 1,) * 2, np.uint8))
    return np.where(near_defects, np.uint8(0), np.uint8(255) if watched is None else watched)
