"""The entry point: logging, signals, and errors as messages."""

import logging
import os
import signal
import sys
from pathlib import Path
from types import FrameType

from calibration.errors import UserError
from station.unattended.escaping import EscapingFormatter
from station.unattended.log_files import PACKAGES
from ui.cli.output import print_error

USER_MISTAKE, INTERRUPTED = 2, 130


def prepare_process() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as under pythonw.exe
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):  # any file name prints, on any console
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    # OpenCV's own threads gain nothing here, and take cores from the network.
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    handler = _StandardError()
    handler.setFormatter(EscapingFormatter())
    for package in PACKAGES:
        logging.getLogger(package).addHandler(handler)
        logging.getLogger(package).setLevel(logging.INFO)
        logging.getLogger(package).propagate = False
    signal.signal(signal.SIGTERM, _interrupt)


def main() -> None:
    prepare_process()
    try:
        from ui.cli.app import app

        app(prog_name="station")
    except UserError as error:
        print_error(error)
        sys.exit(USER_MISTAKE)
    except OSError as error:
        if error.strerror is None:
            raise
        print_error(f"{error.filename or 'output'}: {error.strerror}")
        sys.exit(USER_MISTAKE)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


class _StandardError(logging.Handler):
    """Looks the stream up each time, because a progress bar replaces it while it shows."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr)


def _interrupt(_number: int, _frame: FrameType | None) -> None:
    raise KeyboardInterrupt
