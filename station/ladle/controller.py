"""The ladle's five modes, round one loop for each plug. It does no I/O, and time is an argument."""

import math
from dataclasses import replace

from station.ladle.loop import Loop
from station.ladle.plug_faults import Gas
from station.ladle.settings import MAX_AREA_M2, LadleSettings, Phase
from station.ladle.state import Mode, PlugStatus, Sight, Stand, Status

MAX_SIGHT_AGE_S = 1.0
CLEAR_FOR_S = 2.0
"""A gap in the smoke is not yet a view."""
REQUEST_FRESH_S = 5.0
_LONGEST_STEP_S = 1.0
_NEVER = -math.inf


class Controller:
    def __init__(self, settings: LadleSettings) -> None:
        self._settings, self.mode, self._why_fallback = settings, Mode.OFF, ""
        self._loops = self._new_loops()
        self._sight = Sight(_NEVER, doubt="no frame yet")
        self._trusted_s = self._doubted_s = self._requested_s = _NEVER
        self._stepped_s: float | None = None
        self._sight_is_new = False
        self._blind_s = self._phase_s = self._uncontrolled_s = 0.0
        self._phase_number: int | None = None
        self._request_seen_low = self._off_at_screen = self._held_at_screen = False

    def see(self, sight: Sight) -> None:
        possible = all(0 <= area_m2 <= MAX_AREA_M2 for area_m2 in sight.areas_m2)
        if sight.doubt is None and not (possible and len(sight.areas_m2) == len(self._loops)):
            sight = replace(sight, doubt="the measured area is impossible")
        self._sight, self._sight_is_new = sight, True
        if sight.doubt is None:
            self._trusted_s = sight.taken_s
        else:
            self._doubted_s = max(self._doubted_s, sight.taken_s)

    def ask(self, mode: Mode, now_s: float) -> None:
        """From the screen. Auto also needs the PLC's AutoRequest."""
        self._off_at_screen = mode is Mode.OFF
        self._held_at_screen = mode is Mode.HOLD and self.mode in (Mode.AUTO, Mode.HOLD)
        self._requested_s = now_s if mode is Mode.AUTO else _NEVER
        if mode is Mode.ADVISORY and self.mode.sets_the_flow:
            self.mode = Mode.ADVISORY

    def begin_heat(self) -> None:
        """Nothing that was learnt of the last ladle holds for this one."""
        self._loops, self.mode, self._phase_number = self._new_loops(), Mode.OFF, None

    def step(
        self,
        stand: Stand | None,
        now_s: float,
        stopped: str | None = None,
        barred: str | None = None,
    ) -> Status:
        """`stand` is None without a PLC. `stopped` says why Off, and `barred` why not Auto."""
        before_s = now_s if self._stepped_s is None else self._stepped_s
        self._stepped_s, elapsed_s = now_s, min(max(now_s - before_s, 0), _LONGEST_STEP_S)
        if now_s - before_s > _LONGEST_STEP_S:  # the PLC will have gone back to its own flow
            stand = None
        self._note_request(stand, now_s)
        halted = stopped or _why_off(stand)
        stopped = halted or ("switched off at the screen" if self._off_at_screen else None)
        stand = stand or Stand()
        phase = self._settings.phases.get(stand.phase)
        self._phase_s = (
            self._phase_s + elapsed_s if stand.phase == self._phase_number and not stopped else 0
        )
        self._phase_number = stand.phase
        doubt = self._doubt(now_s)
        self._blind_s = self._blind_s + elapsed_s if doubt and self.mode is Mode.HOLD else 0.0
        if phase is None:
            barred = barred or f"the recipe has no phase {stand.phase}"
        elif not stand.auto_request:
            barred = barred or "the PLC does not ask for Auto"
        pause = (
            doubt or _why_held(stand) or ("held at the screen" if self._held_at_screen else None)
        )
        was = self.mode
        self.mode = self._next_mode(stopped, barred, pause, now_s)
        target_m2 = _target_m2(stand, phase)
        self._uncontrolled_s += elapsed_s
        for loop, area_m2, gas in zip(self._loops, self._areas_m2(doubt), stand.gas, strict=False):
            loop.observe(area_m2, Gas() if halted else gas, target_m2, elapsed_s)
            self._drive(loop, was, phase, target_m2, gas, elapsed_s)
        if self._sight_is_new or was is not Mode.AUTO:
            self._sight_is_new, self._uncontrolled_s = False, 0.0
        why = {
            Mode.OFF: stopped,
            Mode.ADVISORY: barred or pause or "waiting for a fresh request for Auto",
            Mode.HOLD: pause,
            Mode.FALLBACK: self._why_fallback,
        }.get(self.mode)
        plugs = zip(self._loops, stand.gas, strict=False)
        return Status(
            self.mode,
            why or "",
            phase,
            self._phase_s,
            target_m2,
            tuple(self._plug_status(loop, gas, phase, target_m2, doubt) for loop, gas in plugs),
            doubt,
            bool(doubt) and self._sight.occluded,
            now_s - self._trusted_s,
            halted or barred or doubt or _why_held(stand),
        )

    def _new_loops(self) -> list[Loop]:
        return [Loop(self._settings) for _ in range(self._settings.view.plug_count)]

    def _note_request(self, stand: Stand | None, now_s: float) -> None:
        if stand is None or not stand.auto_request:
            self._requested_s = _NEVER
        elif self._request_seen_low:
            self._requested_s = now_s
        self._request_seen_low = stand is not None and not stand.auto_request

    def _doubt(self, now_s: float) -> str | None:
        if self._sight.doubt:
            return self._sight.doubt
        if not 0 <= now_s - self._sight.taken_s <= MAX_SIGHT_AGE_S:
            self._doubted_s = now_s
            return "no fresh frame"
        return "the view is clearing" if now_s - self._doubted_s < CLEAR_FOR_S else None

    def _next_mode(
        self, stopped: str | None, barred: str | None, pause: str | None, now_s: float
    ) -> Mode:
        if stopped or barred:
            self._held_at_screen = False
            if self.mode.sets_the_flow:
                self._requested_s = _NEVER
            return Mode.OFF if stopped else Mode.ADVISORY
        if self.mode is Mode.HOLD and self._blind_s >= self._settings.blind_s:
            self._why_fallback = f"blind for {self._settings.blind_s:g} s: {pause}"
            self._requested_s, self._held_at_screen = _NEVER, False
            return Mode.FALLBACK
        requested = now_s - self._requested_s <= REQUEST_FRESH_S
        if self.mode in (Mode.AUTO, Mode.HOLD) or (requested and not pause):
            self._requested_s = _NEVER
            return Mode.HOLD if pause else Mode.AUTO
        return Mode.FALLBACK if self.mode is Mode.FALLBACK else Mode.ADVISORY

    def _areas_m2(self, doubt: str | None) -> tuple[float | None, ...]:
        areas_m2, plugs = self._sight.areas_m2, len(self._loops)
        if doubt:
            return (None,) * plugs
        # Equal relative errors move both flows by equal shares, which keeps their ratio.
        return (sum(areas_m2) / plugs,) * plugs if self._sight.merged else areas_m2

    def _drive(
        self,
        loop: Loop,
        was: Mode,
        phase: Phase | None,
        target_m2: float,
        gas: Gas,
        elapsed_s: float,
    ) -> None:
        if phase is None or not self.mode.sets_the_flow:
            loop.track(gas.applied_nl_min)
        elif self.mode is Mode.HOLD:
            loop.lower_to(phase.ceiling_flow, phase, elapsed_s)
        elif self.mode is Mode.FALLBACK:
            loop.lower_to(phase.fixed_flow, phase, elapsed_s)
        elif was is Mode.AUTO:
            if self._sight_is_new:  # so that nothing moves once the frames have stopped
                loop.control(phase, target_m2, gas, min(self._uncontrolled_s, _LONGEST_STEP_S))
        else:
            loop.take_over(gas.applied_nl_min, phase, target_m2, afresh=was is not Mode.HOLD)

    def _plug_status(
        self, loop: Loop, gas: Gas, phase: Phase | None, target_m2: float, doubt: str | None
    ) -> PlugStatus:
        area_m2, setpoint = None if doubt else loop.area_m2, loop.setpoint_nl_min
        in_phase = phase if self.mode is not Mode.OFF else None
        advises = in_phase and area_m2 is not None and self.mode is Mode.ADVISORY
        return PlugStatus(
            area_m2,
            setpoint,
            loop.advice_nl_min(in_phase, target_m2) if in_phase and advises else None,
            gas,
            loop.fault if in_phase else None,
            at_min=bool(in_phase and self.mode.sets_the_flow and setpoint <= in_phase.min_flow),
            at_max=bool(in_phase and self.mode.sets_the_flow and setpoint >= in_phase.ceiling_flow),
            too_large=bool(in_phase and (area_m2 or 0) > in_phase.too_large_m2),
        )


def _why_off(stand: Stand | None) -> str | None:
    if stand is None:
        return "no link to the PLC"
    if not stand.present:
        return "no ladle is in the stand"
    return None if stand.gas_on else "the gas is off"


def _why_held(stand: Stand) -> str | None:
    if stand.bypass:
        return "the bypass is open"
    return "the PLC asks to hold" if stand.hold else None


def _target_m2(stand: Stand, phase: Phase | None) -> float:
    if phase is None:
        return stand.target_m2
    return min(stand.target_m2, phase.too_large_m2) or phase.target_m2
