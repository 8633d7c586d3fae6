"""Reading back the heats that ladle mode recorded."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import func, select

from calibration.errors import UserError
from station.records.database import Database
from station.records.entry import time_as_text
from station.records.schema import alarms, heat_samples

_BEGAN = heat_samples.c.began_ms
_LONGEST_HEAT_MS = 3 * 3_600_000


@dataclass(frozen=True, slots=True)
class Heat:
    """A restart or a recipe change records it in pieces, which each have their own beginning."""

    number: int
    began_ms: int
    last_piece_ms: int


def newest_heats(database: Database) -> Iterator[Heat]:
    query = select(_BEGAN, heat_samples.c.heat).order_by(_BEGAN.desc()).limit(1)
    heat = None
    with database.reading() as connection:
        while piece := connection.execute(
            query.where(heat.began_ms > _BEGAN) if heat else query
        ).first():
            same = heat and 0 != heat.number == piece.heat
            if heat and same and heat.last_piece_ms - piece.began_ms < _LONGEST_HEAT_MS:
                heat = replace(heat, began_ms=piece.began_ms)
                continue
            if heat:
                yield heat
            heat = Heat(piece.heat, piece.began_ms, piece.began_ms)
    if heat:
        yield heat


def find_heat(database: Database, number: int, until: datetime | None = None) -> Heat:
    """The newest of that number, among those that began before `until`."""
    until_ms = round(until.timestamp() * 1000) if until else math.inf
    for heat in newest_heats(database):
        if heat.number == number and heat.began_ms < until_ms:
            return heat
    raise UserError(f"{database.folder}: holds no heat {number}; see `station ladle heats`")


def course_of(database: Database, heat: Heat) -> list[dict[str, Any]]:
    query = select(heat_samples).where(_BEGAN.between(heat.began_ms, heat.last_piece_ms))
    with database.reading() as connection:
        rows = [
            row._asdict() for row in connection.execute(query.order_by(*heat_samples.primary_key))
        ]
    return [
        {"time_s": (row.pop("began_ms") + row.pop("elapsed_ms") - heat.began_ms) / 1000, **row}
        for row in rows
    ]


def summary_of(database: Database, heat: Heat) -> dict[str, Any]:
    course, began_ms = course_of(database, heat), heat.began_ms
    first_plug = [row for row in course if row["plug"] == 1]
    too_large = {row["time_s"]: row["seconds"] for row in course if row["too_large"]}
    modes = Counter[str]()
    for row in first_plug:
        modes[row["mode"]] += row["seconds"]
    since_ms = (alarms.c.time_ms - began_ms).label("since_ms")
    during = select(since_ms, alarms.c.alarm, alarms.c.event, alarms.c.cause).where(
        since_ms.between(0, func.round(course[-1]["time_s"] * 1000 + 1000))
    )
    with database.reading() as connection:
        events = [row._asdict() for row in connection.execute(during)]
    return {
        "heat": heat.number,
        "time": time_as_text(began_ms),
        "seconds": round(course[-1]["time_s"]),
        "argon_nl": round(sum(row["flow_nl_min"] * row["seconds"] / 60 for row in course)),
        "too_large_s": round(sum(too_large.values())),
        "modes_s": {mode: round(seconds) for mode, seconds in modes.items()},
        "alarms": [{"time_s": event.pop("since_ms") / 1000, **event} for event in events],
    }
