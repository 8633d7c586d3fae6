"""Lamps, lens and sensor between a simulated scene and its frame."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

import cv2
import numpy as np

from calibration.light.degradations import blurred
from calibration.pixels import FULL_SCALE, Image
from station.cameras.camera import Range

EXPOSURE_US, GAIN_DB = 2000.0, 0.0
RANGES = {"ExposureTime": Range(20, 40_000, 1), "Gain": Range(0, 24)}
_ELECTRONS_PER_GREY, _READ_NOISE_GREY = 45, 0.6
_FLICKER_HZ = 100
_NOISE_STEPS, _SIGMA_STEPS, _NOISE_STARTS, _NOISE_STRIDE = 25, 16, 2**18, 100_003


@dataclass(frozen=True)
class Lighting:
    """What an engineer would change with a hand, not through the camera. 1 is a lamp's rating."""

    left_lamp: float = 1.0
    right_lamp: float = 1.0
    ambient: float = 0.0
    vignetting: float = 0.0
    """The share lost in the corners, besides the cell's own unevenness."""
    flicker: float = 0.0
    """The depth of the lamps' ripple at twice the mains frequency."""
    defocus_px: float = 0.0
    ageing: float = 0.0
    """The share of their light that the lamps lose with each frame."""

    def aged(self) -> "Lighting":
        left, right = (lamp * (1 - self.ageing) for lamp in (self.left_lamp, self.right_lamp))
        return replace(self, left_lamp=left, right_lamp=right)


class Sensor:
    def __init__(self, rng: np.random.Generator, height: int, width: int) -> None:
        self._start, self._size = 0, (height, width)
        noise = rng.standard_normal(height * width + _NOISE_STARTS, np.float32) * _NOISE_STEPS
        self._unit_noise = np.rint(noise).clip(-127, 127).astype(np.int8)

    def expose(
        self, scene: Image, lighting: Lighting, exposure_us: float, gain_db: float, time_s: float
    ) -> Image:
        """`scene` is the frame that rated lamps would give, without noise."""
        if lighting.defocus_px:
            scene = blurred(scene, lighting.defocus_px)
        exposure_s, gain = exposure_us / 1e6, 10 ** (gain_db / 20)
        ripple = np.sinc(_FLICKER_HZ * exposure_s) * np.cos(2 * np.pi * _FLICKER_HZ * time_s)
        lamps = np.array([lighting.left_lamp, lighting.right_lamp])
        left, right = lamps * (1 + lighting.flicker * ripple) + lighting.ambient
        peak = max(left, right, 1e-6)
        spread = _spread(
            round(left / peak, 3), round(right / peak, 3), lighting.vignetting, *self._size
        )
        strength = peak * gain * exposure_us / EXPOSURE_US
        signal = cv2.multiply(scene, spread, scale=strength / FULL_SCALE)
        return self._with_noise(cast(Image, signal), gain)

    def _with_noise(self, signal: Image, gain: float) -> Image:
        shot_variance = np.arange(FULL_SCALE + 1) * gain / _ELECTRONS_PER_GREY
        sigmas = np.sqrt(shot_variance + (gain * _READ_NOISE_GREY) ** 2)
        sigma = cv2.LUT(signal, np.rint(sigmas * _SIGMA_STEPS).clip(0, 255).astype(np.uint8))
        self._start = start = (self._start + _NOISE_STRIDE) % _NOISE_STARTS
        unit = self._unit_noise[start : start + signal.size].reshape(signal.shape)
        noise = cv2.multiply(unit, sigma, scale=1 / _NOISE_STEPS / _SIGMA_STEPS, dtype=cv2.CV_16S)
        noisy = cv2.add(signal, noise, dtype=cv2.CV_8U)
        return cast(Image, cv2.max(noisy, cv2.compare(signal, FULL_SCALE, cv2.CMP_EQ)))  # type: ignore[call-overload]


@lru_cache(2)
def _spread(left: float, right: float, vignetting: float, height: int, width: int) -> Image:
    x = np.linspace(-1, 1, width, dtype=np.float32) * width / np.hypot(height, width)
    y = np.linspace(-1, 1, height, dtype=np.float32)[:, None] * height / np.hypot(height, width)
    lamps = np.linspace(left, right, width, dtype=np.float32)
    return cast(Image, cv2.convertScaleAbs(lamps * (1 - vignetting * (x**2 + y**2)), alpha=255))
