"""The `ladle` section of a recipe. Flows are in NL/min and areas in m2, each for one plug."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from calibration.settings_file import Settings
from station.ladle.view import LadleView

MAX_FLOW_NL_MIN, MAX_AREA_M2 = 3000, 30
"""Within what the PLC's words can carry."""
_Flow = Annotated[float, Field(ge=1, le=MAX_FLOW_NL_MIN)]
_Area = Annotated[float, Field(ge=0.01, le=MAX_AREA_M2)]


class Phase(Settings):
    name: str
    target_m2: _Area
    too_large_m2: _Area
    min_flow: _Flow
    """Never zero, since steel can seep into a plug."""
    fixed_flow: _Flow
    """What the plant would blow without a camera."""
    max_flow: _Flow
    soft: bool = False
    """The target is a ceiling: the flow is the fixed one, or less if the eye needs that."""

    @property
    def ceiling_flow(self) -> float:
        return self.fixed_flow if self.soft else self.max_flow

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        for low, high in (("min_flow", "fixed_flow"), ("fixed_flow", "max_flow")):
            if getattr(self, low) > getattr(self, high):
                values = f"{low} {getattr(self, low):g} is above {high} {getattr(self, high):g}"
                raise ValueError(f"{self.name}: {values}")
        if self.target_m2 >= self.too_large_m2:
            raise ValueError(f"{self.name}: target_m2 must be below too_large_m2")
        return self


def _phase(name: str, areas_m2: tuple[float, float], flows: tuple[float, float, float]) -> Phase:
    keys = ("target_m2", "too_large_m2", "min_flow", "fixed_flow", "max_flow")
    values = dict(zip(keys, (*areas_m2, *flows), strict=True))
    return Phase.model_validate({"name": name, "soft": name.startswith("Soft"), **values})


_USUAL_PHASES = {
    1: _phase("Alloying", (0.6, 1.2), (60, 250, 500)),
    2: _phase("Desulphurising", (1.3, 2.2), (150, 420, 800)),
    3: _phase("Soft stirring", (0.2, 0.5), (30, 100, 150)),
}


class Tuning(Settings):
    """The gains are relative: a share of the flow for a share of the target."""

    proportional: float = Field(default=0.1, ge=0, le=0.9)
    integral_per_s: float = Field(default=0.017, gt=0, le=0.2)
    filter_s: float = Field(default=5, ge=0.5, le=60)
    dead_band: float = Field(default=0.01, ge=0, le=0.5)
    rise_per_s: float = Field(default=10, gt=0, le=500)
    fall_per_s: float = Field(default=30, gt=0, le=1000)

    @model_validator(mode="after")
    def _rises_slower(self) -> Self:
        if self.rise_per_s > self.fall_per_s:
            raise ValueError("rise_per_s is above fall_per_s; the flow must fall at least as fast")
        return self


class LadleSettings(Settings):
    view: LadleView = LadleView()
    phases: dict[Annotated[int, Field(ge=0, le=32767)], Phase] = Field(_USUAL_PHASES, min_length=1)
    """By the PLC's StirPhase."""
    tuning: Tuning = Tuning()
    blind_s: float = Field(default=20, ge=1, le=30)
    seek_s: float = Field(default=60, ge=5, le=300)
    """How long the flow may rise to open an eye."""
    supply_bar: float = Field(default=12, gt=0, le=300)
    leak_below_bar: float = Field(default=1.5, ge=0)
    """The steel's own weight presses harder than this on a sound line."""

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.leak_below_bar >= self.supply_bar / 2:
            raise ValueError("leak_below_bar must be under half of supply_bar")
        bath_m2 = 0.785 * self.view.rim_diameter_m**2
        for phase in self.phases.values():
            if phase.too_large_m2 >= bath_m2:
                raise ValueError(f"{phase.name}: too_large_m2 is more than the whole bath")
            if phase.target_m2 * self.view.plug_count > 0.6 * bath_m2:
                raise ValueError(
                    f"{phase.name}: target_m2 {phase.target_m2:g} for each plug is more than the "
                    f"60 % of the {bath_m2:.1f} m2 bath that argon can bare"
                )
        return self
