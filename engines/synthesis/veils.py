"""Smoke, glare and dirt painted over a picture, with how much of it each hides."""

from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.synthesis.clouds import clouds
from engines.synthesis.surfaces import Field

_SIDE_PX = 56
"""Veils are soft, so they are drawn small."""


def veiled(image: Image, rng: np.random.Generator) -> tuple[Image, Field]:
    """The picture behind a random veil, and a small map of the share of its contrast lost."""
    paint = (_smoke, _smoke, _smoke, _puffs, _puffs, _glare, _glare, _film)[rng.integers(8)]
    return paint(image, rng)


def _smoke(image: Image, rng: np.random.Generator) -> tuple[Image, Field]:
    billows = _billows(rng)
    depth = np.exp(rng.uniform(-2, 1.5) + rng.uniform(0.1, 1.2) * billows)
    return _behind(image, 1 - np.exp(-depth), billows, rng)


def _puffs(image: Image, rng: np.random.Generator) -> tuple[Image, Field]:
    """Separate clouds, or dirt on the window."""
    billows, depth = _billows(rng), np.float32(rng.uniform(0, 0.2))
    for _ in range(rng.integers(1, 4)):
        reach = _from_a_spot(rng) / rng.uniform(0.08, 0.4) * np.exp(rng.uniform(0, 0.3) * billows)
        depth = depth + rng.uniform(1, 6) * np.exp(-(reach.clip(0, 4) ** rng.uniform(2, 5)))
    return _behind(image, 1 - np.exp(-np.asarray(depth)), billows, rng)


def _film(image: Image, rng: np.random.Generator) -> tuple[Image, Field]:
    """A greasy window, which blurs everything."""
    side_px = int(rng.integers(9, 31))
    blurred = cast(Image, cv2.blur(cv2.blur(image, (side_px, side_px)), (side_px, side_px)))
    billows = _billows(rng)
    dimmed, opacity = _behind(blurred, np.full_like(billows, rng.uniform(0, 0.6)), billows, rng)
    return dimmed, np.ones_like(opacity)


def _glare(image: Image, rng: np.random.Generator) -> tuple[Image, Field]:
    reach = _from_a_spot(rng) / rng.uniform(0.1, 0.7)
    light = rng.uniform(0.3, 2.5) * np.exp(-(reach ** rng.uniform(1.3, 3))) + rng.uniform(0, 0.25)
    colour = 255 * (1 - rng.random() ** 2 * np.array([0, 0.2, 0.5]))
    lit = cv2.add(image, _as_picture(light, colour, image))
    return cast(Image, lit), light.clip(0, 1).astype(np.float32)


def _behind(
    image: Image, opacity: Field, billows: Field, rng: np.random.Generator
) -> tuple[Image, Field]:
    warmth = rng.uniform(0, 1) ** 3 if rng.random() < 0.8 else rng.uniform(-0.15, 0)
    colour = rng.uniform(15, 235) * (1 - warmth * np.array([0, 0.45, 0.8]))
    shades = 1 + rng.uniform(-0.1, 0.2) * (billows if rng.random() < 0.5 else _billows(rng))
    if rng.random() < 0.4:  # lit by what lies behind it
        glow = cv2.blur(cv2.resize(image, opacity.shape), (21, 21)).reshape(*opacity.shape, -1)
        shades = shades * (0.7 + glow[..., 0] * rng.uniform(0.002, 0.006))
    through = _as_picture(1 - opacity, np.full(3, 255), image)
    dimmed = cv2.multiply(image, through, scale=1 / 255)
    covered = cv2.add(dimmed, _as_picture(opacity * shades.clip(0), colour, image))
    return cast(Image, covered), opacity.astype(np.float32)


def _billows(rng: np.random.Generator) -> Field:
    return clouds(rng, (_SIDE_PX, _SIDE_PX), rng.uniform(1.5, 7), rng.uniform(0.3, 0.65))


def _from_a_spot(rng: np.random.Generator) -> Field:
    x, y = (np.linspace(0, 1, _SIDE_PX) - rng.uniform(0.15, 0.85) for _ in range(2))
    return np.asarray(np.hypot(x * rng.uniform(0.7, 1.4), y[:, None]), np.float32)


def _as_picture(field: NDArray[np.floating], colour: NDArray[np.float64], like: Image) -> Image:
    levels = colour if like.ndim == 3 else [colour.mean()]
    small = cv2.merge([cv2.convertScaleAbs(field, alpha=float(level)) for level in levels])
    return cast(Image, cv2.resize(small, like.shape[1::-1]))
