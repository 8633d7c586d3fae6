"""Review, recipes, alarms and the link, by touch."""

import json
from contextlib import closing
from datetime import UTC, datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from calibration.scale import Scale
from engines.datasets.dataset import open_dataset
from station import desk
from station.cameras.camera import MissingFrames
from station.inspection.recipe import load_product
from station.lighting.calibration_file import CalibratedCamera, Calibration, save_calibration
from station.plc.ports import open_port
from station.plc.simulator import SimulatedPlc
from station.records.logbook import audit_trail
from station.snapshot import State
from tests.conftest import wait_until
from tests.station.rig import OnDemandCamera, release

NAME, PASSWORD = "<b>划痕", "correct horse"


def test_a_released_recipe_needs_no_login_and_its_name_stays_text(
    open_screen, tmp_path, data_folder
):
    for number in (2, 3):
        text = f"number: {number}\nmodel: steel\nname: <b>x {'very long ' * 40}"
        (tmp_path / f"{number}.yaml").write_text(text)
    release(data_folder, tmp_path / "2.yaml")
    screen = open_screen(recipes=tmp_path)
    page, window = screen.open("recipes"), screen.window
    screen.pick("3 ", page.choices)
    assert not page.load.isEnabled()
    screen.station.stop()
    screen.refresh()
    screen.touch(page.load)
    assert "station users add" in screen.shell.notice.text()
    screen.pick("2 ", page.choices)
    screen.touch(page.load)
    screen.wait_for(State.STOPPED)
    screen.refresh()
    assert window.status.recipe.value.text().startswith("2  <b>x")
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    assert window.status.clock.geometry().right() < window.width() == 1280


def test_marks_become_a_data_set(open_screen, clean, scratched, data_folder):
    screen = open_screen(records={"pass_image_every": 1})
    for image in (clean, clean + 1, scratched, scratched + 1):
        screen.show(image)
    screen.station.recorder.flush()
    page = screen.open("review")
    marking = page.marking
    assert [row.headline for row in page.results.rows] == [
        "FAIL   4",
        "FAIL   3",
        "PASS   2",
        "PASS   1",
    ]
    screen.touch(marking.good)
    screen.pick("FAIL   3", page.results)
    screen.touch(marking.correct)
    screen.pick("inclusion")
    screen.touch(page.filters.verdict)
    screen.pick("Pass")
    screen.touch(marking.missed)
    screen.pick("PASS   1", page.results)
    screen.touch(marking.draw)
    screen.draw(marking.image, (50, 50), (150, 50), (150, 100), (50, 100), (50, 55))
    screen.pick("patch")
    screen.touch(page.filters.verdict)
    screen.pick("All")
    screen.touch(page.export)
    screen.pick("marked images")
    assert "2 labelled, 1 good, 1 unlabelled" in screen.shell.notice.text()
    dataset = open_dataset(next(data_folder.glob("exports/*")))
    masks = {e.name.removesuffix(".png")[-1]: dataset.load(e).mask for e in dataset.examples}
    assert sorted(masks) == ["1", "3", "4"]
    assert dataset.classes[masks["1"][75, 100]] == "patch"
    assert dataset.classes[masks["3"][151, 250]] == "inclusion"
    assert not masks["4"].any()


def test_marks_and_image_exports_ask_for_a_login_once_users_exist(open_screen, scratched):
    screen = open_screen()
    screen.desk.users.add(NAME, PASSWORD, None)
    screen.show(scratched)
    screen.station.recorder.flush()
    page = screen.open("review")
    screen.touch(page.marking.good)
    assert screen.stored()[0].review is None
    screen.type(NAME, PASSWORD)
    assert screen.stored()[0].review.mark == "good"
    screen.desk.log_out()
    screen.touch(page.export)
    screen.pick("marked images")
    screen.type(NAME, PASSWORD)
    screen.refresh()
    assert "1 good" in screen.shell.notice.text()


def test_capture_saves_a_raw_frame_even_while_stopped(open_screen, clean, data_folder):
    screen = open_screen(camera=OnDemandCamera(None))
    screen.station.stop()
    screen.camera.scene = clean
    screen.touch(screen.page.capture)
    [record] = data_folder.glob("captures/*.camera.json")
    assert json.loads(record.read_text())["camera"] == "cam"


def test_an_engineer_edits_checks_and_releases_a_recipe(open_screen, clean, scratched):
    screen = open_screen(camera=OnDemandCamera(scratched), fps=20)
    wait_until(lambda: screen.station.snapshot().counts.failed >= 3)
    screen.station.stop()
    screen.desk.users.add(NAME, PASSWORD, None)
    recipes = screen.open("recipes")
    screen.pick("steel", recipes.choices)
    screen.touch(recipes.edit)
    screen.type(NAME, "wrong password")
    assert (screen.shell.front, screen.desk.user) == (recipes, None)
    screen.touch(recipes.edit)
    screen.type(NAME, PASSWORD)
    editor = screen.shell.front
    screen.touch(editor.values.class_name)
    screen.pick("scratch")
    screen.touch(editor.values.limits["max_length_px"])
    screen.type("-5")
    assert "max_length_px" in screen.shell.notice.text()
    screen.touch(editor.values.limits["max_length_px"])
    screen.type("900")
    assert ", 0 fail with these limits" in editor.effect.text()
    screen.touch(editor.undo)
    assert "would pass: 0" in editor.effect.text()
    screen.touch(editor.tools["regions"])
    screen.draw(editor.image, (20, 30), (200, 200), (460, 300))
    assert not editor.save.isEnabled()
    screen.touch(editor.save_new)
    saved = load_product(None, screen.station.shelf.path_of(2))
    assert (
        max(
            abs(a - b) for a, b in zip(saved.recipe.regions[0].box, (20, 30, 441, 271), strict=True)
        )
        <= 1
    )

    screen.pick("steel 2", recipes.choices)
    screen.touch(recipes.release)
    page = screen.shell.front
    screen.touch(page.add_bad)
    screen.camera.scene = clean
    screen.touch(page.add_good)
    screen.touch(page.add_bad)
    assert not page.release.isEnabled()
    screen.touch(page.check)
    assert (page.samples.rows[0].headline, page.misses.value.text()[:6]) == ("MISSED", "1 of 2")
    screen.touch(page.remove)
    screen.touch(page.check)
    screen.touch_twice(page.release)
    assert [released for _, _, released in screen.desk.recipes()] == [False, True]
    actions = {
        entry["action"] for entry in audit_trail(screen.desk.database) if entry["user"] == NAME
    }
    assert actions >= {"created recipe", "released recipe"}


def test_the_editor_hides_no_limit_in_mm_and_shows_which_defects_they_reject(
    open_screen, tmp_path, scratched, monkeypatch
):
    camera = CalibratedCamera(name="cam", width=480, height=320, colour=False)
    made = {"author": "", "time": datetime.now(UTC), "scale": Scale(mm_per_px=0.1)}
    save_calibration(tmp_path / "light.json", Calibration(camera=camera, **made))
    limits = "limits: {scratch: {max_length_px: 900, max_length_mm: 5}}"
    (tmp_path / "r.yaml").write_text(f"model: steel\ncalibration: light.json\n{limits}")
    screen = open_screen(recipe=tmp_path / "r.yaml", roles={"first_user_on_screen": True})
    found = sum(len(screen.show(scratched + n).defects) for n in range(2))
    screen.show(scratched + 2)
    monkeypatch.setattr(desk, "_RECENT_DEFECTS", found)
    screen.desk.add_first_user(NAME, PASSWORD)
    recipes = screen.open("recipes")
    screen.pick("", recipes.choices)
    screen.touch(recipes.edit)
    editor = screen.shell.front
    length = editor.values.limits["max_length_px"]
    screen.touch(editor.values.class_name)
    screen.pick("scratch")
    assert (length.value, bool(editor.image._outlined.rejected)) == ("900 / 5", True)
    assert "last 2 parts, 2 fail" in editor.effect.text()
    for answer in ("", "90"):
        screen.touch(length)
        screen.type(answer)
    assert (length.caption, length.value) == ("Max length, mm", "90")
    assert (bool(editor.image._outlined.defects), editor.image._outlined.rejected) == (True, ())


def test_alarms_are_listed_with_who_acknowledged_them(screen):
    screen.show(MissingFrames("<b>lost", "cam", count=3), count=3)
    page = screen.open("alarms")
    assert page.entries.rows[0].detail.startswith("<b>lost")
    screen.touch(page.acknowledge)
    screen.touch(page.history)
    assert [row.headline.partition(":")[0] for row in page.entries.rows] == [
        "Acknowledged",
        "Raised",
    ]
    assert page.entries.rows[0].note.startswith("operator")


def test_forced_signals_reach_the_plc_only_while_it_sees_not_online(open_screen, clean):
    camera = OnDemandCamera(clean, simulated=True)
    screen = open_screen(camera=camera, plc={"url": "modbus-server://127.0.0.1:0"})
    screen.desk.users.add(NAME, PASSWORD, None)
    settings = screen.station.config.plc.model_copy(update={"url": screen.station.link.status.url})
    with closing(open_port(settings)) as port:
        plc = SimulatedPlc(port)
        plc.connect()
        plc.inspect(7)
        page = screen.open("link")
        assert any(change.station.pass_ for change in page.diagram.changes)
        assert {s.name: v for s, v in page.to_plc.values.items()}["PartId"] == 7
        assert not page.test.isEnabled()
        screen.station.stop()
        screen.refresh()
        screen.touch_twice(page.test)
        screen.type(NAME, PASSWORD)
        screen.touch(page.force)
        screen.pick("Pass")
        screen.pick("High")
        screen.station.start()
        assert not plc.wait("Pass", lambda station: station.pass_).online
        assert "TEST MODE" in screen.window.banner.text()
        screen.desk.log_out()
        assert not plc.wait("the end", lambda station: not station.pass_).online
