"""The running station, as others see it: snapshots out, commands in."""

import threading
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from calibration.errors import UserError
from station.acquisition import POLL_S
from station.alarms import AlarmKind
from station.cameras.camera import Camera, CameraInfo, Frame
from station.cell import Cell
from station.config import StationConfig
from station.inspection.recipe_shelf import RecipeShelf
from station.inspection_thread import InspectionThread
from station.ladle.state import Mode
from station.lighting.bench import CameraBench
from station.pending_passes import PART_INCOMPLETE
from station.snapshot import Snapshot, State
from station.unattended.memory import Memory

_STALE_AFTER_S = 2.0


class Station:
    """Call `open`, `wait_until_ready`, `begin`, and at last `close`. Any thread may."""

    def __init__(
        self,
        config: StationConfig,
        camera: Camera,
        frame_limit: int | None = None,
        memory: Memory | None = None,
        has_backpressure: bool = False,
    ) -> None:
        """With `has_backpressure`, a paced source slows down to the inspection rate."""
        self.config, self._memory = config, memory
        self.shelf = RecipeShelf(config.model, config.recipe, config.recipes, config.data_folder)
        self._cell = Cell(config, camera, frame_limit)
        self._cell.acquisition.has_backpressure = has_backpressure
        self.link, self.recorder = self._cell.link, self._cell.recorder
        self.staged = self._cell.acquisition.staged
        self._thread = InspectionThread(self._cell, self.shelf, memory)

    def open(self) -> None:
        """Begin to connect the camera and verify the model."""
        if self.link:
            self.link.open()
        self._cell.acquisition.begin()
        self._thread.start()

    def wait_until_ready(self, cancelled: threading.Event | None = None) -> bool:
        """False if cancelled first. Raises the reason why the station cannot start."""
        while not self._thread.settled.wait(POLL_S):
            if cancelled and cancelled.is_set():
                return False
        self.raise_if_broken()
        return True

    def close(self) -> None:
        cell = self._cell
        self._thread.closing_since_s = self._thread.closing_since_s or time.perf_counter()
        cell.acquisition.close(timeout_s=0.7)
        cell.acquisition.queue.finish()
        if self._thread.is_alive():
            self._thread.join(1.0)
        if self.link:
            self.link.close()
        cell.resolve_passes(PART_INCOMPLETE)
        cell.reporting.close()

    def raise_if_broken(self) -> None:
        if error := self._thread.error or self._cell.acquisition.error:
            raise error

    def begin(self) -> None:
        """Start, unless the run that is resumed had been stopped."""
        cell = self._cell
        with cell.lock:
            # Without a recipe, as after one that failed: the PLC may still ask for another.
            able = cell.state() is State.STOPPED or (cell.state() is State.NOT_READY and self.link)
            if able and (self._memory is None or self._memory.started):
                cell.switch(True, None)

    def start(self, user: str | None = None) -> None:
        cell = self._cell
        with cell.lock:
            if cell.state() is State.STOPPED:
                cell.ledger.tally.pause()
                cell.switch(True, user)
        self._remember_switch()

    def stop(self, user: str | None = None) -> None:
        """Take no more frames. Those already taken still get their verdicts."""
        cell = self._cell
        with cell.lock:
            if cell.started:
                cell.switch(False, user)
        self._remember_switch()

    def load_recipe(self, path: Path, user: str | None = None) -> None:
        """Only while stopped, so that no part is judged by another product's recipe."""
        cell = self._cell
        with cell.lock:
            if cell.state() in (State.STOPPED, State.NOT_READY):
                cell.started, cell.loading = False, True
                cell.requests.append((path, user))
        self._remember_switch()

    def _remember_switch(self) -> None:
        """It waits for the disk, so it comes after the lock."""
        if self._memory:
            self._memory.note_started(self._cell.started)

    def note_release(self, recipe_version: str) -> None:
        """If that version is loaded, load it again, with the release's operating range."""
        if (loaded := self._cell.loaded) and loaded.version == recipe_version:
            self.stop()  # going Online is somebody's decision, never a side effect
            self.load_recipe(loaded.recipe.path)

    def ask_ladle_mode(self, mode: Mode, user: str | None = None) -> None:
        if ladle := self._cell.ladle:
            ladle.ask(mode)
            self.recorder.add_audit(user, "asked for ladle mode", mode.name.lower())

    def acknowledge(self, kind: AlarmKind, user: str | None = None) -> None:
        with self._cell.lock:
            self._cell.ledger.alarms.acknowledge(kind, user)

    def take_frame(self) -> tuple[Frame, CameraInfo]:
        """Wait for the camera's next frame, whether or not the station is running."""
        frame, info = self._cell.acquisition.take(), self._cell.acquisition.link.info
        assert info is not None
        return frame, info

    def lend_camera(self) -> CameraBench:
        """For calibrating. The station cannot start until `take_camera_back`."""
        cell = self._cell
        with cell.lock:
            if cell.state() not in (State.STOPPED, State.CALIBRATING) or cell.loaded is None:
                raise UserError("stop inspection first, with a recipe loaded")
            if not (info := cell.acquisition.link.info) or not info.live or cell.ladle:
                raise UserError("that needs a camera that inspects parts or strip")
            cell.bench = cell.bench or CameraBench(cell.acquisition, cell.loaded.camera_features)
            return cell.bench

    def take_camera_back(self, user: str | None, recipe: Path | None = None) -> None:
        """Load `recipe`, or else the one in use afresh, which restores its camera settings."""
        cell = self._cell
        with cell.lock:
            if cell.state() is State.CALIBRATING and cell.bench and cell.loaded:
                cell.loading = True
                cell.requests.append((recipe or cell.loaded.recipe.path, user))

    def snapshot(self) -> Snapshot:
        cell = self._cell
        link, fps = cell.acquisition.link, self.config.fps
        with cell.lock:
            online, state = cell.health().online, cell.state()
            ledger, now_s = cell.ledger, time.perf_counter()
            age_s = now_s - ledger.latest_s
            current = age_s < max(_STALE_AFTER_S, 1.5 / fps if fps else 0)
            return Snapshot(
                state=state,
                online=online,
                loaded=cell.loaded,
                camera=link,
                plc=self.link.status if self.link else None,
                ladle=cell.ladle.snapshot() if cell.ladle else None,
                strip=cell.reporting.strip_snapshot,
                images=self.recorder.images.use(),
                counts=ledger.tally.counts,
                shift=cell.shift.counts(time.time()),
                trend=tuple((now_s - time_s, share) for time_s, share in ledger.tally.trend),
                latest=ledger.latest,
                latest_age_s=age_s,
                stale=not (current and link.connected and state is State.RUNNING),
                rejects=tuple(ledger.rejects),
                alarms=ledger.alarms.listed(),
            )

    def summary(self) -> dict[str, Any]:
        cell = self._cell
        with cell.lock:
            tally, loaded = cell.ledger.tally, cell.loaded
            return {
                "frames": tally.counts.frames,
                **asdict(tally.counts),
                "fps": round(tally.fps, 1),
                "latency_ms": tally.latency_ms(),
                "backend": loaded and loaded.backend,
                "precision": loaded and loaded.precision,
                "data": str(self.config.data_folder),
                "records_lost": self.recorder.unwritten,
                "images_skipped": self.recorder.images.use().skipped,
                **({"coils": strip.summaries()} if (strip := cell.reporting.strip) else {}),
                **({"missed_triggers": self.link.status.missed_triggers} if self.link else {}),
            }
