import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import cv2
import numpy as np
import psutil
import pytest

from calibration.errors import UserError
from station.alarms import AlarmKind
from station.cameras.camera import MissingFrames
from station.inspection.result import Verdict
from station.records import image_writer, row_writer
from station.records.database import DATABASE_FILE, Database
from station.records.image_shelf import ImageShelf
from station.records.logbook import alarm_history, audit_trail
from station.records.plain_tiff import write_plain_tiff
from station.records.search import Filter, oldest_first
from tests.conftest import STATION, station, wait_until
from tests.station.rig import running_rig

RUN = ("run", "--source", "sim", "--model", "steel", "--headless")


def all_stored(data):
    with closing(Database(data)) as database:
        return list(oldest_first(database, Filter()))


def test_every_exposure_is_a_record_with_rejects_a_sample_of_passes_and_a_faults_start(
    clean, scratched
):
    with running_rig(records={"pass_image_every": 3}) as rig:
        for number in range(5):
            rig.show(clean + number)
        result = rig.show(scratched)
        for number in range(6):
            rig.show(clean // 64 + number % 2)
        rig.show(MissingFrames("lost", "cam", count=3), count=3)
        stored = rig.stored()
        assert [s.id for s in stored] == list(range(1, 16))
        assert [s.id for s in stored if s.image_path] == [1, 4, 6, 7, 8, 9]
        assert np.array_equal(stored[5].pixels(), scratched)
        assert stored[5].as_json().items() >= result.as_json().items()
        assert stored[5].row["recipe_version"] == rig.station.snapshot().loaded.version


@pytest.mark.parametrize("shape", [(17, 33), (300, 401), (17, 33, 3), (300, 401, 3)])
def test_other_programs_read_a_stored_image(tmp_path, shape):
    pixels = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)[:, ::-1]
    write_plain_tiff(tmp_path / "a.tif", pixels)
    flags = cv2.IMREAD_COLOR_RGB if len(shape) == 3 else cv2.IMREAD_UNCHANGED
    assert np.array_equal(cv2.imread(tmp_path / "a.tif", flags), pixels)


def test_a_second_station_is_refused_and_a_later_one_numbers_on(clean, data_folder):
    with running_rig() as rig:
        rig.show(clean)
        assert "another station" in station(*RUN, status=2).stderr
    with running_rig() as rig:
        rig.show(clean)
        assert rig.station.snapshot().latest.part == "2"


def test_a_slow_disk_delays_no_verdict_and_loses_images_but_no_records(scratched, monkeypatch):
    monkeypatch.setattr(image_writer, "MAX_WAITING_BYTES", 3 * scratched.nbytes)
    with running_rig() as rig:
        with rig.station.recorder.database.writing():
            for number in range(8):
                assert rig.show(scratched + number).verdict is Verdict.FAIL
        assert [bool(stored.image_path) for stored in rig.stored()] == [True] * 3 + [False] * 5
        assert rig.station.snapshot().images.skipped == 5
        assert AlarmKind.IMAGES_SKIPPED in rig.standing()


def test_a_backlog_of_defects_is_bounded_and_its_records_say_so(scratched, monkeypatch):
    monkeypatch.setattr(row_writer, "MAX_WAITING_DEFECTS", 3)
    monkeypatch.setattr(row_writer, "_BATCH_DEFECTS", 1)
    scratched[40:43, 100:400] += 60
    with running_rig() as rig:
        with rig.station.recorder.database.writing():
            for number in range(3):
                rig.show(scratched + number)
        rig.stored()
        rig.show(scratched + 3)
        stored = rig.stored()
    assert [len(each.row["defects"]) for each in stored] == [2, 2, 1, 2]
    assert stored[2].row["reason"].endswith("(1 of 2 defects on record)")
    assert stored[2].result().rejected


def test_a_disk_that_hangs_stops_passes(clean, monkeypatch):
    monkeypatch.setattr(row_writer, "_HUNG_S", 0.1)
    with running_rig() as rig, rig.station.recorder.database.writing():
        rig.show(clean)
        wait_until(lambda: rig.standing() == [AlarmKind.RECORDS_FAILED])
        assert rig.show(clean + 1).verdict is Verdict.NOT_INSPECTED


@pytest.mark.parametrize(("runs_on", "verdict"), [(False, "not_inspected"), (True, "pass")])
def test_images_that_cannot_be_written_raise_an_alarm(
    clean, scratched, data_folder, runs_on, verdict
):
    with running_rig(records={"pass_unrecorded": runs_on}) as rig:
        (data_folder / "images").write_text("in the way")
        rig.show(scratched)
        wait_until(rig.standing)
        assert rig.show(clean).verdict == verdict
        (data_folder / "images").unlink()
        wait_until(lambda: not rig.standing())
        assert rig.show(clean + 1).verdict is Verdict.PASS
        assert rig.stored()[0].pixels().shape == scratched.shape


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file sizes")
def test_a_full_disk_passes_nothing_recovers_and_records_the_gap(data_folder):
    def count(verdict):
        return sum(stored.verdict is verdict for stored in all_stored(data_folder))

    with subprocess.Popen(
        [*STATION, *RUN, "--fps", "20"], stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            next(line for line in run.stderr if "is ready" in line)
            wait_until(lambda: count(Verdict.PASS))
            process = psutil.Process(run.pid)
            process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
            next(line for line in run.stderr if "No records" in line)
            time.sleep(1)
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
            next(line for line in run.stderr if "Cleared: No records" in line)
            passed = count(Verdict.PASS)
            wait_until(lambda: count(Verdict.PASS) > passed)
        finally:
            run.terminate()
    stored, database = all_stored(data_folder), Database(data_folder)
    assert [s.id for s in stored] == list(range(1, len(stored) + 1))
    assert any("records cannot be written" in s.row["reason"] for s in stored)
    assert "records gap" in [entry["action"] for entry in audit_trail(database)]
    assert ("records_failed", "cleared") in [
        (e["alarm"], e["event"]) for e in alarm_history(database)
    ]


def test_after_a_kill_the_records_open_and_every_image_is_whole(tmp_path, data_folder):
    (tmp_path / "station.yaml").write_text(
        "source: sim\nmodel: steel\nrecords: {pass_image_every: 1}"
    )
    command, rng = (
        [*STATION, "run", tmp_path, "--data", data_folder, "--headless"],
        random.Random(0),
    )
    for _ in range(4):
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
            next(line for line in run.stderr if "is ready" in line)
            time.sleep(rng.uniform(0.3, 0.8))
            run.kill()
    with closing(Database(data_folder)) as database, database.reading() as connection:
        ImageShelf(database, 1e12)
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        listed = {
            data_folder / path for (path,) in connection.exec_driver_sql("SELECT path FROM images")
        }
    assert listed == set(data_folder.rglob("*.tif"))
    shapes = {stored.pixels().shape for stored in all_stored(data_folder) if stored.image_path}
    assert sum(e["action"] == "records gap" for e in audit_trail(Database(data_folder))) == 3
    assert shapes == {(1200, 1920)}


def test_a_disk_that_turns_read_only_is_left_alone_until_it_recovers(clean, monkeypatch):
    with running_rig() as rig:
        with monkeypatch.context() as read_only:
            read_only.setattr(os, "access", lambda *_: False)
            rig.show(clean)
            wait_until(lambda: rig.standing() == [AlarmKind.RECORDS_FAILED])
            assert rig.show(clean + 1).verdict is Verdict.NOT_INSPECTED
        wait_until(lambda: not rig.standing())
        assert len(rig.stored()) == 2


def test_records_that_vanish_under_a_running_station_are_noticed(clean, data_folder):
    with running_rig() as rig:
        (data_folder / DATABASE_FILE).rename(data_folder / "moved")
        rig.show(clean)
        wait_until(lambda: rig.standing() == [AlarmKind.RECORDS_FAILED])


@pytest.mark.parametrize(
    ("statement", "message"),
    [("PRAGMA user_version = 99", "upgrade"), ("PRAGMA application_id = 5", "another program")],
)
def test_a_database_that_is_not_understood_is_left_alone(tmp_path, statement, message):
    Database(tmp_path, create=True).close()
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as connection:
        connection.execute(statement)
    before = (tmp_path / DATABASE_FILE).read_bytes()
    with pytest.raises(UserError, match=message):
        Database(tmp_path, create=True)
    assert (tmp_path / DATABASE_FILE).read_bytes() == before
