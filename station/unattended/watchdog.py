"""Keep-alive messages to the process supervisor: systemd's watchdog, or the Windows keeper."""

import logging
import os
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

WATCHDOG_TIMEOUT_S = 30
START_TIMEOUT_S = 900
"""For the first keep-alive, and for loading a recipe, which may compile its model."""
KEEPER_WATCHDOG_VARIABLE = "VISION_STATION_KEEPER_WATCHDOG"
KEEPER_KEEPALIVE = "\0keep-alive\n"
"""Written to standard error, which the keeper reads."""
_INTERVAL_S = 1.0
_log = logging.getLogger(__name__)


@contextmanager
def feed_watchdog(
    find_hang: Callable[[], str | None], interval_s: float = _INTERVAL_S
) -> Iterator[None]:
    """Send a keep-alive every `interval_s` while `find_hang` returns None, if supervised.

    A `find_hang` that blocks on a deadlock, or raises, also stops the keep-alives.
    """
    if (send_keepalive := _select_sender()) is None:
        yield
        return
    stopping = threading.Event()

    def run_loop() -> None:
        previous_reason = None
        while not stopping.wait(interval_s):
            if (reason := find_hang()) is None:
                with suppress(OSError):
                    send_keepalive()
            elif reason != previous_reason:
                _log.error(
                    "Watchdog: %s. Restart in %d s unless it recovers", reason, WATCHDOG_TIMEOUT_S
                )
            previous_reason = reason

    try:
        send_keepalive()
    except OSError as error:
        _log.warning("Watchdog: cannot notify the process supervisor: %s", error)
    threading.Thread(target=run_loop, name="watchdog", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _select_sender() -> Callable[[], object] | None:
    """The variables are removed, so that child processes do not inherit them."""
    if os.environ.pop(KEEPER_WATCHDOG_VARIABLE, None):
        return partial(os.write, 2, KEEPER_KEEPALIVE.encode())
    if address := os.environ.pop("NOTIFY_SOCKET", None):
        return partial(_notify_systemd, address)
    return None


def _notify_systemd(address: str) -> None:
    """See sd_notify(3). A leading @ in `address` means the abstract namespace."""
    if sys.platform == "linux":
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as connection:
            connection.settimeout(_INTERVAL_S)
            path = f"\0{address[1:]}" if address.startswith("@") else address
            connection.sendto(b"READY=1\nWATCHDOG=1", path)
