"""What lies between the bath and the sensor: flame, sparks, smoke and glare."""

import math
from typing import cast

import cv2
import numpy as np

from calibration.pixels import Image
from engines.synthesis.clouds import clouds
from engines.synthesis.surfaces import Field
from station.simulation.ladle.drawing.bath import Drift
from station.simulation.ladle.drawing.look import Look

_WIDTH_PX = 128
"""All but the sparks are soft, so they are drawn small."""
_FLAME_RGB, _GLARE_RGB = np.array([(255, 150, 40), (255, 246, 228)], np.float32)
_SPARK_RGB, _SPARK_LIFE_S = (255, 226, 150), 0.8


class Air:
    def __init__(self, look: Look, size: tuple[int, int], seed: int) -> None:
        rng = np.random.default_rng([seed, 4])
        self._look, self._seed = look, seed
        self._small = small = (max(_WIDTH_PX * size[0] // size[1], 2), _WIDTH_PX)
        self._billows = clouds(rng, (3 * small[0], 3 * small[1]), 9, 0.55)
        self._wind_px_s = rng.uniform(5, 14) * np.array([rng.choice([-1, 1]), 0.7])
        self._eddies, self._tongues = Drift(rng, small, 6, 0.5), Drift(rng, small, 16, 0.5)
        y, x = np.indices(small, np.float32) / _WIDTH_PX
        source_x, source_y = rng.uniform(0.3, 0.7, 2) * (1, small[0] / _WIDTH_PX)
        self._from_glare = np.hypot(x - source_x, y - source_y).astype(np.float32)

    def seen_through(
        self, pixels: Image, mask: Image, time_s: float, smoke: float, glare: float, exposure: float
    ) -> Image:
        """`smoke` and `glare` run from 0 to 1, at which nothing shows. `pixels` is drawn on."""
        look, size_px = self._look, pixels.shape[1::-1]
        eyes = cv2.resize(mask, self._small[::-1]).astype(np.float32)
        self._add_sparks(pixels, eyes, time_s)
        small = cv2.resize(pixels, self._small[::-1]).astype(np.float32)
        shine = cv2.GaussianBlur(small * small / 255, (0, 0), 3.5)
        light = look.bloom * shine + self._flame(eyes, time_s)[..., None] * _FLAME_RGB
        billows = self._smoke(time_s)
        clear = np.exp(-(0.03 + 2 * smoke + 5 * smoke**3) * np.exp(0.6 * billows))[..., None]
        lit = look.smoke_grey * (1 + 0.1 * billows[..., None]) + 0.5 * cv2.blur(shine, (31, 31))
        light = light * clear + lit * (1 - clear)
        if glare > 0:
            veil = 2.2 * glare * np.exp(-((self._from_glare / (0.12 + 0.4 * glare)) ** 2))
            light += (veil + 0.25 * glare)[..., None] * _GLARE_RGB
        through = cv2.resize(cv2.convertScaleAbs(clear, alpha=255), size_px)
        dimmed = cv2.multiply(pixels, cv2.merge([through] * 3), scale=exposure / 255)
        added = cv2.resize(cv2.convertScaleAbs(light, alpha=exposure), size_px)
        return cast(Image, cv2.add(dimmed, added))

    def _smoke(self, time_s: float) -> Field:
        shift = np.column_stack([np.eye(2), -self._wind_px_s * time_s % (6 * np.flip(self._small))])
        blown = cv2.warpAffine(
            self._billows, shift, self._small[::-1], borderMode=cv2.BORDER_REFLECT
        )
        return cast(Field, 0.9 * blown + 0.4 * self._eddies.at(0.9 * time_s))

    def _flame(self, eyes: Field, time_s: float) -> Field:
        risen = cv2.blur(eyes, (3, 13), anchor=(1, 0))
        tongues = (0.45 * self._tongues.at(9 * time_s) + 0.2).clip(0, 1)
        return cast(Field, self._look.flame * risen * tongues)

    def _add_sparks(self, pixels: Image, eyes: Field, time_s: float) -> None:
        if not eyes.any():
            return
        width = pixels.shape[1]
        left, top, across, down = np.multiply(
            cv2.boundingRect(eyes.astype(np.uint8)), width / _WIDTH_PX
        )
        for spark in range(self._look.sparks):
            age, flight = math.modf(abs(time_s) / _SPARK_LIFE_S + 0.618 * spark)
            x, y, sideways, up = np.random.default_rng([self._seed, spark, int(flight)]).random(4)
            start, end = (
                (
                    int(left + across * x + (sideways - 0.5) * 0.3 * width * share),
                    int(top + down * y + (0.2 * share - 0.12 - 0.25 * up) * width * share),
                )
                for share in (age, age + 0.045)
            )
            cv2.line(pixels, start, end, _SPARK_RGB, 1 + width // 1000, cv2.LINE_AA)
