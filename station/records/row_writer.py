"""Writes rows in batches on a thread of its own, and holds them while the disk refuses."""

import logging
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, insert, select

from station.records import schema
from station.records.database import Database
from station.records.entry import Entry
from station.records.errors import RecordsError
from station.records.journal import Journal
from station.records.logbook import audit_row
from station.records.result_rows import Revision, apply_revision, derive_rows

type Together = dict[Table, list[dict[str, Any]]]
"""Rows that reach the disk all or not at all."""
type _Item = Entry | Revision | tuple[Table, dict[str, Any]] | Together
MAX_WAITING_ROWS = 200_000
MAX_WAITING_DEFECTS = 500_000
_EVERY_S, _CHECKPOINT_INTERVAL_S = 0.2, 1.0
_BATCH_ROWS, _BATCH_DEFECTS = 500, 20_000
_HUNG_S = 5.0
_log = logging.getLogger(__name__)


class RowWriter:
    """A result stays in the journal until it has been read back from the main database file."""

    def __init__(self, database: Database, on_checkpoint: Callable[[int], None]) -> None:
        """`on_checkpoint` gets the highest result id that was just verified, or 0."""
        self._database, self._on_checkpoint = database, on_checkpoint
        self._journal = Journal(database.folder)
        self._journaled_count = 0
        """How many items at the head of `_waiting` have been journaled."""
        self._retired_segments: list[Path] = []
        self._unverified_ids: set[int] = set()
        self._checkpointed_s = time.monotonic()
        self._waiting: deque[_Item] = deque()
        self._lost = self._lost_and_recorded = 0
        self._defects_taken = self._defects_written = 0
        self._failure: str | None = None
        self._gap: tuple[float, str] | None = None
        self._busy_since_s: float | None = None
        self._closing = threading.Event()
        self._flushing = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="records", daemon=True)
        self._thread.start()

    @property
    def problem(self) -> str | None:
        since_s = self._busy_since_s
        if since_s is not None and time.monotonic() - since_s > _HUNG_S:
            return f"{self._database.folder}: the disk does not answer"
        return self._failure

    @property
    def unwritten(self) -> int:
        return len(self._waiting) + self._lost

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def write_ahead(self, entry: Entry) -> bool:
        """Append `entry` to the journal. Return False, without I/O, while there is a problem."""
        if self.problem or self._closing.is_set():
            return False
        try:
            self._journal.append_provisional(entry)
        except RecordsError as error:
            self._set_failure(error)
            return False
        return True

    def add(self, row: _Item) -> None:
        """Never waits."""
        if len(self._waiting) >= MAX_WAITING_ROWS:
            self._lost += 1
        else:
            if isinstance(row, Entry):
                if self._defects_taken - self._defects_written > MAX_WAITING_DEFECTS:
                    row = row.with_worst_defect()
                self._defects_taken += len(row.result.defects)
            self._waiting.append(row)
        if isinstance(row, Entry):
            self._journal.release(row.id)

    def flush(self) -> None:
        """Write what is waiting, if the disk takes it."""
        with self._flushing:
            self._busy_since_s = now_s = time.monotonic()
            is_due = now_s - self._checkpointed_s >= _CHECKPOINT_INTERVAL_S
            checkpoint = is_due or self._closing.is_set() or self._failure is not None
            try:
                try:
                    self._write_journal(rotate=checkpoint)
                finally:  # the database may still work, and its error has the better advice
                    left = len(self._waiting)
                    while left > 0:
                        left -= self._write_batch()
                    if checkpoint:
                        self._checkpoint()
            except Exception as error:  # whatever it is, parts must stop passing unrecorded
                self._set_failure(error)
            else:
                if checkpoint:
                    self._failure = None
            finally:
                self._busy_since_s = None
            if self._gap and not self._failure:
                self._record_gap(*self._gap)

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_HUNG_S)
        if self._waiting:
            _log.error("%d records could not be written: %s", self.unwritten, self.problem)

    def journal_unwritten(self) -> None:
        """After `close`: append the waiting results again, in case their segment was deleted."""
        try:
            if entries := [item for item in self._waiting if isinstance(item, Entry | Revision)]:
                self._journal.append_final(entries)
        finally:
            self._journal.close()

    def _run(self) -> None:
        while not self._closing.wait(_EVERY_S):
            self.flush()
        for _ in range(2):  # the first may add the record of a gap
            self.flush()
        self._journal.close()

    def _set_failure(self, error: Exception) -> None:
        self._failure = str(error)
        self._gap = self._gap or (time.monotonic(), str(error))

    def _write_journal(self, rotate: bool) -> None:
        items = list(islice(self._waiting, self._journaled_count, None))
        entries = [item for item in items if isinstance(item, Entry | Revision)]
        if entries or self._failure:
            self._journal.append_final(entries)
        self._journaled_count += len(items)
        if rotate and not self._retired_segments:
            self._retired_segments = self._journal.rotate()

    def _checkpoint(self) -> None:
        """Call with every result of the retired segments committed."""
        self._busy_since_s = time.monotonic()
        if self._database.checkpoint_and_verify(self._unverified_ids):
            for segment in self._retired_segments:
                segment.unlink(missing_ok=True)
            self._retired_segments = []
        self._on_checkpoint(max(self._unverified_ids, default=0))
        self._unverified_ids, self._checkpointed_s = set(), time.monotonic()

    def _write_batch(self) -> int:
        """Returns how many it took from the queue."""
        self._busy_since_s = time.monotonic()
        taken, defects, tables, revisions = 0, 0, defaultdict(list), []
        for item in list(islice(self._waiting, _BATCH_ROWS)):
            if defects > _BATCH_DEFECTS:  # or the work would be taken for a disk that hangs
                break
            taken += 1
            if isinstance(item, Entry):
                defects += len(item.result.defects)
                tables[schema.results].append(result_row := item.as_row())
                for table, derived_row in derive_rows(result_row, item.ladle_row()):
                    tables[table].append(derived_row)
            elif isinstance(item, Revision):
                revisions.append(item)
            elif isinstance(item, dict):
                for table in filter(item.get, item):
                    tables[table] += item[table]
            else:
                tables[item[0]].append(item[1])
        with self._database.writing() as connection:
            for table, rows in tables.items():
                # A commit that reported an error may have been written all the same.
                clash = "OR REPLACE" if table.info.get(schema.REVISED) else "OR IGNORE"
                row_count = connection.execute(insert(table).prefix_with(clash), rows).rowcount
                if table is schema.results and row_count < len(rows):
                    self._check_id_conflicts(connection, rows)
            for revision in revisions:
                apply_revision(connection, revision)
        self._unverified_ids.update(row["id"] for row in tables.get(schema.results, ()))
        self._journaled_count = max(self._journaled_count - taken, 0)
        for _ in range(taken):
            self._waiting.popleft()
        self._defects_written += defects
        return taken

    def _check_id_conflicts(self, connection: Connection, rows: list[dict[str, Any]]) -> None:
        """Raise RecordsError if a different result has the id of one of `rows`."""
        times_ms, results = {row["id"]: row["time_ms"] for row in rows}, schema.results
        query = select(results.c.id, results.c.time_ms).where(results.c.id.in_(times_ms))
        if any(times_ms[row.id] != row.time_ms for row in connection.execute(query).all()):
            raise RecordsError(
                f"{self._database.folder}: another program writes results here. Stop it, and "
                "restart the station"
            )

    def _record_gap(self, since_s: float, cause: str) -> None:
        self._gap, lost = None, self._lost - self._lost_and_recorded
        self._lost_and_recorded += lost
        seconds = round(time.monotonic() - since_s, 1)
        self.add((schema.audit, audit_row(None, "records gap", cause, seconds=seconds, lost=lost)))
