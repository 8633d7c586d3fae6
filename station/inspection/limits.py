"""The rules that turn defects into a verdict."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, model_validator

from calibration.settings_file import Settings
from engines.defect import Defect

_SIZES = {
    "length_mm": "mm long",
    "width_mm": "mm wide",
    "area_mm2": "mm2 in area",
    "length_px": "px long",
    "width_px": "px wide",
    "area_px": "px in area",
}
_TOTALS = {"area_mm2": "mm2 in total area", "area_px": "px in total area"}


@dataclass(frozen=True, slots=True)
class Breach:
    reason: str
    defects: Sequence[Defect]


class Limits(Settings):
    """For one class. `min_` keys say what counts as a defect; `max_` keys, what is tolerated."""

    min_score: float | None = Field(default=None, ge=0, lt=1)
    min_area_px: NonNegativeFloat | None = None
    max_length_px: NonNegativeFloat | None = None
    max_width_px: NonNegativeFloat | None = None
    max_area_px: NonNegativeFloat | None = None
    max_count: NonNegativeInt | None = None
    max_total_area_px: NonNegativeFloat | None = None
    min_area_mm2: NonNegativeFloat | None = None
    max_length_mm: NonNegativeFloat | None = None
    max_width_mm: NonNegativeFloat | None = None
    max_area_mm2: NonNegativeFloat | None = None
    max_total_area_mm2: NonNegativeFloat | None = None

    @model_validator(mode="after")
    def _can_be_exceeded(self) -> Self:
        for unit, smallest_step in (("px", 1), ("mm2", 0)):
            least, most = getattr(self, f"min_area_{unit}"), getattr(self, f"max_area_{unit}")
            if most is not None and (least or 0) > most + smallest_step:
                raise ValueError(
                    f"min_area_{unit} is above max_area_{unit}, so marks over the limit would pass"
                )
        return self

    @property
    def keys_in_mm(self) -> list[str]:
        return [key for key, value in self if "_mm" in key and value is not None]

    def counts(self, defect: Defect) -> bool:
        return (
            defect.score >= (self.min_score or 0)
            and defect.area_px >= (self.min_area_px or 0)
            and (defect.area_mm2 is None or defect.area_mm2 >= (self.min_area_mm2 or 0))
        )

    def breaches(self, name: str, defects: Sequence[Defect]) -> list[Breach]:
        """Every limit that these defects, all of the class `name`, exceed."""
        counted = sorted(filter(self.counts, defects), key=attrgetter("area_px"), reverse=True)
        if not counted:
            return []
        given = {key: limit for key, limit in self if key.startswith("max_") and limit is not None}
        if not given:
            return [Breach(f"{name} {size_in_words(counted[0])}, none allowed", counted)]
        found = []
        for measure, unit in _SIZES.items():
            limit, size = given.get(f"max_{measure}"), attrgetter(measure)
            if limit is not None and (over := [d for d in counted if size(d) > limit]):
                over.sort(key=size, reverse=True)
                found.append(Breach(_exceeds(name, size(over[0]), unit, limit), over))
        if self.max_count is not None and len(counted) > self.max_count:
            found.append(
                Breach(_exceeds(f"{name}:", len(counted), "found", self.max_count), counted)
            )
        for measure, unit in _TOTALS.items():
            limit = given.get(f"max_total_{measure}")
            if limit is not None and (total := sum(map(attrgetter(measure), counted))) > limit:
                found.append(Breach(_exceeds(f"{name}:", total, unit, limit), counted))
        return found


def size_in_words(defect: Defect) -> str:
    if defect.length_mm is None or defect.width_mm is None:
        return f"{defect.length_px:.0f} x {defect.width_px:.0f} px"
    return f"{_rounded(defect.length_mm, 'mm'):g} x {_rounded(defect.width_mm, 'mm'):g} mm"


def judge(defects: Sequence[Defect], limits: Mapping[str, Limits]) -> Breach | None:
    """None if the part is good. A class that has no limit rejects at any size."""
    by_class = defaultdict[str, list[Defect]](list)
    for defect in defects:
        by_class[defect.class_name].append(defect)
    breaches = [
        breach
        for name, members in by_class.items()
        for breach in limits.get(name, Limits()).breaches(name, members)
    ]
    if not breaches:
        return None
    if len(breaches) == 1:
        return breaches[0]
    breaches.sort(key=lambda breach: -breach.defects[0].area_px)
    rejected = {id(defect): defect for breach in breaches for defect in breach.defects}
    return Breach(breaches[0].reason, tuple(rejected.values()))


def _exceeds(name: str, value: float, unit: str, limit: float) -> str:
    rounded = _rounded(value, unit)
    shown = rounded if rounded > limit else value  # never "40 px long, limit 40"
    return f"{name} {shown:.10g} {unit}, limit {limit:.10g}"


def _rounded(value: float, unit: str) -> float:
    return float(f"{value:.3g}") if unit.startswith("mm") and value < 100 else round(value)
