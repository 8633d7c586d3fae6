"""Detects a hang that a restart can fix. A lost camera or PLC is not one."""

import time
from collections.abc import Callable

from station.alarms import AlarmKind
from station.pipeline import Station
from station.snapshot import Snapshot, State
from station.unattended.watchdog import START_TIMEOUT_S

TRANSPORT_TIMEOUT_S = 30.0
"""Longer than a client's connection attempt and poll with the largest `timeout_ms`."""


class LivenessProbe:
    def __init__(self, station: Station, clock: Callable[[], float] = time.monotonic) -> None:
        self._station, self._clock = station, clock
        self._previous: Snapshot | None = None
        self._progress_s = clock()

    def find_hang(self) -> str | None:
        """Return what has made no progress since the last call, or None. Blocks on a deadlock."""
        current, now_s = self._station.snapshot(), self._clock()
        previous, self._previous = self._previous, current
        if previous is None:
            return None
        is_stalled = any(it.kind is AlarmKind.STALLED and it.active for it in current.alarms)
        if not is_stalled or current.counts.frames != previous.counts.frames:
            self._progress_s = now_s
        elif current.state is not State.LOADING or now_s - self._progress_s > START_TIMEOUT_S:
            return "the inspection thread makes no progress"
        if link := self._station.link:
            # Every step of the handshake replaces the status object.
            if current.plc is previous.plc:
                return "the PLC handshake makes no progress"
            if now_s - link.transport_alive_s > TRANSPORT_TIMEOUT_S:
                return "the PLC transport makes no progress"
        return None
