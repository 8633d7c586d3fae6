"""What every transport offers, and what they all share."""

import ctypes
import logging
import sys
from typing import Protocol

from calibration.errors import UserError

CLOSE_WITHIN_S = 0.4


class Transport(Protocol):
    """Moves the two blocks between an `Exchange` and a PLC, in threads of its own."""

    url: str
    """With the port that was chosen, if the settings asked for port 0."""

    def close(self) -> None:
        """Try once more to get the station's block across, and stop. Never raises."""


class LinkError(UserError):
    """The other side cannot be reached now. The message says why, and what to check."""


def sharpen_time_outs() -> None:
    """Windows rounds every wait up to 15.6 ms, longer than a poll, unless a process asks for 1."""
    if sys.platform == "win32":
        ctypes.windll.winmm.timeBeginPeriod(1)


def silence_library(logger: str) -> None:
    """These libraries log every failed request. A transport says once what is wrong."""
    logging.getLogger(logger).setLevel(logging.CRITICAL)


def reason_for(error: BaseException) -> str:
    return (getattr(error, "strerror", None) or str(error) or "no answer in time").rstrip(".")
