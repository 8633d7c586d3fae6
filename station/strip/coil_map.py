"""A coil as screens, reports and the records see it. Nothing here changes once it is made."""

from dataclasses import dataclass, field
from typing import Any

from station.inspection.verdict import Verdict
from station.records.entry import time_as_text
from station.strip.mark import Marks
from station.strip.repeats import TURNS_BRIDGED, Repeat
from station.strip.spans import Lengths


@dataclass(frozen=True, slots=True)
class CoilSummary:
    id: int
    """In the records. Numbers come round again."""
    number: int
    began_ms: int
    updated_ms: int
    recipe: str
    recipe_version: str
    setup_id: int
    classes: tuple[str, ...]
    length_mm: float
    width_mm: float
    """Of the camera's view."""
    not_inspected_mm: float
    marks: int
    repeats: tuple[Repeat, ...]
    finished: bool
    """Whether its end was seen."""
    doubt: str | None
    """Why the map may lack a part of the coil altogether."""
    best_grade: str | None
    """If all that was not inspected is flawless. None if the marks rule out every grade."""
    grading: str
    """Why it is no better."""

    @property
    def why_ungraded(self) -> str | None:
        if self.not_inspected_mm:
            length = f"{max(self.not_inspected_mm / 1000, 0.01):,.2f} m not inspected"
            return f"{self.doubt}; {length}" if self.doubt else length
        return self.doubt or (None if self.finished else "its end has not been seen")

    @property
    def grade(self) -> str | None:
        """Only for a coil that was inspected from head to tail."""
        return None if self.why_ungraded else self.best_grade

    @property
    def verdict(self) -> Verdict:
        if self.finished and self.best_grade is None:
            return Verdict.FAIL
        return Verdict.PASS if self.grade else Verdict.NOT_INSPECTED

    @property
    def reason(self) -> str:
        if self.why_ungraded is None:
            return self.grading
        rest = f"at best {self.best_grade}" if self.best_grade else self.grading
        return f"{self.why_ungraded}; {rest if self.finished else 'so far ' + rest}"

    @property
    def repeating(self) -> str | None:
        """In words, a repeat that goes on at the coil's present end."""
        for repeat in self.repeats:
            if self.length_mm - repeat.last_mm <= TURNS_BRIDGED * repeat.period_mm:
                where = f"every {repeat.period_mm:,.0f} mm, {repeat.across_mm:,.0f} mm across"
                return f"{self.classes[repeat.class_index]} {where}"
        return None

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "coil": self.number,
            "time": time_as_text(self.began_ms),
            "recipe": self.recipe,
            "verdict": self.verdict.value,
            "grade": self.grade,
            "reason": self.reason,
            "finished": self.finished,
            "length_m": round(self.length_mm / 1000, 3),
            "not_inspected_m": round(self.not_inspected_mm / 1000, 3),
            "marks": self.marks,
            "repeats": [
                {
                    "class": self.classes[repeat.class_index],
                    "period_mm": round(repeat.period_mm, 1),
                    "across_mm": round(repeat.across_mm, 1),
                    "from_m": round(repeat.first_mm / 1000, 3),
                    "to_m": round(repeat.last_mm / 1000, 3),
                    "count": repeat.count,
                }
                for repeat in self.repeats
            ],
        }


@dataclass(frozen=True, slots=True, eq=False)
class CoilMap:
    """Equal only to itself."""

    summary: CoilSummary
    marks: Marks = field(repr=False)
    gaps: Lengths = field(repr=False)
    """Not inspected."""
