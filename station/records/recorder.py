"""A running station's hold on its data folder. Per frame, only `write_ahead` does I/O."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, func, insert, select

from calibration.errors import UserError
from calibration.pixels import Image
from station.records import schema
from station.records.archiver import Archiver
from station.records.database import Database
from station.records.directory_lock import lock_data_directory
from station.records.entry import Entry
from station.records.id_reservation import RESERVED_ID_COUNT, read_reserved_id, write_reserved_id
from station.records.image_choice import ImageChoice
from station.records.image_shelf import Picture
from station.records.image_writer import ImageWriter
from station.records.journal import list_segments, replay_segments
from station.records.logbook import audit, audit_row
from station.records.partitions import get_max_result_id
from station.records.result_rows import Revision
from station.records.row_writer import RowWriter, Together
from station.records.settings import RecordSettings

_FLUSH_S = 2.0
_OPENED, _CLOSED = "opened", "closed"


class Recorder:
    def __init__(self, folder: Path, settings: RecordSettings) -> None:
        self._choice = ImageChoice(settings.pass_image_every)
        with ExitStack() as stack:
            stack.enter_context(lock_data_directory(folder))
            self._directory_id = folder.stat().st_ino
            self.database = Database(folder, create=True)
            stack.callback(self.database.close)
            self.database.checkpoint_and_verify()
            with self.database.writing() as connection:
                recovered_ids = replay_segments(connection, list_segments(folder))
                _note_opening(connection, recovered_ids)  # also shows that the disk takes writes
            self._last_id = self._verified_id = self._reserved_id = _find_last_id(self.database)
            self._handle_checkpoint(0)
            self._rows = RowWriter(self.database, self._handle_checkpoint)
            stack.callback(self._save_final_state)
            stack.callback(self._rows.close)
            stack.callback(self.add_audit, None, _CLOSED, "records")
            self.images = ImageWriter(
                self.database, settings, lambda row: self._rows.add((schema.audit, row))
            )
            stack.callback(self.images.close)
            archiver = Archiver(
                self.database, settings.archive_after_days, lambda: self._verified_id
            )
            stack.callback(archiver.close)
            self._teardown = stack.pop_all()

    @property
    def problem(self) -> str | None:
        """Why results or images cannot be written now."""
        return self._rows.problem or self.images.problem

    @property
    def unwritten(self) -> int:
        """After closing: the records that never reached the disk."""
        return self._rows.unwritten

    def next_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def write_ahead(self, entry: Entry) -> bool:
        """Make `entry` survive the end of the process. Call before the PLC can see its verdict.

        One unsynced append; do not hold a lock. Returns False if it failed, and `problem` says
        why. Either way, `add` must follow with the final entry of that id.
        """
        return self._rows.write_ahead(entry)

    def add(self, entry: Entry, pixels: Image | None, triggered: bool) -> None:
        self._rows.add(entry)
        if pixels is not None:
            worth = self._choice.worth(entry.result.verdict, triggered)
            if worth is not None:
                self.images.add(Picture(entry.id, entry.time_ms, worth, pixels))

    def revise(self, entry: Entry) -> None:
        """Overrule the added result that has `entry.id` with this verdict and reason."""
        self._rows.add(Revision(entry.id, entry.result.verdict.value, entry.result.reason))

    def add_alarm(self, row: dict[str, Any]) -> None:
        self._rows.add((schema.alarms, row))

    def add_heat_sample(self, row: dict[str, Any]) -> None:
        self._rows.add((schema.heat_samples, row))

    def add_together(self, rows: Together) -> None:
        self._rows.add(rows)

    def add_audit(self, user: str | None, action: str, subject: str, **details: Any) -> None:
        self._rows.add((schema.audit, audit_row(user, action, subject, **details)))

    def setup_id(self, **setup: Any) -> int:
        """The row that says what judged a result, made if it is new. This one waits."""
        table = schema.setups
        same_recipe = select(table).where(table.c.recipe_version == setup["recipe_version"])
        with self.database.writing() as connection:
            for row in connection.execute(same_recipe).mappings().all():
                if all(row[key] == value for key, value in setup.items()):
                    return int(row["id"])
            return int(connection.execute(insert(table).returning(table.c.id), setup).scalar_one())

    def flush(self) -> None:
        """Wait until all that came so far can be read back."""
        self.images.flush(_FLUSH_S)
        self._rows.flush()

    def close(self) -> None:
        self._teardown.close()

    def _handle_checkpoint(self, verified_id: int) -> None:
        """Renew the id reservation once a tenth of it is used."""
        self._verified_id = max(self._verified_id, verified_id)
        if self._reserved_id - self._last_id < 0.9 * RESERVED_ID_COUNT:
            reserved_id = self._last_id + RESERVED_ID_COUNT
            write_reserved_id(self.database.folder, reserved_id)
            self._reserved_id = reserved_id

    def _save_final_state(self) -> None:
        """Release the unused ids, and journal the results that the database refused."""
        if self._rows.is_running:  # the disk hangs
            return
        directory = self.database.folder
        with suppress(UserError), ExitStack() as stack:
            if not directory.exists() or directory.stat().st_ino != self._directory_id:
                stack.enter_context(lock_data_directory(directory))  # it was deleted
            write_reserved_id(directory, self._last_id)
            self._rows.journal_unwritten()


def _find_last_id(database: Database) -> int:
    """Return the highest id that may have been issued."""
    with database.reading() as connection:
        # An image may have reached the disk before a power cut took its result.
        columns = (schema.results.c.id, schema.images.c.result_id)
        stored_id: int = max(connection.scalar(func.max(column)) or 0 for column in columns)
    return max(stored_id, read_reserved_id(database.folder) or get_max_result_id(database))


def _note_opening(connection: Connection, recovered_ids: list[int]) -> None:
    action = schema.audit.c.action
    newest = select(action).where(action.in_((_OPENED, _CLOSED))).order_by(schema.audit.c.id.desc())
    if connection.scalar(newest.limit(1)) == _OPENED:
        audit(connection, None, "records gap", "the last run ended before its records were closed")
    if recovered_ids:
        audit(connection, None, "recovered results", "records", count=len(recovered_ids))
    audit(connection, None, _OPENED, "records")
