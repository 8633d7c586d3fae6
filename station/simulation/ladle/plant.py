"""One porous plug, its gas line and the eye that it opens. The ranges are estimates."""

import math
import random
from collections import deque
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from station.ladle.plug_faults import Gas

SUPPLY_BAR = 12.0
_BATH_SHARE, _BATH_M2 = 0.6, 6.6
_STEEL_BAR = 2.4
_BLOCKED_NL_MIN, _LEAKED_SHARE, _THICK_CRUST_NL_MIN = 15.0, 0.8, 1500.0
_SURGE_SHARE = 1.6


class Trouble(StrEnum):
    BLOCKED = "blocked"
    LEAK = "leak"
    CRUST = "crust"


@dataclass(frozen=True, slots=True)
class Traits:
    area_at_500_m2: float = 1.8
    power: float = 1.0
    opening_nl_min: float = 90.0
    crust_factor: float = 1.1
    """Opening an eye takes this much more than keeping it open."""
    dead_s: float = 4.0
    flow_lag_s: float = 2.0
    eye_lag_s: float = 7.0
    heave: float = 0.15
    """The area's standard deviation, as a share of it."""
    heave_s: float = 2.0
    plug_bar_at_500: float = 3.0

    @classmethod
    def drawn(cls, rng: random.Random, heave_scale: float = 1) -> Self:
        ranges = (
            (1, 2.5),
            (0.8, 1.3),
            (10, 250),
            (1, 1.3),
            (2, 8),
            (1, 3),
            (3, 15),
            (0.15, 0.4),
            (1, 3),
            (1.5, 4),
        )
        traits = cls(*(rng.uniform(*bounds) for bounds in ranges))
        return replace(traits, heave=traits.heave * heave_scale)

    def steady_area_m2(self, flow_nl_min: float, plugs: int = 1) -> float:
        lift = max(flow_nl_min - self.opening_nl_min, 0) / (500 - self.opening_nl_min)
        return min(self.area_at_500_m2 * math.pow(lift, self.power), _BATH_SHARE * _BATH_M2 / plugs)


class Plug:
    def __init__(self, traits: Traits, seed: int, plugs: int = 1) -> None:
        self.traits, self._rng, self._plugs = traits, random.Random(seed), plugs
        self.trouble: Trouble | None = None
        self.gas = Gas()
        self.mean_area_m2 = self.area_m2 = 0.0
        """Without the heaving, and with it."""
        self._rising: deque[tuple[float, float]] = deque([(0.0, 0.0)])
        self._time_s = self._heave = 0.0
        self._open = self._was_blocked = False

    def step(self, applied_nl_min: float, elapsed_s: float) -> None:
        traits, blocked = self.traits, self.trouble is Trouble.BLOCKED
        self._time_s += elapsed_s
        wanted = min(applied_nl_min, _BLOCKED_NL_MIN) if blocked else applied_nl_min
        flow = _lagged(self.gas.flow_nl_min, wanted, elapsed_s, traits.flow_lag_s)
        if self._was_blocked and not blocked:  # the line empties into the steel
            flow = _SURGE_SHARE * applied_nl_min
        self._was_blocked = blocked
        through = flow * (1 - _LEAKED_SHARE * (self.trouble is Trouble.LEAK))
        pressure = _STEEL_BAR + traits.plug_bar_at_500 * through / 500 if flow > 1 else 0
        pressure = (
            0.97 * SUPPLY_BAR if blocked else 0.9 if self.trouble is Trouble.LEAK else pressure
        )
        self.gas = Gas(applied_nl_min, flow, pressure)
        self._rising.append((self._time_s + traits.dead_s, through))
        while len(self._rising) > 1 and self._rising[1][0] <= self._time_s:
            self._rising.popleft()
        self._stir(self._rising[0][1], elapsed_s)

    def _stir(self, surfacing_nl_min: float, elapsed_s: float) -> None:
        traits = self.traits
        breaking = traits.opening_nl_min * (1 if self._open else traits.crust_factor)
        self._open = surfacing_nl_min > (
            _THICK_CRUST_NL_MIN if self.trouble is Trouble.CRUST else breaking
        )
        steady_m2 = traits.steady_area_m2(surfacing_nl_min, self._plugs) * self._open
        self.mean_area_m2 = _lagged(self.mean_area_m2, steady_m2, elapsed_s, traits.eye_lag_s)
        keep = math.exp(-elapsed_s / traits.heave_s)
        self._heave = keep * self._heave + math.sqrt(1 - keep**2) * self._rng.gauss()
        self.area_m2 = self.mean_area_m2 * max(1 + traits.heave * self._heave, 0)


def _lagged(value: float, toward: float, elapsed_s: float, lag_s: float) -> float:
    return toward + (value - toward) * math.exp(-elapsed_s / lag_s)
