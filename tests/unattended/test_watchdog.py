"""Keep-alives go to the supervisor only while inspection and the PLC link make progress."""

import os
import queue
import socket
import sys
import threading
import time
from uuid import uuid4

import pytest

from station.inspection_thread import InspectionThread
from station.unattended import keeper, liveness
from station.unattended.liveness import LivenessProbe
from station.unattended.watchdog import START_TIMEOUT_S, feed_watchdog
from tests.conftest import station, wait_until
from tests.station.rig import running_rig

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="sd_notify needs Linux")


@pytest.fixture
def notify_socket(monkeypatch):
    name = f"vision-station-test-{uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as receiver:
        receiver.bind(f"\0{name}")
        receiver.settimeout(10)
        monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
        yield receiver


@linux_only
def test_keepalives_stop_during_hang_and_resume(notify_socket, caplog):
    reasons = queue.Queue()
    with feed_watchdog(reasons.get, interval_s=0):
        assert notify_socket.recv(100) == b"READY=1\nWATCHDOG=1"
        assert "NOTIFY_SOCKET" not in os.environ
        for reason in ("first hang", "first hang", "second hang"):
            reasons.put(reason)
        wait_until(lambda: "second hang" in caplog.text)
        notify_socket.settimeout(0)
        with pytest.raises(BlockingIOError):
            notify_socket.recv(100)
        notify_socket.settimeout(10)
        reasons.put(None)
        assert b"WATCHDOG=1" in notify_socket.recv(100)
    reasons.put(None)
    assert len(caplog.records) == 2


@linux_only
def test_station_run_notifies_systemd(notify_socket):
    arguments = ["--source", "sim", "--model", "steel", "--frames", 1, "--headless"]
    station("run", *arguments, env=dict(os.environ))
    assert b"READY=1" in notify_socket.recv(100)


def test_probe_reports_each_hung_component_but_not_absent_plc(monkeypatch):
    offset_s, resume = 0, threading.Event()
    with running_rig(plc={"url": "modbus-server://127.0.0.1:0"}, deadline_ms=500) as rig:
        probe = LivenessProbe(rig.station, lambda: time.monotonic() + offset_s)
        link, cell = rig.station.link, rig.station._cell

        def wait_for_reason(component):
            def has_reason():
                time.sleep(0.05)
                return component in (probe.find_hang() or "no hang")

            wait_until(has_reason)

        probe.find_hang()
        wait_for_reason("no hang")
        with link._lock:
            wait_for_reason("PLC handshake")
        wait_for_reason("no hang")

        with monkeypatch.context() as patch:
            patch.setattr(InspectionThread, "_step", lambda _: resume.wait())
            wait_for_reason("inspection thread")
            patch.setattr(cell, "loading", True)
            patch.setattr("station.supervision._LONGEST_LOAD_S", 0)
            wait_for_reason("no hang")
            offset_s = START_TIMEOUT_S + 1
            wait_for_reason("inspection thread")
        offset_s = 0
        resume.set()

        monkeypatch.setattr(liveness, "TRANSPORT_TIMEOUT_S", 0.5)
        time.sleep(0.5)
        wait_for_reason("no hang")
        link._teardown()
        wait_for_reason("PLC transport")


def test_keeper_kills_and_restarts_hung_process(tmp_path, monkeypatch, caplog):
    script = """import os, sys, time
from station.unattended.watchdog import feed_watchdog
if not os.path.exists(sys.argv[1]):
    os.mkdir(sys.argv[1])
    print("last output", file=sys.stderr, flush=True)
    with feed_watchdog(lambda: "hang"):
        time.sleep(60)"""
    monkeypatch.setattr(keeper, "WATCHDOG_TIMEOUT_S", 0.2)
    keeper.keep_running([sys.executable, "-c", script, str(tmp_path / "started")], pause_s=0)
    assert "no keep-alive within 0.2 s" in caplog.messages[0]
    assert "It said:\nlast output" in caplog.messages[1]
    assert "\0" not in caplog.text
