"""Quick, flat drawings of ladles in any colours, so that a model leans on no one renderer."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.datasets.dataset import Labelled
from engines.synthesis.clouds import clouds
from engines.synthesis.surfaces import Field

_Colour = NDArray[np.float32]
_WITHOUT_LADLE_SHARE, _CLOSED_SHARE = 0.03, 0.12


class Sketch:
    def __init__(self, seed: int, side_px: int) -> None:
        self._rng = rng = np.random.default_rng([seed, 7])
        self._size = (side_px, side_px)
        self._y, self._x = np.indices(self._size, np.float32) / side_px - 0.5
        self._canvas = np.zeros((*self._size, 3), np.float32)
        self._steel_heat = rng.uniform(0.62, 1.1)
        self._ramp = (
            rng.uniform((1.3, 1.2, 1.2), (3.2, 2.2, 3)),
            rng.uniform((0, 0.15, 0.4), (0.05, 0.45, 0.8)),
        )
        self._paleness = 1.0 if rng.random() < 0.15 else 0.6 * rng.random() ** 3

    def draw(self) -> Labelled:
        """Its mask is 1 for bare steel, and 2 for all else inside the rim."""
        rng, mask = self._rng, np.zeros(self._size, np.uint8)
        self._shop()
        if rng.random() > _WITHOUT_LADLE_SHARE:
            mouth, reach, radius = self._ladle()
            mask[mouth < 1] = 2
            self._slag(reach < 1)
            if rng.random() > _CLOSED_SHARE:
                mask[self._eyes(reach, radius)] = 1
        self._sparks()
        if rng.random() < 0.4:
            shine = cv2.blur(self._canvas**2 / 255, (int(rng.integers(7, 40)),) * 2)
            self._canvas += rng.uniform(0, 0.35) * shine
        pixels = cv2.convertScaleAbs(self._canvas.clip(0))
        pixels = cv2.GaussianBlur(pixels, (5, 5), rng.uniform(0.35, 0.9))
        return Labelled(cast(Image, pixels), mask)

    def _glow(self, heat: float | Field) -> _Colour:
        heats = np.asarray(heat, np.float32)[..., None]
        slopes, starts = (part.astype(np.float32) for part in self._ramp)
        colour = ((heats - starts) * slopes).clip(0, 1)
        return np.asarray(255 * (colour + self._paleness * (heats.clip(0, 1) - colour)), np.float32)

    def _grey(self, low: float, high: float) -> _Colour:
        tint = 1 + self._rng.normal(0, 0.08, 3) * (self._paleness < 1)
        return np.asarray(self._rng.uniform(low, high) * tint, np.float32)

    def _texture(self, most: float) -> Field:
        """About 1, and in some drawings flat."""
        rng = self._rng
        depth = most * max(rng.uniform(-0.2, 1), 0)
        return 1 + depth * clouds(rng, self._size, 3 * 15 ** rng.random(), rng.uniform(0.3, 1))

    def _paint(self, where: NDArray[np.bool_], colour: _Colour, texture: float = 0) -> None:
        shaded = colour * self._texture(texture)[..., None]
        np.copyto(self._canvas, shaded, where=where[..., None])

    def _shop(self) -> None:
        rng = self._rng
        level = rng.uniform(2, 45) if rng.random() < 0.7 else rng.uniform(45, 200)
        self._paint(np.ones(self._size, bool), self._grey(level, level), 0.3)
        for _ in range(rng.integers(-4, 9)):
            start, end = rng.integers(-20, self._size[0] + 20, (2, 2)).tolist()
            colour = self._grey(0.3 * level, 1.5 * level + 25).tolist()
            if rng.random() < 0.5:
                cv2.rectangle(self._canvas, start, end, colour, int(rng.choice([-1, 2, 6])))
            else:
                cv2.line(self._canvas, start, end, colour, int(rng.integers(1, 9)))
        for _ in range(rng.integers(-5, 3)):  # lamps
            spot = (rng.choice([0.06, 0.94], 2) + rng.normal(0, 0.04, 2)) * self._size[0]
            white = self._grey(200, 255).tolist()
            cv2.circle(self._canvas, spot.astype(int).tolist(), int(rng.integers(2, 12)), white, -1)

    def _ladle(self) -> tuple[Field, Field, float]:
        """How far out each pixel lies, 1 at the rim and at the bath's edge; and the radius."""
        rng = self._rng
        radius = rng.uniform(0.5, 0.85) if rng.random() < 0.15 else rng.uniform(0.2, 0.48)
        squash, turn = rng.uniform(0.55, 1.35), rng.normal(0, 0.15)
        x, y = self._x - rng.normal(0, 0.035), self._y - rng.normal(0, 0.035)
        x, y = (x + turn * y) / radius, (y - turn * x) / (radius * squash)
        mouth = np.hypot(x, y)
        for outer in np.sort(rng.uniform(1.03, 1.25, rng.choice([0, 1, 1, 1, 1, 2, 2])))[::-1]:
            hot = self._glow(self._steel_heat * rng.uniform(0.15, 0.95))
            self._paint(mouth < outer, hot if rng.random() < 0.45 else self._grey(15, 150), 0.2)
        if rng.random() < 0.45:
            return mouth, mouth, radius
        bath = np.hypot(x, y - rng.uniform(0, 0.3)) / rng.uniform(0.85, 1)
        lining = self._steel_heat * rng.uniform(0.15, 0.9) * (1 - rng.uniform(0, 1.5) * (bath - 1))
        self._paint(mouth < 1, self._glow(lining) + self._grey(0, 25), 0.15)
        return mouth, np.maximum(mouth, bath), radius

    def _slag(self, bath: NDArray[np.bool_]) -> None:
        rng = self._rng
        heat = self._steel_heat * rng.uniform(0, 0.5)
        grey = self._grey(5, 20 + 95 * max(self._steel_heat - 2 * heat, 0))
        self._paint(bath, self._glow(heat * self._texture(0.25)) + grey, 0.25)
        cracks, kind = np.zeros(self._size, np.float32), rng.random()
        if kind < 0.4:
            veins = clouds(rng, self._size, rng.uniform(5, 20), rng.uniform(0.2, 0.6))
            cracks = (1 - np.abs(veins) / rng.uniform(0.06, 0.25)).clip(0) * self._texture(0.4)
        elif kind < 0.7:
            for _ in range(rng.integers(4, 50)):
                steps = rng.normal(rng.normal(0, 4, 2), 5, (rng.integers(2, 9), 2))
                path = (rng.uniform(0, self._size[0], 2) + steps.cumsum(axis=0)).astype(np.int32)
                cv2.polylines(
                    cracks, [path], False, (rng.uniform(0.5, 1),), 1 + (rng.random() < 0.2)
                )
        elif kind < 0.8:  # thin, warm patches
            cracks = 0.6 * (clouds(rng, self._size, rng.uniform(8, 30)) - 0.8).clip(0, 1)
        self._blend(cracks.clip(0, 1) * bath, self._glow(self._steel_heat * rng.uniform(0.5, 0.95)))

    def _eyes(self, reach: Field, radius: float) -> NDArray[np.bool_]:
        rng, inside = self._rng, np.full(self._size, -1, np.float32)
        places = np.flatnonzero((reach < 0.62) & (np.hypot(self._x, self._y) < 0.4))
        for place in rng.choice(places, rng.choice([1, 1, 1, 2, 2, 3])):
            x, y = self._x - self._x.flat[place], self._y - self._y.flat[place]
            y = (y + rng.normal(0, 0.2) * x) * rng.uniform(0.7, 1.6)
            angle, lobes, depth = np.arctan2(y, x), np.ones_like(x), rng.uniform(0, 0.2)
            for order in rng.integers(2, 14, 5):
                lobes += (
                    depth
                    * rng.random()
                    * (2 / order) ** 0.6
                    * np.cos(order * angle + rng.uniform(0, 7))
                )
            size = min(radius, 0.55) * rng.uniform(0.08, 0.55)
            inside = np.maximum(inside, size * lobes - np.hypot(x, y))
        inside += self._texture(1) * 0.012 - 0.012
        steel = (inside > 0) & (reach < 0.97)
        if rng.random() < 0.2:  # floating slag
            steel &= clouds(rng, self._size, rng.uniform(12, 30)) < rng.uniform(1.3, 2.2)
        if rng.random() < 0.65:
            halo = np.exp(np.minimum(inside, 0) / rng.uniform(0.004, 0.04)) * (reach < 1)
            self._blend(halo, self._glow(self._steel_heat * rng.uniform(0.4, 0.72)))
        core = 1 - rng.uniform(0, 0.2) * np.exp(-inside.clip(0) / rng.uniform(0.01, 0.06))
        self._paint(steel, self._glow(self._steel_heat * core * self._texture(0.08)), 0.04)
        if rng.random() < 0.25 and steel.any():
            tongues = clouds(rng, (self._size[0] // 3, self._size[1]), 18).repeat(4, axis=0)
            risen = cv2.blur(steel.astype(np.float32), (7, 35), anchor=(3, 0))
            flame = risen * tongues[: self._size[0]].clip(0, 1) * rng.uniform(0.1, 0.45)
            self._canvas += flame[..., None] * self._glow(0.7 * self._steel_heat)
        return steel

    def _blend(self, share: Field, colour: _Colour) -> None:
        self._canvas += share[..., None] * (colour - self._canvas).clip(0)

    def _sparks(self) -> None:
        rng, colour = self._rng, self._glow(self._steel_heat * 1.1).tolist()
        for _ in range(rng.integers(-30, 50)):
            start = rng.normal(0.5, 0.22, 2) * self._size[0]
            end = start + rng.normal(0, 5, 2) * (rng.random() < 0.5)
            thickness_px = 1 + (rng.random() < 0.15)
            first, last = np.array([start, end], int).tolist()
            cv2.line(self._canvas, first, last, colour, thickness_px)
