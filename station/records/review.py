"""What a person says about a stored result. A marked part's images are never deleted."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from calibration.errors import UserError
from engines.defect import Defect
from station.records.database import Database, now_ms
from station.records.logbook import audit
from station.records.schema import results, reviews


class Mark(StrEnum):
    KEEP = "keep"
    """Flagged, with no word on what it shows."""
    GOOD = "good"
    """No defect: a false reject, unless it passed."""
    DEFECTIVE = "defective"
    """The shapes are all of its defects."""
    MISSED = "missed"
    """It has a defect that nobody has outlined."""


class Shape(NamedTuple):
    class_name: str
    points: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, defect: Defect) -> Shape:
        return cls(defect.class_name, tuple((x, y) for x, y in defect.outline.tolist()))


@dataclass(frozen=True, slots=True)
class Review:
    mark: Mark
    shapes: tuple[Shape, ...] = ()

    @classmethod
    def outlined(cls, shapes: tuple[Shape, ...]) -> Review:
        """Taking the last outline away does not make a part good."""
        return cls(Mark.DEFECTIVE if shapes else Mark.MISSED, shapes)


def save_review(
    database: Database, result_id: int, review: Review | None, user: str | None
) -> None:
    """None takes the mark away. The verdict on record never changes."""
    with database.writing() as connection:
        connection.execute(delete(reviews).where(reviews.c.result_id == result_id))
        if review is None:
            audit(connection, user, "unmarked", f"result {result_id}")
            return
        if connection.scalar(select(results.c.id).where(results.c.id == result_id)) is None:
            raise UserError(f"result {result_id} has no stored image")  # it has been archived
        row = {"result_id": result_id, "time_ms": now_ms(), "user": user}
        connection.execute(insert(reviews), row | {"mark": review.mark, "shapes": review.shapes})
        classes = [shape.class_name for shape in review.shapes]
        audit(connection, user, "marked", f"result {result_id}", mark=review.mark, classes=classes)
