from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.errors import UserError
from calibration.image_files import write_image
from station import Verdict, load_inspector
from station.editing import saving
from station.editing.draft import Draft
from station.editing.saving import save_draft
from station.editing.strokes import outline_of
from station.inspection.areas import Area
from station.inspection.inspector import Inspector
from station.inspection.recipe import load_product
from station.inspection.recipe_shelf import RecipeShelf
from station.records.database import Database
from station.records.logbook import audit_trail
from station.records.releases import is_released
from station.records.versions import keep, recipe_version, reload
from station.simulation.camshaft.cell import CamshaftCell, Kind, placed
from station.snapshot import State
from tests.conftest import json_lines, station
from tests.station.rig import ScriptedCamera, running_rig

TEXT = "# agreed with the customer\nnumber: 4\nmodel: steel\nlimits: {scratch: {max_count: 1}}\n"


@pytest.fixture
def bench(tmp_path, data_folder):
    (path := tmp_path / "r.yaml").write_text(TEXT)
    return path, RecipeShelf(None, path, tmp_path, data_folder), Database(data_folder, create=True)


def test_a_save_is_audited_and_both_versions_reload(bench):
    path, shelf, database = bench
    before = load_product(None, path)
    draft = Draft.of(before).with_limit("scratch", "max_count", "2").with_values(name="../<b>: #1")
    save_draft(draft, shelf, database, "eng")
    entry = next(audit_trail(database))
    assert "limits.scratch.max_count: 1 -> 2" in entry["details"]["changes"]
    assert (entry["user"], entry["details"]["file_before"]) == ("eng", TEXT)
    for product in (before, load_product(None, path)):
        kept = reload(database.folder, recipe_version(product))
        assert (kept.recipe.limits, kept.recipe.name) == (
            product.recipe.limits,
            product.recipe.name,
        )
    assert kept.name == "../<b>: #1"


def test_a_save_that_fails_changes_neither_file_nor_trail(bench, monkeypatch):
    path, shelf, database = bench
    draft = Draft.of(load_product(None, path)).with_values(number=5)
    (path.parent / "other.yaml").write_text("number: 6")
    with pytest.raises(UserError, match="taken by other"):
        save_draft(draft.with_values(number=6), shelf, database, "eng")
    with pytest.raises(UserError, match="changed meanwhile"):
        save_draft(replace(draft, file_content=b""), shelf, database, "eng")
    monkeypatch.setattr(saving, "write_atomically", lambda *_, **__: open(path / "x"))  # noqa: PTH123, SIM115
    with pytest.raises(UserError):
        save_draft(draft, shelf, database, "eng")
    assert (path.read_text(), list(audit_trail(database))) == (TEXT, [])


def test_a_reference_taken_at_the_cell_finds_the_part_and_the_empty_fixture(bench):
    _, shelf, database = bench
    cell, draft = CamshaftCell(3), Draft.of(load_product("camshaft")).without_reference(None)
    draft = draft.with_reference(None, cell.part(1, pose=placed()).pixels)
    draft = draft.with_area(None, "part", Area(box=(205, 410, 1510, 380)))
    with load_inspector(recipe=save_draft(draft, shelf, database, "eng")) as inspector:
        assert inspector.inspect(
            cell.part(2, pose=placed(90, -50, 3)).pixels
        ).pose.x_px == pytest.approx(90, abs=2)
        assert (
            inspector.inspect(cell.part(3, kind=Kind.ABSENT).pixels).verdict
            is Verdict.NOT_INSPECTED
        )


def test_a_view_inherits_only_what_it_leaves_out_also_once_kept(bench, scratched):
    path, _, database = bench
    path.write_text("model: steel\nignore: [{box: [50, 100, 400, 100]}]\nviews: [{}, {ignore: []}]")
    with Inspector(
        reload(database.folder, keep(load_product(None, path), database.folder))
    ) as kept:
        verdicts = [kept.inspect(scratched, view=view).verdict for view in (1, 2, None)]
    assert verdicts == ["pass", "fail", "not_inspected"]


def test_a_version_follows_content_and_not_comments_or_places(tmp_path, clean):
    def version(folder, text, level):
        write_image(tmp_path / folder / "m.png", clean * 0 + level)
        (tmp_path / folder / "r.yaml").write_text(f"{text}ignore: [{{mask: m.png}}]")
        return recipe_version(load_product(None, tmp_path / folder / "r.yaml"))

    assert (
        version("a", TEXT, 255)
        == version("b", TEXT.partition("\n")[2], 255)
        != version("c", TEXT, 200)
    )


def test_a_release_needs_an_engineer_and_samples_that_it_tells_apart(
    bench, tmp_path, clean, scratched
):
    path, _, database = bench
    path.write_text("model: steel\nlimits: {patch: {min_score: 0.99}}")
    station("users", "add", "eng", input="long enough\n")
    arguments = ("recipes", "release", path, "--user", "eng", "--samples", tmp_path / "s")

    def refusal(password="long enough"):
        return station(*arguments, input=password, status=2).stderr

    write_image(tmp_path / "s" / "good" / "1.png", clean)
    assert "wrong name or password" in refusal("guess")
    assert "no image of a bad part" in refusal()
    write_image(tmp_path / "s" / "bad" / "1.png", clean // 64)
    assert "no defect was found on any bad sample" in refusal()
    write_image(tmp_path / "s" / "bad" / "2.png", scratched)
    write_image(tmp_path / "s" / "bad" / "3.png", clean)
    assert "passes 1 of the bad samples" in refusal()
    path.write_text("model: steel\nlimits: {patch: {min_score: 0.99}}\ncamera: {Gain: 2}")
    (record := tmp_path / "s" / "bad" / "2.camera.json").write_text('{"settings": {"Gain": 6.0}}')
    assert "other camera settings" in refusal()
    record.write_text('{"settings": {"Gain": 2.01}}')
    [done] = json_lines(station(*arguments, "--accept-misses", "--json", input="long enough"))
    assert done["misses"] == {"count": 1, "of": 2, "bounds": [0.0945, 0.9055]}
    assert is_released(database, recipe_version(load_product(None, path)))
    path.write_text("model: steel\nlimits: {patch: {min_score: 0.999}}")
    assert not is_released(database, recipe_version(load_product(None, path)))


def test_loading_sets_the_camera_and_refuses_what_does_not_read_back(tmp_path):
    class Adjusted(ScriptedCamera):
        features = None

        def open(self):
            exposure_us = min(float((self.features or {}).get("ExposureTime", 100)), 1000) + 0.5
            return replace(super().open(), settings={"ExposureTime": exposure_us})

    for number, exposure_us in ((2, 800), (3, 5000)):
        text = f"number: {number}\nmodel: steel\ncamera: {{ExposureTime: {exposure_us}}}"
        (tmp_path / f"{number}.yaml").write_text(text)
    with running_rig(camera=Adjusted(), recipes=tmp_path) as rig:
        rig.station.stop()
        rig.station.load_recipe(tmp_path / "2.yaml")
        rig.wait_for(State.STOPPED)
        assert rig.station.snapshot().camera.info.settings == {"ExposureTime": 800.5}
        rig.station.load_recipe(tmp_path / "3.yaml")
        rig.wait_for(State.NOT_READY)
        assert "reads back as 1000.5, not 5000" in rig.station.snapshot().alarms[0].cause


@pytest.mark.parametrize(
    ("stroke", "least_px", "most_px"),
    [
        ([(10, 10), (90, 10), (90, 90), (10, 90), (10, 14)], 6000, 6600),
        ([(0, 50), (99, 50)], 350, 700),
        ([(5, 5)], 8, 40),
    ],
)
def test_a_loop_is_filled_and_a_line_or_a_tap_gets_a_width(stroke, least_px, most_px):
    outline = np.array(outline_of(np.array(stroke, np.int32), 5, (100, 100)))
    assert least_px < cv2.contourArea(outline) < most_px
    assert 0 <= outline.min() <= outline.max() < 100
