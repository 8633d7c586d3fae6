"""The alarm history and the audit trail. Entries are only ever added."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Table, insert, select

from station.records import schema
from station.records.database import Database, now_ms
from station.records.entry import time_as_text


def audit_row(user: str | None, action: str, subject: str, **details: Any) -> dict[str, Any]:
    """`user` is None for an operator, who needs no login, and for the station itself."""
    return {
        "time_ms": now_ms(),
        "user": user,
        "action": action,
        "subject": subject,
        "details": details,
    }


def audit(
    connection: Connection, user: str | None, action: str, subject: str, **details: Any
) -> None:
    """In the transaction of the change itself, so that neither happens without the other."""
    connection.execute(insert(schema.audit), audit_row(user, action, subject, **details))


def alarm_history(database: Database, last: int | None = None) -> Iterator[dict[str, Any]]:
    return _newest_first(database, schema.alarms, last)


def audit_trail(database: Database, last: int | None = None) -> Iterator[dict[str, Any]]:
    return _newest_first(database, schema.audit, last)


def _newest_first(database: Database, table: Table, last: int | None) -> Iterator[dict[str, Any]]:
    with database.reading() as connection:
        for row in connection.execute(select(table).order_by(table.c.id.desc()).limit(last)):
            entry = row._asdict()
            yield {"time": time_as_text(entry.pop("time_ms")), **entry}


def details_as_text(details: dict[str, Any]) -> str:
    """In one line, without the bulky ones."""

    def text(value: Any) -> str:
        if isinstance(value, dict) and "of" in value:
            return f"{value['count']} of {value['of']}"
        if isinstance(value, dict) and "max_fps" in value:
            return f"{value['max_fps']:g} frames/s, configured {value['configured_fps']:g}"
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

    bulky = ("file_before", "missed", "falsely_rejected")
    shown = {key: value for key, value in details.items() if key not in bulky and value != []}
    return "; ".join(f"{key.replace('_', ' ')} {text(value)}" for key, value in shown.items())
