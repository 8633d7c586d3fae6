"""Painted defects: stains, scratches and inclusions whose true extent is known."""

from dataclasses import dataclass
from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from engines.synthesis.surfaces import Field, smooth_noise

_SUBPIXEL_BITS = 4


@dataclass(frozen=True, slots=True)
class Mark:
    strength: Image
    """0 where the surface is untouched, 255 at the mark's full contrast."""
    extent: Image
    """1 on the pixels that a person would outline."""


def stain(rng: np.random.Generator, diameter_px: float, edge_px: float, ragged: float) -> Mark:
    """A blot. `edge_px` softens its rim; `ragged` runs from 0 (a flat ellipse) to 1."""
    angles = np.linspace(0, 2 * np.pi, 360, endpoint=False)
    orders = np.arange(2, 24)[:, None]
    waves = np.cos(orders * angles + rng.uniform(0, 2 * np.pi, orders.shape))
    wobble = (rng.uniform(0, 0.4, orders.shape) / orders**1.15 * waves).sum(axis=0)
    circle = diameter_px / 2 * np.exp(ragged * wobble + 1j * angles)
    rim = (circle.real + 1j * circle.imag * rng.uniform(0.55, 1)) * _any_turn(rng)
    extent, points = _canvas_for(rim, margin_px=3 * edge_px + 2)
    cv2.fillPoly(extent, [points], 1, shift=_SUBPIXEL_BITS)
    return _shaded(rng, extent, extent.astype(np.float32), edge_px, 0.14 * ragged, 7)


def scratch(rng: np.random.Generator, length_px: float, width_px: int, ragged: float) -> Mark:
    """A line. `ragged` runs from 0 (straight and even) to 1 (bent and varying)."""
    along = np.linspace(-0.5, 0.5, 24)
    turn = complex(rng.choice([1, 1j])) if rng.random() < 0.2 else _any_turn(rng)
    path = length_px * (along + 1j * ragged * rng.uniform(-0.25, 0.25) * along**2) * turn
    extent, points = _canvas_for(path, margin_px=width_px + 5)
    line = np.zeros_like(extent)
    edges = cv2.LINE_AA if rng.random() < 0.5 else cv2.LINE_8
    # Side-by-side strokes, because OpenCV's thick lines come only in odd widths.
    across = np.array([0, 1] if abs(turn.real) > abs(turn.imag) else [1, 0], np.int32)
    for offset in range(-(width_px // 2), width_px - width_px // 2):
        stroke = points + across * (offset << _SUBPIXEL_BITS)
        cv2.polylines(line, [stroke], False, 255, 1, edges, _SUBPIXEL_BITS)
    # People outline a hairline generously, and scores at a quarter of the resolution need that.
    pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5) if width_px < 3 else (3, 3))
    cv2.dilate((line > 90).astype(np.uint8), pen, dst=extent)
    return _shaded(
        rng, extent, np.divide(line, 255, dtype=np.float32), 0.5 * ragged, 0.22 * ragged, 12
    )


def inclusion(rng: np.random.Generator, length_px: float) -> Mark:
    """A spindle of rolled-in slag, lying along the rolling direction."""
    along = np.linspace(-1, 1, 30)
    swell = 1 + 0.25 * np.cos(along * rng.uniform(3, 8) + rng.uniform(0, 6))
    half_width = rng.uniform(3.5, 7.5) * (1 - along**2) ** 0.6 * swell
    side = along * length_px / 2 + 1j * (half_width + 1.5 * np.sin(along * rng.uniform(2, 6)))
    rim = np.concatenate([side, (side - 2j * half_width)[::-1]]) * np.exp(1j * rng.normal(0, 0.04))
    extent, points = _canvas_for(rim, margin_px=7)
    cv2.fillPoly(extent, [points], 1, shift=_SUBPIXEL_BITS)
    return _shaded(rng, extent, extent.astype(np.float32), 1.6, 0.25, 4)


def paint(image: Image, mark: Mark, x: int, y: int, contrast: float) -> None:
    """Shift the image by up to `contrast` grey levels, with the mark's corner at x, y."""
    there, here = overlap(image, mark.strength, x, y)
    shift = mark.strength[here] * np.float32(contrast / 255)
    shifted = image[there] + (shift if image.ndim == 2 else shift[..., None])
    image[there] = np.rint(shifted).clip(0, 255)


def overlap(
    image: Image, piece: Image, x: int, y: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The slices of each that meet when the piece's corner lies at x, y."""
    top, left = max(y, 0), max(x, 0)
    bottom = max(min(y + piece.shape[0], image.shape[0]), top)
    right = max(min(x + piece.shape[1], image.shape[1]), left)
    return np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]


def _any_turn(rng: np.random.Generator) -> complex:
    return complex(np.exp(1j * rng.uniform(0, 2 * np.pi)))


def _canvas_for(shape: NDArray[Any], margin_px: float) -> tuple[Image, NDArray[np.int32]]:
    points = np.column_stack([shape.real, shape.imag])
    points += np.ceil(margin_px) - points.min(axis=0)
    width, height = np.ceil(points.max(axis=0) + margin_px).astype(int) + 1
    return np.zeros((height, width), np.uint8), (points * 2**_SUBPIXEL_BITS).astype(np.int32)


def _shaded(
    rng: np.random.Generator,
    extent: Image,
    cover: Field,
    blur_px: float,
    mottle: float,
    mottle_px: float,
) -> Mark:
    if blur_px > 0.2:
        cover = cast(Field, cv2.GaussianBlur(cover, (0, 0), blur_px))
    height, width = cover.shape
    fading = mottle * (1 + smooth_noise(rng, height, width, mottle_px, mottle_px))
    return Mark((cover * (1 - fading) * 255).clip(0, 255).astype(np.uint8), extent)
