"""Which versions of recipes an engineer has released for production."""

from typing import Any

from sqlalchemy import insert, select

from station.records.database import Database, now_ms
from station.records.logbook import audit
from station.records.schema import releases


def is_released(database: Database, recipe_version: str) -> bool:
    with database.reading() as connection:
        query = select(releases.c.user).where(releases.c.recipe_version == recipe_version)
        return connection.scalar(query) is not None


def record_release(
    database: Database, name: str, recipe_version: str, user: str, check: dict[str, Any]
) -> None:
    row = {"recipe_version": recipe_version, "time_ms": now_ms(), "user": user, "check": check}
    with database.writing() as connection:
        connection.execute(insert(releases).prefix_with("OR REPLACE"), row)
        audit(connection, user, "released recipe", name, version=recipe_version, **check)
