"""Drawn shapes, and the one rasteriser that every format shares.

Coordinates run from the image's top left corner, so the first pixel's centre is (0.5, 0.5).
A pixel belongs to a shape if its centre does.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.errors import UserError
from calibration.pixels import Image
from engines.boxes import Boxes
from engines.datasets.class_names import checked_name, folded
from engines.datasets.orientation import Size, turn_needed, turned, turned_boxes

# The sizes that LabelMe's own export uses, so that masks made either way agree.
LINE_WIDTH_PX = 10
POINT_RADIUS_PX = 5
MAX_COORDINATE_PX = 1_000_000

Kind = Literal["box", "polygon", "circle", "line", "points", "bitmap"]
Points = NDArray[np.float64]
Region = NDArray[np.bool_]
_FEWEST_POINTS = {"box": 2, "polygon": 2, "circle": 2, "line": 1, "points": 1, "bitmap": 1}


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    name: str
    kind: Kind
    points: Points
    """Rows of x, y. A circle: its centre and a point on it. A bitmap: its corners."""
    decode: Callable[[], Region] | None = None
    """A bitmap's pixels, which stay compressed until they are drawn."""


def make_shape(
    name: object, kind: Kind, coordinates: Any, decode: Callable[[], Region] | None = None
) -> Shape:
    """`coordinates` are x, y pairs, nested or flat. Raises ValueError."""
    what = f"the {kind} '{name}'"
    try:
        values = np.array(coordinates, np.float64)
        points = values.reshape(-1, 2)
    except (ValueError, TypeError) as error:
        raise ValueError(f"{what} needs pairs of numbers, not {coordinates!r:.60}") from error
    if values.ndim > 1 and values.shape[-1] != 2:
        raise ValueError(f"{what} needs pairs of numbers, not {coordinates!r:.60}")
    if len(points) < _FEWEST_POINTS[kind] or (kind == "circle" and len(points) > 2):
        raise ValueError(f"{what} has {len(points)} points")
    if not (np.abs(points) <= MAX_COORDINATE_PX).all():
        raise ValueError(f"{what} has a coordinate that is missing or over {MAX_COORDINATE_PX:,}")
    return Shape(checked_name(name), kind, points, decode)


def recorded_size(height: Any, width: Any) -> Size | None:
    """Tools write 0, or nothing, for a size that they do not know."""
    size = int(float(height or 0)), int(float(width or 0))
    return size if min(size) > 0 else None


@dataclass(frozen=True, slots=True)
class Drawing:
    """The shapes on one image."""

    path: Path
    shapes: tuple[Shape, ...]
    size: Size | None = None
    """Of the image that they were drawn on, if the file records it."""
    relative: bool = False
    """Coordinates are shares of the width and height."""

    @property
    def names(self) -> Iterable[str]:
        return dict.fromkeys(shape.name for shape in self.shapes)

    def rasterise(self, image_path: Path, size: Size, index_of: Mapping[str, int]) -> Image:
        turn = turn_needed(self.path, self.size or size, image_path, size)
        mask = np.zeros(self.size or size, np.uint8)
        scale = size[::-1] if self.relative else (1, 1)
        # The largest first, so that none hides a smaller one.
        for shape in sorted(self.shapes, key=_extent, reverse=True):
            if not _paint(mask, shape, shape.points * scale, index_of[folded(shape.name)]):
                raise UserError(
                    f"{self.path}: the {shape.kind} '{shape.name}' marks no pixel of "
                    f"{image_path.name}, which has {size[1]} x {size[0]}"
                )
        return turned(mask, turn)

    def boxes(self, image_path: Path, size: Size, index_of: Mapping[str, int]) -> Boxes | None:
        """On the upright image; one round each shape, or None if some have no corners."""
        if any(shape.kind not in ("box", "polygon") for shape in self.shapes):
            return None
        drawn_on = self.size or size
        corners = [(*shape.points.min(axis=0), *shape.points.max(axis=0)) for shape in self.shapes]
        boxes = Boxes.of(corners, [index_of[folded(shape.name)] for shape in self.shapes])
        boxes = boxes[boxes.classes > 0].moved(size[::-1] if self.relative else 1)
        turn = turn_needed(self.path, drawn_on, image_path, size)
        boxes = turned_boxes(boxes, turn, size).clipped(*size)
        # As in the mask, one that is thinner than a pixel is kept one pixel wide.
        boxes.corners[:, 2:] = np.maximum(boxes.corners[:, 2:], boxes.corners[:, :2] + 1)
        return boxes


def _extent(shape: Shape) -> float:
    sides = np.ptp(shape.points, axis=0)
    return float(4 * (sides @ sides) if shape.kind == "circle" else sides.prod())


def _paint(mask: Image, shape: Shape, points: Points, index: int) -> bool:
    """Return whether any pixel was marked."""
    if shape.decode:
        return _paste(mask, shape.decode(), points.min(axis=0).astype(int), index)
    if shape.kind == "box":
        (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
        points = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    if shape.kind in ("box", "polygon"):
        return _fill(mask, points, index)
    if shape.kind == "circle":
        radius_px = max(float(np.hypot(*(points[1] - points[0]))), 0.75)
        return _stroke(mask, points[0], points[0], radius_px, index)
    if shape.kind == "points" or len(points) == 1:
        marked = [_stroke(mask, point, point, POINT_RADIUS_PX, index) for point in points]
    else:
        ends = pairwise(points)
        marked = [_stroke(mask, start, end, LINE_WIDTH_PX / 2, index) for start, end in ends]
    return any(marked)


def _window(mask: Image, points: Points, margin_px: float) -> tuple[Any, Any]:
    """The corners, x first, of the part of the mask round the points."""
    low, high = np.floor(points.min(axis=0) - margin_px), np.ceil(points.max(axis=0) + margin_px)
    limit = mask.shape[::-1]
    return np.clip(low, 0, limit).astype(int), np.clip(high, 0, limit).astype(int)


def _stroke(mask: Image, start: Points, end: Points, radius_px: float, index: int) -> bool:
    low, high = _window(mask, np.array([start, end]), radius_px)
    x = np.arange(low[0], high[0])[None] + 0.5 - start[0]
    y = np.arange(low[1], high[1])[:, None] + 0.5 - start[1]
    dx, dy = end - start
    along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-12), 0, 1)
    return _paste(mask, np.hypot(x - along * dx, y - along * dy) <= radius_px, low, index)


def _fill(mask: Image, points: Points, index: int) -> bool:
    """Even-odd filling. OpenCV's adds the outline, a third more area on a small defect."""
    low, high = _window(mask, points, 1)
    width, height = high - low
    if not width or not height:
        return False
    start = points - low - 0.5
    end = np.roll(start, -1, axis=0)
    first, last = np.clip(np.ceil(np.sort([start[:, 1], end[:, 1]], axis=0)), 0, height).astype(int)
    counts = last - first
    edge = np.repeat(np.arange(len(points)), counts)
    rows = np.arange(len(edge)) - (np.cumsum(counts) - counts - first)[edge]
    dx, dy = (end - start)[edge].T
    columns = np.ceil(start[edge, 0] + (rows - start[edge, 1]) * dx / dy)
    crossings = np.zeros((height, width + 1), np.uint8)
    np.bitwise_xor.at(crossings, (rows, np.clip(columns, 0, width).astype(int)), 1)
    inside = np.ascontiguousarray(np.bitwise_xor.accumulate(crossings, axis=1)[:, :-1])
    if inside.sum() < max(np.ptp(points, axis=0).max(), 1) and not _is_solid(points):
        cv2.polylines(inside, [np.floor(points - low).astype(np.int32)], True, 1)
    return _paste(mask, inside > 0, low, index)


def _is_solid(points: Points) -> bool:
    """Whether a polygon is thick enough not to fall between pixel centres."""
    outline = points.astype(np.float32)
    return cv2.contourArea(outline) > cv2.arcLength(outline, True)


def _paste(mask: Image, region: Region, corner: Any, index: int) -> bool:
    left, top = corner
    region = region[max(-top, 0) :, max(-left, 0) :]
    target = mask[max(top, 0) :, max(left, 0) :][: region.shape[0], : region.shape[1]]
    region = region[: target.shape[0], : target.shape[1]]
    target[region] = index
    return bool(region.any())
