"""Stores images on a thread of its own. What the disk has no time or room for is counted."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from station.records.cpu_idle import CpuIdleMonitor
from station.records.database import Database, now_ms
from station.records.image_choice import Worth
from station.records.image_shelf import ImageShelf, Picture
from station.records.logbook import audit_row
from station.records.settings import RecordSettings

MAX_WAITING_BYTES = 256 * 2**20
_RETRY_S, _EXPIRE_EVERY_S, _CLOSE_S = 0.5, 10.0, 10.0
_BATCH, _GATHER_S = 8, 0.1
_SETTLED_RATE_S = 10.0
_DAY_S = 86_400
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ImageUse:
    used_bytes: int = 0
    capacity_bytes: float = 0
    days_that_fit: float | None = None
    """At this run's rate, and at most the age limit. None until there is a rate."""
    skipped: int = 0
    """In this run, for want of time or room."""


class ImageWriter:
    def __init__(
        self,
        database: Database,
        settings: RecordSettings,
        on_audit: Callable[[dict[str, Any]], None],
    ) -> None:
        self._settings, self._on_audit = settings, on_audit
        self._shelf = ImageShelf(database, settings.max_image_gb * 1e9)
        self._changed = threading.Condition()
        self._waiting: list[Picture] = []
        self._waiting_bytes = self._offered_bytes = self.skipped = 0
        self._capacity_bytes = self._shelf.capacity_bytes()
        self._started_s, self._started_ms = time.monotonic(), now_ms()
        self._expired_s = -_EXPIRE_EVERY_S
        self._failed_s, self._skipped_before_failure = 0.0, 0
        self._closing = False
        self._cpu = CpuIdleMonitor()
        self.problem: str | None = None
        self._thread = threading.Thread(target=self._run, name="images", daemon=True)
        self._thread.start()

    def add(self, picture: Picture) -> None:
        """Never waits. Half of the queue is kept for rejects."""
        if not self._settings.max_image_gb:
            return
        room_bytes = MAX_WAITING_BYTES // (1 if picture.worth is Worth.REJECT else 2)
        with self._changed:
            self._offered_bytes += picture.file_bytes
            if self._waiting_bytes >= room_bytes:
                self.skipped += 1
                return
            self._waiting.append(picture)
            self._waiting_bytes += picture.file_bytes
            self._changed.notify_all()

    def use(self) -> ImageUse:
        running_s, days = time.monotonic() - self._started_s, None
        if self._offered_bytes and running_s > _SETTLED_RATE_S:
            bytes_a_day = self._offered_bytes / running_s * _DAY_S
            days = min(self._capacity_bytes / bytes_a_day, self._settings.max_image_days)
        return ImageUse(self._shelf.used_bytes, self._capacity_bytes, days, self.skipped)

    def flush(self, timeout_s: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.problem or not self._waiting, timeout_s)

    def close(self) -> None:
        self.flush(_CLOSE_S)
        with self._changed:
            self._closing = True
            self.skipped += len(self._waiting)
            self._changed.notify_all()
        self._thread.join(_RETRY_S)
        if self.skipped:
            _log.warning("%d images were not stored", self.skipped)
            self._on_audit(audit_row(None, "images skipped", "", count=self.skipped))

    def _run(self) -> None:
        has_uncompressed = False
        while True:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._closing or (self._waiting and not self.problem),
                    _GATHER_S if has_uncompressed else _RETRY_S,
                )
                if self._waiting:  # a batch shares its transactions, which cost more than a file
                    self._changed.wait_for(lambda: len(self._waiting) >= _BATCH, _GATHER_S)
                if self._closing:
                    return
                batch = self._waiting[:_BATCH]
            try:
                has_uncompressed = False
                self._store(batch)
                if not self._waiting and self._cpu.is_idle():
                    has_uncompressed = self._shelf.compress_next()
            except Exception as error:  # they stay in the queue, and are what tries the disk again
                if not self.problem:
                    self._failed_s, self._skipped_before_failure = time.monotonic(), self.skipped
                with self._changed:
                    self.problem = str(error)
                    self._changed.notify_all()

    def _store(self, batch: list[Picture]) -> None:
        if self.problem:
            self._shelf.tidy()
        running_s = time.monotonic() - self._started_s
        if running_s - self._expired_s >= _EXPIRE_EVERY_S:
            # A clock that jumps years ahead must not age every image at once.
            present_ms = min(now_ms(), self._started_ms + running_s * 1000)
            self._shelf.expire(round(present_ms - self._settings.max_image_days * _DAY_S * 1000))
            self._shelf.measure_archives()
            self._capacity_bytes, self._expired_s = self._shelf.capacity_bytes(), running_s
        self._shelf.give_way()
        stored = self._shelf.store(batch) if batch else 0
        with self._changed:
            del self._waiting[: len(batch)]
            self._waiting_bytes -= sum(picture.file_bytes for picture in batch)
            self.skipped += len(batch) - stored
            self._changed.notify_all()
        if cause := self.problem:
            self.problem, seconds = None, round(time.monotonic() - self._failed_s, 1)
            lost = self.skipped - self._skipped_before_failure
            self._on_audit(audit_row(None, "images gap", cause, seconds=seconds, lost=lost))
