"""From each format of the records to the next. A step that has been released never changes."""

from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import Connection

from station.records.migrations import to_2_coils

_STEPS = {1: to_2_coils.upgrade}


def migrate(connection: Connection) -> None:
    """Within the caller's transaction, so that a crash leaves the old format whole."""
    operations = Operations(MigrationContext.configure(connection))
    while step := _STEPS.get(
        version := connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    ):
        step(operations)
        connection.exec_driver_sql(f"PRAGMA user_version = {version + 1}")
