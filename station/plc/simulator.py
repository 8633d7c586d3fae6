"""The PLC's side of the handshake, step by step: for commissioning, the demo and tests."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from calibration.errors import UserError
from station.alarms import AlarmKind
from station.plc.handshake import HEARTBEAT_S
from station.plc.ports import LinkError, PlcPort
from station.plc.results import VerdictCode
from station.plc.signals import (
    MAX_COUNT,
    TEST_PATTERN,
    PlcBlock,
    StationBlock,
    WordOrder,
    following,
)

_STATION_SILENCE_S = 1.0
_RECIPE_S = 120.0


class StepFailedError(UserError):
    """The station did not take its next step."""


@dataclass(frozen=True, slots=True)
class Cycle:
    part_id: int
    result: StationBlock
    steps_ms: dict[str, float]
    """From raising Trigger to seeing each signal."""
    objection: str | None
    """Why a PLC that follows the rules would not accept the part."""

    def as_json(self) -> dict[str, Any]:
        result = self.result
        return {
            "part_id": self.part_id,
            "result_id": result.result_id,
            "verdict": VerdictCode(result.verdict).name.lower(),
            "accepted": self.objection is None,
            "objection": self.objection,
            "defect_class": result.defect_class,
            "defect_count": result.defect_count,
            "processing_ms": result.processing_time / 10,
            "steps_ms": self.steps_ms,
        }


class SimulatedPlc:
    def __init__(
        self,
        port: PlcPort,
        order: WordOrder = "high_first",
        scan_s: float = 0.002,
        timeout_s: float = 5,
    ) -> None:
        self._port, self._order, self._scan_s, self._timeout_s = port, order, scan_s, timeout_s
        self.plc, self.station = PlcBlock(), StationBlock()
        self.stopping = threading.Event()
        """Set it from any thread to end a wait with StepFailedError."""
        self._written: PlcBlock | None = None
        self._beat_s = self._heard_s = -float("inf")
        self._problem: str | None = None

    def scan(self, **changes: int) -> StationBlock:
        """One cycle of the PLC. While the link is down it keeps its last values, as a real one."""
        now_s = time.perf_counter()
        if now_s - self._beat_s >= HEARTBEAT_S:
            self._beat_s, changes["plc_heartbeat"] = now_s, following(self.plc.plc_heartbeat)
        self.plc = replace(self.plc, **changes) if changes else self.plc  # type: ignore[arg-type]
        try:
            news = None if self.plc == self._written else self.plc.to_words(self._order)
            station = StationBlock.from_words(self._port.exchange(news), self._order)
        except LinkError as error:
            self._written, self._problem = None, str(error)
            return self.station
        if station.heartbeat != self.station.heartbeat:
            self._heard_s = now_s
        self._written, self.station, self._problem = self.plc, station, None
        return station

    def wait(
        self,
        what: str,
        until: Callable[[StationBlock], object],
        timeout_s: float | None = None,
        **changes: int,
    ) -> StationBlock:
        timeout_s = timeout_s or self._timeout_s
        give_up_s = time.perf_counter() + timeout_s
        self.scan(**changes)
        while self._problem or not until(self.station):
            if time.perf_counter() > give_up_s or self.stopping.wait(self._scan_s):
                raise StepFailedError(f"no {what} within {timeout_s:g} s: {self._diagnosis()}")
            self.scan()
        return self.station

    def idle(self, seconds: float) -> None:
        until_s = time.perf_counter() + seconds
        while (left_s := until_s - time.perf_counter()) > 0:
            if self.stopping.wait(min(left_s, HEARTBEAT_S)):
                return
            if left_s > HEARTBEAT_S:
                self.scan()

    def connect(self) -> StationBlock:
        """Drop every command, wait for the station, and clear whatever was left from before."""
        self.plc = PlcBlock(plc_heartbeat=self.plc.plc_heartbeat, trigger_enable=True)
        self.wait("TestPattern 0x12345678", lambda s: s.test_pattern == TEST_PATTERN)
        self._write_until_seen()
        while self.station.result_valid or self.station.results_queued or self.station.busy:
            self.wait("result of an earlier trigger", lambda s: s.result_valid or not s.busy)
            self.acknowledge()
        return self.station

    def load_recipe(self, number: int) -> None:
        # An earlier RecipeFailed stands until the station has seen this request.
        self._write_until_seen(recipe_request=number, recipe_load=True)
        self._write_until_seen()  # a transport may deliver the echo ahead of the status bits
        done = self.wait("RecipeDone", lambda s: s.recipe_done or s.recipe_failed, _RECIPE_S)
        self._write_until_seen(recipe_load=False)
        if done.recipe_failed:
            raise StepFailedError(f"RecipeFailed for recipe {number}; the station's alarm says why")

    def trigger(self, part_id: int, view: int = 0) -> dict[str, float]:
        """Up to TriggerAck. Returns when Trigger rose and when that was seen, in seconds."""
        self.wait("TriggerReady", lambda s: s.trigger_ready, part_id=part_id, view=view)
        raised_s = time.perf_counter()
        self.wait("TriggerAck", lambda s: s.trigger_ack, trigger=True)
        return {"Trigger": raised_s, "TriggerAck": time.perf_counter()}

    def inspect(self, part_id: int, view: int = 0) -> Cycle:
        seen_s = self.trigger(part_id, view)

        def acquired(station: StationBlock) -> bool:
            # A result may come before TriggerAck has fallen, and is timed as it comes.
            steps = {
                "AcquisitionDone": station.acquisition_done,
                "ResultValid": station.result_valid,
            }
            for name in filter(steps.get, steps):
                seen_s.setdefault(name, time.perf_counter())
            return station.acquisition_done and not station.trigger_ack

        acquired(self.station)
        result = self.wait("AcquisitionDone", acquired, trigger=False)
        if not result.result_valid:
            result = self.wait("ResultValid", lambda s: s.result_valid)
        seen_s.setdefault("ResultValid", time.perf_counter())
        objection = self.objection(part_id)
        self.acknowledge()
        seen_s["Acknowledged"], raised_s = time.perf_counter(), seen_s.pop("Trigger")
        steps_ms = {name: round((time_s - raised_s) * 1000, 1) for name, time_s in seen_s.items()}
        return Cycle(part_id, result, steps_ms, objection)

    def acknowledge(self) -> None:
        self.wait("fall of ResultValid", lambda s: not s.result_valid, result_ack=True)
        self.scan(result_ack=False)

    def objection(self, part_id: int) -> str | None:
        station = self.station
        conditions = {
            "the station's heartbeat stands still": self.hears_station(),
            "not Online": station.online,
            "no Pass": station.result_valid and station.pass_,
            "another PartId": station.part_id == part_id,
            "Simulated": not station.simulated,
        }
        return next((failure for failure, holds in conditions.items() if not holds), None)

    def run_continuously(self, seconds: float, speed_m_min: float = 0) -> dict[str, int]:
        """StripPosition advances from 0 at `speed_m_min`."""
        last = self.wait("Online", lambda s: s.online)
        self.scan(run_continuous=True)
        counts = dict.fromkeys(("results", "rejects", "fails_seen"), 0)
        started_s = time.perf_counter()
        while self.plc.run_continuous or last.busy or last.result_valid:
            if self.stopping.wait(self._scan_s) or not self.hears_station():
                break
            elapsed_s = min(time.perf_counter() - started_s, seconds)
            position_mm = round(elapsed_s * speed_m_min * 1000 / 60) % 2**32
            now = self.scan(
                run_continuous=elapsed_s < seconds, result_ack=last.fail, strip_position=position_mm
            )
            counts["results"] += (now.trigger_id - last.trigger_id) % MAX_COUNT
            counts["rejects"] += (now.reject_count - last.reject_count) % MAX_COUNT
            counts["fails_seen"] += now.fail and not last.fail
            last = now
        self.scan(run_continuous=False, result_ack=False)
        return counts

    def feed(self, period_s: float) -> None:
        """Part after part, until `stopping` is set; it starts afresh after any fault."""
        part_id = 0
        while not self.stopping.is_set():
            with suppress(StepFailedError):
                self.connect()
                self._write_until_seen(error_reset=True)
                self.scan(error_reset=False)
                due_s = time.perf_counter()
                while not self.stopping.is_set():
                    self.inspect(part_id + 1)
                    part_id, now_s = part_id + 1, time.perf_counter()
                    due_s = max(due_s + period_s, now_s - 0.25)
                    self.idle(due_s - now_s)

    def _write_until_seen(self, **changes: int) -> None:
        """For levels that no signal answers: the heartbeat goes with them, and comes back."""
        first = following(self.plc.plc_heartbeat)

        def echoed(station: StationBlock) -> bool:
            beats_since = (self.plc.plc_heartbeat - first) % MAX_COUNT
            return (station.plc_heartbeat_echo - first) % MAX_COUNT <= beats_since

        self.wait("PlcHeartbeatEcho", echoed, None, plc_heartbeat=first, **changes)

    def hears_station(self) -> bool:
        return time.perf_counter() - self._heard_s < _STATION_SILENCE_S

    def _diagnosis(self) -> str:
        station = self.station
        if self._problem:
            return self._problem
        if station.test_pattern == 0x56781234:
            return "the words are swapped; set `word_order` alike on both sides"
        if station.test_pattern != TEST_PATTERN:
            return "the station's block is empty, or is read at the wrong offset"
        if station.error and station.error_code in set(AlarmKind):
            return f"ErrorCode {station.error_code}, {AlarmKind(station.error_code).title}"
        if not self.hears_station():
            return "the station's heartbeat stands still"
        if not station.online:
            return "the station is not Online; touch Start on its screen"
        if station.missed_trigger:
            return "MissedTrigger is set"
        return "is another PLC connected, or is it in ladle mode, which takes no triggers?"
