"""What both servers do with sockets: listen, and make room so that the PLC always gets in."""

import errno
import logging
import math
import socket
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from calibration.errors import UserError
from station.plc.transports.endpoints import LOOPBACK, Endpoint

MAX_GUESTS = 16
ACTIVE_S = 2.0
LAST_READ_S = 0.2
_LOG_EVERY_S = 60.0
_MAX_LOGGED_REASONS = 16
_BACKLOG = 256
_BIND_ADVICE = {
    errno.EADDRINUSE: "Another program has that port; stop it, or choose another",
    errno.EACCES: "Windows or another program has reserved that port; choose another"
    if sys.platform == "win32"
    else "Ports below 1024 need privileges; choose one such as 1502",
    errno.EADDRNOTAVAIL: "This PC has no such address; give its own, not the PLC's",
}
_log = logging.getLogger(__name__)


def listen(endpoint: Endpoint) -> socket.socket:
    try:
        return socket.create_server((endpoint.host, endpoint.port), backlog=_BACKLOG)
    except OSError as error:
        advice = _BIND_ADVICE.get(error.errno or 0, error.strerror)
        raise UserError(f"cannot listen on {endpoint.place}. {advice}") from error


def url_of(endpoint: Endpoint, listener: socket.socket) -> str:
    return endpoint.model_copy(update={"port": listener.getsockname()[1]}).url


class ClientIdentity(NamedTuple):
    address: str
    certificate: bytes | None = None


def is_local_address(client_address: str, server_address: str) -> bool:
    """Return whether `client_address` is the default source address of this PC's processes."""
    return client_address in (LOOPBACK, server_address)


@dataclass(eq=False, slots=True)
class Guest:
    """One connection. Its times are those of the monotonic clock."""

    hang_up: Callable[[], None]
    identity: ClientIdentity
    is_local: bool
    arrived_s: float = field(default_factory=time.monotonic)
    served_s: float = -math.inf
    wrote_s: float = -math.inf
    heartbeat_s: float = -math.inf
    """When it last changed PlcHeartbeat."""
    confirmed_s: float = -math.inf
    """Its second-to-last heartbeat or write. The last one may come from an abandoned socket."""
    is_closed: bool = False

    @property
    def heard_s(self) -> float:
        return max(self.arrived_s, self.served_s)

    def claim(self, now_s: float) -> tuple[bool, bool, float]:
        """The PLC writes, a panel reads, and a dead or idle socket does neither."""
        return now_s - self.wrote_s < ACTIVE_S, now_s - self.served_s < ACTIVE_S, self.heard_s


class GuestList:
    def __init__(self, on_problem: Callable[[str | None], None]) -> None:
        self._on_problem = on_problem
        self._guests: set[Guest] = set()
        self._lock = threading.Lock()
        self._logged_s: dict[str, float] = {}

    def admit(self, guest: Guest) -> None:
        """A newcomer always gets in: it may be the PLC, back after a pulled cable."""
        with self._lock:
            if len(self._guests) >= MAX_GUESTS:
                self._evict(min(self._guests, key=lambda other: other.claim(guest.arrived_s)))
            self._guests.add(guest)

    def note_served(self, guest: Guest) -> None:
        guest.served_s = time.monotonic()

    def note_write(self, guest: Guest) -> None:
        guest.wrote_s = time.monotonic()
        self._on_problem(None)

    def note_refusal(self, reason: str) -> None:
        """It counts as a problem only while no PLC writes, since this may have been the PLC."""
        now_s = time.monotonic()
        if not self._any(lambda guest: now_s - guest.wrote_s < ACTIVE_S):
            self._on_problem(reason)
        with self._lock:
            recent = {key: s for key, s in self._logged_s.items() if now_s - s < _LOG_EVERY_S}
            if reason in recent or len(recent) >= _MAX_LOGGED_REASONS:
                return
            self._logged_s = recent | {reason: now_s}
        _log.warning("%s", reason)

    def remove(self, guest: Guest) -> None:
        with self._lock:
            self._guests.discard(guest)
            guest.is_closed = True

    def evict_silent(self, silence_s: float) -> None:
        now_s = time.monotonic()
        with self._lock:
            for guest in [it for it in self._guests if now_s - it.heard_s >= silence_s]:
                self._evict(guest)

    def is_anyone_served(self) -> bool:
        now_s = time.monotonic()
        return self._any(lambda guest: now_s - guest.served_s < ACTIVE_S)

    def allow_a_last_read(self) -> None:
        """A server cannot push, and a PLC keeps what it read last."""
        if self.is_anyone_served():
            time.sleep(LAST_READ_S)

    def evict_all(self) -> None:
        self.evict_silent(-math.inf)

    def _any(self, holds: Callable[[Guest], bool]) -> bool:
        with self._lock:
            return any(map(holds, self._guests))

    def _evict(self, guest: Guest) -> None:
        self._guests.remove(guest)
        guest.hang_up()
