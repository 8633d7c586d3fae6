"""A result as it is read back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from calibration.errors import UserError
from calibration.image_files import read_image
from calibration.pixels import Image
from engines.defect import Defect
from engines.findings import Findings
from station.inspection.result import Result, Verdict
from station.records.entry import time_as_text
from station.records.review import Mark, Review, Shape

_LEFT_OUT_WHEN_EMPTY = ("frame", "pose")


@dataclass(frozen=True, slots=True)
class StoredResult:
    row: dict[str, Any]
    """The columns of the result, its set-up, its image and its review."""
    data_folder: Path

    @property
    def id(self) -> int:
        return int(self.row["id"])

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.row["verdict"])

    @property
    def image_path(self) -> Path | None:
        return self.data_folder / self.row["image"] if self.row["image"] else None

    @property
    def review(self) -> Review | None:
        if self.row["mark"] is None:
            return None
        shapes = (Shape(name, tuple(map(tuple, points))) for name, points in self.row["shapes"])
        return Review(Mark(self.row["mark"]), tuple(shapes))

    def pixels(self) -> Image:
        if self.image_path is None:
            raise UserError(f"result {self.id} has no stored image")
        return read_image(self.image_path)

    def result(self) -> Result:
        """Its verdict, reason and defects; it has no mask."""
        row = self.row
        defects = tuple(map(_defect, row["defects"]))
        rejected = (
            d for d, stored in zip(defects, row["defects"], strict=True) if stored["rejects"]
        )
        findings = Findings(defects, (0, 0), 0.0)
        return Result(
            self.verdict, row["reason"], row["source"], row["frame"], findings, (*rejected,)
        )

    def as_json(self) -> dict[str, Any]:
        row, path = dict(self.row), self.image_path
        del row["shapes"]
        for key in (key for key in _LEFT_OUT_WHEN_EMPTY if row[key] is None):
            del row[key]
        row |= {key: seen for key in ("eye", "occluded") if (seen := row.pop(key, None))}
        first = {"id": row.pop("id"), "time": time_as_text(row.pop("time_ms"))}
        return first | row | {"image": path and str(path)}


def _defect(stored: dict[str, Any]) -> Defect:
    x, y, width, height = stored["box"]
    right, bottom = x + width - 1, y + height - 1
    outline = stored["outline"] or [(x, y), (right, y), (right, bottom), (x, bottom)]
    measures = [stored[key] for key in ("area_px", "length_px", "width_px", "score")]
    measures += [stored.get(key) for key in ("area_mm2", "length_mm", "width_mm")]
    return Defect(stored["class"], np.array(outline, np.int32), (x, y, width, height), *measures)
