"""What a station's threads share: its parts, its state, and the lock that guards them."""

import threading
import time
from collections import deque
from pathlib import Path
from typing import Any, Literal

from station.acquisition import Acquisition
from station.cameras.camera import Camera
from station.config import StationConfig
from station.inspection.result import Verdict
from station.ladle.runner import LadleRunner
from station.ledger import Ledger
from station.lighting.bench import CameraBench
from station.plc.handshake import Health, RecipeRequest, Request
from station.plc.link import PlcLink
from station.plc.signals import PlcBlock
from station.reporting import Reporting
from station.shift_tally import ShiftTally
from station.snapshot import Loaded, State
from station.supervision import SIMULATED_SOURCE, Supervision
from station.triggers import Trigger


class Cell:
    def __init__(self, config: StationConfig, camera: Camera, frame_limit: int | None) -> None:
        self.config = config
        self.acquisition = Acquisition(camera, config.fps, config.camera_wait_s, frame_limit)
        self.acquisition.is_ready = lambda: self.health().online
        self.link: PlcLink | None = None
        if config.plc.url:
            deadline_s, stream = config.deadline_ms / 1000, self.acquisition.stream
            self.link = PlcLink(
                config.plc, deadline_s, self.health, self._serve_plc, stream, self.ladle_signals
            )
        # The link's lock comes before this one, so the link is never called while it is held.
        self.lock = threading.RLock()
        self.reporting = Reporting(config)
        if self.link:
            self.link.on_heard = self.reporting.hear_plc
        self.recorder = self.reporting.recorder
        self.ledger = Ledger(config.reject_run, self.reporting.alarm)
        self.shift = ShiftTally(config.shifts, self.recorder.database, time.time())
        self.supervision = Supervision(config, self.ledger, self.acquisition, self.reporting)
        self.acquisition.stall_timeout_s = self.supervision.stall_timeout_s
        self.acquisition.is_inspection_stalled = self.supervision.is_progress_overdue
        self.loading, self.started, self.finished = True, False, False
        self.loaded: Loaded | None = None
        self.ladle: LadleRunner | None = None
        self.bench: CameraBench | None = None
        """While an engineer has the camera. Loading a recipe takes it back."""
        self.requests: deque[tuple[Path | RecipeRequest, str | None]] = deque()

    @property
    def subject(self) -> Literal["parts", "strip", "ladle"]:
        return "ladle" if self.ladle else "strip" if self.reporting.strip_snapshot else "parts"

    def state(self) -> State:
        if self.finished or self.loading:
            return State.FINISHED if self.finished else State.LOADING
        if self.bench:
            return State.CALIBRATING
        if self.loaded is None:
            return State.NOT_READY
        if self.link and self.link.status.forced is not None:
            return State.TESTING
        return State.RUNNING if self.started else State.STOPPED

    def switch(self, started: bool, user: str | None) -> None:
        self.started = started
        if strip := self.reporting.strip:
            strip.switch(started)
        self.recorder.add_audit(user, "started" if started else "stopped", "inspection")
        self.route_frames()

    def route_frames(self) -> None:
        """Parts are taken when a PLC says so. A ladle, or a line without one, is watched always."""
        link = None if self.ladle else self.link
        self.acquisition.on_acquired = link.acquired if link else None
        if link is None:
            self.acquisition.stream(self.started and not self.loading)

    def health(self) -> Health:
        with self.lock:
            plc = self.link.status if self.link else None
            return self.supervision.health(self.state(), self.loaded, plc, self.ladle)

    def ladle_signals(self, plc: PlcBlock | None) -> dict[str, Any]:
        with self.lock:
            if self.ladle is None:
                return {}
            stopped = None if self.state() is State.RUNNING else "the station is not running"
            barred = self.supervision.is_barred(self.loaded)
            why_not_auto = "the model is not validated on this site's frames" if barred else None
            if self.supervision.is_source_blocked():
                why_not_auto = SIMULATED_SOURCE
            return self.ladle.step(plc, stopped, why_not_auto)

    def resolve_passes(self, void_reason: str | None = None) -> None:
        """Bring records and counts into line with what the PLC finally got.

        With `void_reason`, also withdraw the passed views of a part that is still open.
        """
        pending, withdrawn = self.reporting.pending_passes, self.reporting.withdrawn_entries
        for resolution in self.link.take_pass_resolutions() if self.link else ():
            withdrawn += pending.resolve_pass(resolution.trigger_id, resolution.withdrawal_reason)
        if void_reason:
            withdrawn += pending.void_open_part(void_reason)
        if not withdrawn:
            return
        with self.lock:
            while withdrawn:
                entry = withdrawn.popleft()
                self.recorder.revise(entry)
                subject, reason = f"part {entry.part}", entry.result.reason
                self.recorder.add_audit(None, "pass withdrawn", subject, why=reason)
                self.ledger.tally.withdraw_pass()
                self.shift.add(Verdict.PASS, entry.time_ms / 1000, -1)
                self.shift.add(Verdict.NOT_INSPECTED, entry.time_ms / 1000, 1)

    def _serve_plc(self, request: Request) -> None:
        if isinstance(request, RecipeRequest):
            with self.lock:
                self.loading = True
                self.requests.append((request, "PLC"))
                self.route_frames()
        else:
            self.acquisition.trigger(request if isinstance(request, Trigger) else None)
