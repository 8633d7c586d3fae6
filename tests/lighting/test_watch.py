"""A model's lighting margin, and the watch on it in production."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.errors import UserError
from calibration.light.degradations import blurred, dimmed, noisier, slanted
from station import Verdict, load_inspector
from station.alarms import AlarmKind
from station.lighting.calibration_file import load_calibration
from station.records.replay import Replay
from station.simulation.steel_cell import SimulatedCamera
from station.snapshot import State
from tests.conftest import json_lines, station, wait_until
from tests.lighting.scenes import saved
from tests.station.rig import running_rig

LIMITS = "limits: {inclusion: &a, patch: &a, scratch: &a}".replace("&a", "{min_score: 0.998}")


@pytest.fixture(scope="module")
def part(cell):
    return lambda number: cell.part(number, False).pixels[300:780, 600:1240].copy()


@pytest.fixture(scope="module")
def recipe(tmp_path_factory, part):
    folder = tmp_path_factory.mktemp("watched")
    (folder / "r.yaml").write_text(f"model: steel\ncalibration: c.json\n{LIMITS}")
    saved(folder / "parts", map(part, range(12)))
    saved(folder / "parts" / "masks", [np.zeros((9, 9), np.uint8)])
    done = station("calibrate", "margin", "parts", "--recipe", "r.yaml", "--json", cwd=folder)
    assert json_lines(done)[0]["painted"] >= 4
    return folder / "r.yaml"


@pytest.fixture(scope="module")
def inspector(recipe):
    with load_inspector(recipe=recipe) as loaded:
        yield loaded


def test_good_parts_alone_still_bound_the_margin(recipe):
    margin = load_calibration(recipe.with_name("c.json")).margin
    safe = {sweep.name: sweep.last_safe for sweep in margin.sweeps}
    assert 0.3 < safe["dimmer"] < 0.9
    assert 0.35 <= safe["blur"] < 4


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda image: dimmed(image, 0.25), "level 2"),
        (lambda image: np.maximum(slanted(dimmed(image, 1.6), 0.1, 1, False), 1), "left edge"),
        (lambda image: blurred(image, 6), "sharpness"),
        (
            lambda image: noisier(
                image, 30, np.random.default_rng(0).standard_normal(image.shape, "f")
            ),
            "noise",
        ),
    ],
)
def test_light_outside_the_range_is_not_inspected(inspector, part, spoil, cause):
    result = inspector.inspect(spoil(part(50)))
    assert result.verdict is Verdict.NOT_INSPECTED
    assert result.reason.startswith(f"lighting outside the model's range: {cause}")


def test_other_parts_and_large_defects_are_no_change_of_light(inspector, part):
    for number in range(100, 140):
        image = part(number)
        if stained := number % 2:
            stain = cv2.circle(np.zeros_like(image), (number % 7 * 100, 240), 170, 1, -1)
            image[stain > 0] //= 2
        result = inspector.inspect(image)
        assert result.verdict is (Verdict.FAIL if stained else Verdict.PASS), result.reason


def test_a_fading_lamp_warns_first_then_stops_and_recovers(recipe, part):
    with running_rig(model=None, recipe=recipe) as rig:
        warned_at = None
        for number in range(300):
            result = rig.show(dimmed(part(number), light := 0.995**number))
            if AlarmKind.LIGHT_DRIFT in rig.standing():
                warned_at = warned_at or light
            if result.verdict is not Verdict.PASS:
                break
        assert (result.verdict, 0.8 < warned_at < 0.92) == (Verdict.NOT_INSPECTED, True)
        assert light < warned_at
        assert {rig.show(part(number)).verdict for number in range(20)} == {Verdict.PASS}
        assert AlarmKind.LIGHT_DRIFT not in rig.standing()
        stored = [result for result in rig.stored() if result.image_path]
    assert stored[0].row["calibration_version"]
    assert [one.result.reason for one in Replay(None, None, None).run(stored)] == [
        result.row["reason"] for result in stored
    ]


def test_a_margin_belongs_to_its_model(recipe):
    other = recipe.with_name("other.yaml")
    other.write_text("model: camshaft\ncalibration: c.json")
    with pytest.raises(UserError, match="measured with another model"):
        load_inspector(recipe=other)


def test_a_camera_at_another_exposure_is_not_ready(tmp_path):
    station("calibrate", "scale", "--source", "sim", "--square-mm", 20, cwd=tmp_path)
    text = f"model: steel\ncalibration: calibration.json\n{LIMITS}\n"
    (tmp_path / "right.yaml").write_text(text)
    (tmp_path / "wrong.yaml").write_text(text + "camera: {ExposureTime: 2200}")
    station(
        "capture", "taken", "--source", "sim", "--recipe", "wrong.yaml", "--frames", 1, cwd=tmp_path
    )
    files = ("taken", "--recipe", "right.yaml")
    assert "2200" in station("inspect", *files, status=1, cwd=tmp_path).stdout
    assert "0 passed" in station("run", "--headless", "--source", *files, cwd=tmp_path).stdout
    with running_rig(
        camera=SimulatedCamera(0), model=None, recipe=tmp_path / "wrong.yaml", fps=20
    ) as rig:
        wait_until(lambda: rig.station.snapshot().counts.frames > 3)
        snapshot = rig.station.snapshot()
        assert (snapshot.online, snapshot.counts.passed) == (False, 0)
        assert rig.standing() == [AlarmKind.CALIBRATION_STALE]
        assert "ExposureTime reads back as 2200.0, not 2000.0" in snapshot.latest.result.reason
        rig.station.stop()
        rig.station.load_recipe(tmp_path / "right.yaml")
        rig.wait_for(State.STOPPED)
        rig.station.start()
        wait_until(lambda: rig.station.snapshot().counts.passed)
        assert rig.station.snapshot().online


def test_the_simulated_sensor_obeys_its_settings():
    from calibration.light.readings import measure_light
    from station.cameras.camera import Subject

    def light(features=(), **changes):
        camera.features, camera.lighting = dict(features), replace(usual, **changes)
        camera.open()
        return measure_light([camera.grab(1).pixels for _ in range(2)])

    camera = SimulatedCamera()
    camera.subject, usual = Subject.CARD, camera.lighting
    plain, amplified = light(), light({"ExposureTime": "500", "Gain": "12.04"})
    assert amplified.level == pytest.approx(plain.level, rel=0.01)
    assert plain.snr_db - amplified.snr_db == pytest.approx(6.8, abs=0.7)
    assert light(vignetting=0.4).uniformity < plain.uniformity * 0.8
    assert light(left_lamp=0, right_lamp=0, ambient=0.5).level == pytest.approx(
        plain.level / 2, 0.01
    )
