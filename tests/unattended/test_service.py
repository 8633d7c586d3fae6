import logging
import os
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import PureWindowsPath
from xml.etree import ElementTree

import pytest

from calibration.errors import UserError
from station.unattended.keeper import end_with_keeper, keep_running
from station.unattended.log_files import OLDER_FILES, logging_to
from station.unattended.metrics import serving_metrics
from station.unattended.service_files import Service, write_for_systemd, write_for_windows
from tests.conftest import json_lines, station
from ui.screens.application import KioskLatch


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
@pytest.mark.parametrize("kiosk", [False, True])
def test_systemd_accepts_the_unit(tmp_path, kiosk):
    folder = tmp_path / '100% "cell" $A 一'
    folder.mkdir()
    (folder / "station.yaml").write_text(
        f"source: sim\nmodel: steel\nkiosk: {kiosk}\nplc: {{url: 'modbus-server://'}}"
    )
    environment = os.environ | {
        "GENICAM_GENTL64_PATH": "/a b",
        "VISION_STATION_MQTT_PASSWORD": "x9z",
    }
    done = station("service", "write", folder, "--out", tmp_path, "--json", env=environment)
    unit = tmp_path / "vision-station.service"
    assert json_lines(done)[0]["files"][0] == str(unit)
    text, mode = unit.read_text("utf-8"), "--kiosk" if kiosk else "--headless"
    assert f'100%% \\"cell\\" $$A 一/station.yaml" "--resume" "{mode}"\n' in text
    assert '\nEnvironment="GENICAM_GENTL64_PATH=/a b"\n' in text
    assert "x9z" not in text
    assert {"Type=notify", "WatchdogSec=30", "Restart=on-failure"} < set(text.splitlines())
    # A user unit with AmbientCapabilities fails to start, with status 218/CAPABILITIES.
    assert ("\nAmbientCapabilities=CAP_NET_BIND_SERVICE\n" in text) is not kiosk
    assert ("ip_unprivileged_port_start=502 " in json_lines(done)[0]["install"][-1]) is kiosk
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verified.returncode == 0
    assert unit.name not in verified.stderr


def test_kiosk_install_needs_no_sudo_for_unprivileged_ports(tmp_path):
    service = Service("cell", "line", ["python"], tmp_path, tmp_path, True, {}, [0, 1024, 1502])
    _, commands = write_for_systemd(service, tmp_path)
    assert not any("sudo" in command for command in commands)


@pytest.mark.parametrize(("kiosk", "trigger"), [(False, "BootTrigger"), (True, "LogonTrigger")])
def test_the_windows_task_never_times_out(tmp_path, kiosk, trigger):
    config, python = PureWindowsPath("C:/R&D 一/station.yaml"), r"C:\a b\pythonw.exe"
    service = Service("cell", "line", [python, "-m", "ui"], config, config.parent, kiosk)
    [file], _ = write_for_windows(service, tmp_path)
    texts = {own.tag.partition("}")[2]: own.text for own in ElementTree.parse(file).iter()}
    assert (texts["Command"], texts["ExecutionTimeLimit"]) == (f'"{python}"', "PT0S")
    assert texts["Arguments"] == f'-m ui service keep "{config}"' + " --kiosk" * kiosk
    assert trigger in texts
    file.write_text("edited")
    with pytest.raises(UserError, match="already exists"):
        write_for_windows(service, tmp_path)


def test_the_keeper_starts_it_again_until_it_ends_well(tmp_path):
    script = """import os, sys
with open(sys.argv[1], "a") as runs:
    before = runs.tell()
    runs.write("x")
sys.exit("no camera") if before == 0 else os._exit(9 * (before == 1))"""
    with logging_to(tmp_path / "log"):
        keep_running([sys.executable, "-c", script, str(tmp_path / "runs")], pause_s=0)
    assert (tmp_path / "runs").read_text() == "xxx"
    assert "no camera" in (tmp_path / "log").read_text()


def test_the_station_ends_with_its_keeper(monkeypatch):
    ending = threading.Event()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as keeper:
        monkeypatch.setenv("VISION_STATION_KEEPER", str(keeper.pid))
        end_with_keeper(ending)
        assert not ending.wait(0.05)
        keeper.kill()
    assert ending.wait(30)


def test_the_log_keeps_its_size_and_its_newest_lines(tmp_path, monkeypatch):
    # pytest-xdist cannot send a captured surrogate to its controller.
    monkeypatch.setattr(logging.getLogger("station"), "propagate", False)

    def run():
        with logging_to(tmp_path / "station.log", file_bytes=1000):
            for number in range(400):
                logging.getLogger("station.test").warning("line %d 划\udcff", number)
            raise UserError("the last word")

    with pytest.raises(UserError):
        run()
    sizes = [file.stat().st_size for file in tmp_path.iterdir()]
    assert len(sizes) == 1 + OLDER_FILES
    assert max(sizes) < 1100
    newest = "".join((tmp_path / f"station.log{end}").read_text("utf-8") for end in (".1", ""))
    assert "line 399 划" in newest
    assert newest.endswith("Ended by an error: the last word\n")


def test_a_log_that_cannot_be_written_troubles_nobody(tmp_path, capsys):
    (tmp_path / "file").touch()
    with logging_to(tmp_path / "file" / "station.log"):
        logging.getLogger("station.test").warning("lost")
    assert "Traceback" not in capsys.readouterr().err


def test_a_busy_metrics_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="port"):
        serving_metrics(None, taken.getsockname()[1]).__enter__()


def test_only_an_engineer_closes_a_kiosk(open_screen):
    screen = open_screen(kiosk=True, roles={"first_user_on_screen": True})
    screen.window.installEventFilter(KioskLatch(screen.window))
    assert not screen.window.close()
    assert not screen.open("reports").open.isVisible()
    screen.desk.add_first_user("engineer", "a long password")
    assert screen.window.close()
