"""One simulated heat, faster than real time: under the controller, an operator or a fixed flow."""

import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, Protocol

from station.ladle.controller import Controller
from station.ladle.settings import LadleSettings, Phase
from station.ladle.state import Mode, Sight, Stand
from station.simulation.ladle.plant import Plug, Traits, Trouble

STEP_S = 0.5
LEAD_S, PHASE_S = 20.0, 300.0
"""The gas runs at the first phase's fixed flow for LEAD_S, and then each phase has PHASE_S."""
Eyes = Callable[[Sequence[float], float], Sight | None]
"""From the true areas and the time to what is seen; None if no frame comes."""
_LOOK_EVERY_S, _LOOK_S, _MISJUDGEMENT = 30.0, 3.0, 0.15
_TOLERATED_SHARE, _SMALL_STEP_NL_MIN = 0.2, 25.0


@dataclass(frozen=True, slots=True)
class Moment:
    time_s: float
    phase: Phase
    mode: Mode
    blind: bool
    fault: str | None
    applied_nl_min: tuple[float, ...]
    flows_nl_min: tuple[float, ...]
    mean_areas_m2: tuple[float, ...]
    areas_m2: tuple[float, ...]


@dataclass(frozen=True)
class Spell:
    """Something that goes wrong for a while."""

    trouble: Trouble | None = None
    start_s: float = 0.0
    end_s: float = 0.0

    def covers(self, time_s: float) -> bool:
        return self.start_s <= time_s < self.end_s


NO_SPELL = Spell()


class Decision(NamedTuple):
    flows_nl_min: list[float]
    mode: Mode = Mode.OFF
    blind: bool = False
    fault: str | None = None


class Pilot(Protocol):
    def flows(self, stand: Stand, plugs: Sequence[Plug], time_s: float) -> Decision:
        """Called once a step."""


def true_sight(areas_m2: Sequence[float], time_s: float) -> Sight:
    return Sight(time_s, tuple(areas_m2))


@dataclass
class FixedFlow:
    settings: LadleSettings

    def flows(self, stand: Stand, plugs: Sequence[Plug], time_s: float) -> Decision:
        return Decision([self.settings.phases[stand.phase].fixed_flow] * len(plugs))


class Automatic:
    """The controller, with a PLC that keeps the fixed flow whenever no set-point is valid."""

    def __init__(self, settings: LadleSettings, eyes: Eyes = true_sight) -> None:
        self._controller, self._eyes, self._fixed = Controller(settings), eyes, FixedFlow(settings)

    def flows(self, stand: Stand, plugs: Sequence[Plug], time_s: float) -> Decision:
        if sight := self._eyes([plug.area_m2 for plug in plugs], time_s):
            self._controller.see(sight)
        status = self._controller.step(stand, time_s)
        flows = [plug.setpoint_nl_min for plug in status.plugs]
        if not status.mode.sets_the_flow:
            flows = self._fixed.flows(stand, plugs, time_s)[0]
        fault = next((plug.fault for plug in status.plugs if plug.fault), None)
        return Decision(flows, status.mode, bool(status.doubt), fault)


@dataclass
class Operator:
    """Starts each phase at its fixed flow and watches for 3 s in every 30, judging to 15 %.

    An eye that looks over a fifth off gets a step of 25 NL/min, and one over half off, 50.
    """

    settings: LadleSettings
    rng: random.Random
    _phase: int | None = None
    _flows: list[float] = field(default_factory=list)
    _looked_s: float = 0.0
    _seen: deque[list[float]] = field(default_factory=lambda: deque(maxlen=round(_LOOK_S / STEP_S)))

    def flows(self, stand: Stand, plugs: Sequence[Plug], time_s: float) -> Decision:
        phase = self.settings.phases[stand.phase]
        self._seen.append([plug.area_m2 for plug in plugs])
        if stand.phase != self._phase:
            self._phase, self._looked_s = stand.phase, time_s
            self._flows = [phase.fixed_flow] * len(plugs)
        elif time_s - self._looked_s >= _LOOK_EVERY_S:
            self._looked_s = time_s
            seen_m2 = map(fmean, zip(*self._seen, strict=True))
            self._flows = [
                self._corrected(*pair, phase) for pair in zip(self._flows, seen_m2, strict=True)
            ]
        return Decision(self._flows)

    def _corrected(self, flow_nl_min: float, area_m2: float, phase: Phase) -> float:
        error = 1 - area_m2 * self.rng.gauss(1, _MISJUDGEMENT) / phase.target_m2
        steps = (abs(error) > _TOLERATED_SHARE) + (abs(error) > 0.5)
        flow_nl_min += _SMALL_STEP_NL_MIN * steps * (1 if error > 0 else -1)
        return min(max(flow_nl_min, phase.min_flow), phase.ceiling_flow)


def run_heat(
    settings: LadleSettings,
    pilot: Pilot,
    traits: Sequence[Traits],
    seed: int,
    spell: Spell = NO_SPELL,
) -> list[Moment]:
    """Through the recipe's phases in turn. The spell's trouble befalls the first plug."""
    plugs = [Plug(own, 2 * seed + place, len(traits)) for place, own in enumerate(traits)]
    numbers, course = list(settings.phases), []
    for step in range(round((LEAD_S + PHASE_S * len(numbers)) / STEP_S)):
        time_s = step * STEP_S - LEAD_S
        number = numbers[int(max(time_s, 0) // PHASE_S)]
        gas = tuple(plug.gas for plug in plugs)
        stand = Stand(True, True, auto_request=time_s >= 0, phase=number, gas=gas)
        flows, mode, blind, fault = pilot.flows(stand, plugs, time_s)
        plugs[0].trouble = spell.trouble if spell.covers(time_s) else None
        for plug, flow_nl_min in zip(plugs, flows, strict=True):
            plug.step(flow_nl_min, STEP_S)
        measured = zip(
            *((p.gas.flow_nl_min, p.mean_area_m2, p.area_m2) for p in plugs), strict=True
        )
        course.append(
            Moment(time_s, settings.phases[number], mode, blind, fault, tuple(flows), *measured)
        )
    return [moment for moment in course if moment.time_s >= 0]
