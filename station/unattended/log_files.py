"""The log on the disk: of bounded size, and written by a thread of its own."""

import logging
import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from logging.handlers import QueueHandler, RotatingFileHandler
from pathlib import Path

from calibration.errors import UserError
from station.unattended.escaping import EscapingFormatter

PACKAGES = ("calibration", "engines", "station", "ui")
FILE_BYTES, OLDER_FILES = 5_000_000, 9
_WAITING_LINES = 10_000
_LAST_WRITE_S = 1.0


def log_path(data_folder: Path) -> Path:
    return data_folder / "logs" / "station.log"


class _Queue(QueueHandler):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created).astimezone()
        line = f"{time.isoformat(timespec='milliseconds')} {record.levelname:<7} "
        return line + super().format(record)

    def enqueue(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):  # a disk that hangs must not hold up a verdict
            super().enqueue(record)


class _Files(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A failed disk has an alarm of its own, and the line went to standard error too."""

    def doRollover(self) -> None:  # noqa: N802
        """Windows renames no file that is open in a viewer. It then grows, and the others stay."""
        if self.stream:
            self.stream.close()
            self.stream = None
        path, aside = Path(self.baseFilename), f"{self.baseFilename}.next"
        with suppress(OSError):
            path.replace(aside).replace(path)
            super().doRollover()


@contextmanager
def logging_to(path: Path, file_bytes: int = FILE_BYTES) -> Iterator[None]:
    """With the error that ends the block, or any other thread."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lines = queue.Queue[logging.LogRecord](_WAITING_LINES)
    files = _Files(path, "a", file_bytes, OLDER_FILES, "utf-8", True, "backslashreplace")
    handler, closing = _Queue(lines), threading.Event()
    handler.setFormatter(EscapingFormatter())
    own = logging.Logger("file only")  # errors reach standard error by themselves

    def write() -> None:
        while not (closing.is_set() and lines.empty()):
            with suppress(queue.Empty):
                files.handle(lines.get(timeout=0.1))
        with suppress(OSError):
            files.close()

    def thread_failed(failure: threading.ExceptHookArgs) -> None:
        own.error("A thread failed", exc_info=failure.exc_value)
        usual_hook(failure)

    writer = threading.Thread(target=write, name="log", daemon=True)
    writer.start()
    usual_hook, threading.excepthook = threading.excepthook, thread_failed
    for logger in (loggers := [own, *map(logging.getLogger, PACKAGES)]):
        logger.addHandler(handler)
    try:
        own.info("Opened the log")
        yield
        own.info("Closed the log")
    except Exception as error:
        own.error("Ended by an error: %s", error, exc_info=not isinstance(error, UserError))
        raise
    finally:
        threading.excepthook = usual_hook
        for logger in loggers:
            logger.removeHandler(handler)
        closing.set()
        writer.join(_LAST_WRITE_S)
