import base64
import os
import random
import re
import shutil
import subprocess
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import pytest
from sqlalchemy import insert
from typer.testing import CliRunner

from calibration.errors import UserError
from calibration.image_files import write_image
from engines.defect import Defect
from engines.findings import Findings
from station.inspection.result import Result, Verdict
from station.records import coils, schema
from station.records.database import Database
from station.records.entry import Entry
from station.reports.charts import Chart, Line, pareto
from station.reports.figures import percent
from station.reports.shift import shift_report
from station.shifts import ShiftSettings, keep_shifts
from station.strip.coil import Coil
from tests.conftest import STATION, json_lines, station
from tests.reports.test_shifts import ms
from tests.strip.line import strip_setup
from ui.cli.app import app

SHIFTS = ShiftSettings(zone="Europe/Berlin", starts={"Day": "06:00", "<i>夜/班": "22:00"})
SINCE_MS, UNTIL_MS = ms("2025-10-25T20:00Z"), ms("2025-10-26T05:00Z")
NAMES = ["<script>x", "划痕", '"outline":[}']
MINUTE_MS = 60_000


def defect(name, x, y, side):
    outline = np.array([[x, y], [x + side, y], [x, y + side]], np.int32)
    return Defect(name, outline, (x, y, side, side), side * side, side, side, 0.9)


def add(database, table, *rows):
    with database.writing() as connection:
        for row in rows:
            connection.execute(insert(table).values(row))


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """A night on which the clock goes back, with results on either side of it."""
    database, rng, entries = Database(tmp_path_factory.mktemp("n"), True), random.Random(0), []
    keep_shifts(SHIFTS, database.folder)
    times_ms = [SINCE_MS - 1, SINCE_MS, UNTIL_MS - 1, UNTIL_MS]
    times_ms += (SINCE_MS + rng.randrange(-60, 600) * MINUTE_MS for _ in range(900))
    for number, time_ms in enumerate(sorted(times_ms), 1):
        verdict = rng.choices(list(Verdict), [6, 3, 1])[0]
        allowed = defect("allowed", 0, 0, 90)
        count = rng.randrange(3) * (verdict is Verdict.FAIL)
        found = tuple(
            defect(rng.choice(NAMES), 450, 100, rng.randrange(4, 9)) for _ in range(count)
        )
        findings = Findings((allowed, *found), (400, 640), 1.0)
        result = Result(verdict, f"late by {number} ms", "", number, findings, found)
        entries.append(Entry(number, time_ms, "<u>", result, rng.choice(NAMES)))
    with database.writing() as connection:
        connection.execute(insert(schema.results), [entry.as_row() for entry in entries])
    inside = [entry for entry in entries if SINCE_MS <= entry.time_ms < UNTIL_MS]
    shown, lost = [entry for entry in inside if entry.result.rejected][:2]
    pixels = np.zeros((400, 640), np.uint8)
    pixels[90:120, 440:470] = 200
    write_image(database.folder / "a.png", pixels)
    add(database, schema.images, (shown.id, 0, 2, "a.png", 1, True), (lost.id, 0, 2, "b", 1, True))
    events = [(-30, "raised"), (10, "cleared"), (100, "raised"), (539, "raised")]
    rows = [
        (n, SINCE_MS + m * MINUTE_MS, "camera_lost", e, "<s>", None)
        for n, (m, e) in enumerate(events)
    ]
    add(database, schema.alarms, *rows)
    restart_ms = SINCE_MS + 130 * MINUTE_MS + 1
    add(database, schema.audit, (1, restart_ms, None, "records gap", "cut off", {}))
    add(database, schema.audit, (2, restart_ms, None, "opened", "records", {}))
    with closing(database):
        yield database, inside


def report(folder, *arguments):
    options = ["records", "report", "--data", folder, "--json", *arguments]
    return json_lines(station(*options))[0]


def test_the_totals_equal_the_records(night):
    database, inside = night
    made = shift_report(database, SHIFTS.at(SINCE_MS), SHIFTS)
    totals, results = made.totals, [entry.result for entry in inside]
    verdicts = Counter(result.verdict for result in results)
    assert [totals[key] for key in ("passed", "failed", "not_inspected")] == [
        *map(verdicts.get, Verdict)
    ]
    assert totals["yield"] == verdicts[Verdict.PASS] / len(inside)
    assert {k: v["frames"] for k, v in totals["recipes"].items()} == Counter(
        e.recipe for e in inside
    )
    causes = Counter(
        max(r.rejected, key=lambda d: d.area_px).class_name
        if r.rejected
        else "no defect of its own"
        for r in results
        if r.verdict is Verdict.FAIL
    )
    assert totals["failed_by_class"] == causes
    assert totals["rejecting_defects"] == Counter(d.class_name for r in results for d in r.rejected)
    assert totals["not_inspected_by_cause"] == {"late by N ms": verdicts[Verdict.NOT_INSPECTED]}
    assert sum(sum(stack) for *_, stack in made.content["course"]["stacks"]) == len(inside)
    maps = [heat_map for *_, heat_map in made.content["maps"]]
    assert sum(own.counts.sum() for own in maps) == sum(totals["rejecting_defects"].values())
    for own in maps:
        column, row, *_ = own.cells[0]
        cell_px = own.x.last / own.counts.shape[1]
        assert (column, row) == (452 // cell_px, 102 // cell_px)
    assert max(own.x.last for own in maps) >= 640


def test_an_alarm_counts_for_the_time_that_it_stood_in_the_shift(night):
    database, inside = night
    totals = shift_report(database, SHIFTS.at(SINCE_MS), SHIFTS).totals
    cut_ms = max(e.time_ms for e in inside if e.time_ms <= SINCE_MS + 130 * MINUTE_MS)
    seconds = 10 * 60 + ((cut_ms - SINCE_MS) / 1000 - 100 * 60) + 60
    assert totals["alarms"] == {
        "camera_lost": {"title": "Camera lost", "count": 3, "seconds": seconds}
    }
    assert totals["records_gaps"] == 1


def test_the_page_holds_all_that_it_shows_and_names_stay_text(night, tmp_path):
    database, inside = night
    totals = report(
        database.folder, "--shift", "<I>夜/班", "--day", "2025-10-25", "--out", tmp_path
    )
    assert (totals["frames"], totals["until"]) == (len(inside), "2025-10-26T06:00:00+01:00")
    assert totals["out"] == str(tmp_path / "shift-2025-10-25-i-夜-班.html")
    page = Path(totals["out"]).read_text("utf-8")
    assert not re.search(r"<(script|i|u|s)\b|url\(|(src|href)=\"(?!data:)", page)
    assert "with a clock change" in page
    [jpeg] = re.findall(r'src="data:image/jpeg;base64,([^"]*)', page)
    picture = cv2.imdecode(np.frombuffer(base64.b64decode(jpeg), np.uint8), cv2.IMREAD_GRAYSCALE)
    assert picture[120, 175] > 150 > picture[20, 20]  # the defect is in the middle


def test_a_shifts_name_need_not_fit_the_locale(night, tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    (data := tmp_path / "data").mkdir()
    shutil.copytree(night[0].folder, data, dirs_exist_ok=True)
    keep_shifts(ShiftSettings(starts={"夜班": "06:00"}), data)
    command = [*STATION, "records", "report", "--data", data, "--out", tmp_path]
    subprocess.run(command, env=ascii_only, check=True, capture_output=True)
    [page] = tmp_path.glob("shift-*.html")
    assert "夜班" in page.read_text("utf-8")


def test_a_shift_of_strip_leads_with_its_coils(tmp_path):
    with closing(Database(tmp_path, True)) as database:
        minutes_and_seen_mm = [(-9, 9000), (-1, 9000), (0, 9000), (5, 4000), (6, 0), (540, 0)]
        for number, (minutes, seen_mm) in enumerate(minutes_and_seen_mm, 1):
            coil = Coil(number, number, SINCE_MS + minutes * MINUTE_MS, strip_setup())
            coil.inspected.add(0, seen_mm)
            coil.end(9000, seen=True)
            rows = coils.as_rows(coil.map(coil.began_ms + 2 * MINUTE_MS).summary, {}, [])
            add(database, schema.coils, *rows[schema.coils])
        made = shift_report(database, SHIFTS.at(SINCE_MS), SHIFTS)
    totals = made.totals["coils"]
    assert [(c["coil"], c["began_earlier"]) for c in totals["list"]] == [
        (n, n == 2) for n in (2, 3, 4, 5)
    ]
    assert (totals["yield"], totals["not_inspected"], totals["grades"]) == (1 / 3, 2, {"A": 1})
    assert (totals["length_m"], totals["not_inspected_m"]) == (27, 14)
    page = made.write(tmp_path).read_text("utf-8")
    assert page.index('id="coil-yield">33.3') < page.index("Frames passed")
    assert ">Yield" not in page


def test_a_browser_with_no_network_shows_the_totals(night, tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    made = shift_report(night[0], SHIFTS.at(SINCE_MS), SHIFTS)
    flags = ["headless", "disable-gpu", "no-first-run", "disable-background-networking", "dump-dom"]
    flags += ["disable-component-update", "host-resolver-rules=MAP * ~NOTFOUND"]
    flags += [f"user-data-dir={tmp_path / 'profile'}"]
    flags += ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [chromium, *(f"--{flag}" for flag in flags), made.write(tmp_path).as_uri()]
    shown = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120).stdout
    assert re.search(r'id="frames">(\d+)<', shown)[1] == str(len(night[1]))
    assert shown.count("<svg class=") == 2 + len(NAMES)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--shift Dai", "Did you mean 'Day'"),
        ("--day 31.1.2027", "is not a day"),
        ("--day 0001-01-01", "not between"),
        ("--since 2025-02-01 --until 2025-01-01", "must come after"),
        ("--since 2020-01-01", "at most 400 days"),
        ("--heat 1 --shift Day", "one subject"),
        ("--heat 1", "holds no heat 1"),
        ("--out a.pdf", "end the name in .html"),
        ("--out mine.html", "is no report"),
    ],
)
def test_a_mistake_is_named(night, tmp_path, monkeypatch, arguments, told):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("station.records.replay.yield_to_station", lambda: None)
    (tmp_path / "mine.html").write_text("mine")
    command = ["records", "report", "--data", str(night[0].folder), *arguments.split()]
    with pytest.raises(UserError, match=told):
        CliRunner().invoke(app, command, catch_exceptions=False)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_the_oldest_format_and_an_empty_shift_are_reported(tmp_path):
    data = shutil.copytree(Path(__file__).parents[1] / "records" / "format-1", tmp_path / "data")
    listed = json_lines(station("records", "list", "--data", data, "--json"))
    assert report(data, "--out", tmp_path / "a.html")["frames"] == len(listed)
    empty = report(data, "--day", "2001-01-01", "--out", tmp_path / "a.html")
    assert (empty["frames"], empty["yield"]) == (0, None)


def test_a_heat_is_reported_across_a_restart(tmp_path):
    gas = (120, 120, 120, 3)
    with closing(Database(tmp_path, create=True)) as database:
        for began_ms, phase in ((SINCE_MS, "<b>"), (SINCE_MS + 100_000, "Soft"), (UNTIL_MS, "x")):
            rows = (
                (began_ms, n * 1000, plug, 7, 1, "auto", "", phase, 0.5, area_m2, *gas, n < 4, "")
                for n in range(1, 31)
                for plug, area_m2 in product((1, 2), [None if n == 9 else 0.4])
            )
            add(database, schema.heat_samples, *rows)
    totals = report(tmp_path, "--heat", 7, "--until", "2025-10-26T00:00Z", "--out", tmp_path)
    assert (totals["argon_nl"], totals["too_large_s"], totals["seconds"]) == (240, 6, 130)
    assert [(p["phase"], p["argon_nl"], p["area_m2"]) for p in totals["phases"]] == [
        ("<b>", 120, 0.4),
        ("Soft", 120, 0.4),
    ]
    area_chart = Path(totals["out"]).read_text("utf-8").split("</figure>")[0]
    assert area_chart.count('<polyline class="main"') == 4  # broken by smoke and by the restart


def test_the_screen_makes_a_report(screen, clean, scratched):
    screen.show(clean)
    screen.show(scratched)
    page = screen.open("reports")
    screen.touch(page.make)
    [file] = (screen.desk.database.folder / "exports").iterdir()
    shown = [reading.value.text() for reading in page.figures]
    assert shown[2] == re.search(r'id="failed">(\d+)', file.read_text("utf-8"))[1] == "1"
    assert page.details.rows[0].headline == "scratch"


def test_a_long_line_keeps_its_peak():
    values = np.ones(100_000)
    values[54_321] = 10
    [(_, [points])] = Chart("", np.arange(len(values)), [Line("", values)]).drawn()["pieces"]
    assert ",0.0" in points.replace("-0.0", "0.0")
    assert len(points.split()) <= 1201


def test_rare_causes_are_joined_and_rare_rejects_never_round_away():
    rows = pareto({str(n): n for n in range(30)})
    assert (len(rows), sum(row[1] for row in rows), rows[-1][3]) == (12, 435, 1)
    assert [percent(share, 2)[:-2] for share in (0, 1e-7, 1 - 1e-7, 1)] == [
        *("0.00", "0.01", "99.99", "100.00")
    ]
