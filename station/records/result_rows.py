"""Changes that follow a row of `results`: its rows in other tables, and a revised verdict."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, update

from station.records import schema


class Revision(NamedTuple):
    """Overrules the verdict of a result that is already queued or stored."""

    result_id: int
    verdict: str
    reason: str


def apply_revision(connection: Connection, revision: Revision) -> None:
    statement = update(schema.results).where(schema.results.c.id == revision.result_id)
    connection.execute(
        statement.values(verdict=revision.verdict, reason=revision.reason, overruled=True)
    )


def derive_rows(
    result_row: dict[str, Any], ladle_row: dict[str, Any] | None = None
) -> Iterator[tuple[Table, dict[str, Any]]]:
    if ladle_row:
        yield schema.ladle_frames, ladle_row
    key = {"time_ms": result_row["time_ms"], "result_id": result_row["id"]}
    for name in {defect["class"] for defect in result_row["defects"]}:
        yield schema.result_classes, {"name": name, **key}
