"""The bath from straight above: slag, its cracks, and the eyes that the argon opens."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image
from engines.synthesis.clouds import clouds
from engines.synthesis.surfaces import Field
from station.simulation.ladle.drawing.look import Look

_SIZING_ROUNDS = 4


class Drift:
    """A random field that never stops changing, and is the same whenever a time is asked again."""

    def __init__(
        self, rng: np.random.Generator, size: tuple[int, int], features: float, roughness: float
    ) -> None:
        self._fields = [clouds(rng, size, features, roughness) for _ in range(4)]

    def at(self, turns: float) -> Field:
        pairs = (self._fields[:2], turns), (self._fields[2:], 0.618 * turns + 1)
        first, second = (
            cv2.addWeighted(a, 0.7 * math.cos(angle), b, 0.7 * math.sin(angle), 0)
            for (a, b), angle in pairs
        )
        return cast(Field, first + second)


@dataclass(frozen=True)
class Surface:
    pixels: Image
    inside_m: Field
    """About how far within an eye; negative on slag."""
    areas_m2: tuple[float, ...]


class Bath:
    def __init__(
        self, look: Look, plugs: Sequence[tuple[float, float]], side_px: int, seed: int
    ) -> None:
        rng, size = np.random.default_rng([seed, 3]), (side_px, side_px)
        self.size, self._look, self._colours = size, look, look.glow_colours()
        self.step_m = step_m = 1.02 * look.diameter_m / side_px
        half_m = step_m * (side_px - 1) / 2
        self.to_metres = np.array([[step_m, 0, -half_m], [0, -step_m, half_m], [0, 0, 1]])
        y, x = (np.indices(size) * step_m - half_m).astype(np.float32)
        self._from_plugs_m = [np.hypot(x - right_m, y + up_m) for right_m, up_m in plugs]
        self._lobes, self._frays = Drift(rng, size, 5, 0.4), Drift(rng, size, 20, 0.5)
        self._boil = Drift(rng, size, 16, 0.6)
        self._cracks, relief = _crust(rng, look, size, step_m)
        self._warmth = look.slag_glow * (1 + 0.28 * clouds(rng, size, 5, 0.6))
        grey = look.slag_grey * (1 + (0.05 + 0.2 * look.crust) * relief)
        self._slag = cv2.merge([cv2.convertScaleAbs(grey, alpha=tint) for tint in look.tint])

    def surface(self, areas_m2: Sequence[float], time_s: float, room_m: Field) -> Surface:
        """`room_m` is the distance to the edge of the bath in view, which no eye crosses."""
        look, lobes = self._look, self._lobes.at(1.1 * time_s)
        ragged = np.exp(look.ragged * (lobes + 0.4 * self._frays.at(3.7 * time_s)))
        inside_m, true_m2 = self._eyes(areas_m2, ragged, room_m)
        near = np.exp(np.minimum(inside_m, 0) / look.halo_m)
        cracks = self._cracks * (0.75 + 0.15 * lobes + 0.5 * np.sqrt(np.sqrt(near)))
        slag = np.maximum(self._warmth, look.crack_glow * cracks)
        slag += near * np.maximum(0.62 * look.steel_glow - slag, 0)
        core = np.minimum(np.maximum(inside_m, 0) * 5, 1)
        steel = look.steel_glow * (0.88 + 0.12 * core + 0.045 * self._boil.at(6 * time_s))
        bare = (inside_m / self.step_m + 0.5).clip(0, 1)
        glow = cv2.convertScaleAbs(slag + bare * (steel - slag), alpha=255)
        hot = cv2.LUT(cv2.merge([glow] * 3), self._colours)
        cold = cv2.multiply(self._slag, cv2.merge([~glow] * 3), scale=1 / 255)
        return Surface(cast(Image, cv2.add(hot, cold)), inside_m, true_m2)

    def _eyes(
        self, asked_m2: Sequence[float], ragged: Field, room_m: Field
    ) -> tuple[Field, tuple[float, ...]]:
        distances_m = [distance_m * ragged for distance_m in self._from_plugs_m]
        radii_m, has_room = [math.sqrt(max(a, 0) / math.pi) for a in asked_m2], room_m > 0
        for _ in range(_SIZING_ROUNDS):
            depths_m = [(r or -9) - d for r, d in zip(radii_m, distances_m, strict=True)]
            inside_m = np.maximum(depths_m[0], depths_m[-1])
            bare = (inside_m > 0) & has_room
            true_m2 = [np.count_nonzero(bare & (d == inside_m)) * self.step_m**2 for d in depths_m]
            radii_m = [
                radius_m * min(math.sqrt(max(asked, 0) / max(true, 1e-6)), 1.5)
                for radius_m, asked, true in zip(radii_m, asked_m2, true_m2, strict=True)
            ]
        return np.minimum(inside_m, room_m), tuple(map(float, true_m2))


def _crust(
    rng: np.random.Generator, look: Look, size: tuple[int, int], step_m: float
) -> tuple[Field, Field]:
    """The cracks between plates, 0 to 1, and the plates' light and shade."""
    seeds = rng.random(size) > (step_m / look.plate_m) ** 2
    _, plates = cv2.distanceTransformWithLabels(seeds.view(np.uint8), cv2.DIST_L2, 5)
    y, x = np.indices(size, np.float32)
    x, y = (axis + clouds(rng, size, 14, 0.55) * np.float32(0.03 / step_m) for axis in (x, y))
    shade_map = rng.standard_normal(int(plates.max()) + 1, np.float32)[plates.astype(np.intp)]
    shades = cv2.remap(shade_map, x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)
    joined = cv2.morphologyEx(shades, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) == 0
    from_crack_m = cv2.distanceTransform(joined.view(np.uint8), cv2.DIST_L2, 3) * step_m
    opening = (0.6 + 0.33 * clouds(rng, size, 7)).clip(0.05, 1.1)
    cracks = np.exp(-from_crack_m / (0.028 * opening)) * opening * min(1.5 * look.crust, 1)
    relief = 0.45 * look.crust * shades + clouds(rng, size, 16, 0.9)
    return cast(Field, cv2.GaussianBlur(cracks, (3, 3), 0.6)), relief
