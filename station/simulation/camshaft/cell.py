"""A cell that shows camshafts with known defects, poses and faults of loading."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image
from calibration.pose import Pose
from engines.synthesis import marks
from engines.synthesis.surfaces import uneven_light
from station.simulation.camshaft import drawing
from station.simulation.camshaft.drawing import GIRTH_PX, LENGTH_PX, Section
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX, TrueDefect

CLASSES = ("background", "stain", "scratch", "pit")
VIEWS = 4
_CENTRE_PX = ((WIDTH_PX - 1) / 2, (HEIGHT_PX - 1) / 2)
_CORNER_PX = np.array([WIDTH_PX - LENGTH_PX, HEIGHT_PX - GIRTH_PX]) / 2
_USUAL_POSES = 12
_USUAL_PLAY = np.array([30, 20, 1.0])
"""x and y in pixels, turn in degrees."""
_SCENES_KEPT = 32
_MARKS_PER_CLASS = 10
_NOISE_GREY_LEVELS = 1.8
_NOISE_STARTS, _NOISE_STRIDE = 2**18, 100_003
_DARKEST, _BRIGHTEST = 12, 243
_GLARE_LEVEL = 150


class Kind(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class _Flaw:
    class_name: str
    extent: Image
    where: tuple[slice, slice]


@dataclass(frozen=True, slots=True)
class Camshaft:
    pixels: Image
    kind: Kind
    pose: Pose
    defective: bool
    """True in every view of the part, even one that does not show the defect."""
    _flaws: tuple[_Flaw, ...] = field(repr=False)

    @property
    def defects(self) -> tuple[TrueDefect, ...]:
        """Those in this view."""
        defects = []
        for flaw in self._flaws:
            x, y, width, height = cv2.boundingRect(flaw.extent)
            rows, columns = flaw.where
            box = (columns.start + x, rows.start + y, width, height)
            defects.append(TrueDefect(flaw.class_name, box))
        return tuple(defects)

    def mask(self) -> Image:
        """An index into CLASSES for each pixel."""
        mask = np.zeros_like(self.pixels)
        for flaw in self._flaws:
            mask[flaw.where][flaw.extent > 0] = CLASSES.index(flaw.class_name)
        return mask


def placed(x_px: float = 0.0, y_px: float = 0.0, turn_deg: float = 0.0) -> Pose:
    """A pose about the middle of the camshaft."""
    return Pose(x_px, y_px, turn_deg, _CENTRE_PX)


class CamshaftCell:
    """A scene is drawn when first needed and then kept; a frame adds defects and noise to it."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        rng = np.random.default_rng(seed)
        self._fixture = drawing.draw_fixture(rng, HEIGHT_PX, WIDTH_PX)
        light = np.sqrt(uneven_light(rng, HEIGHT_PX, WIDTH_PX))
        self.light = cast(Image, cv2.convertScaleAbs(light, alpha=255))
        noise = rng.standard_normal(HEIGHT_PX * WIDTH_PX + _NOISE_STARTS, np.float32)
        self._noise = np.rint(noise * _NOISE_GREY_LEVELS).astype(np.int8).view(np.uint8)
        plays = rng.uniform(-_USUAL_PLAY, _USUAL_PLAY, (_USUAL_POSES, 3))
        self._poses = [placed(*play) for play in plays.tolist()]
        stock = range(_MARKS_PER_CLASS)
        self._marks = {
            "stain": [marks.stain(rng, rng.uniform(28, 80), rng.uniform(1, 3), 0.9) for _ in stock],
            "scratch": [marks.scratch(rng, rng.uniform(55, 130), 2 + n % 2, 0.7) for n in stock],
            "pit": [marks.stain(rng, rng.uniform(9, 17), 0.8, 0.5) for _ in stock],
        }
        self._drawn = cache(self._draw)
        self._scene = lru_cache(_SCENES_KEPT)(self._compose)

    def part(
        self,
        number: int,
        defective: bool = False,
        pose: Pose | None = None,
        kind: Kind = Kind.RIGHT,
        view: int = 0,
        defect_view: int = 0,
        noisy: bool = True,
    ) -> Camshaft:
        """The same arguments always give the same frame.

        Without `pose`, the part lies a little off centre. Each `view` rolls it a quarter turn
        further about its own axis, and only `defect_view` shows its defects.
        """
        rng = np.random.default_rng((self._seed, number))
        usual = self._poses[rng.integers(_USUAL_POSES)]
        pose = pose or usual
        layout = {
            Kind.RIGHT: drawing.RIGHT_LAYOUT,
            Kind.WRONG: drawing.WRONG_LAYOUTS[number % len(drawing.WRONG_LAYOUTS)],
            Kind.ABSENT: (),
        }[kind]
        scene, cover = self._scene(layout, view, pose)
        defective = defective and kind is not Kind.ABSENT
        flaws: tuple[_Flaw, ...] = ()
        if defective and view == defect_view:
            scene = scene.copy()
            count = rng.integers(1, 4)
            flaws = tuple(self._add_flaw(scene, cover, layout, pose, rng) for _ in range(count))
        if not noisy:
            return Camshaft(scene, kind, pose, defective, flaws)
        # An odd stride visits every start before it repeats one, so no frame looks frozen.
        start = (number * VIEWS + view) * _NOISE_STRIDE % _NOISE_STARTS
        # Wrapping addition adds signed noise; the scene keeps clear of 0 and 255.
        pixels = scene + self._noise[start : start + scene.size].reshape(scene.shape)
        return Camshaft(pixels, kind, pose, defective, flaws)

    def _draw(self, layout: tuple[Section, ...], view: int) -> tuple[Image, Image]:
        rng = np.random.default_rng((self._seed, view, 1))
        return drawing.draw_camshaft(rng, layout, view * 360 / VIEWS)

    def _compose(self, layout: tuple[Section, ...], view: int, pose: Pose) -> tuple[Image, Image]:
        """The lit scene, and the part's cover of it."""
        to_frame = pose.matrix()
        to_frame[:, 2] = pose.move(_CORNER_PX)
        size = (WIDTH_PX, HEIGHT_PX)
        grey, cover = (cv2.warpAffine(part, to_frame, size) for part in self._drawn(layout, view))
        shadow = cv2.resize(cv2.GaussianBlur(cover[::8, ::8], (0, 0), 3), size)
        seen = cv2.subtract(255 - cover, shadow // 2)
        scene = cv2.add(cv2.multiply(self._fixture, seen, scale=1 / 255), grey)
        scene = cv2.multiply(scene, self.light, scale=1 / 255)
        return cast(Image, scene.clip(_DARKEST, _BRIGHTEST)), cast(Image, cover)

    def _add_flaw(
        self,
        scene: Image,
        cover: Image,
        layout: tuple[Section, ...],
        pose: Pose,
        rng: np.random.Generator,
    ) -> _Flaw:
        name = CLASSES[rng.integers(1, len(CLASSES))]
        mark = self._marks[name][rng.integers(_MARKS_PER_CLASS)]
        section = layout[rng.integers(len(layout))]
        along_px = section.start_px + rng.uniform(0.3, 0.7) * (section.end_px - section.start_px)
        across_px = GIRTH_PX / 2 + rng.uniform(-0.65, 0.65) * section.radius_px
        middle = pose.move(_CORNER_PX + np.array([along_px, across_px]))
        x, y = (int(n) for n in middle - np.array(mark.extent.shape[::-1]) / 2)
        there, here = marks.overlap(scene, mark.extent, x, y)
        on_part, surface = cover[there] == 255, scene[there].astype(np.float32)
        if name == "scratch":  # it scatters light: bright on matt metal, dark in the glare
            contrast = np.where(surface < _GLARE_LEVEL, 1, -1) * rng.uniform(55, 85)
        else:
            darkening = rng.uniform(0.6, 0.8) if name == "pit" else rng.uniform(0.35, 0.5)
            contrast = -darkening * surface.astype(np.float64)
        surface += contrast * (mark.strength[here] * on_part) / 255
        scene[there] = np.rint(surface).clip(_DARKEST, _BRIGHTEST)
        return _Flaw(name, mark.extent[here] * on_part, there)
