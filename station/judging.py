"""The verdict that leaves the station: the image's own, unless something objects."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from station.cameras.camera import CameraInfo, Frame, MissingFrames
from station.frame_queue import NO_TIME
from station.inspection.inspector import Inspector
from station.inspection.part_views import PartViews
from station.inspection.result import Result, Verdict
from station.lighting.watch import Drift
from station.plc.results import Answer, VerdictCode
from station.plc.signals import MAX_COUNT
from station.snapshot import Loaded
from station.triggers import Trigger

CANNOT_RECORD = "no part may pass while the records cannot be written"
_CODES = {
    Verdict.PASS: VerdictCode.PASS,
    Verdict.FAIL: VerdictCode.FAIL,
    Verdict.NOT_INSPECTED: VerdictCode.NOT_INSPECTED,
}


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    overruled: bool = False
    """Decided by something that is not in the image."""
    dropped: bool = False
    view: int | None = None
    inspect_ms: float | None = None

    def overrule(self, reason: str, verdict: Verdict = Verdict.NOT_INSPECTED) -> Outcome:
        result = replace(self.result, verdict=verdict, reason=reason)
        return replace(self, result=result, overruled=True)


def refusal(item: Frame | MissingFrames, reason: str) -> Outcome:
    result = Result(Verdict.NOT_INSPECTED, reason, item.source, item.number)
    return Outcome(result, overruled=True, dropped=reason == NO_TIME)


class Judge:
    """For one loaded recipe, on the inspection thread."""

    def __init__(
        self,
        inspector: Inspector,
        loaded: Loaded,
        cannot_record: Callable[[], str | None],
        view_timeout_s: float,
    ) -> None:
        self._inspector, self._loaded, self._cannot_record = inspector, loaded, cannot_record
        self._views = PartViews(loaded.views, view_timeout_s)
        self._usual_ms = 0.0
        margin = loaded.calibration.margin if loaded.calibration else None
        self._drift = margin and Drift(margin)

    @property
    def light_drift(self) -> str | None:
        return self._drift.cause if self._drift else None

    def judge(self, frame: Frame, info: CameraInfo, deadline_ms: float | None) -> Outcome:
        def age_ms() -> float:
            return (time.perf_counter() - frame.arrived_s) * 1000

        trigger, view = frame.trigger, self._view(frame.trigger)
        if trigger and trigger.settings_checksum != self._loaded.checksum:
            return refusal(frame, "the recipe changed after the trigger")
        if trigger and trigger.id and trigger.view > 1 and not self._loaded.views:
            return refusal(frame, f"the PLC sent View {trigger.view}, but the recipe has one view")
        if stale := self._loaded.stale_calibration(info):
            return refusal(frame, stale)
        calibration = self._loaded.calibration if info.file_per_frame else None
        if calibration and (other := calibration.camera.mismatch_of_file(Path(frame.source))):
            return refusal(frame, other)
        if frame.frozen:
            return refusal(frame, "image frozen: identical to the one before")
        # Under overload every frame would start just in time and end just too late.
        if deadline_ms and age_ms() > max(deadline_ms - 3 * self._usual_ms, deadline_ms / 2):
            return refusal(frame, NO_TIME)
        started_ms = age_ms()
        result = self._inspector.inspect(frame.pixels, frame.source, frame.number, view)
        if self._drift and result.light:
            self._drift.add(result.light, view)
        outcome = Outcome(result, view=view, inspect_ms=age_ms() - started_ms)
        self._usual_ms += (age_ms() - started_ms - self._usual_ms) / 8
        if deadline_ms is not None and age_ms() > deadline_ms:
            late = f"verdict too late: {age_ms():.0f} ms, limit {deadline_ms:g}"
            return replace(outcome.overrule(late), dropped=True)
        if result.verdict is not Verdict.PASS:
            return outcome
        if self._cannot_record() and not result.eye:  # argon is no part; it goes on
            return outcome.overrule(CANNOT_RECORD)
        if trigger is None or view is None:
            return outcome
        self.void_interrupted_part(trigger.interruption_count, trigger.accepted_s)
        if objection := self._views.objection(trigger.part_id, view):
            return outcome.overrule(objection[1], objection[0])
        reason = f"view {view} of {self._loaded.views}: {result.reason}"
        return replace(outcome, result=replace(result, reason=reason))

    def answer(self, outcome: Outcome) -> Answer:
        result = outcome.result
        if result.eye or (
            result.verdict is Verdict.PASS and outcome.view not in (None, self._loaded.views)
        ):
            return Answer(VerdictCode.NONE)
        worst = self._loaded.classes.index(result.rejected[0].class_name) if result.rejected else 0
        return Answer(_CODES[result.verdict], worst, min(len(result.rejected), MAX_COUNT))

    def settle(self, trigger: Trigger | None, outcome: Outcome) -> Outcome:
        """Call it with what the PLC was told, also for a frame that never came."""
        view = self._view(trigger)
        if trigger is None or view is None:
            return outcome
        self._views.note(
            trigger.part_id, view, outcome.result, trigger.interruption_count, trigger.accepted_s
        )
        return replace(outcome, view=view)

    def void_interrupted_part(self, interruption_count: int, now_s: float) -> str | None:
        """Return the reason if this call voids a part that has views still to come."""
        return self._views.void_if_interrupted(interruption_count, now_s)

    def begin_heat(self) -> None:
        self._inspector.begin_heat()

    def close(self) -> None:
        self._inspector.close()

    def _view(self, trigger: Trigger | None) -> int | None:
        return trigger.view if trigger and trigger.id and self._loaded.views else None
