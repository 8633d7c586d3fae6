"""The SQLite file in a data folder. Any number of programs may read it while a station writes."""

import json
import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from calibration.durable_files import create_directory
from station.records import schema
from station.records.errors import (
    DamagedRecordsError,
    MissingRecordsError,
    describe_storage_error,
    get_sqlite_code,
)
from station.records.errors import RecordsError as RecordsError
from station.records.id_reservation import RESERVATION_FILE, write_reserved_id

DATABASE_FILE = "records.sqlite"
WAL_SUFFIXES = ("-wal", "-shm")
_BUSY_TIMEOUT_S, _DRAIN_TIMEOUT_S = 5.0, 2.0
_UNWRITABLE_CODES = (
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
)
_log = logging.getLogger(__name__)


def now_ms() -> int:
    return round(time.time() * 1000)


def is_used_directory(directory: Path) -> bool:
    """Whether `directory` has ever held a database. Older releases wrote no RESERVATION_FILE."""
    return any((directory / name).exists() for name in (RESERVATION_FILE, "versions/recipes"))


class Database:
    """Safe to use from any thread."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder, self._path = folder, folder / DATABASE_FILE
        # Checked before SQLite opens it: SQLite deletes the WAL of an empty database.
        if not (self._path.is_file() and self._path.stat().st_size):
            self._check_directory_is_new(create)
            try:
                create_directory(folder, durable=True)
                self._path.touch(0o600)  # it holds password hashes
            except OSError as error:
                raise describe_storage_error(folder, error) from error
        self._writing = threading.Lock()
        self._file_id = self._path.stat().st_ino
        self._was_writable = os.access(self._path, os.W_OK)
        self._is_writer = create
        self._is_initialized = False
        self._damage: str | None = None
        self._wal_lock = threading.Condition()
        self._wal_connection: sqlite3.Connection | None = None
        """Keeps the WAL open, so that its content is still readable after the file is deleted."""
        self._wal_file_ids: list[int | None] = []
        self._operation_count = 0
        self._engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
            json_serializer=json.JSONEncoder(separators=(",", ":")).encode,
        )
        self.version = schema.VERSION
        """Of its format. Only `create` migrates, so that reading leaves an older one as it is."""
        self._check_version(create)
        self._is_initialized = True
        if create and not (folder / RESERVATION_FILE).exists():
            write_reserved_id(folder, 0)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._errors_named(), self._guard_wal(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on the disk when the block ends."""
        with self._lock_for_writing(), self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def checkpoint_and_verify(self, result_ids: Collection[int] = ()) -> bool:
        """Copy the WAL into the main file, then read every b-tree root and `result_ids` back.

        Return whether the main file holds every commit; an open reader can prevent that.
        Raises RecordsError.
        """
        # A pooled connection would answer from its page cache.
        with self._lock_for_writing(), closing(self._connect()) as connection:
            is_busy, frame_count, copied_count = connection.execute(
                "PRAGMA wal_checkpoint(PASSIVE)"
            ).fetchone()
            if connection.execute("PRAGMA application_id").fetchone() != (schema.APPLICATION_ID,):
                raise DamagedRecordsError(self._path, "its header was overwritten")
            connection.execute(_ROOT_PAGES_QUERY).fetchall()
            query = "SELECT count(*) FROM results WHERE id IN (SELECT value FROM json_each(?))"
            [stored_count] = connection.execute(query, [json.dumps([*result_ids])]).fetchone()
            if stored_count < len(result_ids):
                raise DamagedRecordsError(self._path, "committed results are missing")
        return not is_busy and frame_count == copied_count

    def check_integrity(self) -> None:
        """Read every page. Raises DamagedRecordsError."""
        with self.reading() as connection:
            finding = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
            if finding != "ok":
                raise DamagedRecordsError(self._path, finding.splitlines()[-1])
            # The last page of an overflow chain has no structure for SQLite to check.
            query = "SELECT id FROM results WHERE NOT json_valid(defects)"
            if result_id := connection.exec_driver_sql(query).scalar():
                raise DamagedRecordsError(self._path, f"result {result_id} is unreadable")

    def vacuum(self, max_used_bytes: float) -> None:
        """Shrink the file if it is mostly free pages. Blocks writers while it copies the rest."""
        with self._lock_for_writing(), closing(self._connect()) as connection:
            page_bytes, page_count, free_count = (
                connection.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("page_size", "page_count", "freelist_count")
            )
            used_count = page_count - free_count
            if free_count > used_count and used_count * page_bytes <= max_used_bytes:
                connection.execute("VACUUM")
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()

    def size_bytes(self) -> int:
        with self._errors_named():
            return self._path.stat().st_size

    def close(self) -> None:
        if not self._turned_read_only():
            self._engine.dispose()
            with self._wal_lock:
                self._close_wal_connection()

    def _check_directory_is_new(self, create: bool) -> None:
        if is_used_directory(self.folder):
            raise MissingRecordsError(self._path)
        if not create:
            raise RecordsError(f"{self.folder}: holds no records; name the data folder with --data")

    def _turned_read_only(self) -> bool:
        """SQLite maps a file into memory, and even a read would then end the process (SIGBUS)."""
        return self._was_writable and self._path.exists() and not os.access(self._path, os.W_OK)

    def _connect(self) -> sqlite3.Connection:
        try:
            return self._open_connection("mode=rw", "synchronous = FULL")
        except sqlite3.OperationalError as error:
            if self._is_writer or get_sqlite_code(error) not in _UNWRITABLE_CODES:
                raise
        # A full or read-only disk refuses the -shm file, so no station has the database open.
        # In exclusive mode SQLite keeps the WAL index in memory; this VFS takes no locks.
        has_wal = Path(f"{self._path}-wal").exists()
        vfs = "win32-none" if sys.platform == "win32" else "unix-none"
        options = f"vfs={vfs}" if has_wal else "immutable=1"
        connection = self._open_connection(f"mode=ro&{options}", "locking_mode = EXCLUSIVE")
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)
        return connection

    def _open_connection(self, options: str, pragma: str) -> sqlite3.Connection:
        address = f"{self._path.absolute().as_uri()}?{options}"
        connection = sqlite3.connect(
            address,
            timeout=_BUSY_TIMEOUT_S,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        try:
            connection.execute(f"PRAGMA {pragma}").fetchall()
            connection.execute("PRAGMA schema_version").fetchall()  # opens the WAL
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def _lock_for_writing(self) -> Iterator[None]:
        with self._writing, self._errors_named(), self._guard_wal():
            self._check_file_identity()
            if self._damage:
                raise RecordsError(self._damage)
            yield

    def _check_file_identity(self) -> None:
        """SQLite would go on writing to a deleted file, and nobody would ever read it."""
        status = self._path.stat()
        if status.st_ino != self._file_id:
            raise RecordsError(f"{self._path}: was replaced; restart the station")
        if self._is_initialized and not status.st_size:
            raise MissingRecordsError(self._path)

    @contextmanager
    def _guard_wal(self) -> Iterator[None]:
        """Count an operation, after recovering from a deleted -wal or -shm file."""
        with self._wal_lock:
            if self._is_writer and self._is_initialized:
                self._check_file_identity()
                self._wal_lock.wait_for(
                    lambda: not (self._operation_count and self._is_wal_deleted()), _DRAIN_TIMEOUT_S
                )
                if self._wal_connection and self._is_wal_deleted():
                    self._recover_wal(self._wal_connection)
                if self._wal_connection is None:
                    self._wal_connection = self._connect()
                    self._wal_file_ids = self._read_wal_file_ids()
            self._operation_count += 1
        try:
            yield
        finally:
            with self._wal_lock:
                self._operation_count -= 1
                self._wal_lock.notify_all()

    def _is_wal_deleted(self) -> bool:
        return bool(self._wal_connection) and self._wal_file_ids != self._read_wal_file_ids()

    def _recover_wal(self, connection: sqlite3.Connection) -> None:
        """Checkpoint through the open descriptors, then close every connection that has them."""
        if (
            self._operation_count
            or connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        ):
            raise RecordsError(f"{self._path}: its -wal or -shm file was deleted; recovering")
        self._engine.dispose()
        self._close_wal_connection()
        _log.warning("%s: its -wal or -shm file was deleted; its content was recovered", self._path)

    def _close_wal_connection(self) -> None:
        connection, self._wal_connection = self._wal_connection, None
        if connection:
            connection.close()

    def _read_wal_file_ids(self) -> list[int | None]:
        def read_file_id(path: Path) -> int | None:
            try:
                return path.stat().st_ino
            except FileNotFoundError:
                return None

        return [read_file_id(Path(f"{self._path}{suffix}")) for suffix in WAL_SUFFIXES]

    @contextmanager
    def _errors_named(self) -> Iterator[None]:
        if self._turned_read_only():
            raise RecordsError(f"{self._path}: has become read-only")
        try:
            try:
                yield
            except json.JSONDecodeError as error:
                raise DamagedRecordsError(self._path, "a row is unreadable") from error
            except (DBAPIError, sqlite3.Error, OSError) as error:
                if not self._turned_read_only():
                    self._engine.dispose()  # a connection stays read-only after the disk recovers
                if not self._path.exists():
                    raise MissingRecordsError(self._path) from error
                cause = error.orig if isinstance(error, DBAPIError) else error
                raise describe_storage_error(self._path, cause or error) from error
        except DamagedRecordsError as error:
            self._damage = self._damage or str(error)  # further writes could spread it
            raise

    def _check_version(self, create: bool) -> None:
        with self.reading() as connection:
            owner, version, pages = (
                connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
                for name in ("application_id", "user_version", "schema_version")
            )
            if not pages:
                self._check_directory_is_new(create)
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if not pages:
            with self.writing() as connection:
                create_schema(connection)
        elif owner != schema.APPLICATION_ID:
            raise RecordsError(f"{self._path}: belongs to another program; choose another --data")
        elif not 1 <= version <= schema.VERSION:
            raise RecordsError(
                f"{self._path}: this release reads up to format {schema.VERSION}, not {version}; "
                "upgrade vision-station"
            )
        elif not create:
            self.version = version
        elif version < schema.VERSION:
            from station.records.migrations import migrate  # slow to import

            with self.writing() as connection:
                migrate(connection)


def create_schema(connection: Connection) -> None:
    schema.metadata.create_all(connection)
    connection.exec_driver_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version = {schema.VERSION}")


_ROOT_PAGES_QUERY = "SELECT " + ", ".join(
    f"(SELECT 1 FROM {table.name} {access} LIMIT 1)"
    for table in schema.metadata.tables.values()
    for access in ("NOT INDEXED", *(f"INDEXED BY {index.name}" for index in table.indexes))
)
