"""A stored result's worst defect, close up."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image, with_channels
from station.records.stored_result import StoredResult
from station.reports.page import image_address

_SHAPE, _CLOSEST_PX = (320, 240), 120
_OUTLINE = (0, 229, 255)


@dataclass(frozen=True)
class Picture:
    """For the macro `gallery`."""

    title: str
    lines: tuple[str, ...]
    address: str | None
    """None if the image is not stored."""


def backdrop(frame: Image, size_px: tuple[int, int], drawn_px: float) -> str:
    """The address of a small copy, filled out with white to that width and height."""
    below, right = size_px[1] - frame.shape[0], size_px[0] - frame.shape[1]
    filled = np.pad(with_channels(frame, 1), ((0, below), (0, right)), constant_values=255)
    size = [max(round(side * drawn_px / max(size_px)), 1) for side in size_px]
    return image_address(
        np.asarray(cv2.resize(filled, size, interpolation=cv2.INTER_AREA), np.uint8)
    )


def close_up(stored: StoredResult, box: tuple[int, int, int, int] | None = None) -> str | None:
    """The address of an image of that box, or of the first defect, with the defects outlined."""
    try:
        pixels = stored.pixels()
    except UserError:  # never stored, or deleted to make room
        return None
    defects, size = stored.result().defects, np.array(pixels.shape[1::-1])
    corner, extent = np.reshape(box or (defects[0].box if defects else (0, 0, *size)), (2, 2))
    shape = np.array(_SHAPE)
    zoom_out = max((1.3 * extent / shape).max(), _CLOSEST_PX / _SHAPE[1])
    window = np.minimum((shape * zoom_out).astype(int), size)
    left, top = first = np.clip(corner + (extent - window) // 2, 0, size - window)
    scale = (shape / window).min()
    shown = cv2.resize(
        with_channels(pixels[top : top + window[1], left : left + window[0]], 3),
        np.maximum(window * scale, 1).round().astype(int).tolist(),
        interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR,
    )
    outlines = [((d.outline - first + 0.5) * scale).astype(np.int32) for d in defects]
    cv2.polylines(shown, outlines, True, _OUTLINE, 1, cv2.LINE_AA)
    return image_address(np.asarray(shown, np.uint8))
