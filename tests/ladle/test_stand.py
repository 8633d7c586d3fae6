"""Ladle mode as a whole: images, the network, the Modbus link, records and the screen."""

import csv
from contextlib import closing
from dataclasses import replace

import pytest

from calibration.image_files import write_image
from calibration.settings_file import save_settings
from station.alarms import AlarmKind
from station.cameras.camera import CameraLostError, Frame
from station.inspection.recipe import Recipe
from station.ladle.settings import LadleSettings
from station.ladle.state import Mode
from station.plc.ports import open_port
from station.plc.simulator import SimulatedPlc
from station.simulation.ladle.scene import LadleScene
from tests.conftest import json_lines, station
from tests.station.rig import OnDemandCamera, running_rig

LINK = {"url": "modbus-server://127.0.0.1:0"}
BLOWING = {
    "ladle_present": True,
    "gas_on": True,
    "stir_phase": 1,
    "part_id": 77,
    "plug1_applied_setpoint": 4000,
    "plug1_flow_actual": 4000,
    "plug1_back_pressure": 450,
}


@pytest.fixture(scope="module")
def scene():
    return LadleScene(0, plugs=1, colour=True)


@pytest.fixture
def recipe(scene, tmp_path):
    ladle = LadleSettings(view=scene.view, blind_s=1.5)
    save_settings(path := tmp_path / "ladle.yaml", Recipe(model="ladle", ladle=ladle))
    return path


def plc_for(rig):
    url = rig.station.link.status.url
    return closing(open_port(rig.station.config.plc.model_copy(update={"url": url})))


def engage(plc):
    plc.connect()
    plc.wait("a valid eye", lambda s: s.plug1_eye_valid and s.ladle_mode, **BLOWING)
    return plc.wait("Auto", lambda s: s.ladle_mode == Mode.AUTO, auto_request=True)


class FreezingCamera(OnDemandCamera):
    frozen, last = False, None

    def grab(self, timeout_s):
        self.last = Frame(self.last.pixels, "cam") if self.frozen else super().grab(timeout_s)
        return self.last


@pytest.mark.parametrize("fault", ["smoke", "black", "frozen", "camera lost"])
def test_the_set_point_never_rises_on_a_blind_image(scene, recipe, fault):
    camera = FreezingCamera(scene.render([0.3], 0).pixels, simulated=True)
    with (
        running_rig(camera=camera, model=None, recipe=recipe, plc=LINK, fps=15) as rig,
        plc_for(rig) as port,
    ):
        plc = SimulatedPlc(port, scan_s=0.01, timeout_s=30)
        seen = engage(plc)
        assert seen.plug1_eye_area == pytest.approx(300, rel=0.15)
        assert (seen.trigger_ready, seen.pass_) == (False, False)
        plc.wait("a rise", lambda s: s.plug1_flow_setpoint > 4020)
        camera.frozen = fault == "frozen"
        camera.scene = {
            "smoke": scene.render([0.3], 1, smoke=1).pixels,
            "camera lost": CameraLostError("unplugged"),
        }.get(fault, camera.scene // 64)
        flows = [plc.wait("Hold", lambda s: s.ladle_mode == Mode.HOLD).plug1_flow_setpoint]
        last = plc.wait(
            "Fallback", lambda s: flows.append(s.plug1_flow_setpoint) or flows[-1] < 3900
        )
        assert flows == sorted(flows, reverse=True)
        assert (last.ladle_mode, last.plug1_setpoint_valid, last.plug1_eye_valid) == (
            4,
            True,
            False,
        )
        assert AlarmKind.FALLBACK in rig.standing()


def test_a_phase_that_the_recipe_lacks_ends_auto_with_a_warning(scene, recipe):
    camera = OnDemandCamera(scene.render([0.3], 0).pixels, simulated=True)
    with (
        running_rig(camera=camera, model=None, recipe=recipe, plc=LINK, fps=15) as rig,
        plc_for(rig) as port,
    ):
        plc = SimulatedPlc(port, scan_s=0.01, timeout_s=30)
        engage(plc)
        seen = plc.wait("a warning", lambda s: s.warning, stir_phase=9)
        assert (seen.ladle_mode, seen.error_code) == (Mode.ADVISORY, AlarmKind.UNKNOWN_PHASE)
        plc.wait("its end", lambda s: not s.warning, auto_request=False)


def test_a_heat_is_recorded_and_its_mode_changed_by_two_touches(scene, recipe, open_screen):
    camera = OnDemandCamera(scene.render([1.4], 0).pixels, simulated=True)
    screen = open_screen(camera=camera, model=None, recipe=recipe, plc=LINK, fps=15)
    with plc_for(screen) as port:
        plc = SimulatedPlc(port, scan_s=0.01, timeout_s=30)
        assert engage(plc).plug1_eye_too_large
        screen.refresh()
        page = screen.shell.front
        assert (page.mode.text(), page.phase.value.text()) == ("AUTO", "Alloying")
        assert "rendered ladles only" in screen.window.banner.text()
        plc.idle(1.5)
        screen.touch_twice(page.asks[Mode.ADVISORY])
        assert not plc.wait(
            "Advisory", lambda s: s.ladle_mode == Mode.ADVISORY
        ).plug1_setpoint_valid
        plc.wait("Off", lambda s: s.ladle_mode == Mode.OFF, ladle_present=False)
    screen.station.recorder.flush()
    [heat] = json_lines(station("ladle", "heats", "--json"))
    assert heat["heat"] == 77
    assert "eye_too_large" in [alarm["alarm"] for alarm in heat["alarms"]]
    assert heat["argon_nl"] == pytest.approx(400 * heat["seconds"] / 60, abs=5)
    assert min(heat["too_large_s"], heat["modes_s"]["auto"]) >= 1
    rows = list(csv.DictReader(station("ladle", "heats", "--heat", 77).stdout.splitlines()))
    assert float(rows[-1]["area_m2"]) == pytest.approx(1.4, rel=0.1)


def test_a_real_camera_gets_auto_only_after_validation_on_its_frames(scene, recipe, tmp_path):
    camera = OnDemandCamera(scene.render([0.6], 0).pixels)
    settings = {"camera": camera, "model": None, "recipe": recipe, "plc": LINK, "fps": 15}
    with running_rig(**settings) as rig, plc_for(rig) as port:
        plc = SimulatedPlc(port, scan_s=0.01, timeout_s=30)
        plc.wait("a valid eye", lambda s: s.plug1_eye_valid and s.ladle_mode, **BLOWING)
        plc.scan(auto_request=True)
        plc.idle(0.3)
        assert (plc.scan().ladle_mode, plc.station.plug1_setpoint_valid) == (Mode.ADVISORY, False)
        assert "not validated" in rig.station.snapshot().ladle.status.why
    station("users", "add", "eng", input="long enough")
    arguments = ("ladle", "validate", recipe, tmp_path / "site", "--user", "eng")
    frames = [scene.render([0.4 + number / 20], number) for number in range(22)]
    for wrong in (True, False):
        for number, frame in enumerate(frames):
            frame = replace(frame, mask=frames[-1 - number].mask[::-1]) if wrong else frame
            write_image(tmp_path / "site" / "images" / f"{number}.png", frame.pixels)
            write_image(tmp_path / "site" / "masks" / f"{number}.png", frame.mask * 255)
        done = station(*arguments, input="long enough", status=2 * wrong)
        assert ("under 0.8" in done.stderr) == wrong
    with running_rig(**settings) as rig, plc_for(rig) as port:
        assert engage(SimulatedPlc(port, scan_s=0.01, timeout_s=30)).plug1_setpoint_valid


def test_the_trials_report_and_plot(tmp_path):
    arguments = ("ladle", "simulate", "--heats", 8, "--rendered", 0, "--json")
    [figures] = json_lines(station(*arguments, cwd=tmp_path))
    assert figures["unstable"] == 0
    assert figures["controller"]["area_error"] < figures["fixed_flow"]["area_error"] / 2
    assert figures["blind"]["no_frames"] == {
        "rise_nl_min": 0,
        "modes": ["auto", "hold", "fallback"],
    }
    assert "plug blocked" in (tmp_path / figures["plot"]).read_text("utf-8")


def test_the_demo_runs():
    [summary] = json_lines(
        station("demo", "ladle", "--headless", "--frames", 20, "--fps", 10, "--json")
    )
    assert summary["passed"] >= 18


def test_a_heat_through_images_and_the_network_holds_its_target(tmp_path):
    ladle = LadleSettings(phases={1: LadleSettings().phases[1]})
    save_settings(tmp_path / "r.yaml", Recipe(model="ladle", ladle=ladle))
    arguments = ("ladle", "simulate", "--heats", 1, "--recipe", "r.yaml", "--json")
    [figures] = json_lines(station(*arguments, "--rendered", 2, cwd=tmp_path))
    smoky, seen = figures["rendered"]
    for blind in (smoky, *figures["blind"].values()):  # even in a heat of one phase
        assert blind["modes"][-2:] == ["hold", "fallback"]
    assert smoky["rise_in_smoke_nl_min"] == 0
    assert seen["area_error"] < figures["fixed_flow"]["area_error"] / 2
    assert seen["blind_share_when_clear"] < 0.1
