"""Coils in a running station: from pixels, through a PLC, into the records and out again."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from calibration.errors import UserError
from calibration.image_files import write_image
from station.alarms import AlarmKind
from station.cameras.folder import FolderCamera
from station.records import coils, schema
from station.records.database import Database
from station.records.recorder import Recorder
from station.records.settings import RecordSettings
from station.simulation.strip.web import VIEW_MM, StripWeb
from station.snapshot import State
from station.strip.coil_book import CoilBook
from station.strip.mark import middles_mm
from tests.conftest import STATION, json_lines, station, update_manifest, wait_until
from tests.plc.test_cell import cell
from tests.station.rig import OnDemandCamera, running_rig
from tests.strip.line import Line, boxes, motion, strip_setup
from tests.strip.test_direction import GRAIN

FORMAT_1 = Path(__file__).parents[1] / "records" / "format-1"
STEP_MM, FRAMES = 800, 12


def recipe_file(folder, strip, more=""):
    path = folder / "strip.yaml"
    limits = {name: {"min_score": 0.99} for name in ("inclusion", "patch", "scratch")}
    path.write_text(f"model: steel\nlimits: {json.dumps(limits)}\nstrip: {{{strip}}}\n{more}")
    return path


def test_a_recording_is_mapped_listed_and_reported(tmp_path):
    web, data = StripWeb(seed=3, flaws_per_m=0.6), tmp_path / "data"
    (frames := tmp_path / "frames").mkdir()
    for number in range(FRAMES):
        write_image(frames / f"{number:02}.bmp", web.photograph(VIEW_MM + number * STEP_MM))
    length_mm = VIEW_MM + (FRAMES - 1) * STEP_MM
    flaws = [flaw for flaw in web.flaws(0, length_mm) if flaw.middle_mm[0] < length_mm]
    strip = f"moves: left, mm_per_px: 0.5, speed_m_min: {STEP_MM * 54 * 0.06}, "
    recipe = recipe_file(tmp_path, strip + "grades: [{name: A, max_count: 0}, {name: '<b>乙'}]")
    run = ("run", "--source", frames, "--recipe", recipe, "--fps", 0, "--headless")
    [summary] = json_lines(station(*run, "--data", data, "--json"))
    [coil] = summary["coils"]
    assert (coil["grade"], coil["length_m"], coil["marks"]) == ("<b>乙", 9.76, len(flaws))
    assert json_lines(station("records", "coils", "--data", data, "--json")) == [coil]
    assert "Coil 1, 9.8 m, pass, grade <b>乙" in (data / "logs/station.log").read_text("utf-8")
    with closing(Database(data)) as database:
        drawn = coils.read_map(database, coils.find_coil(database, 1))
    for flaw, *place_mm in zip(flaws, *middles_mm(drawn.marks), strict=True):
        assert place_mm == pytest.approx(flaw.middle_mm, abs=VIEW_MM / 100)
    report = ("records", "report", "--data", data, "--out", tmp_path / "coil.html", "--coil")
    [totals] = json_lines(station(*report, 1, "--json"))
    assert totals.items() >= coil.items()
    page = (tmp_path / "coil.html").read_text("utf-8")
    assert 'id="grade">&lt;b&gt;乙<' in page
    assert page.count("data:image/jpeg") == len(flaws)


def test_a_wrong_direction_costs_the_grade_and_raises_a_warning(tmp_path):
    (frames := tmp_path / "frames").mkdir()
    for number in range(35):
        write_image(frames / f"{number:02}.bmp", GRAIN[:, 60 * number :][:, :320].astype(np.uint8))
    recipe = recipe_file(tmp_path, f"moves: right, mm_per_px: 1, speed_m_min: {60 * 54 * 0.06}")
    with running_rig(camera=FolderCamera(frames), recipe=recipe, fps=0) as rig:
        wait_until(lambda: rig.station.snapshot().state is State.FINISHED)
        assert rig.station._cell.reporting.strip.alarm_cause().endswith("should be left")
    [coil] = rig.station.summary()["coils"]
    assert coil["grade"] is None
    assert coil["reason"].startswith("the frames show that strip.moves should be left")


def test_a_web_that_stops_at_a_set_speed_is_recorded_as_a_gap_with_an_alarm(tmp_path, steel_copy):
    update_manifest(steel_copy, operating_range=None)  # GRAIN is no steel
    (frames := tmp_path / "frames").mkdir()
    for index in range(52):
        frame = GRAIN[:, 100 * min(index, 20) :][:, :320]
        write_image(frames / f"{index:02}.bmp", frame.astype(np.uint8))
    recipe = recipe_file(tmp_path, f"moves: left, mm_per_px: 1, speed_m_min: {100 * 54 * 0.06}")
    settings = {"model": str(steel_copy), "recipe": recipe, "fps": 0}
    with running_rig(camera=FolderCamera(frames), **settings) as rig:
        wait_until(lambda: rig.station.snapshot().state is State.FINISHED)
        assert "image motion contradicts" in rig.station._cell.reporting.strip.alarm_cause()
    with closing(Database(rig.station.config.data_folder)) as database:
        coil = coils.read_map(database, coils.find_coil(database, 1))
    [(start_mm, end_mm)] = coil.gaps
    assert (coil.summary.grade, end_mm) == (None, coil.summary.length_mm)
    assert 1900 <= start_mm <= 2320


def test_a_run_that_the_frame_limit_ends_has_not_seen_the_coils_end(tmp_path, clean):
    write_image(tmp_path / "a.bmp", clean)
    recipe = recipe_file(tmp_path, "moves: down, mm_per_px: 5, speed_m_min: 60")
    run = ("run", "--source", tmp_path / "a.bmp", "--recipe", recipe, "--frames", 2, "--headless")
    [coil] = json_lines(station(*run, "--data", tmp_path / "data", "--json"))[0]["coils"]
    assert (coil["finished"], coil["verdict"]) == (False, "not_inspected")


def drive(plc, number, from_mm, to_mm, **changes):
    """At 1 m/s."""
    began_s = time.perf_counter()
    while (position_mm := from_mm + (time.perf_counter() - began_s) * 1000) < to_mm:
        plc.scan(part_id=number, strip_position=round(position_mm), **changes)
        time.sleep(0.01)


def test_a_length_that_goes_by_while_the_station_is_stopped_costs_the_grade(tmp_path, clean):
    camera = OnDemandCamera(clean, simulated=True)
    recipe = recipe_file(tmp_path, "moves: down, mm_per_px: 0.25")
    with cell(camera, recipe=recipe, fps=10) as rig:
        rig.plc.wait("Busy", lambda s: s.busy, run_continuous=True, part_id=41)
        drive(rig.plc, 41, 0, 600)
        rig.station.stop()
        drive(rig.plc, 41, 600, 1600)
        rig.station.start()
        drive(rig.plc, 41, 1600, 2000)
        drive(rig.plc, 42, 0, 1000)
        wait_until(
            lambda: (before := rig.station.snapshot().strip.previous) and before.summary.finished
        )
        assert AlarmKind.WEB_MISSED in rig.standing()
    with closing(Database(rig.station.config.data_folder)) as database:
        drawn = coils.read_map(database, coils.find_coil(database, 41))
    assert (drawn.summary.grade, drawn.summary.best_grade) == (None, "A")
    assert any(start_mm < 1000 < end_mm for start_mm, end_mm in drawn.gaps)


def test_without_a_plc_a_coil_runs_from_start_to_stop(tmp_path, clean):
    recipe = recipe_file(tmp_path, "moves: down, mm_per_px: 5, speed_m_min: 0.1")

    def run(stops):
        with running_rig(camera=OnDemandCamera(clean), recipe=recipe, fps=20) as rig:
            for _ in range(stops + 1):
                due = rig.station.snapshot().counts.frames + 4
                wait_until(lambda due=due: rig.station.snapshot().counts.frames >= due)
                if (stops := stops - 1) >= 0:
                    rig.station.stop()
                    rig.station.start()
        return [(coil["coil"], coil["grade"]) for coil in rig.station.summary()["coils"]]

    assert run(stops=1) == [(1, "A"), (2, None)]
    # The second was cut short, so what is left of it gets no grade either.
    assert run(stops=2) == [(2, None), (3, "A"), (4, None)]


@pytest.mark.parametrize(
    ("strip", "more", "message"),
    [
        ("moves: down, speed_m_min: 60", "", "needs a scale"),
        ("moves: down, mm_per_px: 1", "", "needs the web's position"),
        ("mm_per_px: 1", "", "'strip.moves' is missing"),
        ("moves: up, grades: [{name: A, classes: {pach: {}}}]", "", "Did you mean 'patch'"),
        ("moves: up, grades: [{name: A}, {name: A}]", "", "same name"),
        ("moves: up, mm_per_px: 1, speed_m_min: 60", "views: [{}, {}]", "no ladle, views"),
    ],
)
def test_a_recipe_that_cannot_be_mapped_is_refused(tmp_path, strip, more, message):
    recipe = recipe_file(tmp_path, strip, more)
    with pytest.raises(UserError, match=message), running_rig(recipe=recipe):
        pass


def map_into(data, from_s, to_s, finish, version="1"):
    """Those seconds of a coil that runs at 2 m/s, with a roll that marks it every 700 mm."""
    moving, flaws = motion((0, 2), (60, 2)), boxes(600 + 700 * np.arange(70), 300)
    line = Line(flaws, lambda time_s: moving(time_s + from_s), to_s - from_s, fps=10)
    line.setup = strip_setup(version=version)
    with closing(Recorder(data, RecordSettings())) as recorder:
        book = CoilBook(recorder)
        line.run(finish, book.open)
        return [book.write(coil) for coil in line.mapper.take_closed()]


def test_a_coil_goes_on_after_a_restart_with_its_marks_its_repeat_and_a_gap(tmp_path):
    [before] = map_into(tmp_path, 0, 10, finish=False)
    [after] = map_into(tmp_path, 12, 20, finish=True)
    assert (after.summary.id, after.summary.finished) == (before.summary.id, True)
    assert after.gaps.tolist() == [pytest.approx([19_800, 23_800], abs=5)]
    [repeat] = after.summary.repeats
    assert repeat.count == len(after.marks) == 51
    with closing(Database(tmp_path)) as database:
        stored = coils.read_map(database, coils.find_coil(database, 1))
    assert stored.summary == after.summary
    assert (stored.marks.tolist(), stored.gaps.tolist()) == (
        after.marks.tolist(),
        after.gaps.tolist(),
    )


@pytest.mark.parametrize(("from_s", "version"), [(2, "1"), (12, "2")])
def test_another_pass_or_recipe_borrows_nothing_from_the_last(tmp_path, from_s, version):
    [before] = map_into(tmp_path, 0, 10, finish=False)
    [after] = map_into(tmp_path, from_s, 20, finish=True, version=version)
    assert after.summary.id != before.summary.id
    assert after.gaps[0].tolist() == pytest.approx([0, from_s * 2000 - 200], abs=5)


def test_a_killed_station_leaves_its_coil_on_record_without_a_grade(tmp_path):
    def marked():
        try:
            with closing(Database(tmp_path)) as database:
                return [coil for coil in coils.newest_coils(database, 1) if coil.marks]
        except UserError:
            return []

    demo = ("demo", "strip", "--headless", "--fps", "10", "--frames", "9999", "--data", tmp_path)
    with subprocess.Popen([*STATION, *demo], stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(marked, 120)
        finally:
            process.kill()
    with closing(Database(tmp_path)) as database:
        drawn = coils.read_map(database, *marked())
    assert len(drawn.marks) == drawn.summary.marks
    assert (drawn.summary.grade, drawn.summary.finished) == (None, False)


def test_format_1_is_read_as_it_is_and_a_station_migrates_it_whole(tmp_path):
    def content():
        with closing(sqlite3.connect(tmp_path / "records.sqlite")) as connection:
            return set(connection.iterdump())

    shutil.copy(FORMAT_1 / "records.sqlite", tmp_path)
    before = content()
    with closing(Database(tmp_path)) as database:
        assert coils.newest_coils(database, None) == []
    assert content() == before
    with closing(Database(tmp_path, create=True)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert content() > before
    with closing(Database(tmp_path)) as database:
        assert database.version == schema.VERSION
