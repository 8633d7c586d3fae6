"""What has happened in a run: results in, counts and alarms out. Time is an argument."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from calibration.pixels import Image
from station.alarms import AlarmBoard, AlarmEvent, AlarmKind
from station.inspection.result import Result, Verdict
from station.snapshot import Judged
from station.tally import Tally

KEPT_REJECTS = 6
_KEPT_REJECT_BYTES = 256 * 2**20
_NOT_INSPECTED_RUN = 3
_CALM_S = 5.0
"""A fault that comes and goes must stay away this long to clear, so that it does not chatter."""


@dataclass(frozen=True, slots=True)
class Moment:
    steady_s: float
    """For durations: it never jumps."""
    epoch_s: float
    """For people."""


class Ledger:
    def __init__(
        self, reject_run: int, on_alarm: Callable[[AlarmEvent], None] = lambda _: None
    ) -> None:
        self.tally = Tally()
        self.alarms = AlarmBoard(on_alarm)
        self.latest: Judged | None = None
        self.latest_s = 0.0
        self.rejects: deque[Judged] = deque(maxlen=KEPT_REJECTS)
        self._reject_run = reject_run
        self._last_seen_s: dict[AlarmKind, float] = {}

    def record(
        self,
        result: Result,
        now: Moment,
        pixels: Image | None = None,
        latency_ms: float | None = None,
        count: int = 1,
        dropped: bool = False,
        part: str = "",
        subject: Literal["parts", "strip", "ladle"] = "parts",
    ) -> None:
        tally = self.tally
        tally.add(result.verdict, now.steady_s, count, dropped)
        if latency_ms is not None:
            tally.add_latency(latency_ms)
        self.latest = Judged(part, result, pixels, now.epoch_s, latency_ms)
        self.latest_s = now.steady_s
        if result.verdict is not Verdict.PASS and pixels is not None:
            self._keep_reject(self.latest, pixels)
        run = f"{tally.failed_in_a_row} parts failed with no pass between"
        # Smoke over a ladle is usual, and has alarms of its own.
        unusable = tally.not_inspected_in_a_row >= _NOT_INSPECTED_RUN and subject != "ladle"
        self._watch(AlarmKind.OVERLOADED, dropped, f"{tally.counts.dropped} frames dropped", now)
        if not dropped:
            self._watch(AlarmKind.NOT_INSPECTING, unusable, result.reason, now)
        # One defect on a web fails frame after frame.
        rejecting = tally.failed_in_a_row >= self._reject_run and subject != "strip"
        self._watch(AlarmKind.REJECT_RUN, rejecting, run, now)

    def _keep_reject(self, judged: Judged, pixels: Image) -> None:
        # A dead lamp must not push out the real rejects: only a fault's first frame is kept.
        if judged.result.verdict is Verdict.FAIL or self.tally.not_inspected_in_a_row == 1:
            self.rejects.appendleft(judged)
        while len(self.rejects) > max(1, _KEPT_REJECT_BYTES // pixels.nbytes):
            self.rejects.pop()

    def _watch(self, kind: AlarmKind, holds: bool, cause: str, now: Moment) -> None:
        if holds:
            self._last_seen_s[kind] = now.steady_s
            self.alarms.report(kind, cause, now.epoch_s)
        elif now.steady_s - self._last_seen_s.get(kind, now.steady_s) >= _CALM_S:
            del self._last_seen_s[kind]
            self.alarms.report(kind, None, now.epoch_s)
