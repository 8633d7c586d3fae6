"""Ladles drawn another way: Planck colours, polygon eyes, round puffs. Training never sees them."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.pixels import Image
from station.ladle.view import LadleView

_WAVELENGTHS_UM = np.array([0.62, 0.55, 0.48])
_RADIUS_M = 1.45


@dataclass(frozen=True)
class Picture:
    pixels: Image
    mask: Image
    area_m2: float
    view: LadleView


def other_ladle(seed: int, area_m2: float, smoke: float = 0, glare: float = 0) -> Picture:
    """Without perspective or freeboard, as through a long lens."""
    rng = np.random.default_rng(seed)
    height, width = size = ((480, 640), (512, 512), (600, 960), (300, 400))[seed % 4]
    scale_px = rng.uniform(0.3, 0.43) * height / _RADIUS_M * np.array([1, rng.uniform(0.7, 1)])
    centre = np.array([width, height]) * rng.uniform(0.46, 0.54, 2)
    y, x = np.indices(size)
    reach_m = np.hypot((x - centre[0]) / scale_px[0], (y - centre[1]) / scale_px[1])

    def mottle(sigma_px: float) -> np.ndarray:
        noise = cv2.GaussianBlur(rng.standard_normal(size, np.float32), (0, 0), sigma_px)
        return noise / noise.std()

    kelvin = rng.uniform(1150, 1450) + 35 * mottle(rng.uniform(2, 7))
    cells = cv2.Subdiv2D((0, 0, width, height))
    cells.insert((rng.random((rng.integers(30, 200), 2)) * (width - 1, height - 1)).tolist())
    joints = [facet.astype(np.int32) for facet in cells.getVoronoiFacetList([])[0]]
    cv2.polylines(kelvin, joints, True, rng.uniform(1400, 1650), int(rng.integers(1, 3)))
    angles = np.linspace(0, 2 * np.pi, 28, endpoint=False)
    around = np.column_stack([np.cos(angles), np.sin(angles)])
    corners_m = around * np.sqrt(area_m2 / np.pi) * rng.uniform(0.85, 1.15, (len(angles), 1))
    corners = (corners_m + rng.uniform(-0.3, 0.3, 2)) * scale_px + centre
    mask = cv2.fillPoly(np.zeros(size, np.uint8), [corners.astype(np.int32)], int(area_m2 > 0))
    kelvin = np.where(mask, 1870 + 22 * mottle(3), kelvin)
    kelvin = np.where(reach_m > _RADIUS_M, rng.uniform(900, 1600) + 25 * mottle(2), kelvin)
    kelvin = np.where(reach_m > _RADIUS_M + rng.uniform(0.1, 0.25), 500, kelvin)
    radiance = np.exp(14388 / _WAVELENGTHS_UM * (1 / 1870 - 1 / kelvin[..., None]))
    radiance *= rng.uniform(0.9, 2) * np.array([1, rng.uniform(0.4, 0.9), rng.uniform(0.08, 0.5)])
    radiance += rng.uniform(0.001, 0.03) * (1 + 0.5 * (x // 90 % 2) * (kelvin == 500))[..., None]
    light = 255 * cv2.GaussianBlur(radiance, (0, 0), rng.uniform(0.6, 1.5)) ** (1 / 2.2)
    light = light.clip(0, 255)
    for _ in range(5 * bool(smoke)):
        puff_x, puff_y = centre + rng.normal(0, 0.6, 2) * scale_px
        spread = ((x - puff_x) ** 2 + (y - puff_y) ** 2) / (
            rng.uniform(0.5, 1.3) * scale_px[0]
        ) ** 2
        light += (smoke * np.exp(-spread))[..., None] * (70 + seed * 37 % 120 - light)
    light += 400 * glare / (1 + (reach_m[..., None] / 1.2) ** 2)
    if seed % 3 == 0:
        light = light.mean(axis=2)
    pixels = (light + rng.normal(0, 3, light.shape)).clip(0, 255).astype(np.uint8)
    rim = (around[::4] * _RADIUS_M * scale_px + centre).tolist()
    view = LadleView(rim=rim, freeboard_m=0, camera_distance_m=100)
    return Picture(pixels, mask, mask.sum() / scale_px.prod(), view)
