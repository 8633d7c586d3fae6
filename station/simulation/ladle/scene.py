"""A ladle under argon stirring as a camera above it sees it, with the truth about every frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image, with_channels
from engines.synthesis.surfaces import Field
from station.ladle.view import LadleView
from station.simulation.ladle.drawing.air import Air
from station.simulation.ladle.drawing.bath import Bath
from station.simulation.ladle.drawing.look import look_of
from station.simulation.ladle.drawing.stand import Stand

_SEAT_PLAY_M = np.array([0.08, 0.08, 0.04])
_KNOCK_SHARE = 0.14
"""Of the frame's width."""
_MARKED_POINTS, _SLAG_AT_WALL_M = 8, 0.04
_NOISE_OFFSETS = 50_000


@dataclass(frozen=True, slots=True)
class LadleFrame:
    pixels: Image
    mask: Image
    """1 for bare steel, even behind smoke."""
    areas_m2: tuple[float, ...]


class LadleScene:
    """One melt shop, camera and kind of slag. Seed 0 is the demo's."""

    def __init__(
        self,
        seed: int,
        plugs: int = 1,
        colour: bool | None = None,
        size: tuple[int, int] = (480, 640),
    ) -> None:
        """`size` is height and width. Without `colour`, the seed decides."""
        self._seed, self._size, self._look = seed, size, look_of(seed)
        self._rng = rng = np.random.default_rng(seed)
        self.colour = (seed == 0 or bool(rng.random() < 0.65)) if colour is None else colour
        look, places = self._look, _plug_places(np.random.default_rng([seed, 5]), plugs)
        self._bath = Bath(look, places, min(max(size[1] // 2, 128), 448), seed)
        self._air, self._stand = Air(look, size, seed), lru_cache(maxsize=2)(self._set_down)
        samples = math.prod(size) * (3 if self.colour else 1) + _NOISE_OFFSETS
        self._noise = np.rint(look.noise * rng.standard_normal(samples, np.float32)).astype(np.int8)
        rim = self._stand(0, False)[0].ring(look.diameter_m / 2, 0, _MARKED_POINTS)
        self.view = LadleView(
            rim=tuple((round(x), round(y)) for x, y in rim.tolist()),
            rim_diameter_m=round(look.diameter_m, 2),
            freeboard_m=round(look.freeboard_m, 2),
            camera_distance_m=round(look.distance_m, 1),
            plugs=places,
        )
        """As an engineer would have marked it at heat 0."""

    def render(
        self,
        areas_m2: Sequence[float],
        time_s: float,
        heat: int = 0,
        smoke: float = 0,
        glare: float = 0,
        present: bool = True,
        moved: bool = False,
    ) -> LadleFrame:
        """`smoke` and `glare` run from 0 to 1. Only the sensor noise differs between two calls."""
        stand, room_m = self._stand(heat, moved)
        pixels, mask = (stand.ladle if present else stand.shop).copy(), np.zeros_like(stand.bath)
        true_m2 = (0.0,) * len(areas_m2)
        if present:
            surface = self._bath.surface(areas_m2, time_s, room_m)
            to_image = stand.plane(self._look.freeboard_m) @ self._bath.to_metres
            bath, inside_m = (
                cv2.warpPerspective(flat, to_image, self._size[::-1])
                for flat in (surface.pixels, surface.inside_m)
            )
            cv2.copyTo(bath, stand.bath, pixels)
            mask, true_m2 = (inside_m > 0).view(np.uint8) & stand.bath, surface.areas_m2
        exposure = 1 + 0.1 * math.sin(0.21 * time_s + self._seed) + 0.03 * math.sin(1.3 * time_s)
        pixels = self._air.seen_through(pixels, mask, time_s, smoke, glare, exposure)
        return LadleFrame(self._sensed(pixels), mask, true_m2)

    def mouth(self, heat: int = 0) -> Image:
        """A mask: 1 inside the rim."""
        return (self._stand(heat, False)[0].mouth > 0).view(np.uint8)

    def _set_down(self, heat: int, moved: bool) -> tuple[Stand, Field]:
        rng = np.random.default_rng([self._seed, 6, heat])
        seat_m = rng.uniform(-_SEAT_PLAY_M, _SEAT_PLAY_M) * (heat != 0)
        angle = rng.uniform(0, 2 * np.pi)
        knock_px = moved * _KNOCK_SHARE * self._size[1] * np.array([np.cos(angle), np.sin(angle)])
        stand = Stand(self._look, self._size, seat_m, knock_px, self._seed)
        to_bath = np.linalg.inv(stand.plane(self._look.freeboard_m) @ self._bath.to_metres)
        in_view = cv2.warpPerspective(stand.bath, to_bath, self._bath.size)
        room_m = cv2.distanceTransform(in_view, cv2.DIST_L2, 3) * self._bath.step_m
        return stand, cast(Field, room_m - _SLAG_AT_WALL_M)

    def _sensed(self, pixels: Image) -> Image:
        pixels = with_channels(pixels, 3 if self.colour else 1)
        noise = self._noise[self._rng.integers(_NOISE_OFFSETS) :][: pixels.size]
        noisy = cast(Image, cv2.add(pixels, noise.reshape(pixels.shape), dtype=cv2.CV_8U))
        # Two frames may draw the same noise, and would then pass for a frozen camera.
        noisy.flat[:16] ^= self._rng.integers(4, size=16, dtype=np.uint8)
        return noisy


def _plug_places(rng: np.random.Generator, plugs: int) -> tuple[tuple[float, float], ...]:
    right_m, up_m = rng.uniform(0.5, 0.7), rng.uniform(0, 0.35, 2)
    places = [(-right_m, up_m[0]), (right_m, up_m[1])]
    if plugs == 1:
        places = [(rng.uniform(-0.5, 0.5), up_m[0])]
    return tuple((round(float(x), 2), round(float(y), 2)) for x, y in places)
