"""Moving old results from the database into the daily archives."""

import json
import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from compression import zstd
from contextlib import closing
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection, Table, delete, exists, func, select, tuple_

from calibration.image_files import appearing_whole
from station.records import schema
from station.records.archive import (
    ARCHIVE_DIRECTORY,
    DAY_MS,
    INDEX_MEMBER,
    SUMMARY_MEMBER,
    Archive,
    Extent,
    get_chunk_name,
    get_driver_connection,
    list_archives,
    open_memory_database,
)
from station.records.database import Database, create_schema, now_ms
from station.records.directory_lock import lock_data_directory
from station.records.logbook import audit
from station.records.partitions import get_max_result_id
from station.records.schema import images, ladle_frames, result_classes, results, reviews

MAX_CHUNK_ROWS, MAX_CHUNK_DEFECT_BYTES = 10_000, 8 * 2**20
_DELETE_BATCH_ROWS = 1000
_ZSTD_LEVEL = 9
_INTERVAL_S, _CLOSE_TIMEOUT_S = 3600.0, 1.0
_DUTY_CYCLE = 0.2
_MAX_ONLINE_VACUUM_BYTES = 32 * 2**20
_IS_DELETABLE = ~exists().where(images.c.result_id == results.c.id) & ~exists().where(
    reviews.c.result_id == results.c.id
)
_log = logging.getLogger(__name__)


class Archiver:
    """Archives at the start and then hourly, on a thread that uses a fifth of one core."""

    def __init__(self, database: Database, age_days: float, get_max_id: Callable[[], int]) -> None:
        self._database, self._age_days, self._get_max_id = database, age_days, get_max_id
        self._started_s, self._started_ms = time.monotonic(), now_ms()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="archive", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_CLOSE_TIMEOUT_S)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self._archive_throttled()
            except Exception as error:  # the results stay in the database
                _log.warning("Old results were not archived: %s", error)
            self._closing.wait(_INTERVAL_S)

    def _archive_throttled(self) -> None:
        step_started_s, deleted_count = time.monotonic(), 0
        # A clock that jumps ahead must not archive the current shift.
        present_ms = min(now_ms(), self._started_ms + (step_started_s - self._started_s) * 1000)
        before_ms = round(present_ms - self._age_days * DAY_MS)
        for row_count in archive_results(self._database, before_ms, self._get_max_id()):
            deleted_count += row_count
            if self._closing.wait((time.monotonic() - step_started_s) * (1 / _DUTY_CYCLE - 1)):
                return
            step_started_s = time.monotonic()
        if deleted_count:
            self._database.vacuum(_MAX_ONLINE_VACUUM_BYTES)


def archive_and_vacuum(
    directory: Path, age_days: float, on_progress: Callable[[float], None]
) -> int:
    """Archive without a running station. Return how many results left the database."""
    before_ms, deleted_count = round(now_ms() - age_days * DAY_MS), 0
    with lock_data_directory(directory), closing(Database(directory, create=True)) as database:
        with database.reading() as connection:
            old_count = connection.scalar(select(func.count()).where(results.c.time_ms < before_ms))
        for row_count in archive_results(database, before_ms, get_max_result_id(database)):
            deleted_count += row_count
            on_progress(deleted_count / (old_count or 1))
        database.vacuum(math.inf)
    return deleted_count


def archive_results(database: Database, before_ms: int, max_id: int) -> Iterator[int]:
    """Archive the UTC days that end by `before_ms`, up to result `max_id`. Raises UserError.

    After each short step, yield the number of results that it deleted from the database. Stopping
    or crashing at any step loses nothing. The caller holds the data directory's lock.
    """
    for partial_file in (database.folder / ARCHIVE_DIRECTORY).glob(".*.partial"):
        partial_file.unlink()
    start_ms = 0
    while True:
        with database.reading() as connection:
            query = select(func.min(results.c.time_ms)).where(results.c.time_ms >= start_ms)
            oldest_ms = connection.scalar(query)
        if oldest_ms is None or (start_ms := oldest_ms // DAY_MS * DAY_MS) + DAY_MS > before_ms:
            return
        yield from _write_archive(database, start_ms, max_id)
        for archive in _list_day_archives(database, start_ms):
            yield from _delete_archived_results(database, archive)
        start_ms += DAY_MS


def _list_day_archives(database: Database, start_ms: int) -> list[Archive]:
    return [archive for archive in list_archives(database.folder) if archive.start_ms == start_ms]


def _write_archive(database: Database, start_ms: int, max_id: int) -> Iterator[int]:
    """Archive the day's results whose ids are above those in its existing archives."""
    archives = _list_day_archives(database, start_ms)
    bounds = {
        "time_ms": start_ms,
        "id": 0,
        "end_ms": start_ms + DAY_MS,
        "min_id": max((archive.read_summary().max_id for archive in archives), default=0) + 1,
        "max_id": max_id,
    }
    if (chunk := _copy_next_chunk(database, bounds)) is None:
        return
    suffix = f"+{bounds['min_id']}" if archives else ""
    name = f"{datetime.fromtimestamp(start_ms / 1000, UTC):%Y-%m-%d}{suffix}.zip"
    extents: list[Extent] = []
    path = database.folder / ARCHIVE_DIRECTORY / name
    with appearing_whole(path, durable=True) as partial, ZipFile(partial, "w") as file:
        while chunk:
            content, extent = chunk
            file.writestr(get_chunk_name(len(extents)), zstd.compress(content, _ZSTD_LEVEL))
            extents.append(extent)
            yield 0
            chunk = _copy_next_chunk(database, bounds)
        summary = Extent.from_extents(extents)
        members = {SUMMARY_MEMBER: asdict(summary), INDEX_MEMBER: [*map(asdict, extents)]}
        for member, value in members.items():
            text = json.dumps({"format": schema.VERSION, "content": value})
            file.writestr(member, text, ZIP_DEFLATED)
    with database.writing() as connection:
        audit(connection, None, "archived results", name, count=summary.row_count)


_CHUNK_IDS = """
SELECT id FROM (
    SELECT id, sum(size) OVER (ORDER BY time_ms, id) - size AS offset_bytes FROM (
        SELECT id, time_ms, length(defects) AS size FROM main.results INDEXED BY results_by_time
        WHERE (time_ms, id) > (:time_ms, :id) AND time_ms < :end_ms
            AND id BETWEEN :min_id AND :max_id
        ORDER BY time_ms, id LIMIT :max_rows
    )
) WHERE offset_bytes < :max_bytes
"""
_CHUNK_CONDITIONS: dict[Table, str] = {
    results: f"id IN ({_CHUNK_IDS})",
    schema.setups: "id IN (SELECT setup_id FROM chunk.results)",
    ladle_frames: "result_id IN (SELECT id FROM chunk.results)",
    result_classes: """(name, time_ms, result_id) IN (
        SELECT json_extract(defect.value, '$.class'), time_ms, results.id
        FROM chunk.results, json_each(defects) AS defect
    )""",
}


def _copy_next_chunk(database: Database, bounds: dict[str, int]) -> tuple[bytes, Extent] | None:
    """Serialize the results after `bounds["time_ms"]` and `bounds["id"]`, and advance both.

    SQLite copies the rows, so the GIL stays free for inspection.
    """
    parameters = bounds | {"max_rows": MAX_CHUNK_ROWS, "max_bytes": MAX_CHUNK_DEFECT_BYTES}
    with database.reading() as connection:
        sqlite = get_driver_connection(connection)
        sqlite.execute("ATTACH ':memory:' AS chunk")
        try:
            sqlite.deserialize(_serialize_empty_chunk(), name="chunk")
            for table, condition in _CHUNK_CONDITIONS.items():
                columns = ", ".join(f'"{column.name}"' for column in table.columns)
                sqlite.execute(
                    f"INSERT INTO chunk.{table.name} ({columns}) "
                    f"SELECT {columns} FROM main.{table.name} WHERE {condition}",
                    parameters,
                )
            query = "SELECT time_ms, id FROM chunk.results ORDER BY time_ms DESC, id DESC LIMIT 1"
            if (last_key := sqlite.execute(query).fetchone()) is None:
                return None
            bounds["time_ms"], bounds["id"] = last_key
            return sqlite.serialize(name="chunk"), _measure_chunk(connection)
        finally:
            connection.invalidate()  # keeps the attached database out of the pool


def _measure_chunk(connection: Connection) -> Extent:
    row = connection.exec_driver_sql(
        """SELECT count(*), min(time_ms), max(time_ms), min(id), max(id),
            (SELECT part FROM chunk.results ORDER BY length(part), part LIMIT 1),
            (SELECT part FROM chunk.results ORDER BY length(part) DESC, part DESC LIMIT 1),
            json_group_array(DISTINCT verdict), json_group_array(DISTINCT recipe),
            (SELECT json_group_array(DISTINCT name) FROM chunk.result_classes)
        FROM chunk.results"""
    ).one()
    fields: list[Any] = [*row[:-3], *map(json.loads, row[-3:])]
    return Extent(*fields)


@cache
def _serialize_empty_chunk() -> bytes:
    """The schema without its indexes, which compress badly; a chunk is small enough to scan."""
    with open_memory_database() as connection:
        create_schema(connection)
        for index in results.indexes:
            index.drop(connection)
        connection.commit()
        return get_driver_connection(connection).serialize()


def _delete_archived_results(database: Database, archive: Archive) -> Iterator[int]:
    """Delete only ids that are read back from the file, and that have no image or review."""
    if not _has_deletable_results(database, archive.read_summary()):
        return
    for chunk_index, extent in enumerate(archive.read_index()):
        if not _has_deletable_results(database, extent):
            continue
        with archive.open_chunk(chunk_index) as chunk:
            archived_ids = chunk.scalars(select(results.c.id)).all()
        for offset in range(0, len(archived_ids), _DELETE_BATCH_ROWS):
            batch_ids = archived_ids[offset : offset + _DELETE_BATCH_ROWS]
            selected = results.c.id.in_(batch_ids) & _IS_DELETABLE
            keys = select(results.c.time_ms, results.c.id).where(selected)
            with database.writing() as connection:
                connection.execute(
                    delete(result_classes).where(
                        result_classes.c.name.in_(extent.class_names),
                        result_classes.c.time_ms.between(extent.min_time_ms, extent.max_time_ms),
                        tuple_(result_classes.c.time_ms, result_classes.c.result_id).in_(keys),
                    )
                )
                selected_ids = select(results.c.id).where(selected)
                connection.execute(
                    delete(ladle_frames).where(ladle_frames.c.result_id.in_(selected_ids))
                )
                deleted_count = connection.execute(delete(results).where(selected)).rowcount
            yield deleted_count


def _has_deletable_results(database: Database, extent: Extent) -> bool:
    in_extent = results.c.time_ms.between(extent.min_time_ms, extent.max_time_ms)
    with database.reading() as connection:
        query = select(results.c.id).where(in_extent, _IS_DELETABLE).limit(1)
        return connection.scalar(query) is not None
