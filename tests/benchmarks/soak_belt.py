"""The PLC of the soak. It brings each part before the camera once, and keeps its own books."""

import threading
import time
from contextlib import suppress

from station.config import CAMERA_RATE_FPS
from station.plc.results import VerdictCode
from station.plc.simulator import SimulatedPlc, StepFailedError

_SCAN_S, _PATIENCE_S, _CATCH_UP_S = 0.002, 2, 0.5


class Belt(threading.Thread):
    """With buffered results, so that the next part is triggered while the last is judged."""

    def __init__(self, port, line):
        super().__init__(daemon=True)
        self.plc, self._line = SimulatedPlc(port, scan_s=_SCAN_S, timeout_s=_PATIENCE_S), line
        self.wanted_recipe = 1
        self.raised, self.taken, self.told, self.accepted = set(), set(), {}, set()
        self.last_accepted_s = 0.0

    def run(self):
        while not self.plc.stopping.wait(0.2):
            with suppress(StepFailedError):
                self.plc.connect()
                if self.plc.station.active_recipe != self.wanted_recipe:
                    self.plc.load_recipe(self.wanted_recipe)
                self._feed()

    def _feed(self):
        """Until a trigger goes unanswered, or another recipe is wanted."""
        plc, due_s = self.plc, time.perf_counter()
        while not plc.stopping.wait(_SCAN_S) and plc.station.active_recipe == self.wanted_recipe:
            station, now_s, part = plc.station, time.perf_counter(), len(self.raised)
            if now_s > due_s + _PATIENCE_S:
                return
            changes = {"result_ack": station.result_valid}
            if station.result_valid and not plc.plc.result_ack:
                self._take_result(station)
            if plc.plc.trigger and station.trigger_ack:
                self.taken.add(part)
                changes["trigger"] = False
            elif not plc.plc.trigger and station.trigger_ready and now_s >= due_s:
                self._line.part_in_view = part + 1
                self.raised.add(part + 1)
                changes |= {"part_id": part + 1, "trigger": True}
                due_s = max(due_s + 1 / CAMERA_RATE_FPS, now_s - _CATCH_UP_S)
            plc.scan(**changes)

    def _take_result(self, station):
        self.told[station.part_id] = VerdictCode(station.verdict).name.lower()
        if self.plc.objection(station.part_id) is None:
            self.accepted.add(station.part_id)
            self.last_accepted_s = time.monotonic()
