"""An append-only log of the results that the main database file does not hold yet.

Appends are not synced: they survive the end of the process, but not a power cut.
"""

import io
import itertools
import json
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert, select

from station.records import schema
from station.records.entry import Entry
from station.records.errors import describe_storage_error
from station.records.result_rows import Revision, apply_revision, derive_rows

JOURNAL_DIRECTORY = "journal"
MAX_JOURNALED_DEFECTS = 16
"""A result with more keeps only its worst defect, which bounds the time of an append."""
UNCONFIRMED_NOTE = " (recovered after a crash; the PLC may not have read it)"
_encode_json = json.JSONEncoder(separators=(",", ":")).encode


class Journal:
    """Thread-safe. Methods that write raise RecordsError."""

    def __init__(self, data_directory: Path) -> None:
        self._directory = data_directory / JOURNAL_DIRECTORY
        self._lock = threading.Lock()
        self._file: io.FileIO | None = None
        self._has_content = False
        last_number = max(map(_get_number, self._list_segments()), default=0)
        self._segment_numbers = itertools.count(last_number + 1)
        self._provisional_lines: dict[int, bytes] = {}

    def append_provisional(self, entry: Entry) -> None:
        """Append a result that is not queued yet. Every rotation copies it until `release`."""
        line = _encode_line(entry, is_provisional=True)
        with self._lock:
            self._write(line)
            self._provisional_lines[entry.id] = line

    def release(self, result_id: int) -> None:
        """Call once the final result is queued. Never blocks."""
        self._provisional_lines.pop(result_id, None)

    def append_final(self, items: Iterable[Entry | Revision]) -> None:
        """With no `items`, this tests that the journal is writable."""
        lines = b"".join(map(_encode_line, items))
        with self._lock:
            self._write(lines or b"\n")

    def rotate(self) -> list[Path]:
        """Start a new segment. Return the older ones, which hold only queued or stored results."""
        # An unused segment is replaced too if it was deleted.
        segments = self._list_segments()
        if self._file and not self._has_content and [self._file.name] == segments:
            return []
        new_file = self._create_segment()  # outside the lock, which inspection waits for
        with self._lock:
            old_file, self._file, self._has_content = self._file, new_file, False
            try:
                self._write(b"".join(self._provisional_lines.copy().values()))
            finally:
                if old_file:
                    old_file.close()
        return [path for path in self._list_segments() if path != new_file.name]

    def close(self) -> None:
        with self._lock, suppress(OSError):
            file, self._file = self._file, None
            if file:
                file.close()
                if not self._has_content:
                    Path(str(file.name)).unlink()

    def _list_segments(self) -> list[Path]:
        return list_segments(self._directory.parent)

    def _create_segment(self) -> io.FileIO:
        try:
            self._directory.mkdir(exist_ok=True)
            return io.FileIO(self._directory / f"{next(self._segment_numbers)}.jsonl", "a")
        except OSError as error:
            raise describe_storage_error(self._directory, error) from error

    def _write(self, content: bytes) -> None:
        self._file = self._file or self._create_segment()
        try:
            while content:
                self._has_content = True
                content = content[self._file.write(content) :]
        except OSError as error:
            raise describe_storage_error(self._directory, error) from error


def list_segments(data_directory: Path) -> list[Path]:
    """Return the journal's files, oldest first."""
    paths = (data_directory / JOURNAL_DIRECTORY).glob("*.jsonl")
    return sorted((path for path in paths if path.stem.isdecimal()), key=_get_number)


def replay_segments(connection: Connection, segments: Iterable[Path]) -> list[int]:
    """Insert the journaled results that the database lacks, and return their ids."""
    setup_ids = set(connection.scalars(select(schema.setups.c.id)))
    lines, revisions, recovered_ids = {}, [], []
    for line in itertools.chain.from_iterable(map(_read_lines, segments)):
        if "revision" in line:
            revisions.append(Revision(*line["revision"]))
        else:
            lines[line["result"]["id"]] = line
    for result_id, line in sorted(lines.items()):
        row = line["result"]
        row["reason"] += UNCONFIRMED_NOTE if line["provisional"] else ""
        if row["setup_id"] not in setup_ids:  # a later setup would take its id
            row["setup_id"] = None
        if connection.execute(insert(schema.results).prefix_with("OR IGNORE"), row).rowcount:
            recovered_ids.append(result_id)
            for table, derived_row in derive_rows(row, line["ladle_frame"]):
                connection.execute(insert(table).prefix_with("OR IGNORE"), derived_row)
    for revision in revisions:
        apply_revision(connection, revision)
    return recovered_ids


def _get_number(segment: Path) -> int:
    return int(segment.stem)


def _encode_line(item: Entry | Revision, is_provisional: bool = False) -> bytes:
    line: dict[str, Any] = {"revision": item}
    if isinstance(item, Entry):
        entry = (
            item if len(item.result.defects) <= MAX_JOURNALED_DEFECTS else item.with_worst_defect()
        )
        line = {
            "provisional": is_provisional,
            "result": entry.as_row(),
            "ladle_frame": entry.ladle_row(),
        }
    # The leading newline terminates a line that a full disk truncated.
    return f"\n{_encode_json(line)}".encode()


def _read_lines(segment: Path) -> Iterator[dict[str, Any]]:
    with segment.open("rb") as file:
        for text in file:
            try:
                line = json.loads(text)
            except ValueError:  # truncated by a crash or a full disk
                continue
            if isinstance(line, dict):
                yield line
