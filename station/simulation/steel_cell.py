"""A cell that shows steel sheets with known defects to a noisy camera under an uneven lamp."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image
from engines.synthesis import marks
from engines.synthesis.surfaces import steel_reflectance, uneven_light
from station.simulation.part_camera import PartCamera

WIDTH_PX, HEIGHT_PX = 1920, 1200
_TRAVEL_PX = 640
_NOISE_SHIFT_PX = 128
_NOISE_GREY_LEVELS = 1.8
_SHEET_LEVEL = 160
_MARKS_PER_CLASS = 10


@dataclass(frozen=True, slots=True)
class TrueDefect:
    class_name: str
    box: tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Part:
    pixels: Image
    defects: tuple[TrueDefect, ...]


class SteelCell:
    """Everything slow is drawn once; a frame is cut, lit and given noise from that stock."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        rng = np.random.default_rng(seed)
        coil = steel_reflectance(rng, HEIGHT_PX + _TRAVEL_PX, WIDTH_PX + _TRAVEL_PX)
        self._coil = cv2.convertScaleAbs(coil, alpha=_SHEET_LEVEL)
        self.light = cast(
            Image, cv2.convertScaleAbs(uneven_light(rng, HEIGHT_PX, WIDTH_PX), alpha=255)
        )
        noise_shape = (HEIGHT_PX + _NOISE_SHIFT_PX, WIDTH_PX + _NOISE_SHIFT_PX)
        noise = rng.standard_normal(noise_shape, np.float32) * _NOISE_GREY_LEVELS
        self._noise = np.rint(noise).astype(np.int8).view(np.uint8)
        stock = range(_MARKS_PER_CLASS)
        self._marks = {
            "inclusion": [marks.inclusion(rng, rng.uniform(70, 160)) for _ in stock],
            "patch": [
                marks.stain(rng, rng.uniform(70, 330), rng.uniform(2, 5), 0.9) for _ in stock
            ],
            "scratch": [marks.scratch(rng, rng.uniform(180, 620), 2 + n % 3, 0.7) for n in stock],
        }

    def part(self, number: int, defective: bool, noisy: bool = True) -> Part:
        """The same arguments always give the same part."""
        rng = np.random.default_rng((self._seed, number))
        top, left = rng.integers(_TRAVEL_PX, size=2)
        sheet = cast(Image, self._coil[top : top + HEIGHT_PX, left : left + WIDTH_PX])
        defects: tuple[TrueDefect, ...] = ()
        if defective:
            sheet = sheet.copy()
            defects = tuple(self._add_defect(sheet, rng) for _ in range(rng.integers(1, 4)))
        pixels = cast(Image, cv2.multiply(sheet, self.light, scale=1 / 255))
        if not noisy:
            return Part(pixels, defects)
        top, left = rng.integers(_NOISE_SHIFT_PX, size=2)
        # Wrapping addition adds signed noise; the lamp keeps every pixel far from 0 and 255.
        pixels += self._noise[top : top + HEIGHT_PX, left : left + WIDTH_PX]
        return Part(pixels, defects)

    def _add_defect(self, sheet: Image, rng: np.random.Generator) -> TrueDefect:
        name = str(rng.choice(list(self._marks)))
        mark = self._marks[name][rng.integers(_MARKS_PER_CLASS)]
        y, x = (int(n) for n in rng.integers(np.subtract(sheet.shape, mark.extent.shape)))
        contrast = rng.uniform(0.3, 0.4) * _SHEET_LEVEL * (1 if name == "scratch" else -1)
        marks.paint(sheet, mark, x, y, contrast)
        there, _ = marks.overlap(sheet, mark.extent, x, y)
        sheet[there] = sheet[there].clip(30, 240)  # where marks cross
        left, top, width, height = cv2.boundingRect(mark.extent)
        return TrueDefect(name, (x + left, y + top, width, height))


class SimulatedCamera(PartCamera):
    def __init__(self, defective_share: float = 0.05, seed: int = 0) -> None:
        super().__init__("simulated cell", "sim", defective_share, seed)
        self._cell: SteelCell | None = None

    def _build_cell(self) -> Image:
        self._cell = self._cell or SteelCell(self._seed)
        return self._cell.light

    def _photograph(self, number: int, defective: bool, early: bool, noisy: bool) -> Image:
        assert self._cell is not None, "grab before open"
        return self._cell.part(number, defective, noisy).pixels
