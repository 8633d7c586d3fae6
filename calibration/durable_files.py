"""Renames that survive a power cut and Windows' sharing violations."""

import errno
import os
import sys
import time
from pathlib import Path

# ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION: a virus scanner, an
# indexer or a viewer has one of the files open.
_SHARING_ERRORS = (5, 32, 33)
_RETRY_DELAYS_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)


def replace_path(source: Path, target: Path, durable: bool = False) -> None:
    """Rename `source` to `target` atomically, retrying for 2 s on a sharing violation.

    With `durable`, sync the directory of `target`. The caller syncs the content first.
    """
    for delay_s in (*_RETRY_DELAYS_S, None):
        try:
            source.replace(target)
            break
        except OSError as error:
            if delay_s is None or getattr(error, "winerror", None) not in _SHARING_ERRORS:
                raise
            time.sleep(delay_s)
    if durable:
        sync_directory(target.parent)


def create_directory(directory: Path, durable: bool = False) -> None:
    """Create `directory` and its parents. With `durable`, sync the parent of each new one."""
    if directory.is_dir():
        return
    missing = [path for path in (directory, *directory.parents) if not path.exists()]
    directory.mkdir(parents=True, exist_ok=True)
    if durable:
        for path in missing:
            sync_directory(path.parent)


def sync_directory(directory: Path) -> None:
    """Flush the entries of `directory`. No-op on Windows, where `os.open` rejects directories."""
    if sys.platform == "win32":
        return
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # network file systems lack it
            raise
    finally:
        os.close(descriptor)


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
