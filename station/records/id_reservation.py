"""The highest result id that may have been issued. Stored outside the database, to outlast it."""

from pathlib import Path

from calibration.image_files import write_atomically

RESERVATION_FILE = "reserved-id"
RESERVED_ID_COUNT = 1_000_000
"""A running station reserves this many ids ahead; a crash skips the unused ones."""


def read_reserved_id(directory: Path) -> int:
    """Return 0 if the file is missing or invalid."""
    try:
        return int((directory / RESERVATION_FILE).read_bytes())
    except FileNotFoundError, ValueError:
        return 0


def write_reserved_id(directory: Path, result_id: int) -> None:
    write_atomically(directory / RESERVATION_FILE, b"%d\n" % result_id, durable=True)
