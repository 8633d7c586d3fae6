import json
import os
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from calibration.image_files import read_image, write_image
from tests.conftest import STATION, json_lines, station
from tests.producers import tlsimu, viky
from ui.cli.app import app

STEEL = ("--model", "steel")


def summary_of(*arguments, **options):
    [summary] = json_lines(station(*arguments, "--json", **options))
    assert summary["frames"] == summary["passed"] + summary["failed"] + summary["not_inspected"]
    return summary


@pytest.mark.parametrize("name", [command.name for command in app.registered_commands])
def test_help_has_an_example(name):
    assert f"Example:\n    station {name}" in CliRunner().invoke(app, [name, "--help"]).output


def test_the_demo_finds_defects_and_takes_a_screenshot(tmp_path):
    summary = summary_of("demo", "--frames", 30, "--fps", 0, "--screenshot", tmp_path / "s.png")
    assert (summary["frames"], summary["not_inspected"]) == (30, 0)
    assert 0 < summary["failed"] < summary["passed"]
    assert read_image(tmp_path / "s.png").std() > 20


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_demo_says_so_and_ends():
    blind = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    done = station("demo", "--fps", 0, env=blind)
    assert "No display" in done.stderr
    assert done.stdout.startswith("200 frames")


def test_what_init_writes_runs_from_anywhere_and_is_never_overwritten(tmp_path):
    station("init", tmp_path / "工位 1")
    config = tmp_path / "工位 1" / "station.yaml"
    summary = summary_of("run", config, "--headless", "--frames", 5, "--fps", 0)
    assert summary["passed"] > 0 < summary["failed"]
    assert summary["not_inspected"] == 0
    assert "already exists" in station("init", config.parent, status=2).stderr


def test_a_folder_plays_once_or_until_the_frames_are_done(tmp_path, clean):
    write_image(tmp_path / "1.png", clean)
    run = ("run", "--source", tmp_path, *STEEL, "--fps", 0, "--headless")
    assert summary_of(*run)["passed"] == 1
    assert summary_of(*run, "--frames", 7)["passed"] == 7


@pytest.mark.parametrize(
    ("producer", "serial", "trigger"),
    [
        (tlsimu, "SN_InterfaceA_0", "software"),
        (tlsimu, "SN_InterfaceA_1", "free_run"),
        (viky, "0", "free_run"),
    ],
)
def test_it_runs_on_real_producers(tmp_path, producer, serial, trigger):
    (tmp_path / "station.yaml").write_text(f"camera: {{trigger: {trigger}}}")
    options = ("--source", producer(), "--serial", serial, *STEEL, "--headless", "--frames", 12)
    summary = summary_of("run", tmp_path, *options)
    assert summary["frames"] == 12
    assert summary["latency_ms"]["p50"] > 0


def test_capture_saves_raw_frames_with_their_settings_and_keeps_earlier_ones(tmp_path):
    station("capture", tmp_path, "--source", "sim", "--frames", 1)
    station("capture", tmp_path, "--source", tlsimu(), "--serial", "SN_InterfaceA_0", "--frames", 2)
    images = sorted(tmp_path.glob("*.png"))
    settings = json.loads(images[-1].with_suffix(".camera.json").read_text())["settings"]
    assert (len(images), settings["DeviceSerialNumber"]) == (3, "SN_InterfaceA_0")
    assert read_image(images[-1]).shape == (settings["Height"], settings["Width"])


@pytest.mark.skipif(sys.platform == "win32", reason="signals cannot be sent to one process there")
@pytest.mark.parametrize(("stop", "mode"), [(signal.SIGINT, ["--headless"]), (signal.SIGTERM, [])])
def test_a_signal_ends_the_run_with_its_summary(stop, mode):
    command = [*STATION, "run", "--source", "sim", *STEEL, "--json", *mode]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        assert any("is ready" in line for line in run.stderr)
        run.send_signal(stop)
        output, errors = run.communicate(timeout=20)
    assert (run.returncode, "Traceback" in errors) == (0, False)
    assert json.loads(output)["backend"] == "openvino"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run"], "station init"),
        (["run", "--source", "sim"], "--model"),
        (["run", "--source", "nowhere", *STEEL], "nowhere: no such file"),
        (["run", "--source", ".", *STEEL, "--headless"], "holds no PNG"),
        (["run", "--source", "sim", *STEEL, "--fps", "-1"], "'fps'"),
        (["run", "--source", viky(), *STEEL, "--headless"], "serial"),
        (["inspect", "missing.png", *STEEL], "missing.png: no such file"),
        (["compile", "stel"], "bundled name: camshaft, ladle, steel"),
        (["bench", "--size", "big"], "1920x1200"),
        (["evaluate", "steel", "."], "no labelled images"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(tmp_path, arguments, message):
    done = station(*arguments, "--json", status=2, cwd=tmp_path)
    assert message in done.stderr.partition("Error: ")[2]
    assert done.stdout == ""


def test_compile_fills_the_cache(empty_cache):
    [compiled] = json_lines(station("compile", "steel", "--backend", "openvino", "--json"))
    assert (compiled["verified"], len(list(empty_cache.iterdir()))) == (True, 3)


def test_bench_times_every_stage():
    [timing] = json_lines(station("bench", "--size", "640x480", "--frames", 3, "--json"))
    assert {"image check", "preprocessing and network", "findings"} <= timing["stages_ms"].keys()
    assert timing["latency_ms"]["p50"] > 0


def test_doctor_lists_cameras_and_gives_a_fix_for_each_problem(monkeypatch):
    from station import doctor

    # Only the test producer: a GigE producer installed on this machine would broadcast.
    monkeypatch.setattr(doctor, "find_producers", lambda: [viky()])
    checks = json.loads(CliRunner().invoke(app, ["doctor", "--json"]).stdout)["checks"]
    names = [check["name"] for check in checks]
    assert set(names) == {"model", "gpu", "producers", "cameras", "network", "disk", "qt", "fonts"}
    assert names.count("cameras") == 3
    assert all(check["fix"] for check in checks if check["status"] != "ok")
