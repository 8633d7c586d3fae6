"""The grade that a coil's marks allow."""

from collections.abc import Sequence

from station.strip.mark import Marks
from station.strip.settings import Grade, MarkLimits


def best_grade(
    grades: Sequence[Grade], marks: Marks, classes: Sequence[str], repeats: int, length_mm: float
) -> tuple[str | None, str]:
    """The first whose limits hold, or None; and what rules out the one before it."""
    reason = ""
    for grade in grades:
        breach = _breach(grade, marks, "marks", length_mm)
        if grade.max_repeats is not None and repeats > grade.max_repeats:
            breach = f"repeats: {repeats}, limit {grade.max_repeats}"
        for name, limits in grade.classes.items():
            breach = breach or _breach(
                limits, marks.compress(marks["class_index"] == classes.index(name)), name, length_mm
            )
        if breach is None:
            return grade.name, reason or f"within the limits of {grade.name}"
        reason = f"not {grade.name}: {breach}"
    return None, reason


def _breach(limits: MarkLimits, marks: Marks, name: str, length_mm: float) -> str | None:
    if not len(marks):
        return None
    for limit, measure, unit in (
        (limits.max_count, lambda: len(marks), "found"),
        (limits.max_per_km, lambda: len(marks) * 1e6 / max(length_mm, 1), "per km"),
        (limits.max_length_mm, lambda: marks["length_mm"].max(), "mm long"),
        (limits.max_area_mm2, lambda: marks["area_mm2"].max(), "mm2 in area"),
    ):
        if limit is not None and (value := measure()) > limit:
            shown = f"{value:,.0f}" if round(value) > limit else f"{value:,.2f}"
            return f"{name} {shown} {unit}, limit {limit:,.10g}"
    return None
