"""A camshaft under two bar lamps, and the fixture that it lies in."""

from dataclasses import dataclass
from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.synthesis.surfaces import Field, smooth_noise, steel_reflectance

LENGTH_PX, GIRTH_PX = 1500, 400
_LAMPS = ((-0.46, 1.0), (0.40, 0.8))
"""The slope of the surface, in radians, that mirrors each lamp; and the lamp's strength."""
_CHAMFER_PX = 6
_LIFT_PX = 62
_SLOPES = np.linspace(-np.pi / 2, np.pi / 2, 361)


@dataclass(frozen=True, slots=True)
class Section:
    """A length of the shaft with one profile."""

    start_px: int
    end_px: int
    radius_px: int
    nose_deg: float | None = None
    """Where a lobe points: 0 at the camera, 90 down the image."""
    ground: bool = True


def _layout(*lobes: tuple[int, float]) -> tuple[Section, ...]:
    return (
        Section(90, LENGTH_PX - 40, 76, ground=False),
        Section(0, 100, 58),
        Section(100, 140, 160),
        *(Section(start, start + 130, 122) for start in (170, 730, 1290)),
        *(Section(start, start + 104, 108, nose_deg) for start, nose_deg in lobes),
        Section(LENGTH_PX - 50, LENGTH_PX, 66),
    )


RIGHT_LAYOUT = _layout((365, -80), (560, 40), (925, 100), (1120, 220))
WRONG_LAYOUTS = (
    _layout((365, -80), (560, 40), (925, 100)),  # a lobe missing
    _layout((365, -80), (505, 40), (925, 100), (1120, 220)),  # a lobe moved
    _layout((365, 100), (560, 220), (925, -80), (1120, 40)),  # another firing order
)


def draw_camshaft(
    rng: np.random.Generator, layout: tuple[Section, ...], roll_deg: float
) -> tuple[Image, Image]:
    """Grey levels, and cover from 0 to 255, of a part turned `roll_deg` about its own axis."""
    shape = (GIRTH_PX, LENGTH_PX)
    grinding = smooth_noise(rng, *shape, 90, 1.4) + 0.6 * smooth_noise(rng, *shape, 300, 7)
    casting = smooth_noise(rng, *shape, 2.2, 2.2) + 0.4 * smooth_noise(rng, *shape, 9, 9)
    grey, cover = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    for section in layout:
        columns = np.s_[:, section.start_px : section.end_px]
        slope, depth_px = _profile(section, roll_deg)
        along = np.arange(section.end_px - section.start_px, dtype=np.float32)
        chamfer_px = (_CHAMFER_PX - np.minimum(along, along[::-1])).clip(0)
        face = _shade(slope, (grinding if section.ground else casting)[columns], section.ground)
        face *= 1 - 0.075 * chamfer_px
        share = (depth_px - chamfer_px + 0.5).clip(0, 1)
        if section.ground:
            _shade_beside(grey, section)
        grey[columns] += share * (face - grey[columns])
        cover[columns] = np.maximum(cover[columns], share)
    return _grey_levels(grey), _grey_levels(cover * 255)


def draw_fixture(rng: np.random.Generator, height: int, width: int) -> Image:
    """A dark plate with T-slots, screws, and a V-block under each outer journal."""
    plate = np.full((height, width), 44, np.uint8)
    middle_x, middle_y = width // 2, height // 2
    for y in (middle_y - 440, middle_y + 440):
        cv2.rectangle(plate, (0, y - 30), (width, y + 30), 62, -1)
        cv2.rectangle(plate, (0, y - 25), (width, y + 25), 20, -1)
        cv2.rectangle(plate, (0, y - 11), (width, y + 11), 30, -1)
    for x in range(middle_x - 840, width, 240):
        for y in (middle_y - 330, middle_y + 330):
            cv2.circle(plate, (x, y), 19, 66, -1, cv2.LINE_AA)
            cv2.circle(plate, (x, y), 15, 16, -1, cv2.LINE_AA)
    for x in (middle_x - 515, middle_x + 605):
        for reach_x, top, bottom, grey in (
            (62, -288, 294, 24),
            (54, -282, 282, 84),
            (54, -150, 0, 58),
            (54, 0, 150, 100),
            (54, -9, 9, 26),
        ):
            corners = (x - reach_x, middle_y + top), (x + reach_x, middle_y + bottom)
            cv2.rectangle(plate, *corners, grey, -1)
        for y in (middle_y - 228, middle_y + 228):
            _draw_screw(plate, x, y)
    return _grey_levels(
        steel_reflectance(rng, height, width) * cv2.GaussianBlur(plate, (0, 0), 1.6)
    )


def _grey_levels(field: NDArray[Any]) -> Image:
    return cast(Image, cv2.convertScaleAbs(field))


def _profile(section: Section, roll_deg: float) -> tuple[Field, Field]:
    """For each row: the surface's slope, and how far the row lies inside the outline."""
    reach_px = np.full_like(_SLOPES, section.radius_px)
    if section.nose_deg is not None:
        from_nose = _SLOPES - np.radians(section.nose_deg + roll_deg)
        reach_px += _LIFT_PX * np.cos(from_nose / 2) ** 8
    # A convex profile, from the distance between its axis and each of its tangents.
    y_px = reach_px * np.sin(_SLOPES) + np.gradient(reach_px, _SLOPES) * np.cos(_SLOPES)
    rows = np.arange(GIRTH_PX)[:, None] - (GIRTH_PX - 1) / 2
    depth_px = np.minimum(rows - y_px[0], y_px[-1] - rows)
    return np.interp(rows, y_px, _SLOPES).astype(np.float32), depth_px.astype(np.float32)


def _shade(slope: Field, texture: Field, ground: bool) -> Field:
    spread, gloss, roughness = (0.13, 112, 0.03) if ground else (0.24, 58, 0.045)
    tilted = slope + 0.4 * roughness * texture
    glare = sum(power * np.exp(-(((tilted - at) / spread) ** 2)) for at, power in _LAMPS)
    matt = (50 + 62 * np.cos(slope)) * (1 if ground else 0.8)
    return cast(Field, (matt + gloss * glare) * (1 + roughness * texture))


def _shade_beside(grey: Field, section: Section) -> None:
    """A shoulder keeps light from the shaft next to it."""
    x = np.arange(LENGTH_PX, dtype=np.float32)
    away_px = np.maximum(section.start_px - x, x - section.end_px).clip(0)
    grey *= 1 - 0.35 * np.exp(-away_px / 9)


def _draw_screw(plate: Image, x: int, y: int) -> None:
    for radius_px, grey in ((31, 30), (26, 128), (22, 108)):
        cv2.circle(plate, (x, y), radius_px, grey, -1, cv2.LINE_AA)
    socket = np.array(cv2.ellipse2Poly((x, y), (13, 13), x + y, 0, 360, 60), np.int32)
    cv2.fillPoly(plate, [socket], 28, cv2.LINE_AA)
