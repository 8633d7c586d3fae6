"""How the camera sees the ladle: what an engineer marks and measures once."""

import math
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from calibration.settings_file import Settings
from station.ladle.ellipse import MIN_POINTS, Ellipse

_Point = tuple[float, float]
_FLATTEST_RIM, _WORST_MARK_SHARE = 0.25, 0.1
_PLUGS_APART_M = 0.3


class LadleView(Settings):
    rim: tuple[_Point, ...] | None = None
    """x, y pixels round the inner edge of the lip. Without them it is sought in every image."""
    rim_diameter_m: float = Field(default=2.9, ge=0.3, le=6)
    freeboard_m: float = Field(default=0.4, ge=0, le=3)
    """From the lip down to the slag."""
    camera_distance_m: float = Field(default=8, gt=0, le=100)
    """From the lens to the middle of the rim."""
    plugs: tuple[_Point, ...] = Field(default=((0, 0),), min_length=1, max_length=2)
    """Where each eye opens, in metres from the bath's middle: to the right, and up the picture."""
    polarity: Literal["steel_brighter", "steel_darker"] = "steel_brighter"
    """In long-wave infrared, slag can be the brighter."""

    @field_validator("rim")
    @classmethod
    def _is_a_rim(cls, points: tuple[_Point, ...] | None) -> tuple[_Point, ...] | None:
        if points is None:
            return None
        if len(set(points)) < MIN_POINTS:
            raise ValueError(f"needs {MIN_POINTS} or more different points, spread round the lip")
        rim = Ellipse.through(points)
        if rim is None or abs(rim.reach(points) - 1).max() > _WORST_MARK_SHARE:
            raise ValueError("the points do not lie on an ellipse; mark them again round the lip")
        if rim.minor_px < _FLATTEST_RIM * rim.major_px:
            raise ValueError("is seen too flat to measure; the camera must look down more steeply")
        return points

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.camera_distance_m < self.rim_diameter_m:
            raise ValueError("camera_distance_m must be at least rim_diameter_m")
        if self.freeboard_m > self.rim_diameter_m / 2:
            raise ValueError("freeboard_m must be at most half of rim_diameter_m")
        if any(math.hypot(*plug) >= self.rim_diameter_m / 2 for plug in self.plugs):
            raise ValueError("plugs: one lies outside the bath; give metres from its middle")
        if self.plug_count == 2 and math.dist(*self.plugs) < _PLUGS_APART_M:
            raise ValueError(f"plugs: the two must be at least {_PLUGS_APART_M} m apart")
        return self

    @property
    def plug_count(self) -> int:
        return len(self.plugs)
