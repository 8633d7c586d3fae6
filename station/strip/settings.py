"""The `strip` section of a recipe."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, model_validator

from calibration.settings_file import Settings

MAX_SPEED_M_MIN = 3000


class MarkLimits(Settings):
    """For a whole coil, after marks are joined. A limit that is left out allows anything."""

    max_count: NonNegativeInt | None = None
    max_per_km: NonNegativeFloat | None = None
    max_length_mm: NonNegativeFloat | None = None
    max_area_mm2: NonNegativeFloat | None = None


class Grade(MarkLimits):
    name: str = Field(min_length=1, max_length=40)
    max_repeats: int | None = Field(default=None, ge=0, le=100)
    classes: dict[str, MarkLimits] = {}  # noqa: RUF012


class StripSettings(Settings):
    moves: Literal["left", "right", "up", "down"]
    """Where the web goes in the image while the line runs forward."""
    mm_per_px: float | None = Field(default=None, ge=0.001, le=100)
    """In place of the calibration's scale."""
    speed_m_min: float | None = Field(default=None, gt=0, le=MAX_SPEED_M_MIN)
    """In place of the PLC's StripPosition."""
    camera_delay_ms: float = Field(default=0, ge=-200, le=200)
    """How much later a frame reaches the station than the position at which it was exposed."""
    join_mm: float = Field(default=5, gt=0, le=100)
    """How far two sightings of one mark may lie apart, besides what the speed adds."""
    min_period_mm: float = Field(default=100, ge=10)
    max_period_mm: float = Field(default=5500, le=20_000)
    grades: tuple[Grade, ...] = Field(
        default=(Grade(name="A", max_count=0),), min_length=1, max_length=20
    )
    """Best first. A coil that meets none fails."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.min_period_mm >= self.max_period_mm:
            raise ValueError("min_period_mm must be below max_period_mm")
        if len({grade.name for grade in self.grades}) < len(self.grades):
            raise ValueError("two grades have the same name")
        return self
