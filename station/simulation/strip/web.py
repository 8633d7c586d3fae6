"""An endless steel strip with known defects, as a camera sees it go by to the left."""

import math
from collections.abc import Iterator
from typing import NamedTuple, cast

import cv2
import numpy as np

from calibration.pixels import Image
from engines.synthesis import marks
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX, SteelCell

MM_PER_PX = 0.5
VIEW_MM = WIDTH_PX * MM_PER_PX
ROLL_MM = 1885.0
"""The circumference of a roll of 600 mm."""
_METRE_PX = round(1000 / MM_PER_PX)
_ROLL_LANE_PX, _CONTRAST = 900, 58


class Flaw(NamedTuple):
    class_name: str
    mark: marks.Mark
    x_px: int
    """Of the mark's corner, from the start of the strip."""
    y_px: int

    @property
    def middle_mm(self) -> tuple[float, float]:
        left, top, width, height = cv2.boundingRect(self.mark.extent)
        along_px, across_px = self.x_px + left + width / 2, self.y_px + top + height / 2
        return along_px * MM_PER_PX, across_px * MM_PER_PX


class StripWeb(SteelCell):
    def __init__(self, seed: int = 0, flaws_per_m: float = 0.3) -> None:
        super().__init__(seed)
        sheet = self._coil[:HEIGHT_PX]
        self._surface = np.hstack([sheet, sheet[:, ::-1], sheet[:, :WIDTH_PX]])
        self._flaws_per_m = flaws_per_m
        self._dent = marks.stain(np.random.default_rng(seed), 80, 2, 0.9)
        self._rng = np.random.default_rng(seed)

    def flaws(self, start_mm: float, end_mm: float, dented: bool = False) -> Iterator[Flaw]:
        """Those in the metres that this length touches, and a damaged roll's."""
        for metre in range(max(int(start_mm // 1000), 0), int(end_mm // 1000) + 1):
            rng = np.random.default_rng((self._seed, metre))
            if rng.random() < self._flaws_per_m:
                name = str(rng.choice(list(self._marks)))
                mark = self._marks[name][rng.integers(len(self._marks[name]))]
                y_px, x_px = rng.integers(np.subtract((HEIGHT_PX, _METRE_PX), mark.extent.shape))
                yield Flaw(name, mark, metre * _METRE_PX + int(x_px), int(y_px))
        for turn in range(int(start_mm // ROLL_MM), math.ceil(end_mm / ROLL_MM)) if dented else ():
            yield Flaw("patch", self._dent, round(turn * ROLL_MM / MM_PER_PX), _ROLL_LANE_PX)

    def photograph(self, position_mm: float, dented: bool = False) -> Image:
        """`position_mm` is at the right edge, where the strip comes in."""
        left_px = round(position_mm / MM_PER_PX) - WIDTH_PX
        cut_px = left_px % (self._surface.shape[1] - WIDTH_PX)
        sheet = cast(Image, self._surface[:, cut_px : cut_px + WIDTH_PX].copy())
        for name, mark, x_px, y_px in self.flaws(position_mm - VIEW_MM, position_mm, dented):
            if -mark.extent.shape[1] < x_px - left_px < WIDTH_PX:
                contrast = _CONTRAST if name == "scratch" else -_CONTRAST
                marks.paint(sheet, mark, x_px - left_px, y_px, contrast)
        y, x = self._rng.integers(np.subtract(self._noise.shape, sheet.shape))
        lit = cv2.multiply(sheet, self.light, scale=1 / 255)
        return cast(Image, lit + self._noise[y : y + HEIGHT_PX, x : x + WIDTH_PX])
