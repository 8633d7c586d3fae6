"""The report on one coil of strip or fabric."""

import base64
from itertools import chain, zip_longest
from typing import Any

import cv2
import numpy as np
from sqlalchemy import select

from station.inspection.overlay import class_colour
from station.records import coils
from station.records.database import Database
from station.records.schema import setups
from station.reports.axes import WIDE_PX, Axis, rising_axis, round_step, span_axis
from station.reports.charts import HeatMap, pareto
from station.reports.page import Report
from station.reports.pictures import Picture, close_up
from station.shifts import ShiftSettings, Span
from station.strip.coil_map import CoilMap, CoilSummary
from station.strip.map_picture import MapWindow, gap_columns, marks_picture
from station.strip.mark import Mark, middles_mm

_MAP_PX, _SHARPNESS, _DOT_PX, _INK = 220, 2, 5, 0.72
_CELLS, _MOST_STRETCHES = (12, 60), 60
_WORST_SHOWN, _ROWS_LISTED = 12, 50


def coil_report(database: Database, wanted: CoilSummary, shifts: ShiftSettings) -> Report:
    coil = coils.read_map(database, wanted)
    summary, marks = coil.summary, coil.marks
    counts = np.bincount(marks["class_index"], minlength=len(summary.classes)).tolist()
    classes = {name: count for name, count in zip(summary.classes, counts, strict=True) if count}
    with database.reading() as connection:
        simulated = connection.scalar(
            select(setups.c.simulated).where(setups.c.id == summary.setup_id)
        )
    totals: dict[str, Any] = summary.as_json()
    totals |= {
        "classes": classes,
        "gaps_m": (coil.gaps / 1000).round(3).tolist(),
        "simulated": bool(simulated),
    }
    window = MapWindow(0, max(summary.length_mm, 1), summary.width_mm or 1, WIDE_PX, _MAP_PX)
    x = span_axis(0, window.end_mm / 1000, WIDE_PX, "m")
    y = span_axis(0, window.width_mm, _MAP_PX, "mm")
    along_mm, across_mm = middles_mm(marks)
    along_m = along_mm.clip(0, window.end_mm) / 1000
    cells = np.histogram2d(across_mm, along_m, _CELLS, [(0, y.last), (0, x.last)])[0]
    longest_gaps = sorted(totals["gaps_m"], key=lambda gap: gap[0] - gap[1])[:_ROWS_LISTED]
    content = {
        "summary": summary,
        "span": Span("", summary.began_ms, summary.updated_ms),
        "clock": shifts.wall_time,
        "alarms": {"gaps": ()},
        "x": x,
        "y": y,
        "dots": _dots_address(coil, window),
        "colours": {name: _colour(name, summary) for name in classes},
        "gap_columns": gap_columns(coil.gaps, window),
        "gaps": sorted(longest_gaps),
        "repeats": sorted(totals["repeats"], key=lambda repeat: -repeat["count"])[:_ROWS_LISTED],
        "pareto": pareto(classes),
        "stretches": _stretches(along_m, x),
        "heat_map": HeatMap(cells.astype(np.int64), x, y),
        "pictures": [_picture(database, coil, mark) for mark in worst_marks(coil)],
    }
    return Report(f"coil {summary.number}", "coil.html", totals, content)


def _colour(name: str, summary: CoilSummary) -> str:
    return "#" + bytes(int(_INK * part) for part in class_colour(name, summary.classes)).hex()


def _dots_address(coil: CoilMap, window: MapWindow) -> str:
    """One image, since a browser is slow with 100,000 shapes."""
    fine = MapWindow(0, window.end_mm, window.width_mm, _SHARPNESS * WIDE_PX, _SHARPNESS * _MAP_PX)
    rgba = marks_picture(coil, fine, _SHARPNESS * _DOT_PX, _INK)
    png = cv2.imencode(".png", cv2.cvtColor(rgba, cv2.COLOR_RGBA2BGRA))[1]
    return f"data:image/png;base64,{base64.b64encode(png.tobytes()).decode()}"


def _stretches(along_m: Any, x: Axis) -> dict[str, Any]:
    step_m = round_step(x.last, _MOST_STRETCHES)
    edges = np.append(np.arange(0, x.last, step_m), x.last)
    counts = np.histogram(along_m, edges)[0].tolist()
    stacks = [(edges[n], edges[n + 1], [count]) for n, count in enumerate(counts)]
    return {"step_m": step_m, "y": rising_axis(max(*counts, 5)), "stacks": stacks}


def worst_marks(coil: CoilMap) -> list[Mark]:
    """The largest of each class in turn, and of a repeat only one."""
    order = np.argsort(-coil.marks["area_mm2"], kind="stable")
    repeats, kinds = coil.marks["repeat"][order], coil.marks["class_index"][order]
    shown = repeats == 0
    shown[np.unique(repeats, return_index=True)[1]] = True
    largest = (order[shown & (kinds == kind)][:_WORST_SHOWN] for kind in np.unique(kinds))
    in_turn = [n for n in chain.from_iterable(zip_longest(*largest)) if n is not None]
    marks = (Mark(*coil.marks[n].item()) for n in in_turn[:_WORST_SHOWN])
    return sorted(marks, key=lambda mark: -mark.area_mm2)


def _picture(database: Database, coil: CoilMap, mark: Mark) -> Picture:
    stored = coils.frame_of(database, mark)
    defect = stored and coils.defect_of(stored.result(), mark)
    title = coil.summary.classes[mark.class_index] + (", repeating" if mark.repeat else "")
    lines = (
        f"{mark.length_mm:,.0f} mm long, {mark.area_mm2:,.0f} mm\N{SUPERSCRIPT TWO}",
        f"at {mark.along_mm / 1000:,.2f} m, {mark.across_mm:,.0f} mm across",
    )
    return Picture(title, lines, close_up(stored, defect.box) if stored and defect else None)
