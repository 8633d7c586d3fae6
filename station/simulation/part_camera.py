"""What the simulated cells' cameras share: numbered parts, exposure, and lighting to play with."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image
from station.cameras.camera import SERIAL_NODE, CameraInfo, Frame, Subject
from station.simulation.optics import EXPOSURE_US, GAIN_DB, RANGES, Lighting, Sensor
from station.simulation.props import prop

_FIRST_DEFECTIVE = 2
_USUAL = {"ExposureTime": EXPOSURE_US, "Gain": GAIN_DB}


class PartCamera(ABC):
    """Any thread may replace `lighting` and `subject`."""

    def __init__(self, name: str, source: str, defective_share: float, seed: int) -> None:
        self._name, self._source = name, source
        self._defective_share, self._seed = defective_share, seed
        self._rng = np.random.default_rng(seed)
        self._number = 0
        self.features: Mapping[str, str] = {}
        self.lighting, self.subject = Lighting(), Subject.PARTS
        self._exposure = _USUAL
        self._sensor: Sensor | None = None
        self._still = lru_cache(1)(self._draw_still)

    def open(self) -> CameraInfo:
        height, width = self._build_cell().shape
        self._exposure = {name: self._feature(name) for name in _USUAL}
        settings = {"Width": width, "Height": height, "PixelFormat": "Mono8", **self._exposure}
        return CameraInfo(
            self._name,
            live=True,
            simulated=True,
            self_paced=False,
            settings={SERIAL_NODE: self._source, **settings},
            ranges=RANGES,
        )

    def grab(self, timeout_s: float) -> Frame:
        lighting, subject = self.lighting, self.subject
        if subject is Subject.LAMPS_OFF:
            subject, lighting = Subject.STILL_PART, replace(lighting, left_lamp=0, right_lamp=0)
        if subject is not Subject.PARTS:
            return Frame(self._exposed(self._still(subject), lighting), self._source)
        self._number += 1
        # An early defect, so that even a short run shows both verdicts.
        early = self._number == _FIRST_DEFECTIVE and self._defective_share > 0
        defective = early or self._rng.random() < self._defective_share
        # A cell's own stock of noise fits its usual light, and costs a fifth of the sensor's.
        usual = lighting == Lighting() and self._exposure == _USUAL
        pixels = self._photograph(self._number, defective, early, noisy=usual)
        return Frame(
            pixels if usual else self._exposed(pixels, lighting), self._source, self._number
        )

    def close(self) -> None:  # noqa: B027
        """There is nothing to release."""

    def _exposed(self, scene: Image, lighting: Lighting) -> Image:
        if lighting.ageing and self.lighting is lighting:
            self.lighting = lighting.aged()
        self._sensor = self._sensor or Sensor(np.random.default_rng(self._seed), *scene.shape)
        exposure_us, gain_db = self._exposure.values()
        return self._sensor.expose(scene, lighting, exposure_us, gain_db, time.perf_counter())

    def _draw_still(self, subject: Subject) -> Image:
        if subject is Subject.STILL_PART:
            return self._photograph(_FIRST_DEFECTIVE, defective=True, early=True, noisy=False)
        return prop(subject, self._build_cell())

    def _feature(self, name: str) -> float:
        text, limits = self.features.get(name, _USUAL[name]), RANGES[name]
        try:
            if limits.lowest <= float(text) <= limits.highest:
                return float(text)
        except ValueError:
            pass
        raise UserError(f"Camera node {name} cannot be '{text}': it takes a number {limits}.")

    @abstractmethod
    def _build_cell(self) -> Image:
        """Unless it is built already. Returns how evenly it is lit, up to 255."""

    @abstractmethod
    def _photograph(self, number: int, defective: bool, early: bool, noisy: bool) -> Image:
        """`early` for the part that must show its defect."""
