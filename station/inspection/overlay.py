"""Defects drawn on their image. Red, orange and yellow are kept for alarms and verdicts."""

from collections.abc import Sequence

import cv2

from calibration.pixels import Image, with_channels
from station.inspection.result import Result

_HUES = (
    (0, 229, 255),
    (235, 110, 255),
    (70, 145, 255),
    (90, 240, 120),
    (190, 170, 255),
    (0, 170, 150),
    (170, 70, 255),
    (175, 255, 235),
)


def class_colour(name: str, classes: Sequence[str]) -> tuple[int, int, int]:
    return _HUES[(classes.index(name) - 1) % len(_HUES)] if name in classes else (255, 255, 255)


def draw_overlay(image: Image, result: Result, classes: Sequence[str]) -> Image:
    """An RGB copy with every outline, and the class beside the largest defects that reject."""
    canvas = with_channels(image, 3).copy()
    scale = max(1, round(min(image.shape[:2]) / 600))
    for defect in result.defects:
        colour = class_colour(defect.class_name, classes)
        cv2.polylines(canvas, [defect.outline], True, colour, scale)
    for defect in result.rejected[:20]:
        x, y, _, _ = defect.box
        (width, height), _ = cv2.getTextSize(defect.class_name, 0, 0.4 * scale, scale)
        corner = (max(min(x, canvas.shape[1] - width), 0), max(y - 4 * scale, height))
        colour = class_colour(defect.class_name, classes)
        cv2.rectangle(canvas, (corner[0], corner[1] - height, width, height + 3 * scale), 0, -1)
        cv2.putText(canvas, defect.class_name, corner, 0, 0.4 * scale, colour, scale, cv2.LINE_AA)
    return canvas
