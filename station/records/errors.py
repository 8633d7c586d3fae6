"""Storage errors. Each message names the file, the cause and the corrective action."""

import errno
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from calibration.errors import UserError

_MIN_FREE_BYTES = 2**20


class RecordsError(UserError):
    """The records cannot be read or written now."""


class DamagedRecordsError(RecordsError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path}: is damaged ({cause}). Stop the station and run `station records salvage`"
        )


class MissingRecordsError(RecordsError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path}: was deleted, moved or emptied. Put it back, or stop the station and run "
            "`station records salvage`"
        )


def get_sqlite_code(error: BaseException | None) -> int:
    """Return the primary result code of a `sqlite3.Error`, or 0 for another error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def describe_storage_error(path: Path, error: BaseException) -> RecordsError:
    """Convert an OSError or a `sqlite3.Error` that occurred on `path`."""
    code, cause = get_sqlite_code(error), getattr(error, "strerror", None) or str(error)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedRecordsError(path, cause)
    is_io_error = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    is_full = code == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC
    with suppress(OSError):  # SQLite reports a -shm file that cannot grow as an I/O error
        is_full |= is_io_error and shutil.disk_usage(path.parent).free < _MIN_FREE_BYTES
    if is_full:
        return RecordsError(f"{path}: the disk is full. Free some space on it")
    if is_io_error or code == sqlite3.SQLITE_READONLY or isinstance(error, OSError):
        return RecordsError(f"{path}: {cause}. Check that the disk is writable and has free space")
    return RecordsError(f"{path}: {cause}")
