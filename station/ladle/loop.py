"""One plug's PI loop, from its eye's area to its flow. Time is an argument.

The gains are relative, since a ladle that needs more gas also needs larger steps of it. The
integral is brisk after each change and then calms down, since the eye heaves by up to a third.
"""

import math

from station.ladle.plug_faults import Diagnosis, Gas, PlugFault
from station.ladle.settings import LadleSettings, Phase

_BRISK_S, _CALM_SHARE = 100.0, 0.12
_UPSET_SHARE, _UPSET_S = 0.35, 15.0
"""An error this large for this long is no heaving, and makes the integral brisk again."""
_CLOSED_SHARE = 0.08
_FLOW_FOR_AREA_POWER = 0.4
"""How the flow follows a new target at once: a little less than a usual ladle needs."""
_CUT_BACK_SHARE, _CUT_BACK_S = 0.7, 20.0
_UNAPPLIED_NL_MIN = 60.0


class Loop:
    def __init__(self, settings: LadleSettings) -> None:
        self._settings, self._tuning = settings, settings.tuning
        self._diagnosis = Diagnosis(settings)
        self.area_m2: float | None = None
        """Filtered."""
        self.setpoint_nl_min = 0.0
        self._integral_nl_min = self._target_m2 = 0.0
        self._settled_s = self._upset_s = self._closed_s = self._cut_back_s = 0.0

    @property
    def fault(self) -> PlugFault | None:
        sought_in_vain = self._closed_s >= self._settings.seek_s
        return self._diagnosis.fault or (PlugFault.NO_EYE if sought_in_vain else None)

    def observe(self, area_m2: float | None, gas: Gas, target_m2: float, elapsed_s: float) -> None:
        """Without an area, the filter stands still: not seeing is not seeing nothing."""
        if area_m2 is not None:
            before_m2 = area_m2 if self.area_m2 is None else self.area_m2
            keep = math.exp(-elapsed_s / self._tuning.filter_s)
            self.area_m2 = area_m2 + keep * (before_m2 - area_m2)
        self._cut_back_s = max(self._cut_back_s - elapsed_s, 0)
        if self._diagnosis.update(gas, (self.area_m2 or 0) < 0.8 * target_m2, elapsed_s):
            self._integral_nl_min = _CUT_BACK_SHARE * self.setpoint_nl_min
            self._cut_back_s, self._settled_s = _CUT_BACK_S, 0.0

    def track(self, applied_nl_min: float) -> None:
        self.setpoint_nl_min = applied_nl_min
        self._closed_s = self._cut_back_s = 0.0

    def take_over(
        self, applied_nl_min: float, phase: Phase, target_m2: float, afresh: bool
    ) -> None:
        """From the flow that the PLC applies, so that nothing jumps; after Hold, from no more
        than was held, since a bypass burst is no flow to go on with.
        """
        start_nl_min = applied_nl_min or phase.min_flow
        if afresh:
            self._target_m2, self._settled_s, self._closed_s = target_m2, 0.0, 0.0
        self.setpoint_nl_min = start_nl_min if afresh else min(start_nl_min, self.setpoint_nl_min)
        if not self._cut_back_s:
            self._integral_nl_min = self.setpoint_nl_min / (1 + self._proportional(self._target_m2))

    def advice_nl_min(self, phase: Phase, target_m2: float) -> float:
        ratio = target_m2 / max(self.area_m2 or 0, target_m2 / 4)
        advice = (self.setpoint_nl_min or phase.min_flow) * math.pow(ratio, _FLOW_FOR_AREA_POWER)
        return min(max(advice, phase.min_flow), phase.ceiling_flow)

    def control(self, phase: Phase, target_m2: float, gas: Gas, elapsed_s: float) -> None:
        if target_m2 != self._target_m2:
            self._integral_nl_min *= (target_m2 / self._target_m2) ** _FLOW_FOR_AREA_POWER
            if abs(target_m2 / self._target_m2 - 1) > 0.1:
                self._settled_s = self._closed_s = 0.0
            self._target_m2 = target_m2
        error = self._error(target_m2)
        self._keep_time(error, phase, elapsed_s)
        highest = self._highest_nl_min(phase, gas)
        lowest = min(phase.min_flow, highest)
        if self._diagnosis.suspicion is PlugFault.BLOCKED:
            lowest = highest
        briskness = max(1 / (1 + (self._settled_s / _BRISK_S) ** 3), _CALM_SHARE)
        rate_per_s = self._tuning.integral_per_s * briskness * error
        integral = self._integral_nl_min + rate_per_s * self.setpoint_nl_min * elapsed_s
        self._integral_nl_min = min(max(integral, lowest), highest)
        wanted = self._integral_nl_min * (1 + self._proportional(target_m2))
        self._move_to(min(max(wanted, lowest), highest), elapsed_s)

    def lower_to(self, flow_nl_min: float, phase: Phase, elapsed_s: float) -> None:
        """Never up."""
        self._move_to(
            min(flow_nl_min, self.setpoint_nl_min, self._cut_back_nl_min(phase)), elapsed_s
        )

    def _cut_back_nl_min(self, phase: Phase) -> float:
        cut_nl_min = max(min(self._integral_nl_min, phase.fixed_flow), phase.min_flow)
        return cut_nl_min if self._cut_back_s else math.inf

    def _error(self, target_m2: float) -> float:
        error = max(1 - (self.area_m2 or 0) / target_m2, -1)
        return math.copysign(max(abs(error) - self._tuning.dead_band, 0), error)

    def _proportional(self, target_m2: float) -> float:
        return self._tuning.proportional * self._error(target_m2)

    def _keep_time(self, error: float, phase: Phase, elapsed_s: float) -> None:
        closed = (self.area_m2 or 0) < _CLOSED_SHARE * self._target_m2 and not phase.soft
        if not closed:
            self._closed_s = 0.0
        elif not self._diagnosis.suspicion:
            self._closed_s += elapsed_s
        self._upset_s = self._upset_s + elapsed_s if abs(error) > _UPSET_SHARE else 0.0
        self._settled_s += elapsed_s
        if self._upset_s > _UPSET_S:
            self._settled_s = min(self._settled_s, _BRISK_S / 2)

    def _highest_nl_min(self, phase: Phase, gas: Gas) -> float:
        ceilings = [phase.ceiling_flow, self._cut_back_nl_min(phase)]
        unapplied = self.setpoint_nl_min > gas.applied_nl_min + _UNAPPLIED_NL_MIN
        if self._diagnosis.suspicion or unapplied:
            ceilings.append(self.setpoint_nl_min)
        if self.fault is PlugFault.NO_EYE:
            ceilings.append(phase.fixed_flow)
        return min(ceilings)

    def _move_to(self, flow_nl_min: float, elapsed_s: float) -> None:
        now, tuning = self.setpoint_nl_min, self._tuning
        lowest, highest = now - tuning.fall_per_s * elapsed_s, now + tuning.rise_per_s * elapsed_s
        self.setpoint_nl_min = min(max(flow_nl_min, lowest), highest)
