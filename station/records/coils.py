"""Coils on their way into the records, and back."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

import numpy as np
from sqlalchemy import Connection, Row, select

from calibration.errors import UserError
from engines.defect import Defect
from station.inspection.result import Result
from station.records import search
from station.records.database import Database, RecordsError
from station.records.row_writer import Together
from station.records.schema import COILS_SINCE, coil_marks, coil_spans, coils
from station.records.stored_result import StoredResult
from station.strip.coil import Earlier
from station.strip.coil_map import CoilMap, CoilSummary
from station.strip.mark import JOINED, MARK_FIELDS, Mark
from station.strip.repeats import Repeat
from station.strip.spans import Spans

_LARGEST_NUMBER = 2**63 - 1


def as_rows(
    summary: CoilSummary, marks: Mapping[int, Mark], spans: Sequence[tuple[float, float]]
) -> Together:
    """Written at once, so that a length is never on record as inspected without its marks."""
    own = {"coil_id": summary.id}
    return {
        coils: [asdict(summary) | {"verdict": summary.verdict.value, "grade": summary.grade}],
        coil_marks: [own | {"number": number} | mark._asdict() for number, mark in marks.items()],
        coil_spans: [own | {"start_mm": start, "end_mm": end} for start, end in spans],
    }


def newest_coils(
    database: Database, count: int | None, number: int | None = None
) -> list[CoilSummary]:
    query = select(coils).order_by(coils.c.id.desc()).limit(count)
    if number is not None:
        query = query.where(coils.c.number == number)
    if database.version < COILS_SINCE or abs(number or 0) > _LARGEST_NUMBER:
        return []
    with database.reading() as connection:
        return list(map(_summary, connection.execute(query)))


def coils_during(database: Database, since_ms: int, until_ms: int) -> list[CoilSummary]:
    """Oldest first, with one that began earlier and was still under way."""
    if database.version < COILS_SINCE:
        return []
    query = select(coils).where(coils.c.began_ms < until_ms, coils.c.updated_ms >= since_ms)
    with database.reading() as connection:
        return list(map(_summary, connection.execute(query.order_by(coils.c.id))))


def find_coil(database: Database, number: int, before: datetime | None = None) -> CoilSummary:
    """The newest of that number, or the newest that began before that moment."""
    for coil in newest_coils(database, None if before else 1, number):
        if before is None or coil.began_ms < round(before.timestamp() * 1000):
            return coil
    raise UserError(f"{database.folder}: holds no coil {number}; see `station records coils`")


def read_earlier(database: Database, coil: CoilSummary) -> Earlier:
    with database.reading() as connection:
        connection.exec_driver_sql("BEGIN")  # of one moment, while a station goes on writing
        return _read(connection, coil.id)


def read_map(database: Database, coil: CoilSummary) -> CoilMap:
    summary, marks, inspected = read_earlier(database, coil)
    standing = marks.compress(marks["class_index"] != JOINED)
    return CoilMap(summary, standing, inspected.gaps(summary.length_mm))


def frame_of(database: Database, mark: Mark) -> StoredResult | None:
    """The result whose image shows the mark, unless that never reached the disk."""
    try:
        return search.by_id(database, mark.result_id)
    except RecordsError:
        raise
    except UserError:
        return None


def defect_of(frame: Result, mark: Mark) -> Defect | None:
    def distance_px(defect: Defect) -> float:
        x, y, width, height = defect.box
        return math.hypot(x + width // 2 - mark.x_px, y + height // 2 - mark.y_px)

    return min(frame.defects, key=distance_px, default=None)


def _read(connection: Connection, coil_id: int) -> Earlier:
    summary = _summary(connection.execute(select(coils).where(coils.c.id == coil_id)).one())
    marks = select(*(coil_marks.c[name] for name in Mark._fields))
    marks = marks.where(coil_marks.c.coil_id == coil_id).order_by(coil_marks.c.number)
    spans = select(coil_spans.c.start_mm, coil_spans.c.end_mm).where(
        coil_spans.c.coil_id == coil_id
    )
    return Earlier(
        summary,
        np.fromiter(map(tuple, connection.execute(marks)), MARK_FIELDS),
        Spans((start_mm, end_mm) for start_mm, end_mm in connection.execute(spans)),
    )


def _summary(row: Row[Any]) -> CoilSummary:
    stored = row._asdict()
    del stored["verdict"], stored["grade"]  # there for those who read the file with SQL
    stored["repeats"] = tuple(Repeat(**repeat) for repeat in stored["repeats"])
    stored["classes"] = tuple(stored["classes"])
    return CoilSummary(**stored)
