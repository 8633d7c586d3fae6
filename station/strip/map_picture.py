"""A coil's marks as pixels, for the screen and the report, quickly however many they are."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from station.inspection.overlay import class_colour
from station.strip.coil_map import CoilMap
from station.strip.mark import Mark, Marks, middles_mm
from station.strip.spans import Lengths

_INKED_SHARE = 0.15
"""Dots shrink until they cover no more of the map."""
_DRAWN_TO_SIZE, _NARROWEST_GAP_PX = 2000, 3


@dataclass(frozen=True, slots=True)
class MapWindow:
    """The length that is shown, and the room for it."""

    start_mm: float
    end_mm: float
    width_mm: float
    width_px: int
    height_px: int

    def x(self, along_mm: Any) -> Any:
        return (along_mm - self.start_mm) * self.width_px / (self.end_mm - self.start_mm)

    def y(self, across_mm: Any) -> Any:
        return across_mm * self.height_px / self.width_mm

    def nearest(self, marks: Marks, x_px: float, y_px: float, reach_px: float) -> Mark | None:
        along_px = np.clip(x_px, self.x(marks["start_mm"]), self.x(marks["end_mm"])) - x_px
        across_px = np.clip(y_px, self.y(marks["left_mm"]), self.y(marks["right_mm"])) - y_px
        along_mm, across_mm = middles_mm(marks)
        # The middle decides between a small mark and a large one round it.
        from_middle_px = np.hypot(self.x(along_mm) - x_px, self.y(across_mm) - y_px)
        distances_px = np.hypot(along_px, across_px) + from_middle_px.clip(0, reach_px) / reach_px
        if not len(marks) or distances_px.min() > reach_px:
            return None
        return Mark(*marks[distances_px.argmin()].item())


def gap_columns(gaps: Lengths, window: MapWindow) -> list[tuple[int, int]]:
    """Left edge and width of each band to draw. No gap is too short to show."""
    gaps = gaps[(gaps[:, 1] > window.start_mm) & (gaps[:, 0] < window.end_mm)]
    left, right = window.x(gaps).T
    left = left.clip(0, window.width_px - _NARROWEST_GAP_PX).astype(int)
    right = np.ceil(right.clip(left + _NARROWEST_GAP_PX, window.width_px)).astype(int)
    opened, closed = (np.bincount(edge, minlength=window.width_px + 1) for edge in (left, right))
    edges = np.flatnonzero(np.diff(np.cumsum(opened - closed) > 0, prepend=False)).reshape(-1, 2)
    return [(first, after - first) for first, after in edges.tolist()]


def marks_picture(
    coil: CoilMap, window: MapWindow, dot_px: int, brightness: float = 1
) -> NDArray[np.uint8]:
    """RGBA, clear where there is no mark. Each is a dot, or its box where that is larger."""
    marks, classes = coil.marks, coil.summary.classes
    shown = np.flatnonzero(
        (marks["end_mm"] >= window.start_mm) & (marks["start_mm"] <= window.end_mm)
    )
    left, right = (
        window.x(marks[key][shown]).clip(0, window.width_px - 1) for key in ("start_mm", "end_mm")
    )
    top, bottom = (
        window.y(marks[key][shown]).clip(0, window.height_px - 1) for key in ("left_mm", "right_mm")
    )
    kinds = (marks["class_index"][shown] - 1) % 255 + 1
    canvas = np.zeros((window.height_px, window.width_px), np.uint8)
    dot_px = int(np.clip(np.sqrt(_INKED_SHARE * canvas.size / max(len(shown), 1)), 1, dot_px))
    x, y, sizes_px = (left + right) / 2, (top + bottom) / 2, np.maximum(right - left, bottom - top)
    large = np.flatnonzero(sizes_px > dot_px)
    if len(large) > _DRAWN_TO_SIZE:
        large = large[np.argpartition(-sizes_px[large], _DRAWN_TO_SIZE)[:_DRAWN_TO_SIZE]]
    dots = np.delete(np.arange(len(shown)), large)
    canvas[y[dots].astype(int), x[dots].astype(int)] = kinds[dots]
    cv2.dilate(canvas, np.ones((dot_px, dot_px), np.uint8), dst=canvas)
    middles = np.column_stack([x[large], y[large]])
    sides = np.column_stack([(right - left)[large], (bottom - top)[large]]).clip(0.6 * dot_px)
    corners = (middles - sides / 2).round().astype(int)
    boxes = np.column_stack([corners, sides.round().astype(int), kinds[large]])
    for *box, kind in boxes.tolist():
        cv2.rectangle(canvas, box, kind, cv2.FILLED if min(box[2:]) <= 2 * dot_px else 2)
    palette = np.zeros((256, 4), np.uint8)
    for index, name in enumerate(classes[1:256], 1):
        palette[index] = (*np.multiply(class_colour(name, classes), brightness), 255)
    return palette.view(np.uint32)[:, 0].take(canvas)[..., None].view(np.uint8)
