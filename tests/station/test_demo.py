"""The demo's simulated plants and its PLC, and sources that wait for inspection."""

import json
import subprocess
import threading
from contextlib import closing

import cv2

from calibration.image_files import write_image
from station.config import StationConfig
from station.inspection_thread import InspectionThread
from station.pipeline import Station
from station.plc.signals import PlcBlock
from station.simulation.demo_cell import playing_plc
from station.simulation.external_plc import PlcDrivenLadle, PlcDrivenStrip
from tests.conftest import STATION, json_lines, station, wait_until
from tests.plc.peers_cable import free_port
from tests.station.rig import OnDemandCamera


def test_built_in_plc_sends_its_heartbeat_while_the_model_loads(clean, monkeypatch):
    may_load, program_started = threading.Event(), threading.Event()
    load = InspectionThread._load_first
    monkeypatch.setattr(
        InspectionThread, "_load_first", lambda self: may_load.wait() and load(self)
    )
    config = StationConfig(model="steel", plc={"url": "modbus-server://127.0.0.1:0"})
    with closing(Station(config, OnDemandCamera(clean, simulated=True))) as demo:
        demo.open()
        with playing_plc(demo, lambda *_: program_started.set()):
            wait_until(lambda: demo.link.status.plc.plc_heartbeat >= 3)
            assert not program_started.is_set()
            may_load.set()
            demo.wait_until_ready()
            demo.begin()
            assert program_started.wait(30)


def test_external_plc_drives_the_demo():
    url = f"modbus-server://127.0.0.1:{free_port()}"
    command = [*STATION, "demo", "--plc", url, "--headless", "--frames", "3", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as demo:
        try:
            plc = station("plc", "simulate", url, "--parts", 3, "--timeout", 60, "--json")
            summary = json.loads(demo.communicate(timeout=30)[0])
        finally:
            demo.kill()
    verdicts = [line["verdict"] for line in json_lines(plc)]
    assert (summary["frames"], summary["missed_triggers"]) == (3, 0)
    assert (summary["passed"], summary["failed"]) == (
        verdicts.count("pass"),
        verdicts.count("fail"),
    )


def test_backpressure_drops_no_frame_at_any_rate(clean):
    config = StationConfig(model="steel", fps=10_000, deadline_ms=60_000)
    camera = OnDemandCamera(clean, simulated=True)
    with closing(Station(config, camera, frame_limit=60, has_backpressure=True)) as demo:
        demo.open()
        demo.wait_until_ready()
        demo.begin()
        wait_until(lambda: demo.snapshot().counts.frames == 60)
        assert demo.snapshot().counts.passed == 60


def test_files_that_play_once_wait_for_a_slow_station(clean, tmp_path):
    (tmp_path / "images").mkdir()
    for number in range(3):
        write_image(tmp_path / "images" / f"{number}.bmp", clean)
    # No frame can meet this deadline, so it applies only where the rate is fixed.
    (tmp_path / "station.yaml").write_text("{source: images, model: steel, deadline_ms: 0.001}")
    [summary] = json_lines(station("run", tmp_path, "--headless", "--json"))
    assert (summary["passed"], summary["dropped"]) == (3, 0)


def test_strip_follows_the_external_strip_position():
    blocks = iter([PlcBlock(strip_position=mm) for mm in (2000, 2000, 2300)])
    strip = PlcDrivenStrip(lambda: next(blocks))
    first, same, moved = (strip.grab(0).pixels for _ in range(3))
    assert cv2.absdiff(first, moved).mean() > 1.5 * cv2.absdiff(first, same).mean()


def test_ladle_follows_the_external_gas_flow(monkeypatch):
    ladle = PlcDrivenLadle(lambda: block)
    flows_nl_min = []
    monkeypatch.setattr(
        ladle._plug, "step", lambda flow_nl_min, _: flows_nl_min.append(flow_nl_min)
    )
    for gas_on in (True, False):
        block = PlcBlock(ladle_present=True, gas_on=gas_on, plug1_applied_setpoint=1230)
        ladle.grab(0)
    assert flows_nl_min == [123, 0]
