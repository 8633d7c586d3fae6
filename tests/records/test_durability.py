"""Results survive crashes and damage to the data directory, or no part passes."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from station.inspection.result import Verdict
from station.records import journal, row_writer
from station.records.database import DATABASE_FILE, Database, RecordsError
from station.records.errors import describe_storage_error
from station.records.logbook import audit_trail
from station.records.salvage import salvage_records
from station.roles.users import Users
from tests.conftest import json_lines, station
from tests.records.fixtures import create_entry, open_recorder, read_results, record_results

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="open files cannot be deleted")


@pytest.fixture(autouse=True)
def _checkpoint_on_every_flush(monkeypatch):
    monkeypatch.setattr(row_writer, "_CHECKPOINT_INTERVAL_S", 0)


def run_python(code, *arguments):
    """In another process: closing a database file in this one would drop SQLite's locks."""
    subprocess.run([sys.executable, "-c", code, *map(str, arguments)], check=True)


def copy_as_crashed(directory, target):
    """Copy the files as a `kill -9` would leave them."""
    run_python("import shutil, sys; shutil.copytree(*sys.argv[1:])", directory, target)
    return target


def pause_row_writer(recorder):
    return recorder._rows._flushing


def record_pass(recorder):
    entry = create_entry(recorder.next_id())
    is_written = recorder.write_ahead(entry)
    recorder.add(entry, None, False)
    return is_written


def read_ids(directory):
    return [row["id"] for row in read_results(directory)]


@posix_only
def test_deleting_the_lock_file_admits_no_second_station(data_folder):
    with open_recorder(data_folder):
        (data_folder / "station.lock").unlink()
        with pytest.raises(RecordsError, match="another station"), open_recorder(data_folder):
            pass


def test_an_id_taken_by_another_writer_is_a_problem(data_folder):
    with open_recorder(data_folder) as recorder:
        recorder.add(create_entry(1, time_ms=5), None, False)
        recorder.add(create_entry(1, time_ms=5), None, False)  # as after an ambiguous commit
        recorder.flush()
        assert recorder.problem is None
        recorder.add(create_entry(1, time_ms=6), None, False)
        recorder.flush()
        assert "another program writes" in recorder.problem
    assert recorder.unwritten


def test_a_result_written_ahead_survives_a_crash_and_no_id_is_reused(data_folder, tmp_path):
    with open_recorder(data_folder) as recorder:
        record_pass(recorder)
        assert recorder.write_ahead(create_entry(recorder.next_id()))
        assert recorder.write_ahead(create_entry(recorder.next_id(), Verdict.FAIL, None, 99))
        for _ in range(3):  # rotations keep what is not queued yet
            recorder.flush()
        unrecorded_id = recorder.next_id()
        with pause_row_writer(recorder):
            crashed = copy_as_crashed(data_folder, tmp_path / "crashed")
    with journal.list_segments(crashed)[-1].open("ab") as segment:
        segment.write(b'\n{"provisional":true,"resu\0\0')
    with open_recorder(crashed) as recorder:
        assert recorder.next_id() > unrecorded_id
        actions = [entry["action"] for entry in audit_trail(recorder.database)]
    assert actions[:3] == ["opened", "recovered results", "records gap"]
    rows = read_results(crashed)
    assert [row["verdict"] for row in rows] == ["pass", "pass", "fail"]
    assert [row["reason"].endswith(journal.UNCONFIRMED_NOTE) for row in rows] == [False, True, True]
    assert "1 of 99 defects" in rows[2]["reason"]
    assert journal.list_segments(crashed) == []


def test_the_final_verdict_replaces_the_one_written_ahead(data_folder, tmp_path, monkeypatch):
    def refuse_write():
        raise RecordsError("refused")

    with open_recorder(data_folder) as recorder:
        assert recorder.write_ahead(create_entry(recorder.next_id()))
        monkeypatch.setattr(recorder.database, "writing", refuse_write)
        recorder.add(create_entry(1, Verdict.NOT_INSPECTED), None, False)
    with open_recorder(data_folder):
        [row] = read_results(data_folder)
    assert (row["verdict"], row["reason"]) == ("not_inspected", "a reason")


@pytest.mark.parametrize("is_database_writable", [True, False])
def test_a_withdrawn_pass_is_never_recovered_as_a_pass(data_folder, is_database_writable):
    def refuse_write():
        raise RecordsError("refused")

    with open_recorder(data_folder) as recorder:
        record_pass(recorder)
        recorder.flush()
        if not is_database_writable:
            recorder.database.writing = refuse_write
        record_pass(recorder)
        for result_id in (1, 2):
            recorder.revise(create_entry(result_id, Verdict.NOT_INSPECTED))
    with open_recorder(data_folder):
        rows = read_results(data_folder)
    assert [(row["verdict"], row["overruled"]) for row in rows] == [("not_inspected", True)] * 2


def test_an_unwritable_journal_is_a_problem_until_it_recovers(data_folder):
    (data_folder / journal.JOURNAL_DIRECTORY).write_text("not a directory")
    with open_recorder(data_folder) as recorder:
        assert not record_pass(recorder)
        recorder.flush()
        assert "journal" in recorder.problem
        (data_folder / journal.JOURNAL_DIRECTORY).unlink()
        recorder.flush()
        assert record_pass(recorder)
    assert read_ids(data_folder) == [1, 2]


@posix_only
@pytest.mark.parametrize("suffixes", [["-wal"], ["-shm"], ["-wal", "-shm"]])
def test_deleted_wal_files_lose_nothing(data_folder, tmp_path, suffixes):
    with open_recorder(data_folder) as recorder:
        record_results(recorder, range(1, 21))
        with pause_row_writer(recorder):
            Users(recorder.database).add("engineer", "correct horse", None)  # only in the WAL
            for suffix in suffixes:
                (data_folder / f"{DATABASE_FILE}{suffix}").unlink()
        record_results(recorder, range(21, 41))
        assert recorder.problem is None
        with pause_row_writer(recorder):
            crashed = copy_as_crashed(data_folder, tmp_path / "crashed")
    for directory in (data_folder, crashed):
        assert read_ids(directory) == list(range(1, 41))
        with closing(Database(directory)) as database:
            database.check_integrity()
            assert Users(database).names() == ["engineer"]


@pytest.mark.parametrize(
    "damage", ["write(bytes(8192))", "write(b'x' * 100)", "write(b'x' * 20000)", "truncate()"]
)
def test_a_database_damaged_while_running_stops_passes_and_is_salvaged(data_folder, damage):
    with open_recorder(data_folder) as recorder:
        record_results(recorder, range(1, 101))
        with pause_row_writer(recorder):
            code = f"import sys; open(sys.argv[1], 'r+b', 0).{damage}"
            run_python(code, data_folder / DATABASE_FILE)
            assert record_pass(recorder)
        recorder.flush()
        assert "station records salvage" in recorder.problem
        assert not record_pass(recorder)
    with pytest.raises(RecordsError, match="records salvage"), open_recorder(data_folder):
        pass
    salvage_records(data_folder)
    with open_recorder(data_folder) as recorder:
        assert recorder.next_id() == 103
    first_id = 101 if damage == "truncate()" else 1
    assert read_ids(data_folder) == list(range(first_id, 103))


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_used_directory_without_its_database_does_not_start_as_new(data_folder, is_deleted):
    with open_recorder(data_folder) as recorder:
        record_pass(recorder)
    (data_folder / DATABASE_FILE).write_bytes(b"")
    if is_deleted:
        (data_folder / DATABASE_FILE).unlink()
    for create in (True, False):
        with pytest.raises(RecordsError, match="deleted, moved or emptied"):
            Database(data_folder, create)
    assert salvage_records(data_folder)["recovered"]["results"] == 0
    with open_recorder(data_folder) as recorder:
        assert recorder.next_id() == 2


def test_an_empty_file_left_by_a_failed_first_start_is_initialized(data_folder):
    (data_folder / DATABASE_FILE).touch()
    with open_recorder(data_folder) as recorder:
        assert record_pass(recorder)


@posix_only
def test_a_deleted_data_directory_stops_passes_and_keeps_the_ids(data_folder):
    with open_recorder(data_folder) as recorder:
        record_results(recorder, [1, 2])
        with pause_row_writer(recorder):
            shutil.rmtree(data_folder)
            record_pass(recorder)
        recorder.flush()
        assert "was deleted, moved or emptied" in recorder.problem
    salvage_records(data_folder)
    assert read_ids(data_folder) == [3]
    with open_recorder(data_folder) as recorder:
        assert recorder.next_id() == 4


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file sizes")
@pytest.mark.parametrize("has_crashed", [False, True])
def test_results_are_exported_from_a_disk_that_refuses_writes(data_folder, tmp_path, has_crashed):
    import resource

    with open_recorder(data_folder) as recorder:
        record_results(recorder, range(1, 11))
        with pause_row_writer(recorder):
            with recorder.database.writing() as connection:  # only in the WAL
                connection.exec_driver_sql("UPDATE results SET part = 'updated'")
            crashed = copy_as_crashed(data_folder, tmp_path / "crashed")
    (crashed / f"{DATABASE_FILE}-shm").unlink()
    export = ("records", "export", "--data", crashed if has_crashed else data_folder, "--json")
    done = station(*export, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert [row["part"] for row in json_lines(done)] == ["updated"] * 10


def test_an_io_error_on_a_full_disk_is_reported_as_a_full_disk(tmp_path, monkeypatch):
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
    assert "is full" not in str(describe_storage_error(tmp_path / DATABASE_FILE, error))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert "the disk is full" in str(describe_storage_error(tmp_path / DATABASE_FILE, error))
