import csv
import os
import time

import numpy as np
import pytest

from calibration.image_files import read_image, read_mask, write_image
from station.inspection import team
from station.inspection.batch import gather_inputs, inspect_inputs
from tests.cameras.test_contract import write_video
from tests.conftest import json_lines, station


def test_a_batch_goes_on_past_bad_files_and_no_output_overwrites_another(
    tmp_path, clean, scratched
):
    photos, out = tmp_path / "我的 photos", tmp_path / "out"
    images = {"a.png": scratched, "a.BMP": clean, "sub/a.png": clean, "black.png": clean * 0}
    for name, image in images.items():
        write_image(photos / name, image)
    (photos / "cut.png").write_bytes((photos / "a.png").read_bytes()[:2000])
    write_image(photos / "other.webp", clean)
    write_video(tmp_path / "film.avi", [clean, scratched]).rename(photos / "film.avi")
    done = station("inspect", photos, "--model", "steel", "--out", out, "--json", status=1)
    lines = json_lines(done)
    assert [
        (line["source"][len(str(photos)) + 1 :], line.get("frame"), line["verdict"])
        for line in lines
    ] == [
        ("a.BMP", None, "pass"),
        ("a.png", None, "fail"),
        ("black.png", None, "not_inspected"),
        ("cut.png", None, "not_inspected"),
        ("film.avi", 0, "pass"),
        ("film.avi", 1, "fail"),
        ("other.webp", None, "not_inspected"),
        ("sub/a.png", None, "pass"),
    ]
    [defect] = lines[1]["defects"]
    assert defect["class"] == "scratch"
    assert defect["box"] == pytest.approx([100, 149, 300, 5], abs=6)
    written = {"a.BMP.png", "a.png.png", "film.avi/000000.png", "film.avi/000001.png", "sub/a.png"}
    for folder in (out / "masks", out / "overlays"):
        assert {path.relative_to(folder).as_posix() for path in folder.rglob("*.png")} == written
    mask = read_mask(out / "masks" / "a.png.png")
    assert (mask.shape, (mask == 3).sum()) == (scratched.shape, defect["area_px"])
    assert np.ptp(read_image(out / "overlays" / "a.png.png"), axis=2).max() > 100
    with (out / "results.csv").open(encoding="utf-8-sig") as table:
        assert [row["source"] for row in csv.DictReader(table)] == [
            line["source"] for line in lines
        ]


@pytest.mark.parametrize("processes_from", [1000, 50])
def test_images_judged_side_by_side_get_the_results_that_each_gets_alone(
    tmp_path, steel, cell, monkeypatch, processes_from
):
    monkeypatch.setattr(team, "_usable_cores", lambda: 2)
    monkeypatch.setattr(team, "WORTH_PROCESSES", processes_from)
    frame = cell.part(2, defective=True).pixels
    crops = [
        frame[y : y + 200, x : x + 192] for y in range(0, 1200, 200) for x in range(0, 1920, 192)
    ]
    for number, crop in enumerate(crops):
        write_image(tmp_path / f"{number}.bmp", crop)
    judged = list(inspect_inputs(steel, gather_inputs([tmp_path]), None, with_pixels=True))
    for number, (crop, (place, pixels, result)) in enumerate(zip(crops, judged, strict=True)):
        alone = steel.inspect(crop, str(tmp_path / f"{number}.bmp"))
        assert (place, result.as_json()) == (number, alone.as_json())
        assert np.array_equal([pixels, result.mask()], [crop, alone.mask()])
    assert {result.verdict for *_, result in judged} == {"pass", "fail"}


def test_a_second_run_skips_its_own_output_and_names_stay_text(tmp_path, scratched):
    write_image(tmp_path / "=1+1.png", scratched)
    for _ in range(2):
        done = station("inspect", ".", "--model", "steel", "--out", "out", "--json", cwd=tmp_path)
        assert [line["verdict"] for line in json_lines(done)] == ["fail"]
    assert '\n"\'=1+1.png",' in (tmp_path / "out" / "results.csv").read_text(encoding="utf-8-sig")
    done = station("inspect", ".", "--model", "steel", cwd=tmp_path)
    assert done.stderr.endswith("0 passed, 1 failed, 0 not inspected\n")
    corrected_s = time.time() + 60
    os.utime(tmp_path / "out" / "masks" / "=1+1.png", (corrected_s, corrected_s))
    done = station("inspect", ".", "--model", "steel", "--out", "out", cwd=tmp_path, status=2)
    assert "did not write" in done.stderr


def test_a_data_sets_masks_are_never_overwritten(tmp_path, clean):
    for folder in ("images", "masks"):
        write_image(tmp_path / folder / "1.png", clean)
    done = station("inspect", tmp_path / "images", "--model", "steel", "--out", tmp_path, status=2)
    assert "already holds masks" in done.stderr
    assert np.array_equal(read_image(tmp_path / "masks" / "1.png"), clean)
