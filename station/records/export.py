"""Results as CSV or JSON, written as they are read."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from calibration.errors import UserError
from calibration.image_files import appearing_whole
from station.records.entry import time_as_text
from station.records.stored_result import StoredResult
from station.spreadsheet import Sheet, open_for_spreadsheet

_STORED_COLUMNS = (
    *("part", "view", "verdict", "reason", "score", "recipe", "recipe_number", "recipe_version"),
    *("model", "model_version", "calibration_version", "camera", "simulated", "source", "frame"),
    *("trigger_id", "position_mm", "inspect_ms", "latency_ms", "image", "mark"),
)


def export_to_file(found: Iterable[StoredResult], path: Path, form: str) -> int:
    """A new file, which appears only when it is whole."""
    if path.exists():
        raise UserError(f"{path} already exists; choose another name, or remove it")
    with (
        appearing_whole(path) as partial,
        open_for_spreadsheet(partial) if form == "csv" else partial.open("w") as file,
    ):
        return export(found, file, form)


def export(found: Iterable[StoredResult], file: TextIO, form: str) -> int:
    """`form` is csv, json or jsonl. Returns the number of results."""
    written = 0
    if form == "csv":
        sheet = Sheet(file, ("id", "time", *_STORED_COLUMNS, "defects", "rejecting", "classes"))
        for stored in found:
            row, defects = stored.row, stored.row["defects"]
            classes = " ".join(sorted({defect["class"] for defect in defects}))
            counts = (len(defects), sum(defect["rejects"] for defect in defects), classes)
            stored_cells = map(row.get, _STORED_COLUMNS)
            sheet.add((row["id"], time_as_text(row["time_ms"]), *stored_cells, *counts))
            written += 1
        return written
    first, between, last = ("[\n", ",\n", "\n]\n") if form == "json" else ("", "\n", "\n")
    file.write(first)
    for stored in found:
        file.write(between * (written > 0) + json.dumps(stored.as_json()))
        written += 1
    file.write(last if written or first else "")
    return written
