"""Starts the station again when it fails or hangs, where no systemd does."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

import psutil

from station.unattended.watchdog import (
    KEEPER_KEEPALIVE,
    KEEPER_WATCHDOG_VARIABLE,
    START_TIMEOUT_S,
    WATCHDOG_TIMEOUT_S,
)

RESTART_S = 5
KEEPER_LOG = "service.log"
_KEEPER_VARIABLE = "VISION_STATION_KEEPER"
_LINES_KEPT = 30
_log = logging.getLogger(__name__)


def keep_running(command: Sequence[str], pause_s: float = RESTART_S) -> None:
    """Until it ends with status 0. Its last words are logged, since it has no console."""
    environment = os.environ | {_KEEPER_VARIABLE: str(os.getpid()), "PYTHONIOENCODING": "utf-8"}
    environment |= {"PYTHONFAULTHANDLER": "1", KEEPER_WATCHDOG_VARIABLE: "1"}
    while True:
        with subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=environment,
            encoding="utf-8",
            errors="backslashreplace",
        ) as station:
            try:
                last_words = _supervise_process(station)
            except KeyboardInterrupt:
                # On Windows that would kill it while it closes for the same Ctrl+C.
                if sys.platform != "win32":
                    station.terminate()
                station.communicate()
                raise
        if station.returncode == 0:
            return
        told = "The station ended with status %d, and starts again in %g s. It said:\n%s"
        _log.error("%s", told % (station.returncode, pause_s, last_words))
        time.sleep(pause_s)


def _supervise_process(process: subprocess.Popen[str]) -> str:
    """Return the end of standard error once it closes. Kill `process` if its keep-alives stop."""
    lines = deque[str](maxlen=_LINES_KEPT)
    keepalive, ended = threading.Event(), threading.Event()

    def kill_on_timeout() -> None:
        timeout_s = START_TIMEOUT_S
        while keepalive.wait(timeout_s):
            keepalive.clear()
            if ended.is_set():
                return
            timeout_s = WATCHDOG_TIMEOUT_S
        _log.error("Watchdog: no keep-alive within %g s; killing the station", timeout_s)
        process.kill()

    threading.Thread(target=kill_on_timeout, name="watchdog", daemon=True).start()
    try:
        for line in process.stderr or ():
            if line.endswith(KEEPER_KEEPALIVE):
                keepalive.set()
            if text := line.removesuffix(KEEPER_KEEPALIVE):
                lines.append(text)
    finally:
        ended.set()
        keepalive.set()
    return "".join(lines).strip()


def end_with_keeper(ending: threading.Event) -> None:
    """Ending a Windows task kills its first process only, and the station must not outlive it."""

    def watch(process_id: int) -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(process_id).wait()
        ending.set()

    if keeper := os.environ.pop(_KEEPER_VARIABLE, None):
        threading.Thread(target=watch, args=[int(keeper)], name="keeper", daemon=True).start()
