"""Where in the frame a recipe looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from calibration.errors import UserError
from calibration.image_files import read_image
from calibration.pixels import Image, with_channels
from calibration.pose import Pose
from calibration.settings_file import FilePath, Settings

_Coordinate = Annotated[int, Field(ge=0, le=1_000_000)]
_Extent = Annotated[int, Field(ge=1, le=1_000_000)]
type Outline = NDArray[np.int32]
"""A closed polygon, as rows of x, y."""


class Area(Settings):
    box: tuple[_Coordinate, _Coordinate, _Extent, _Extent] | None = None
    """x, y, width, height."""
    polygon: Annotated[list[tuple[_Coordinate, _Coordinate]], Field(min_length=3)] | None = None
    mask: FilePath | None = None
    """An image of the frame's size, white on the area and black elsewhere."""

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if [self.box, self.polygon, self.mask].count(None) != 2:
            raise ValueError("give exactly one of box, polygon and mask")
        return self

    def read_mask(self) -> Image | None:
        if self.mask is None:
            return None
        grey = with_channels(read_image(self.mask), 1)
        if not grey.any():
            raise UserError(f"{self.mask}: all black; paint the area white")
        return np.asarray(grey > grey.max() // 2, np.uint8)

    def corners(self) -> list[tuple[int, int]]:
        if self.box is None:
            return self.polygon or []
        x, y, width, height = self.box
        return [(x, y), (x + width - 1, y), (x + width - 1, y + height - 1), (x, y + height - 1)]


@dataclass(frozen=True, slots=True)
class Outlines:
    """A recipe's areas as they lie in one frame. A mask gives a polygon for each rim and hole."""

    regions: tuple[tuple[Outline, ...], ...] = ()
    ignored: tuple[tuple[Outline, ...], ...] = ()

    def moved(self, pose: Pose) -> "Outlines":
        def move(area: tuple[Outline, ...]) -> tuple[Outline, ...]:
            return tuple(np.rint(pose.move(outline)).astype(np.int32) for outline in area)

        return Outlines(tuple(map(move, self.regions)), tuple(map(move, self.ignored)))

    def overhang_px(self, height: int, width: int) -> int:
        """How far the regions reach outside a frame of this size."""
        if not self.regions:
            return 0
        points = np.concatenate([outline for area in self.regions for outline in area])
        return int(max(0, -points.min(), *(points.max(axis=0) - (width - 1, height - 1))))

    def draw(self, height: int, width: int) -> Image | None:
        """255 on the regions less the ignored areas; None for everywhere."""
        if not self.regions and not self.ignored:
            return None
        watched = np.full((height, width), 0 if self.regions else 255, np.uint8)
        for areas, value in ((self.regions, 255), (self.ignored, 0)):
            for area in areas:
                cv2.fillPoly(watched, area, value)
        return watched


class WatchedPixels:
    """A recipe's regions less its ignored areas, drawn for the frame size in use."""

    def __init__(self, regions: Sequence[Area], ignored: Sequence[Area]) -> None:
        self._regions = regions
        self._mask_shapes: list[tuple[Area, tuple[int, ...]]] = []
        self.outlines = Outlines(tuple(map(self._trace, regions)), tuple(map(self._trace, ignored)))
        self._drawn: Image | None = None

    def for_size(self, height: int, width: int) -> Image | None:
        """255 where the recipe looks; None for everywhere. Raises UserError on a misfit."""
        if self._drawn is None or self._drawn.shape != (height, width):
            self._drawn = self._draw(height, width)
        return self._drawn

    def _trace(self, area: Area) -> tuple[Outline, ...]:
        if (mask := area.read_mask()) is None:
            return (np.array(area.corners(), np.int32),)
        self._mask_shapes.append((area, mask.shape))
        contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        return tuple(np.asarray(contour[:, 0], np.int32) for contour in contours)

    def _draw(self, height: int, width: int) -> Image | None:
        frame = f"the {width} x {height} image"
        if any(x > width or y > height for area in self._regions for x, y in area.corners()):
            raise UserError(f"a region of the recipe reaches outside {frame}")
        for area, shape in self._mask_shapes:
            if shape != (height, width):
                size = f"{shape[1]} x {shape[0]}"
                raise UserError(f"the recipe's mask {area.mask} is {size}, unlike {frame}")
        watched = self.outlines.draw(height, width)
        if watched is not None and not watched.any():
            raise UserError(f"the recipe ignores all of {frame}")
        return watched
