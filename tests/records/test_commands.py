import csv
import json
import shutil
from pathlib import Path

import pytest

from calibration.image_files import write_image
from engines.datasets.dataset import open_dataset
from station.inspection.recipe import load_product
from station.records.database import Database
from station.records.logbook import audit_trail
from station.records.releases import is_released
from station.records.versions import recipe_version
from station.roles.users import Users
from tests.conftest import json_lines, station
from tests.teaching.spots import write_spots

NAMES = ("=1+1", "划痕", "x & y")


@pytest.fixture
def recorded(tmp_path, clean, scratched, steel_copy):
    for name, image in zip(NAMES, (scratched, clean, clean // 64), strict=True):
        write_image(tmp_path / "in" / f"{name}.png", image)
    write_image(tmp_path / "mask.png", clean * 0 + 255)
    recipe = "name: '=../<b>x'\nmodel: my model\nregions: [{mask: mask.png}]"
    (tmp_path / "r.yaml").write_text(recipe)
    station("run", "--source", tmp_path / "in", "--recipe", tmp_path / "r.yaml", "--headless")
    return tmp_path


def test_results_list_with_the_keys_of_inspect(recorded):
    listed = json_lines(station("records", "list", "--json"))
    arguments = ("inspect", recorded / "in", "--recipe", recorded / "r.yaml", "--json")
    for stored, line in zip(listed, json_lines(station(*arguments, status=1)), strict=True):
        assert stored.items() >= line.items()
        assert stored.keys() >= {"id", "time", "recipe_version", "model_version", "latency_ms"}
    [found] = json_lines(
        station("records", "list", "--json", "--class", "scratch", "--since", "2020-01-01")
    )
    assert found["part"] == "=1+1"
    assert "part 划痕: no defect" in station("records", "list", "--part", "划痕").stdout
    assert "not a time" in station("records", "list", "--since", "yesterday", status=2).stderr
    assert "holds no records" in station("records", "list", "--data", recorded, status=2).stderr


def test_exports_keep_text_as_text_and_replace_nothing(recorded):
    station("records", "export", "--out", out := recorded / "a b" / "r.csv")
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert {row["part"] for row in rows} == {"'=1+1", *NAMES[1:]}
    assert rows[0]["recipe"] == "'=../<b>x"
    assert "already exists" in station("records", "export", "--out", out, status=2).stderr
    station("records", "export", "--out", out := recorded / "r.JSON")
    assert {row["part"] for row in json.loads(out.read_text())} == set(NAMES)


def test_replay_needs_nothing_but_the_data_folder_and_lists_what_would_change(
    recorded, data_folder
):
    shutil.rmtree(recorded / "my model")
    (recorded / "mask.png").unlink()
    moved = data_folder.rename(recorded / "moved #1 ?")
    [same] = json_lines(station("records", "replay", "--data", moved, "--json"))
    assert (same["replayed"], same["identical"]) == (3, 3)
    (recorded / "r.yaml").write_text("model: steel\nlimits: {scratch: {max_count: 9}}")
    arguments = ("records", "replay", "--data", moved, "--recipe", recorded / "r.yaml", "--json")
    [trial] = json_lines(station(*arguments))
    assert [(c["part"], c["was"], c["verdict"]) for c in trial["changes"]] == [
        ("=1+1", "fail", "pass")
    ]


def test_marked_images_join_a_data_set_of_another_format(tmp_path):
    data = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "data")
    spots = write_spots(tmp_path / "spots", 2, 0)
    export = ("records", "export", "--data", data, "--format", "labelme", "--out", spots / "line")
    assert "--user NAME" in station(*export, status=2).stderr
    assert "wrong name" in station(*export, "--user", "engineer", input="guess", status=2).stderr
    assert not (spots / "line").exists()
    station(*export, "--user", "engineer", input="format one")
    assert next(audit_trail(Database(data)))["action"] == "exported images"
    dataset = open_dataset(spots)
    assert dataset.classes[1:] == ("<b>苔藓", "rust", "patch")
    marked = {e.name[:4] + str(dataset.load(e).mask.max()) for e in dataset.examples}
    assert marked == {"good0", "imag1", "imag2", "line0", "line3"}


def test_a_data_folder_of_format_1_opens_whole(tmp_path):
    data = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "data")

    def read(*arguments):
        return json_lines(
            station("records", *arguments, "--data", data, "--json", input="format one")
        )

    assert [row["verdict"] for row in read("list")] == ["pass", "fail", *["not_inspected"] * 3]
    assert read("replay")[0]["identical"] == 5
    assert [row["event"] for row in read("alarms")] == ["acknowledged", "raised"]
    assert "released recipe" in [row["action"] for row in read("audit")]
    read("export", "--format", "labelme", "--out", tmp_path / "marked", "--user", "engineer")
    assert open_dataset(tmp_path / "marked").classes[1:] == ("patch",)
    database = Database(data)
    assert Users(database).verify("engineer", "format one") == "engineer"
    [kept] = data.glob("versions/recipes/*/recipe.yaml")
    assert is_released(database, recipe_version(load_product(None, kept)))
    station(
        "run", "--source", "sim", "--model", "steel", "--frames", 1, "--headless", "--data", data
    )
    assert read("list")[-1]["id"] == 6
