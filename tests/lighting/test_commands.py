import json
import re

import numpy as np
import pytest

from calibration.errors import UserError
from calibration.image_files import read_image, write_image
from station import load_inspector
from station.lighting.calibration_file import load_calibration
from tests.conftest import json_lines, station
from tests.lighting.scenes import checkerboard, photographed, saved, through_lens, vignetted


def calibrate(*arguments, **options):
    return station("calibrate", *arguments, **options)


def test_light_from_a_folder_writes_nothing(tmp_path):
    saved(tmp_path / "my frames", photographed(vignetted(150, 0), 4, dark=10))
    saved(tmp_path / "my frames" / "Dark", photographed(vignetted(0), 4, dark=10))
    (light,) = json_lines(calibrate("light", "--source", "my frames", "--json", cwd=tmp_path))
    assert light["level"] == pytest.approx(150 / 245, abs=0.002)
    assert {"clipped", "uniformity", "snr_db", "flicker"} < light.keys()
    assert (light["advice"], [path.name for path in tmp_path.iterdir()]) == ([], ["my frames"])


def test_steps_add_up_and_a_failed_one_changes_nothing(tmp_path):
    file = tmp_path / "calibration.json"
    flats = saved(tmp_path / "flats", photographed(vignetted()))
    target = through_lens(checkerboard(10, 7), 60, 50, 5, 0, (648, 432))
    calibrate("flat", "--source", flats, "--author", "<b>王", cwd=tmp_path)
    assert "&lt;b&gt;王" in (tmp_path / "calibration-report.html").read_text("utf-8")
    calibrate("scale", "--source", saved(tmp_path / "t", [target]), "--square-mm", 5, cwd=tmp_path)
    made, content = load_calibration(file), file.read_bytes()
    assert (made.revision, made.flat.uniformity_after > 0.98) == (2, True)
    assert made.scale.mm_per_px == pytest.approx(0.1, rel=0.002)
    assert len(list((tmp_path / "calibration-history").iterdir())) == 1

    other = saved(tmp_path / "other", photographed(vignetted(height=200)))
    write_image(flats / "odd.png", np.zeros((20, 20), np.uint8))
    refusals = {
        "target not found": ("scale", "--source", other / "0.png", "--square-mm", 5),
        "another camera's": ("flat", "--source", other),
        "odd.png is 20 x 20": ("flat", "--source", flats),
    }
    for cause, arguments in refusals.items():
        assert cause in calibrate(*arguments, status=2, cwd=tmp_path).stderr
    assert file.read_bytes() == content


def test_a_simulated_camera_is_bound_by_serial_and_exposure(tmp_path):
    calibrate("flat", "--source", "sim", cwd=tmp_path)
    calibrate("scale", "--source", "sim", "--square-mm", 20, "--exposure-us", 1500, cwd=tmp_path)
    refused = calibrate("flat", "--source", "sim:camshaft", status=2, cwd=tmp_path)
    assert "for the camera sim, and this is sim:camshaft" in refused.stderr
    arguments = ("--exposure-us", 300, "--gain", 6, "--find-exposure", "--save", "--json")
    (light,) = json_lines(calibrate("light", "--source", "sim", *arguments, cwd=tmp_path))
    assert (round(light["level"], 1), light["dropped"]) == (0.6, ["dark level", "flat field"])
    assert light["exposure_us"] == pytest.approx(1000, rel=0.06)
    made = load_calibration(tmp_path / "calibration.json")
    assert made.scale.mm_per_px == pytest.approx(0.25, rel=0.002)
    old = max((tmp_path / "calibration-history").iterdir())
    compared = calibrate("compare", old, "calibration.json", "--report", "both.html", cwd=tmp_path)
    assert re.search(r"Level +- +6\d %", compared.stdout)
    assert "Gain 6.0" in (tmp_path / "both.html").read_text("utf-8")


def test_sizes_and_limits_in_mm(tmp_path, scratched):
    write_image(tmp_path / "part.png", scratched)
    recipe = tmp_path / "r.yaml"
    recipe.write_text("model: steel\nlimits: {scratch: {min_score: 0.99, max_length_mm: 25}}")
    with pytest.raises(UserError, match="max_length_mm' is in mm, but there is no scale"):
        load_inspector(recipe=recipe)
    recipe.write_text(recipe.read_text() + "\ncalibration: bench 1/c.json")
    known = ("--length-mm", 10, "--length-px", 100, "--recipe", recipe)
    calibrate("scale", "--source", tmp_path / "part.png", *known)
    (line,) = json_lines(station("inspect", tmp_path / "part.png", "--recipe", recipe, "--json"))
    scratch = max(line["defects"], key=lambda defect: defect["area_px"])
    assert re.fullmatch(r"scratch 3\d(\.\d)? mm long, limit 25", line["reason"])
    assert scratch["length_mm"] == pytest.approx(scratch["length_px"] / 10, abs=0.01)
    assert scratch["area_mm2"] == pytest.approx(scratch["area_px"] / 100)
    with load_inspector(recipe=recipe) as inspector:
        assert "the calibration is for 480 x 320" in inspector.inspect(scratched[:200]).reason


@pytest.mark.parametrize("damage", [lambda text: text[:-20], lambda text: "[1]", str.swapcase])
def test_a_damaged_calibration_is_named(tmp_path, damage):
    from station.lighting.bench import FileBench
    from station.lighting.workbench import Workbench

    workbench, file = Workbench(None, "e"), tmp_path / "c.json"
    workbench.take_flat(FileBench(saved(tmp_path, photographed(vignetted(height=64, width=64)))))
    workbench.save(file)
    file.write_text(damage(file.read_text()))
    with pytest.raises(UserError, match=r"c\.json: not a whole calibration"):
        workbench.save(file)


def test_preview_and_target(tmp_path, scratched):
    write_image(tmp_path / "part.png", scratched)
    arguments = ("--defect", "90,140,320,24", "--block-px", 32, "--model", "steel", "--json")
    (found,) = json_lines(calibrate("preview", "--source", "part.png", *arguments, cwd=tmp_path))
    assert (found["needs_retraining"], found["contrast"]["raw"]["grey"] > 50) == (True, True)
    assert read_image(tmp_path / "preview.png").shape[1] > 2 * scratched.shape[1]
    assert json.loads(calibrate("target", "--json", cwd=tmp_path).stdout)["squares"] == [27, 17]
    box = re.search(rb"MediaBox \[ 0 0 ([\d.]+)", (tmp_path / "target.pdf").read_bytes())
    assert float(box[1]) / 72 * 25.4 == pytest.approx(297, abs=0.1)
