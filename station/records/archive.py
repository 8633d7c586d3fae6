"""Reading the daily archives of old results.

`archive/DAY.zip` holds the results of one UTC day in chunks. Each chunk is a zstd-compressed
database with the schema of `records.sqlite`, so the same queries run on it.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from compression import zstd
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile, ZipFile

from sqlalchemy import Connection, NullPool, create_engine

from station.records import schema
from station.records.errors import RecordsError

ARCHIVE_DIRECTORY = "archive"
SUMMARY_MEMBER, INDEX_MEMBER = "summary.json", "index.json"
DAY_MS = 86_400_000
_memory_engine = create_engine("sqlite://", poolclass=NullPool)


@dataclass(frozen=True, slots=True)
class Extent:
    """The bounds of the results in a chunk or an archive. All bounds are inclusive."""

    row_count: int
    min_time_ms: int
    max_time_ms: int
    min_id: int
    max_id: int
    min_part: str
    max_part: str
    """In the order of `get_part_key`."""
    verdicts: list[str]
    recipes: list[str]
    class_names: list[str]

    @classmethod
    def from_extents(cls, extents: Sequence[Self]) -> Self:
        return cls(
            sum(extent.row_count for extent in extents),
            min(extent.min_time_ms for extent in extents),
            max(extent.max_time_ms for extent in extents),
            min(extent.min_id for extent in extents),
            max(extent.max_id for extent in extents),
            min((extent.min_part for extent in extents), key=get_part_key),
            max((extent.max_part for extent in extents), key=get_part_key),
            sorted({name for extent in extents for name in extent.verdicts}),
            sorted({name for extent in extents for name in extent.recipes}),
            sorted({name for extent in extents for name in extent.class_names}),
        )


@dataclass(frozen=True, slots=True)
class Archive:
    """Methods that read the file raise RecordsError."""

    path: Path
    start_ms: int
    """The start of its UTC day."""

    def read_summary(self) -> Extent:
        with self._translate_errors():
            return _read_summary(self.path, self.path.stat().st_mtime_ns)

    def read_index(self) -> Sequence[Extent]:
        """Return the extent of each chunk, in time order."""
        with self._translate_errors():
            return _read_index(self.path, self.path.stat().st_mtime_ns)

    @contextmanager
    def open_chunk(self, chunk_index: int) -> Iterator[Connection]:
        """Open a private in-memory copy of the chunk."""
        with self._translate_errors():
            content = _read_chunk(self.path, self.path.stat().st_mtime_ns, chunk_index)
        with open_memory_database() as connection:
            get_driver_connection(connection).deserialize(content)
            yield connection

    def check_integrity(self) -> None:
        with self._translate_errors(), ZipFile(self.path) as file:
            if member := file.testzip():
                raise BadZipFile(f"bad CRC-32 for {member}")

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, BadZipFile, KeyError, ValueError, EOFError, zstd.ZstdError) as error:
            raise RecordsError(
                f"{self.path}: cannot be read ({error}). Restore it from a backup, or move it out "
                "of the data folder"
            ) from error


def list_archives(data_directory: Path) -> list[Archive]:
    """Return them oldest first. A day has several if a clock change added results to it later."""
    archives = []
    for path in sorted((data_directory / ARCHIVE_DIRECTORY).glob("????-??-??*.zip")):
        with suppress(ValueError):
            day = datetime.fromisoformat(path.name[:10]).replace(tzinfo=UTC)
            archives.append(Archive(path, round(day.timestamp()) * 1000))
    return archives


def get_archive_bytes(data_directory: Path) -> int:
    return sum(archive.path.stat().st_size for archive in list_archives(data_directory))


def get_chunk_name(chunk_index: int) -> str:
    return f"{chunk_index:05}.sqlite.zst"


def get_part_key(part: str) -> tuple[int, str]:
    """Sort key that orders numeric part names by value."""
    return len(part), part


def get_driver_connection(connection: Connection) -> sqlite3.Connection:
    driver_connection = connection.connection.driver_connection
    assert isinstance(driver_connection, sqlite3.Connection)
    return driver_connection


def open_memory_database() -> closing[Connection]:
    return closing(_memory_engine.connect())


def _read_json(path: Path, member: str) -> Any:
    with ZipFile(path) as file:
        content = json.loads(file.read(member))
    if content["format"] != schema.VERSION:
        raise RecordsError(
            f"{path}: this release reads format {schema.VERSION}, not {content['format']}; "
            "upgrade vision-station"
        )
    return content["content"]


@lru_cache(maxsize=8192)
def _read_summary(path: Path, _mtime_ns: int) -> Extent:
    return Extent(**_read_json(path, SUMMARY_MEMBER))


@lru_cache(maxsize=8)
def _read_index(path: Path, _mtime_ns: int) -> Sequence[Extent]:
    return [Extent(**fields) for fields in _read_json(path, INDEX_MEMBER)]


@lru_cache(maxsize=2)
def _read_chunk(path: Path, _mtime_ns: int, chunk_index: int) -> bytes:
    with ZipFile(path) as file:
        return zstd.decompress(file.read(get_chunk_name(chunk_index)))
