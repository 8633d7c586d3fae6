"""Exclusive use of a data directory. The system releases it when the process ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from calibration.durable_files import create_directory
from station.records.errors import RecordsError, describe_storage_error


@contextmanager
def lock_data_directory(directory: Path) -> Iterator[None]:
    """Create and lock `directory`. Raises RecordsError if another process holds the lock."""
    with ExitStack() as stack:
        try:
            create_directory(directory, durable=True)
            # POSIX lets anyone delete a locked file, so the directory itself is locked too.
            if sys.platform != "win32":
                import fcntl

                descriptor = os.open(directory, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            lock = FileLock(directory / "station.lock", thread_local=False)
            stack.enter_context(lock.acquire(blocking=False))
        except (Timeout, BlockingIOError) as error:
            raise RecordsError(
                f"{directory}: another station is using this data folder. Stop it, or give this "
                "one its own with --data"
            ) from error
        except OSError as error:
            raise describe_storage_error(directory, error) from error
        yield
