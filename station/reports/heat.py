"""The report on one heat in the ladle."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from statistics import fmean
from typing import Any

from sqlalchemy import exists, select

from station.records.database import Database
from station.records.heats import Heat, course_of, summary_of
from station.records.partitions import TimeRange, open_partitions
from station.records.schema import results, setups
from station.reports.alarm_spells import AlarmSpells
from station.reports.axes import WIDE_PX
from station.reports.charts import Chart, Line
from station.reports.page import Report
from station.shifts import ShiftSettings, Span

Sample = dict[str, Any]


def heat_report(database: Database, heat: Heat, shifts: ShiftSettings) -> Report:
    course = course_of(database, heat)
    span = Span("", heat.began_ms, heat.began_ms + round(course[-1]["time_s"] * 1000) + 1000)
    plugs = {
        n: [row for row in course if row["plug"] == n] for n in sorted({r["plug"] for r in course})
    }
    simulated = exists().where(
        results.c.time_ms.between(span.since_ms, span.until_ms),
        results.c.setup_id.in_(select(setups.c.id).where(setups.c.simulated)),
    )
    with open_partitions(database, TimeRange(span.since_ms, span.until_ms)) as partitions:
        is_simulated = any(connection.scalar(select(simulated)) for connection in partitions)
    totals = summary_of(database, heat) | {"simulated": is_simulated}
    totals["phases"] = [
        _phase(
            name,
            [row for row in course if rows[0]["time_s"] <= row["time_s"] <= rows[-1]["time_s"]],
        )
        for name, rows in _stretches(plugs[1], itemgetter("phase"))
    ]
    content = {
        "span": span,
        "clock": shifts.wall_time,
        "plugs": {number: _charts(_with_breaks(rows), rows) for number, rows in plugs.items()},
        "alarms": AlarmSpells(database, span),
    }
    return Report(f"heat {heat.number}", "heat.html", totals, content)


def _stretches(rows: list[Sample], key: Callable[[Sample], str]) -> list[tuple[str, list[Sample]]]:
    return [(name, list(group)) for name, group in groupby(rows, key)]


def _phase(name: str, rows: list[Sample]) -> dict[str, Any]:
    """The areas are one plug's, in the mean."""
    seen_m2 = [row["area_m2"] for row in rows if row["area_m2"] is not None]
    return {
        "phase": name,
        "from_s": round(rows[0]["time_s"] - rows[0]["seconds"]),
        "seconds": round(sum(row["seconds"] for row in rows if row["plug"] == 1)),
        "target_m2": round(fmean(row["target_m2"] for row in rows), 3),
        "area_m2": round(fmean(seen_m2), 3) if seen_m2 else None,
        "seen": round(len(seen_m2) / len(rows), 4),
        "argon_nl": round(sum(row["flow_nl_min"] * row["seconds"] / 60 for row in rows)),
    }


def _with_breaks(rows: list[Sample]) -> list[Sample]:
    """An empty sample where nothing was recorded, so that no line crosses a restart."""
    broken = rows[:1]
    for row in rows[1:]:
        if row["time_s"] - row["seconds"] - broken[-1]["time_s"] > 1:
            broken.append({"time_s": row["time_s"]})
        broken.append(row)
    return broken


def _charts(drawn: list[Sample], rows: list[Sample]) -> list[Chart]:
    def series(key: str) -> Any:
        return [row.get(key) for row in drawn]

    def state(row: Sample) -> str:
        return str(row["fault"].partition(":")[0] or row["mode"].title())

    spans = [
        (own[0]["time_s"] - own[0]["seconds"], own[-1]["time_s"], name)
        for name, own in _stretches(rows, state)
        if name != "Auto"
    ]
    charts = {
        "Bare steel, m²": [
            Line("seen", series("area_m2")),
            Line("target", series("target_m2"), "aim"),
        ],
        "Argon, NL/min": [
            Line("actual", series("flow_nl_min")),
            Line("set-point applied", series("applied_nl_min"), "aim"),
        ],
        "Back pressure, bar": [Line("actual", series("pressure_bar"))],
    }
    return [Chart(unit, series("time_s"), own, spans, WIDE_PX) for unit, own in charts.items()]
