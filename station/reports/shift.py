"""The report on a shift, or on any other span of time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from calibration.errors import UserError
from station.records import search
from station.records.database import Database, now_ms
from station.records.partitions import TimeRange, get_max_result_id, open_partitions
from station.records.schema import results
from station.reports.alarm_spells import AlarmSpells
from station.reports.axes import HALF_PX, HIGH_PX, WIDE_PX, Axis, rising_axis, span_axis
from station.reports.charts import HeatMap, pareto
from station.reports.page import Report
from station.reports.pictures import Picture, backdrop, close_up
from station.reports.rejects import CELL_PX, Places, Rejects
from station.reports.shift_coils import coil_totals
from station.reports.yields import Yields, counts_as_json
from station.shifts import ShiftSettings, Span
from station.tally import Counts

LONGEST_DAYS = 400
_STEPS_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 360, 720, 1440, 7 * 1440)
_MOST_COLUMNS, _MOST_MAPS, _CELLS_ACROSS = 60, 8, 32
_LONE_MAP_PX = 620


def shift_report(
    database: Database,
    span: Span,
    shifts: ShiftSettings,
    on_progress: Callable[[float], None] = lambda _: None,
) -> Report:
    made_ms, length_ms = now_ms(), span.until_ms - span.since_ms
    if length_ms > LONGEST_DAYS * 86_400_000:
        raise UserError(f"a report covers at most {LONGEST_DAYS} days; give a later --since")
    step_ms = next(n * 60_000 for n in _STEPS_MINUTES if n * 60_000 * _MOST_COLUMNS >= length_ms)
    edges_ms = [*range(span.since_ms, span.until_ms, step_ms), span.until_ms]
    yields, rejects = _read(database, edges_ms, on_progress)
    alarms = AlarmSpells(database, replace(span, until_ms=min(span.until_ms, made_ms + 1)))
    since, until = map(shifts.wall_time, (span.since_ms, span.until_ms))
    totals = {
        "shift": span.name or None,
        "since": since.isoformat(),
        "until": until.isoformat(),
        "finished": span.until_ms <= made_ms,
        "simulated": yields.has_simulated,
        "coils": coil_totals(database, span, shifts),
        **counts_as_json(yields.total),
        "recipes": {name: counts_as_json(Counts.of(own)) for name, own in yields.by_recipe.items()},
        "failed_by_class": dict(rejects.parts.most_common()),
        "rejecting_defects": dict(rejects.defects.most_common()),
        "not_inspected_by_cause": dict(yields.not_inspected.most_common()),
        "alarms": alarms.totals,
        "records_gaps": len(alarms.gaps),
    }
    busiest = sorted(rejects.places.items(), key=lambda pair: -pair[1].cells.total())
    map_px = HALF_PX if len(busiest) > 1 else _LONE_MAP_PX
    content = {
        "span": span,
        "made_ms": made_ms,
        "clock": shifts.wall_time,
        "has_views": yields.has_views,
        "course": _course(yields.over_time, edges_ms, shifts),
        "failed": pareto(rejects.parts),
        "not_inspected": pareto(yields.not_inspected),
        "maps": [
            (*key, _heat_map(database, places, map_px)) for key, places in busiest[:_MOST_MAPS]
        ],
        "maps_left_out": len(busiest[_MOST_MAPS:]),
        "worst": [_picture(database, ranked.result_id, shifts) for ranked in rejects.worst()],
        "alarms": alarms,
    }
    name = f"shift {since:%Y-%m-%d} {span.name}" if span.name else f"report {since:%Y-%m-%d %H%M}"
    return Report(name, "shift.html", totals, content)


def _read(
    database: Database, edges_ms: list[int], on_progress: Callable[[float], None]
) -> tuple[Yields, Rejects]:
    """A stretch at a time, so that no long read holds up the station's log."""
    yields, rejects = Yields(), Rejects()
    # What a running station adds meanwhile is left out of every figure alike.
    known = results.c.id + 0 <= get_max_result_id(database)
    for place, since_ms in enumerate(edges_ms[:-1]):
        on_progress(place / len(edges_ms))
        end_ms = edges_ms[place + 1] - 1
        within = results.c.time_ms.between(since_ms, end_ms) & known
        yields.begin_stretch()
        with open_partitions(database, TimeRange(since_ms, end_ms)) as partitions:
            for connection in partitions:
                yields.add_stretch(connection, within)
                rejects.add_stretch(connection, within)
    return yields, rejects


def _course(counts: list[Counts], edges_ms: list[int], shifts: ShiftSettings) -> dict[str, Any]:
    step_s, days = (edges_ms[1] - edges_ms[0]) / 1000, (edges_ms[-1] - edges_ms[0]) / 86_400_000
    every = next(n for n in (1, 2, 3, 4, 6) if len(counts) / n <= 10)
    form = "%H:%M" if days <= 1.1 else "%a %H:%M" if days < 7 else "%m-%d"
    labels = [(ms, shifts.wall_time(ms).strftime(form)) for ms in edges_ms[::every]]
    stretches = list(zip(edges_ms, edges_ms[1:], counts, strict=False))
    percents = [100 * own.passed / own.frames if own.frames else None for own in counts]
    lost = rising_axis(max(100 - min((p for p in percents if p is not None), default=0), 1))
    percent_labels = [(100 - value, f"{100 - value:g} %") for value, _ in lost.labels]
    return {
        "step_s": step_s,
        "x": Axis(edges_ms[0], edges_ms[-1], WIDE_PX, labels),
        "percent": Axis(100, 100 - lost.first, HIGH_PX, percent_labels),
        "yields": [(a, b, p) for (a, b, _), p in zip(stretches, percents, strict=True)],
        "count": rising_axis(max(5, *(own.frames for own in counts))),
        "stacks": [(a, b, (own.failed, own.not_inspected, own.passed)) for a, b, own in stretches],
    }


def _heat_map(database: Database, places: Places, side_px: int) -> HeatMap:
    size_px, frame = np.array([places.width_px, places.height_px]), None
    if places.result_with_image:  # only an image says how large the frame was
        with suppress(UserError):
            frame = search.by_id(database, places.result_with_image).pixels()
            size_px = np.maximum(size_px, frame.shape[1::-1])
    joined = -(-size_px.max() // (CELL_PX * _CELLS_ACROSS))
    columns, rows = -(-size_px // (CELL_PX * joined))
    counts = np.zeros((rows, columns), np.int64)
    for (column, row), count in places.cells.items():
        counts[row // joined, column // joined] += count
    cell_px, drawn_px = int(CELL_PX * joined), side_px / max(columns, rows)
    x, y = (span_axis(0, n * cell_px, n * drawn_px) for n in (columns, rows))
    behind = None if frame is None else backdrop(frame, (int(x.last), int(y.last)), side_px)
    return HeatMap(counts, x, y, behind)


def _picture(database: Database, result_id: int, shifts: ShiftSettings) -> Picture:
    stored = search.by_id(database, result_id)
    row, defect = stored.row, stored.row["defects"][0]
    lines = (
        row["reason"],
        f"Part {row['part']}" + (f", view {row['view']}" if row["view"] else ""),
        f"{shifts.wall_time(row['time_ms']):%m-%d %H:%M:%S}, result {result_id}",
    )
    return Picture(f"{defect['class']}, {defect['area_px']:,} px²", lines, close_up(stored))
