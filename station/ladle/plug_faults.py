"""What flow and back-pressure say of a plug and its line. Time is an argument."""

from dataclasses import dataclass
from enum import StrEnum

from station.ladle.settings import LadleSettings

_STARVED_SHARE, _FLOW_SLACK_NL_MIN = 0.7, 15.0
_NEAR_SUPPLY_SHARE = 0.8
_CONFIRM_S = 8.0
"""Longer than the PLC's flow loop takes."""


class PlugFault(StrEnum):
    BLOCKED = "plug blocked"
    NO_SUPPLY = "too little gas arrives"
    LEAK = "line leaks"
    NO_EYE = "no eye opens: crust or thick slag"


@dataclass(frozen=True, slots=True)
class Gas:
    """One plug, as the PLC reports it."""

    applied_nl_min: float = 0.0
    flow_nl_min: float = 0.0
    pressure_bar: float = 0.0
    """0 where it is not measured."""


class Diagnosis:
    def __init__(self, settings: LadleSettings) -> None:
        self._settings = settings
        self._suspected_s, self._was_blocked = 0.0, False
        self.suspicion: PlugFault | None = None
        """Enough not to raise the flow."""

    @property
    def fault(self) -> PlugFault | None:
        return self.suspicion if self._suspected_s >= _CONFIRM_S else None

    def update(self, gas: Gas, eye_is_small: bool, elapsed_s: float) -> bool:
        """True at the moment when a blocked plug breaks free."""
        self.suspicion = self._suspect(gas, eye_is_small)
        self._suspected_s = self._suspected_s + elapsed_s if self.suspicion else 0.0
        was_blocked = self._was_blocked or self.fault is PlugFault.BLOCKED
        # A pressure that wavers is not the end of it; only gas that flows again is.
        self._was_blocked = was_blocked and self.suspicion not in (None, PlugFault.LEAK)
        return was_blocked and not self._was_blocked

    def _suspect(self, gas: Gas, eye_is_small: bool) -> PlugFault | None:
        if gas.flow_nl_min < _STARVED_SHARE * gas.applied_nl_min - _FLOW_SLACK_NL_MIN:
            backed_up = gas.pressure_bar >= _NEAR_SUPPLY_SHARE * self._settings.supply_bar
            return PlugFault.BLOCKED if backed_up else PlugFault.NO_SUPPLY
        flows = gas.flow_nl_min > _FLOW_SLACK_NL_MIN
        if flows and eye_is_small and 0 < gas.pressure_bar < self._settings.leak_below_bar:
            return PlugFault.LEAK
        return None
