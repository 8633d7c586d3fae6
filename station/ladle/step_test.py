"""A logged step test, from the records or from a CSV file as a spreadsheet saves it."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from calibration.errors import UserError
from station.ladle.settings import MAX_AREA_M2, MAX_FLOW_NL_MIN

MAX_FILE_BYTES, MAX_SECONDS = 50_000_000, 4 * 3600
_HEADER_LINES = 30
_COLUMNS = {
    "time": ("time", "second", "时间"),
    "flow": ("applied", "setpoint", "set-point", "set point", "flow", "流量"),
    "area": ("area", "eye", "面积"),
}
"""Words in a column's name, the better ones first."""
_OTHER_UNITS = re.compile(r"\b(ms|min|minutes?|h|hours?|cm2|mm2|px|nm3|m3|%)$|/ ?[hs]$")
_CLOCK = re.compile(r"(\d{1,2}):(\d\d):(\d\d(?:[.,]\d+)?)")
_NOT_MEASURED = ("", "-", "nan", "n/a", "#n/a", "na", "null")
_DAY_S = 86_400


@dataclass(frozen=True)
class StepTest:
    times_s: NDArray[np.float64]
    flows_nl_min: NDArray[np.float64]
    areas_m2: NDArray[np.float64]
    """Not-a-number where the eye could not be seen."""


def step_test_of(course: Iterable[dict[str, Any]], plug: int, origin: str) -> StepTest:
    keys = ("time_s", "applied_nl_min", "area_m2")
    return _checked([[row[key] for key in keys] for row in course if row["plug"] == plug], origin)


def read_step_test(path: Path, plug: int) -> StepTest:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path}: larger than the {MAX_FILE_BYTES:,} bytes allowed")
    lines = path.read_text("utf-8-sig", errors="replace").splitlines()
    if lines and "\0" in lines[0]:
        raise UserError(f"{path}: not plain text; save it as CSV UTF-8")
    header_line, delimiter, names = _header(lines, path)
    plug_place = names.index("plug") if "plug" in names else None
    reader = csv.reader(lines[header_line + 1 :], delimiter=delimiter, skipinitialspace=True)
    rows: list[list[float | None]] = []
    try:
        table = [(reader.line_num, cells) for cells in reader if any(map(str.strip, cells))]
    except csv.Error as error:
        raise UserError(f"{path}, line {header_line + 1 + reader.line_num}: {error}") from error
    if table and not any(re.match(r"-?\d", cell) for cell in table[0][1]):  # a row of units
        units = table.pop(0)[1] + [""] * len(names)
        names = [f"{n} {u.casefold()}".strip(" -") for n, u in zip(names, units, strict=False)]
    places = [_place(names, kind, path) for kind in _COLUMNS]
    # No area has thousands, so the areas show which mark is the decimal one.
    areas = "".join(cells[places[-1]] for _, cells in table if len(cells) > places[-1])
    thousands = "." if "," in areas else ","
    for line, cells in table:
        try:
            if any(map(str.strip, cells[len(names) :])):
                raise ValueError("too many cells; is a comma both separator and decimal mark?")
            cells = [cell.strip() for cell in cells] + [""] * len(names)
            if plug_place is None or _number(cells[plug_place], thousands) == plug:
                time, flow, area = (cells[place] for place in places)
                measured = None if area.casefold() in _NOT_MEASURED else _number(area, thousands)
                rows.append([_seconds(time, thousands), _number(flow, thousands), measured])
        except ValueError as error:
            raise UserError(f"{path}, line {header_line + 1 + line}: {error}") from error
    return _checked(rows, str(path))


def _header(lines: Sequence[str], path: Path) -> tuple[int, str, list[str]]:
    """Under any title rows, and by whichever separator gives the three columns."""
    for number, line in enumerate(lines[:_HEADER_LINES]):
        for delimiter in ";\t,":
            cells = next(
                csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), []
            )
            names = [cell.strip().casefold() for cell in cells]
            found = {_candidates(names, kind)[:1] for kind in _COLUMNS}
            if () not in found and len(found) == len(_COLUMNS):
                return number, delimiter, names
    raise UserError(
        f"{path}: needs a header with the columns time (s), flow (NL/min) and area (m2)"
    )


def _candidates(names: Sequence[str], kind: str) -> tuple[int, ...]:
    for word in _COLUMNS[kind]:
        if places := [n for n, name in enumerate(names) if word in name and "target" not in name]:
            return tuple(places)
    return ()


def _place(names: Sequence[str], kind: str, path: Path) -> int:
    place, *others = _candidates(names, kind)
    if others:
        raise UserError(
            f"{path}: '{names[place]}' and '{names[others[0]]}' could both be the {kind}; keep one"
        )
    name = re.sub(r"[_()\[\]]", " ", names[place].replace("²", "2").replace("³", "3")).strip()
    if _OTHER_UNITS.search(re.sub(r"\b[ns]?l ?/? ?min$", "", name).strip()):
        raise UserError(
            f"{path}: convert the column '{names[place]}' to s, NL/min or m2, and rename it"
        )
    return place


def _number(text: str, thousands: str) -> float:
    if thousands in text and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise ValueError(f"'{text}' could hold decimals or thousands; save it without separators")
    with suppress(ValueError):
        if math.isfinite(value := float(text.replace(",", "."))):
            return value
    raise ValueError(f"'{text}' is not a plain number")


def _seconds(text: str, thousands: str) -> float:
    if ":" not in text:
        return _number(text, thousands)
    with suppress(ValueError, OSError):  # Windows has no timestamps for a spreadsheet's year 1900
        return datetime.fromisoformat(text).timestamp()
    # The date is left out, since 01/02 can be read two ways and no test lasts a day.
    if not (clock := _CLOCK.search(text)):
        raise ValueError(f"'{text}' has no seconds; format the column as hh:mm:ss, or as seconds")
    hours = int(clock[1])
    if half := re.search(r"[ap](?=\.?m)", text.casefold()):
        hours = hours % 12 + 12 * (half[0] == "p")
    return hours * 3600 + int(clock[2]) * 60 + float(clock[3].replace(",", "."))


def _checked(rows: Sequence[Sequence[float | None]], origin: str) -> StepTest:
    if len(rows) < 30:
        raise UserError(
            f"{origin}: has {len(rows)} rows for this plug; a step test needs 30 or more"
        )
    times_s, flows, areas = np.array(rows, np.float64).T
    gaps_s = np.diff(times_s)
    gaps_s[gaps_s < -_DAY_S / 2] += _DAY_S  # past midnight
    if (gaps_s < 0).any():
        raise UserError(
            f"{origin}: time runs backwards after data row {gaps_s.argmin() + 1}; sort it"
        )
    if not 60 <= gaps_s.sum() <= MAX_SECONDS:
        raise UserError(
            f"{origin}: spans {gaps_s.sum():g} s; a step test takes 60 to {MAX_SECONDS}"
        )
    if ((areas < 0) | (areas > MAX_AREA_M2) | (flows < -20) | (flows > MAX_FLOW_NL_MIN)).any():
        limits = f"0 to {MAX_AREA_M2} m2, and flows 0 to {MAX_FLOW_NL_MIN} NL/min"
        raise UserError(f"{origin}: areas must be {limits}")
    return StepTest(np.cumsum([0, *gaps_s]), flows.clip(0), areas)
