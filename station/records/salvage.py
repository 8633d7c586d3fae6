"""Rebuilding a damaged, emptied or deleted database from what the data directory still holds."""

import io
import json
import os
import shutil
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, Column, Connection, Float, Table, Text, func, insert, select, update

from calibration.durable_files import create_directory, replace_path, sync_directory, sync_file
from station.inspection.verdict import Verdict
from station.records import schema
from station.records.database import DATABASE_FILE, WAL_SUFFIXES, Database, is_used_directory
from station.records.directory_lock import lock_data_directory
from station.records.entry import time_as_text
from station.records.errors import DamagedRecordsError, MissingRecordsError, RecordsError
from station.records.id_reservation import read_reserved_id, write_reserved_id
from station.records.image_choice import Worth
from station.records.journal import list_segments, replay_segments
from station.records.logbook import audit
from station.records.page_scanner import PageScanner, Record
from station.records.result_rows import derive_rows
from station.records.schema import images, results

_BATCH_PAGES = 200
_VERDICTS = frozenset(map(str, Verdict))
_WORTHS = {Verdict.PASS: Worth.PASS, Verdict.NOT_INSPECTED: Worth.FAULT}
_DEFECTS_LOST = " (its defects were lost)"
type Row = dict[str, Any]


def salvage_records(
    directory: Path, on_progress: Callable[[float], None] = lambda _: None
) -> dict[str, Any] | None:
    """Replace the database with one of every readable row, and return a summary.

    Return None, and change nothing, if it is intact. The damaged files are kept. Raises UserError.
    """
    path = directory / DATABASE_FILE
    if not (path.exists() or is_used_directory(directory)):
        raise RecordsError(f"{directory}: holds no records; name the data folder with --data")
    with lock_data_directory(directory):
        with suppress(DamagedRecordsError, MissingRecordsError):
            with closing(Database(directory)) as database:
                database.check_integrity()
            return None
        work_directory = directory / ".salvage"
        shutil.rmtree(work_directory, ignore_errors=True)
        try:
            with (
                closing(Database(work_directory, create=True)) as database,
                database.writing() as connection,
            ):
                summary = _rebuild_database(connection, directory, on_progress)
            backup_directory = _back_up_damaged_files(path)
            for suffix in WAL_SUFFIXES:
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            sync_directory(directory)  # the old WAL must never meet the new database
            replace_path(work_directory / DATABASE_FILE, path, durable=True)
        finally:
            shutil.rmtree(work_directory, ignore_errors=True)
    return summary | {"damaged_files": backup_directory and str(backup_directory)}


def _rebuild_database(
    connection: Connection, directory: Path, on_progress: Callable[[float], None]
) -> dict[str, Any]:
    path = directory / DATABASE_FILE
    connection.exec_driver_sql("CREATE TEMP TABLE indexed (time_ms, id INTEGER PRIMARY KEY)")
    with path.open("rb") if path.exists() else io.BytesIO() as file:
        scanner = PageScanner(file, Path(f"{path}-wal"))
        for start in range(1, scanner.page_count + 1, _BATCH_PAGES):
            on_progress(start / scanner.page_count)
            end = min(start + _BATCH_PAGES, scanner.page_count + 1)
            _copy_pages(connection, scanner, range(start, end))
    replay_segments(connection, list_segments(directory))
    # A later setup would take the id of a lost one.
    is_lost = results.c.setup_id.not_in(select(schema.setups.c.id))
    connection.execute(update(results).where(is_lost).values(setup_id=None))
    _restore_image_rows(connection, directory)
    lost_count, start_ms, end_ms, max_lost_id = connection.exec_driver_sql(
        "SELECT count(*), min(time_ms), max(time_ms), max(id) FROM indexed "
        "WHERE id NOT IN (SELECT id FROM results)"
    ).one()
    write_reserved_id(directory, max(read_reserved_id(directory), max_lost_id or 0))
    row_counts = {
        name: connection.scalar(select(func.count()).select_from(table))
        for name, table in schema.metadata.tables.items()
    }
    audit(connection, None, "records gap", "the database was salvaged", lost=lost_count)
    return {
        "recovered": row_counts,
        "lost_results": lost_count,
        "is_loss_counted": scanner.page_count > 0 and path.exists(),
        "lost_since": start_ms and time_as_text(start_ms),
        "lost_until": end_ms and time_as_text(end_ms),
    }


def _copy_pages(connection: Connection, scanner: PageScanner, page_numbers: range) -> None:
    rows, index_entries = defaultdict[Table, list[Row]](list), []
    for page_number in page_numbers:
        for record in scanner.read_records(page_number):
            if match := _match_table(record):
                table, row = match
                rows[table].append(row)
                for derived_table, derived_row in derive_rows(row) if table is results else ():
                    rows[derived_table].append(derived_row)
            elif record.row_id is None:
                match record.values:
                    case [str(verdict), int(time_ms), int(result_id)] if verdict in _VERDICTS:
                        index_entries.append((time_ms, result_id))
                    case _:  # another index
                        break
    for table, table_rows in rows.items():
        connection.execute(insert(table).prefix_with("OR IGNORE"), table_rows)
    if index_entries:
        connection.exec_driver_sql("INSERT OR IGNORE INTO indexed VALUES (?, ?)", index_entries)


def _match_table(record: Record) -> tuple[Table, Row] | None:
    """Identify the table by the number and types of the values; a page does not name it."""
    for table in _list_tables(len(record.values), record.row_id is not None):
        row = dict(zip(table.columns.keys(), record.values, strict=True))
        if record.row_id is not None and (key := table.autoincrement_column) is not None:
            if row[key.name] is not None:  # SQLite stores NULL in place of the row id
                continue
            row[key.name] = record.row_id
        if table is results and isinstance(row["defects"], str) and row["verdict"] in _VERDICTS:
            try:
                json.loads(row["defects"])
            except ValueError:  # an overflow page is damaged, and held the later columns too
                row |= {"defects": "[]", "inspect_ms": None, "latency_ms": None}
                row["reason"] = f"{row['reason']}{_DEFECTS_LOST}"
        with suppress(ValueError):
            row = {column.name: _convert_value(column, row[column.name]) for column in table.c}
            if _is_plausible(table, row):
                return table, row
    return None


@cache
def _list_tables(column_count: int, has_row_id: bool) -> list[Table]:
    return [
        table
        for table in schema.metadata.tables.values()
        if len(table.columns) == column_count
        and table.dialect_options["sqlite"]["with_rowid"] == has_row_id
        and table is not schema.result_classes  # derived from the results
    ]


def _convert_value(column: Column[Any], value: Any) -> Any:
    """Raises ValueError if `column` cannot hold `value`."""
    if value is None and column.nullable:
        return None
    column_type = getattr(column.type, "impl_instance", column.type)
    if isinstance(column_type, JSON):
        if isinstance(value, str) and isinstance(content := json.loads(value), list | dict):
            return content
    elif isinstance(column_type, Text):
        if isinstance(value, str):
            return value
    elif isinstance(column_type, Float):
        if isinstance(value, int | float):
            return value
    elif isinstance(value, int) and (column_type.python_type is int or value in (0, 1)):
        return value
    raise ValueError(f"{column} cannot hold {value!r}")


def _is_plausible(table: Table, row: Row) -> bool:
    """Separate the tables whose types also fit another b-tree's records."""
    if table is schema.coil_spans:  # images_by_worth holds (worth, time_ms, result_id)
        return bool(row["start_mm"] <= row["end_mm"])
    if table is schema.alarms:  # audit has the same types
        return row["event"] in ("raised", "cleared", "acknowledged")
    return table is not results or row["verdict"] in _VERDICTS


def _restore_image_rows(connection: Connection, directory: Path) -> None:
    """Add the files whose rows were lost, or retention would never delete them."""
    for path in directory.glob("images/*/*/*-*.tif"):
        if not (result_id := path.stem.rpartition("-")[2]).isdecimal():
            continue
        query = select(results.c.time_ms, results.c.verdict).where(results.c.id == int(result_id))
        result, status = connection.execute(query).first(), path.stat()
        row = {
            "result_id": int(result_id),
            "time_ms": result.time_ms if result else status.st_mtime_ns // 10**6,
            "worth": int(_WORTHS.get(result.verdict, Worth.REJECT) if result else Worth.REJECT),
            "path": path.relative_to(directory).as_posix(),
            "bytes": status.st_size,
            "whole": True,
        }
        connection.execute(insert(images).prefix_with("OR IGNORE"), row)


def _back_up_damaged_files(path: Path) -> Path | None:
    """Link or copy them, so that an interrupted salvage can run again."""
    sources = [source for source in (path, Path(f"{path}-wal")) if source.exists()]
    if not any(source.stat().st_size for source in sources):
        return None
    backup_directory = path.with_name(f"damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    create_directory(backup_directory, durable=True)
    for source in sources:
        try:
            os.link(source, backup_directory / source.name)
        except OSError:
            sync_file(Path(shutil.copy2(source, backup_directory)))
    sync_directory(backup_directory)
    return backup_directory
