import json
import socket
import zipfile
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select
from typer.testing import CliRunner

from calibration.errors import UserError
from station import doctor, network_checks
from station.plc.mqtt_settings import MqttSettings
from station.plc.transports.endpoints import parse_url
from station.records import schema
from station.records.database import Database
from station.records.logbook import audit
from station.roles.users import Users
from station.unattended.log_files import log_path, logging_to
from station.unattended.redaction import Redaction
from ui.cli.app import app

KEY = "-----BEGIN RSA PRIVATE KEY-----\nSECRETkeyline\nSECRET==\n-----END RSA PRIVATE KEY-----"


@pytest.fixture
def bundle_of(tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "run_checks", lambda *_: [])
    monkeypatch.setattr("ui.cli.doctor.qt_problem", lambda: None)

    def pack(config, status):
        (tmp_path / "station.yaml").write_text(config)
        options = ["--config", str(tmp_path), "--bundle", str(tmp_path / "b.zip")]
        assert CliRunner().invoke(app, ["doctor", *options]).exit_code == status
        with zipfile.ZipFile(tmp_path / "b.zip") as bundle:
            return {name: bundle.read(name).decode() for name in bundle.namelist()}

    return pack


def test_the_bundle_holds_what_happened_and_no_secret(bundle_of, tmp_path, monkeypatch):
    monkeypatch.setenv("VISION_STATION_MQTT_PASSWORD", "SECRET of/the env")
    (tmp_path / "pw").write_text("SECRETinfile\r\n")
    with closing(Database(tmp_path / "records", create=True)) as database:
        Users(database).add("anna", "SECRETofanna", None)
        with database.writing() as connection:
            audit(connection, "anna", "saved recipe", "steel", file_before="# SECRETcomment")
            hashed = connection.scalar(select(schema.users.c.password_hash))
    lines = ["Camera lost", "mqtt://u:SECRET/@x@broker/", "u:SECRET@plc", "Password = SECRET two"]
    lines += [
        "sent SECRETinfile",
        "SECRET%20of%2Fthe%20env",
        hashed,
        KEY,
        "s7://h?pwd=SECRET",
        "End",
    ]
    lines.insert(1, "Error: station.yaml: 'mqtt' is 'SECRET', but should hold pairs")
    (tmp_path / "records" / "logs").mkdir()
    for log in ("records/logs/station.log.1", "service.log"):
        (tmp_path / log).write_text("\n".join(lines))
    (tmp_path / "records" / "logs" / "own.pem").write_text("SECRET")
    files = bundle_of(
        "source: sim  # login SECRETcomment\ncamera: {nodes: {DevicePassword: SECRET, Gain: 2}}\n"
        "mqtt: {url: 'mqtts://broker', username: u, password_file: pw}",
        status=0,
    )
    everything = "".join(files.values())
    assert "SECRET" not in everything
    assert hashed[-20:] not in everything
    assert files["logs/station.log.1"].startswith("Camera lost")
    assert files["logs/service.log"].endswith("\nEnd")
    assert json.loads(files["config.json"])["mqtt"]["url"] == "mqtts://broker"
    assert json.loads(files["audit.json"])[0]["action"] == "saved recipe"


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ("mqtt: SECRET", 1),
        ("plc: {url: 'SECRET'}", 1),
        ("mqtt: {username: u, password_file: SECRET}", 0),
    ],
)
def test_a_password_in_the_wrong_place_stays_out_too(bundle_of, config, status):
    assert "SECRET" not in "".join(bundle_of(config, status).values())


def test_a_password_given_as_its_file_is_not_logged_for_a_later_bundle(bundle_of, tmp_path):
    with pytest.raises(UserError), logging_to(log_path(tmp_path / "records")):
        MqttSettings(username="u", password_file=tmp_path / "SECRET").read_password()
    files = bundle_of("source: sim", status=0)
    assert "Ended by an error: mqtt.password_file" in files["logs/station.log"]
    assert "SECRET" not in "".join(files.values())


@given(st.text(st.characters(exclude_characters="\n"), max_size=20), st.text(":/@' ", max_size=4))
def test_no_password_survives_in_a_url(head, tail):
    cleaned = Redaction(["@"], "a").text(
        f"cannot reach mqtts://user:{head}SECRET{tail}@host:1 today"
    )
    assert "SECRET" not in cleaned
    assert cleaned.startswith("cannot reach mqtts://")


@pytest.mark.parametrize(
    ("rules", "filters", "expected"),
    [
        ([], [], ["blocks it: Private, Public", "not installed"]),
        ([("Allow", "Any")], [True], ["lets python.exe receive", "on for 相机"]),
        ([("Allow", "Any"), ("Block", "Public")], [False], ["blocks it: Public", "for no adapter"]),
    ],
)
def test_what_windows_answers_is_understood(rules, filters, expected):
    answer = {
        "profiles": [{"name": n, "on": n != "Domain"} for n in ("Domain", "Private", "Public")],
        "rules": [{"action": action, "profile": profile} for action, profile in rules],
        "filters": [{"adapter": "相机", "on": on} for on in filters],
    }
    checks = network_checks.windows_checks(json.dumps(answer), "python.exe", has_baumer=True)
    assert all(c.finding.endswith(end) for c, end in zip(checks, expected, strict=True))


def test_a_silent_windows_is_not_taken_for_a_healthy_one():
    assert [c.status for c in network_checks.windows_checks(None, "", False)] == ["warning"]


@pytest.mark.parametrize(("ufw", "found"), [("yes", "is on (ufw)"), ("no", "could not be read")])
def test_a_linux_firewall_is_found(tmp_path, monkeypatch, ufw, found):
    (tmp_path / "ufw.conf").write_text(f"# ENABLED=yes\nENABLED={ufw}\n")
    monkeypatch.setattr(network_checks, "_UFW_SETTINGS", tmp_path / "ufw.conf")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert found in network_checks._linux_firewall().finding


def test_a_servers_port_is_tried():
    with socket.create_server(("127.0.0.1", 0)) as other:
        endpoint = parse_url(f"modbus-server://127.0.0.1:{other.getsockname()[1]}")
        [taken] = doctor.plc_checks(endpoint)
    [free] = doctor.plc_checks(endpoint)
    assert (taken.status, free.status) == ("warning", "ok")
    assert "Another program has that port" in taken.fix
