"""Simulated image faults, from which an operating range is derived."""

from collections.abc import Callable
from typing import cast

import cv2
import numpy as np

from calibration.light.degradations import blurred, dimmed, noisier
from calibration.light.operating_range import ImageFault
from calibration.pixels import Image

SEVERITIES = {
    ImageFault.DEFOCUS: (0.5, 0.7, 1, 1.4, 2, 3, 5, 8),  # sigma in px
    ImageFault.MOTION_BLUR: (2, 3, 5, 7, 11, 17, 25, 41),  # length in px
    ImageFault.LOW_CONTRAST: (1.1, 1.2, 1.4, 1.7, 2.2, 3, 5, 10),  # divisor of the contrast
    ImageFault.UNDEREXPOSURE: (1.1, 1.25, 1.5, 1.8, 2.2, 3, 5, 10),  # divisor of the light
    ImageFault.OVEREXPOSURE: (1.1, 1.25, 1.5, 1.8, 2.2, 3, 4, 6),  # factor of the light
    ImageFault.NOISE: (1, 2, 3, 4.5, 7, 10, 16, 30),  # sigma in gray levels
    ImageFault.COMPRESSION: (1.1, 1.3, 1.6, 2.2, 3, 5, 10, 20),  # 100 / JPEG quality
    ImageFault.BANDING: (0.01, 0.02, 0.035, 0.06, 0.1, 0.16, 0.25, 0.4),  # relative amplitude
}
"""The gradual faults. The others replace the image, and no model tolerates them."""
_SECOND_DIFFERENCE = np.outer([1, -2, 1], [1, -2, 1]).astype(np.float32)
_MEDIAN_RESPONSE_PER_SIGMA = 4.05
_MAX_SENSOR_SIGMA = 4


class FaultSimulator:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._noise = np.empty(0, np.float32)

    def degrade_image(self, image: Image, fault: ImageFault, severity: float) -> Image:
        """Return a mono or RGB `image` with one of the gradual faults."""
        match fault:
            case ImageFault.OVEREXPOSURE:
                return dimmed(image, severity)
            case ImageFault.NOISE:
                return self._add_noise(image, severity)
            case ImageFault.COMPRESSION:
                options = [cv2.IMWRITE_JPEG_QUALITY, int(100 / severity)]
                return cast(Image, cv2.imdecode(cv2.imencode(".jpg", image, options)[1], -1))
            case ImageFault.BANDING:
                frequency, phase = np.exp(self._rng.uniform(-2.2, 0.7)), self._rng.uniform(0, 7)
                gains = 1 + severity * np.sin(frequency * np.arange(len(image)) + phase)
                banded = (image.T * gains.astype(np.float32) + 0.5).clip(0, 255)
                return np.ascontiguousarray(banded.T, np.uint8)
            case ImageFault.DEFOCUS:
                degraded = blurred(image, severity)
            case ImageFault.MOTION_BLUR:
                degraded = self._blur_along_line(image, severity)
            case ImageFault.UNDEREXPOSURE:
                degraded = dimmed(image, 1 / severity)
            case _:
                veil_gray = self._choose(cv2.mean(image)[0], self._rng.uniform(80, 230))
                degraded = dimmed(image, 1 / severity, veil_gray)
        # An optical fault comes before the sensor, whose noise it does not reduce.
        sigma = _estimate_noise(image) * self._rng.uniform(0.6, 1.1)
        return self._add_noise(degraded, self._choose(0, min(sigma, _MAX_SENSOR_SIGMA)))

    def replace_image(self, image: Image, fault: ImageFault) -> Image:
        """Return what a camera shows in place of a mono `image`, under any other fault."""
        rng, level = self._rng, self._rng.uniform(0, 255)
        if fault is ImageFault.REPEATED_ROWS:
            return np.repeat(image[rng.integers(len(image))][None], len(image), axis=0)
        if fault is ImageFault.OCCLUSION:
            ramp = np.linspace(0, rng.normal(0, 8), image.shape[1])
            surface = np.broadcast_to(self._choose(image.mean(), level) + ramp, image.shape)
        else:
            textures: list[Callable[[Image], np.ndarray]] = [self._create_weave, self._create_grain]
            surface = level + np.exp(rng.uniform(0.7, 3.7)) * textures[rng.integers(2)](image)
        pixels = np.rint(surface).clip(0, 255).astype(np.uint8)
        return self._add_noise(pixels, max(rng.uniform(-1.5, 5), 0))

    def _choose(self, *values: float) -> float:
        return float(values[self._rng.integers(len(values))])

    def _sample_noise(self, image: Image) -> np.ndarray:
        """Return unit noise in the shape of `image`, cut from a stock since drawing is slow."""
        if len(self._noise) < 2 * image.size:
            self._noise = self._rng.standard_normal(2 * image.size + 500_000, np.float32)
        start = self._rng.integers(len(self._noise) - image.size)
        return self._noise[start : start + image.size].reshape(image.shape)

    def _add_noise(self, image: Image, sigma: float) -> Image:
        return noisier(image, sigma, self._sample_noise(image)) if sigma else image

    def _blur_along_line(self, image: Image, length_px: float) -> Image:
        angle = self._choose(0, np.pi / 2, self._rng.uniform(0, np.pi))
        offsets = np.linspace(-0.5, 0.5, int(4 * length_px)) * (length_px - 1)
        points = np.rint(np.outer([np.sin(angle), np.cos(angle)], offsets + 0.25)).astype(int)
        points -= points.min(axis=1, keepdims=True)
        kernel = np.zeros(points.max(axis=1) + 1, np.float32)
        np.add.at(kernel, (*points,), 1 / len(offsets))
        return cast(Image, cv2.filter2D(image, -1, kernel))

    def _create_weave(self, image: Image) -> np.ndarray:
        y, x = np.indices(image.shape, np.float32)
        angle = self._choose(0, self._rng.uniform(0, np.pi))
        first, second = (
            np.sin((x * np.cos(a) + y * np.sin(a)) * np.exp(self._rng.uniform(-2, 1)))
            for a in (angle, angle + np.pi / 2)
        )
        return np.asarray((first * second, first + second, first, second)[self._rng.integers(4)])

    def _create_grain(self, image: Image) -> np.ndarray:
        sigma_x, sigma_y = np.exp(self._rng.uniform(-1, 1.8, 2))
        grain = cv2.GaussianBlur(self._sample_noise(image), (0, 0), sigma_x, sigmaY=sigma_y)
        return np.asarray(np.sign(grain) if self._rng.random() < 0.3 else grain / grain.std())


def _estimate_noise(image: Image) -> float:
    response = cv2.filter2D(image[:200, :200], cv2.CV_32F, _SECOND_DIFFERENCE)
    return float(np.median(np.abs(response[::2, ::2]))) / _MEDIAN_RESPONSE_PER_SIGMA
