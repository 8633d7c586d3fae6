"""Reports through mosquitto, read with its own client."""

import getpass
import json
import re
import subprocess
import threading
import time
from contextlib import closing, contextmanager

import pytest

from calibration.errors import UserError
from calibration.settings_file import check_settings
from station.plc import mqtt
from station.plc.mqtt import MqttReporter, derive_client_id
from station.plc.mqtt_settings import PASSWORD_VARIABLE, MqttSettings
from tests.conftest import wait_until
from tests.plc.peers import running
from tests.plc.peers_cable import HOST, Cable, free_port
from tests.plc.peers_setup import program


class Broker:
    """The station's listener takes `options`; the plant's is open, and keeps its messages."""

    def __init__(self):
        self.port, self.plant_port = free_port(), free_port()

    def read(self, topic, *options):
        command = [program("mosquitto_sub"), "-h", HOST, "-p", str(self.plant_port), "-t", topic]
        done = subprocess.run([*command, "-W", "5", *options], capture_output=True, text=True)
        return done.stdout.splitlines()

    def status(self, prefix="vision-station"):
        return self.read(f"{prefix}/status", "-C", "1")[0]

    def reports(self, *options):
        session = ["-c", "-i", "plant", "-q", "1", "-v", "-T", "+/status"]
        lines = (line.split(" ", 1) for line in self.read("#", *session, *options))
        return [(topic, json.loads(payload)) for topic, payload in lines]


@contextmanager
def mosquitto(folder, *options):
    broker = Broker()
    lines = ["per_listener_settings true", f"user {getpass.getuser()}", "log_dest none"]
    lines += [f"listener {broker.port} {HOST}", *options]
    lines += [f"listener {broker.plant_port} {HOST}", "allow_anonymous true"]
    (folder / "mosquitto.conf").write_text("\n".join(lines) + "\n")
    with running([program("mosquitto"), "-c", folder / "mosquitto.conf"], broker.plant_port):
        broker.reports("-E")
        yield broker


@pytest.fixture
def broker(tmp_path):
    with mosquitto(tmp_path, "allow_anonymous true") as broker:
        yield broker


def reporter(port, scheme="mqtt", **settings):
    return closing(MqttReporter(MqttSettings(url=f"{scheme}://{HOST}:{port}", **settings)))


def test_reports_arrive_in_order_between_online_and_offline(broker):
    with reporter(broker.port, topic_prefix="line1") as station:
        assert broker.status("line1") == "online"
        station.publish("result", lambda: {"thread": threading.current_thread().name})
        station.publish("result", lambda: {"part": 1 / 0})
        station.publish("alarm", lambda: {"code": 7})
    assert broker.reports("-C", "2") == [
        ("line1/result", {"thread": "mqtt"}),
        ("line1/alarm", {"code": 7}),
    ]
    wait_until(lambda: broker.status("line1") == "offline")
    assert (station.dropped, station.problem) == (1, None)


def test_a_cut_link_shows_as_offline_and_reports_wait_for_its_return(broker, monkeypatch, caplog):
    monkeypatch.setattr(mqtt, "MAX_UNCONFIRMED", 3)
    with closing(Cable(broker.port)) as cable, reporter(cable.port) as station:
        assert broker.status() == "online"
        cable.cut()
        wait_until(lambda: station.problem and broker.status() == "offline")
        for part in range(5):
            station.publish("result", lambda part=part: {"part": part})
        wait_until(lambda: station.dropped == 2)
        cable.restore()
        assert [report["part"] for _, report in broker.reports("-C", "3")] == [0, 1, 2]
        wait_until(lambda: "2 MQTT reports have been dropped" in caplog.text)
        assert (station.problem, broker.status()) == (None, "online")
        subscribe = 0x82
        assert all(chunk[0] != subscribe for chunk in tuple(cable.carried))


def test_old_will_does_not_replace_online_after_reconnection(broker):
    with closing(Cable(broker.port)) as cable, reporter(cable.port) as station:
        assert broker.status() == "online"
        cable.cut_client_side()
        wait_until(lambda: cable.connections_made == 2 and station.problem is None)
        station.publish("result", dict)
        assert broker.reports("-C", "1")
        cable.close_half_open()
        station.publish("result", dict)
        assert broker.reports("-C", "1")
        assert broker.status() == "online"


def test_client_id_is_stable_and_differs_between_stations(tmp_path, monkeypatch):
    client_id = derive_client_id("line1", tmp_path)
    assert re.fullmatch("[0-9a-z]{23}", client_id)
    assert derive_client_id("line1", tmp_path / "data" / "..") == client_id
    other_ids = [derive_client_id("line2", tmp_path), derive_client_id("line1", tmp_path / "b")]
    monkeypatch.setattr(mqtt.socket, "gethostname", lambda: "another-pc")
    assert client_id not in [*other_ids, derive_client_id("line1", tmp_path)]


def test_configured_client_id_is_sent(broker):
    with closing(Cable(broker.port)) as cable, reporter(cable.port, client_id="cell-7"):
        assert broker.status() == "online"
        assert b"\x00\x06cell-7" in cable.carried[0]


@pytest.mark.parametrize("host", ["broker.example", "192.0.2.1", "[2001:db8::1]", "127.0.0.1.test"])
@pytest.mark.parametrize("is_in_file", [False, True])
def test_plaintext_password_to_another_host_needs_opt_in(host, is_in_file, monkeypatch):
    """Only validates settings: nothing connects."""
    monkeypatch.delenv(PASSWORD_VARIABLE, raising=False)
    content = {"url": f"mqtt://{host}", "username": "me"}
    check_settings(content, MqttSettings, "station.yaml")
    if is_in_file:
        content["password_file"] = "secret"
    else:
        monkeypatch.setenv(PASSWORD_VARIABLE, "hunter2")
    with pytest.raises(UserError, match=r"unencrypted; use mqtts://.*allow_plaintext_password"):
        check_settings(content, MqttSettings, "station.yaml")
    safe_urls = [f"mqtts://{host}", "mqtt://localhost", "mqtt://127.0.0.2", "mqtt://[::1]"]
    for override in [{"allow_plaintext_password": True}, *({"url": url} for url in safe_urls)]:
        check_settings(content | override, MqttSettings, "station.yaml")


def test_a_stuck_report_and_an_absent_broker_delay_nobody():
    stuck, release = threading.Event(), threading.Event()
    with reporter(free_port()) as station:
        wait_until(lambda: station.problem)
        assert "refused" in station.problem
        station.publish("result", lambda: stuck.set() or release.wait(10))
        assert stuck.wait(5)
        started_s = time.monotonic()
        for _ in range(mqtt.MAX_WAITING + 10):
            station.publish("result", dict)
        assert station.dropped == 10
    assert time.monotonic() - started_s < 1.5
    release.set()


def test_a_login_from_a_file_or_the_environment(tmp_path, monkeypatch):
    users = tmp_path / "users"
    subprocess.run([program("mosquitto_passwd"), "-c", "-b", users, "me", "right"], check=True)
    (tmp_path / "secret").write_text("right\n")
    with mosquitto(tmp_path, f"password_file {users}") as broker:
        monkeypatch.setenv(PASSWORD_VARIABLE, "wr0ng")
        with reporter(broker.port, username="me") as station:
            wait_until(lambda: station.problem)
            assert "Check `username`" in station.problem
            assert "wr0ng" not in station.problem
        with reporter(broker.port, username="me", password_file=tmp_path / "secret"):
            assert broker.status() == "online"
        monkeypatch.setenv(PASSWORD_VARIABLE, "right")
        with reporter(broker.port, username="me", topic_prefix="second"):
            assert broker.status("second") == "online"


def test_tls_checks_the_brokers_certificate(tmp_path):
    certificate, key = tmp_path / "broker.pem", tmp_path / "broker.key"
    command = [
        program("openssl"),
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=b",
    ]
    command += ["-addext", f"subjectAltName=IP:{HOST}", "-out", certificate, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    options = (f"certfile {certificate}", f"keyfile {key}", "allow_anonymous true")
    with mosquitto(tmp_path, *options) as broker:
        with reporter(broker.port, "mqtts") as station:
            wait_until(lambda: station.problem)
            assert "Check `ca_file`" in station.problem
        with reporter(broker.port, "mqtts", ca_file=certificate):
            assert broker.status() == "online"


def test_a_missing_certificate_is_named(tmp_path):
    with pytest.raises(UserError, match="absent"):
        reporter(free_port(), "mqtts", ca_file=tmp_path / "absent")
