"""What goes into the ladle's controller, and what comes out."""

from dataclasses import dataclass
from enum import IntEnum

from station.inspection.result import Result, Verdict
from station.ladle.plug_faults import Gas, PlugFault
from station.ladle.settings import Phase


class Mode(IntEnum):
    """These numbers are the PLC's LadleMode."""

    OFF = 0
    ADVISORY = 1
    AUTO = 2
    HOLD = 3
    FALLBACK = 4

    @property
    def sets_the_flow(self) -> bool:
        return self >= Mode.AUTO


@dataclass(frozen=True, slots=True)
class Sight:
    """What one frame showed."""

    taken_s: float
    areas_m2: tuple[float, ...] = ()
    merged: bool = False
    doubt: str | None = None
    """Why it cannot be trusted."""
    occluded: bool = False


def sight_of(result: Result, taken_s: float) -> Sight:
    if result.verdict is Verdict.PASS and result.eye:
        return Sight(taken_s, result.eye.areas_m2, result.eye.merged)
    return Sight(taken_s, doubt=result.reason, occluded=result.occluded)


@dataclass(frozen=True, slots=True)
class Stand:
    """The ladle stand, as the PLC reports it."""

    present: bool = False
    gas_on: bool = False
    auto_request: bool = False
    hold: bool = False
    bypass: bool = False
    phase: int = 0
    target_m2: float = 0.0
    """0 for the phase's own."""
    gas: tuple[Gas, ...] = (Gas(), Gas())
    heat: int = 0


@dataclass(frozen=True, slots=True)
class PlugStatus:
    area_m2: float | None
    """Filtered; None unless the view can be trusted."""
    setpoint_nl_min: float
    advice_nl_min: float | None
    gas: Gas
    fault: PlugFault | None
    at_min: bool
    at_max: bool
    too_large: bool


@dataclass(frozen=True, slots=True)
class Status:
    mode: Mode
    why: str
    """Why it is not in Auto."""
    phase: Phase | None
    phase_s: float
    target_m2: float
    plugs: tuple[PlugStatus, ...]
    doubt: str | None
    occluded: bool
    measurement_age_s: float
    auto_objection: str | None
    """Why Auto would be refused now."""
