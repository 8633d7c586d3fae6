"""Waiting for frames, which the camera sends by itself or only when it is asked."""

import time

from station.cameras.camera import CameraLostError, Frame, MissingFrames
from station.cameras.genicam.configuration import frame_period_s
from station.cameras.genicam.driver_errors import DRIVER_ERRORS, describe
from station.cameras.genicam.frame_ids import GapCounter
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.stream import Stream

POLL_INTERVAL_S = 0.001
PROBE_INTERVAL_S = 1.0
PATIENCE_S = 2.0
PATIENCE_PERIODS = 3
MAX_UNANSWERED_TRIGGERS = 3

_LOSSES: tuple[type[Exception], ...] = (CameraLostError, *DRIVER_ERRORS)
_NO_FRAMES_ADVICE = "For GigE, check the firewall and that the packet size fits the network's MTU."


class SelfPaced:
    """Free run or hardware trigger: every frame counts, so gaps in their ids are reported."""

    def __init__(self, stream: Stream, nodes: Nodes, gaps: GapCounter, free_run: bool) -> None:
        self._stream = stream
        self._nodes = nodes
        self._gaps = gaps
        self._free_run = free_run
        self._after_gap: Frame | MissingFrames | None = None
        self._heard_s = self._probed_s = time.monotonic()

    def grab(self, timeout_s: float) -> Frame | MissingFrames | None:
        if held := self._after_gap:
            self._after_gap = None
            return held
        arrival = _wait(self._stream, timeout_s)
        if arrival is None:
            self._check_silence()
            return None
        self._heard_s = time.monotonic()
        if arrival.number is None:
            self._gaps.note_frame_without_id()
        elif lost := self._gaps.lost_before(arrival.number):
            self._after_gap = arrival
            return MissingFrames(f"lost before frame {arrival.number}", arrival.source, lost)
        return arrival

    def _check_silence(self) -> None:
        now_s = time.monotonic()
        if now_s - max(self._heard_s, self._probed_s) < PROBE_INTERVAL_S:
            return
        self._probed_s = now_s
        self._nodes.probe()
        silence_s = now_s - self._heard_s
        if self._free_run and _overdue(self._nodes, silence_s):
            raise CameraLostError(
                f"The camera answers but has sent no frame for {silence_s:.1f} s. "
                + _NO_FRAMES_ADVICE
            )


class SoftwareTriggered:
    """Each trigger ends in exactly one frame or one report, so gaps in the ids add nothing."""

    def __init__(self, stream: Stream, nodes: Nodes, source: str) -> None:
        self._stream = stream
        self._nodes = nodes
        self._source = source
        self._fired_s: float | None = None
        self._unanswered = 0
        self._failure: Exception | None = None

    def grab(self, timeout_s: float) -> Frame | MissingFrames | None:
        if self._failure:
            raise self._failure
        if self._fired_s is None:
            self._stream.drain()
            self._nodes.execute("TriggerSoftware")
            self._fired_s = time.monotonic()
        try:
            outcome = self._await_answer(self._fired_s, timeout_s)
        except _LOSSES as error:
            # The open trigger is reported first; the next grab raises.
            self._failure = error
            outcome = MissingFrames(f"trigger not answered: {describe(error)}", self._source)
        if outcome:
            self._fired_s = None
        return outcome

    def _await_answer(self, fired_s: float, timeout_s: float) -> Frame | MissingFrames | None:
        if arrival := _wait(self._stream, timeout_s):
            self._unanswered = 0
            return arrival
        waited_s = time.monotonic() - fired_s
        if not _overdue(self._nodes, waited_s):
            return None
        self._nodes.probe()
        self._unanswered += 1
        if self._unanswered >= MAX_UNANSWERED_TRIGGERS:
            raise CameraLostError(
                f"The camera sent no frame for {self._unanswered} triggers in a row. "
                + _NO_FRAMES_ADVICE
            )
        return MissingFrames(f"trigger not answered in {waited_s:.1f} s", self._source)


def _wait(stream: Stream, timeout_s: float) -> Frame | MissingFrames | None:
    # Not monotonic, whose steps of 16 ms on Windows would hold up a Pass pulse.
    deadline_s = time.perf_counter() + timeout_s
    while (arrival := stream.poll()) is None and time.perf_counter() < deadline_s:
        time.sleep(POLL_INTERVAL_S)
    return arrival


def _overdue(nodes: Nodes, waited_s: float) -> bool:
    # The period is read afresh, since automatic exposure changes it; but only once it matters.
    late_s = waited_s - PATIENCE_S
    return late_s > 0 and late_s > PATIENCE_PERIODS * frame_period_s(nodes)
