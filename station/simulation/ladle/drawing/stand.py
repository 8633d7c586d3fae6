"""The ladle on its stand, through a pinhole camera: all that stays still during a heat."""

import math
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image
from engines.synthesis.clouds import clouds
from station.ladle.ellipse import Floats
from station.simulation.ladle.drawing.look import Look

_WALL_STEPS, _SHELL_M = 12, 2.4
_SUBPIXEL_BITS = 4


class Stand:
    def __init__(
        self, look: Look, size: tuple[int, int], seat_m: Floats, knock_px: Floats, seed: int
    ) -> None:
        """The ladle stands `seat_m` from its usual place; the camera has slipped by `knock_px`."""
        self._look, self._size = look, size
        (height, width), radius_m = size, look.diameter_m / 2
        tilt, roll = math.radians(look.tilt_deg), math.radians(look.roll_deg)
        cos, sin = math.cos(tilt), math.sin(tilt)
        focal_px = look.fill * min(width, height / cos) / 2 * look.distance_m / (radius_m + 0.1)
        x_px, y_px = np.add(0.5, look.aim) * (width, height) + knock_px
        right, down = focal_px * math.cos(roll), focal_px * math.sin(roll)
        lens = np.array([[right, down, x_px], [down, -right, y_px], [0, 0, 1]])
        pose = np.array([[1, 0, 0, 0], [0, cos, -sin, 0], [0, sin, cos, look.distance_m]])
        pose[:, 3] += pose[:, :3] @ seat_m
        self._camera = lens @ pose
        self._rng = np.random.default_rng([seed, 2])
        self.shop = self._shop()
        self.mouth = self._disc(radius_m, 0)
        self.bath = self.mouth & self._disc(radius_m, look.freeboard_m)
        """255 where the bath shows."""
        self.ladle = self._ladle()

    def plane(self, depth_m: float) -> Floats:
        """The homography to pixels from a level plane this far below the lip."""
        return np.asarray(self._camera @ [[1, 0, 0], [0, 1, 0], [0, 0, depth_m], [0, 0, 1]])

    def ring(self, radius_m: float, depth_m: float, count: int = 96) -> Floats:
        angles = np.arange(count) * (2 * np.pi / count)
        points = radius_m * np.column_stack([np.cos(angles), np.sin(angles)])
        return np.asarray(cv2.perspectiveTransform(points[None], self.plane(depth_m))[0])

    def _fill(self, canvas: Image, radius_m: float, depth_m: float, level: float) -> Image:
        points = np.rint(self.ring(radius_m, depth_m) * 2**_SUBPIXEL_BITS).astype(np.int32)
        return cast(Image, cv2.fillConvexPoly(canvas, points, (level,), shift=_SUBPIXEL_BITS))

    def _disc(self, radius_m: float, depth_m: float) -> Image:
        return self._fill(np.zeros(self._size, np.uint8), radius_m, depth_m, 255)

    def _rough(self, grey: Image, features: float, depth: float) -> Image:
        roughness = 1 + depth * clouds(self._rng, self._size, features, 0.75)
        return np.asarray((grey * roughness).clip(0, 255), np.uint8)

    def _tinted(self, grey: Image) -> Image:
        return cast(Image, cv2.merge([cv2.convertScaleAbs(grey, alpha=t) for t in self._look.tint]))

    def _shop(self) -> Image:
        rng, grey = self._rng, self._look.shop_grey
        floor = np.full(self._size, grey, np.uint8)
        for _ in range(14):  # rails, pipes and the edges of floor plates
            along, at_m = rng.integers(2), rng.uniform(-5, 5)
            ends = np.array([[[at_m, -4], [at_m, 7]]])[..., :: 1 if along else -1]
            start, end = cv2.perspectiveTransform(ends, self.plane(3))[0].astype(int).tolist()
            thickness_px = 1 + int(rng.random() ** 2 * self._size[1] / 40)
            cv2.line(floor, start, end, (grey * rng.uniform(0.5, 1.5),), thickness_px, cv2.LINE_AA)
        return self._tinted(self._rough(cast(Image, cv2.blur(floor, (3, 3))), 5, 0.14))

    def _ladle(self) -> Image:
        look = self._look
        radius_m, outer_m = look.diameter_m / 2, look.diameter_m / 2 + look.lip_m
        grey, glow, wall = (np.zeros(self._size, np.uint8) for _ in range(3))
        for step, depth_m in enumerate(np.linspace(_SHELL_M, 0.06, 2 * _WALL_STEPS)):
            hoop = step % 8 == 4
            level = look.lip_grey * (0.62 - 0.16 * depth_m + 0.12 * hoop)
            self._fill(grey, outer_m - 0.06 * depth_m + 0.06 * hoop, depth_m, max(level, 2))
        self._fill(grey, outer_m, 0, look.lip_grey)
        solid = grey > 0
        self._fill(grey, radius_m, 0, look.slag_grey * 0.4)
        for share in np.linspace(0.6, 0.1, 6):
            self._fill(
                glow, radius_m + look.lip_m * share, 0, 70 * look.lining_glow * (0.7 - share)
            )
        for step, share in enumerate(np.linspace(0, 1, _WALL_STEPS)):
            level = 255 * look.lining_glow * (0.68 + 0.32 * share - 0.06 * (step % 3 == 2))
            self._fill(wall, radius_m, look.freeboard_m * share, level)
        cv2.copyTo(wall, self.mouth, glow)
        hot = cv2.LUT(cv2.merge([self._rough(glow, 22, 0.1)] * 3), look.glow_colours())
        ladle = cv2.add(self._tinted(self._rough(grey, 18, 0.17)), hot)
        whole = cv2.copyTo(ladle, solid.view(np.uint8), self.shop.copy())
        return cast(Image, cv2.GaussianBlur(whole, (3, 3), 0.7))
