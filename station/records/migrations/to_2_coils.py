"""Format 2 adds coils, with their marks and inspected lengths, and what ladle frames showed."""

from typing import Any

from alembic.operations import Operations
from sqlalchemy import JSON, Boolean, Column, Float, Integer, PrimaryKeyConstraint, Text


def _columns(kind: Any, names: str, nullable: bool = False) -> list[Column[Any]]:
    return [Column(name, kind, nullable=nullable) for name in names.split()]


def upgrade(operations: Operations) -> None:
    operations.create_table(
        "coils",
        *_columns(Integer, "id number began_ms updated_ms setup_id marks"),
        *_columns(Text, "recipe recipe_version verdict grading"),
        *_columns(Text, "grade best_grade doubt", nullable=True),
        *_columns(Float, "length_mm width_mm not_inspected_mm"),
        *_columns(JSON, "classes repeats"),
        *_columns(Boolean, "finished"),
        PrimaryKeyConstraint("id"),
    )
    operations.create_table(
        "ladle_frames",
        *_columns(Integer, "result_id"),
        *_columns(JSON, "eye", nullable=True),
        *_columns(Boolean, "occluded"),
        PrimaryKeyConstraint("result_id"),
    )
    operations.create_index("coils_by_number", "coils", ["number"])
    operations.create_table(
        "coil_marks",
        *_columns(Integer, "coil_id number class_index result_id x_px y_px sightings repeat"),
        *_columns(Float, "start_mm end_mm left_mm right_mm area_mm2 length_mm score shown_mm2"),
        *_columns(Boolean, "start_cut end_cut"),
        PrimaryKeyConstraint("coil_id", "number"),
        sqlite_with_rowid=False,
    )
    operations.create_table(
        "coil_spans",
        *_columns(Integer, "coil_id"),
        *_columns(Float, "start_mm end_mm"),
        PrimaryKeyConstraint("coil_id", "start_mm"),
        sqlite_with_rowid=False,
    )
