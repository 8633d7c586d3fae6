"""PLC URLs and the MQTT section."""

import re
import subprocess
import sys
import traceback

import pytest

from calibration.errors import UserError
from calibration.extras import install_line
from calibration.settings_file import check_settings, load_settings
from station.plc.mqtt import MqttReporter
from station.plc.mqtt_settings import MqttSettings
from station.plc.settings import PlcSettings
from tests.plc.transport_rig import station_on


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("modbus-server://", {"host": "127.0.0.1", "port": 502, "station_offset": 100}),
        ("opcua-server://localhost", {"host": "127.0.0.1", "port": 4840}),
        ("MODBUS://plc-3?unit=255&poll_ms=5", {"host": "plc-3", "unit": 255, "poll_ms": 5}),
        ("s7://192.0.2.1?slot=2&db=7", {"port": 102, "slot": 2, "db": 7, "station_offset": 40}),
        ("enip://192.0.2.1?plc_tag=Program:Main.Out", {"plc_tag": "Program:Main.Out"}),
        ("enip://192.0.2.1/?micro800=true", {"port": 44818, "micro800": True}),
        ("modbus-server://0.0.0.0:1502?allow=192.0.2.1,192.0.2.8/29", {"port": 1502}),
    ],
)
def test_what_a_url_says(url, expected):
    assert expected.items() <= dict(PlcSettings(url=url).endpoint).items()


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("modbus_server://", "Did you mean 'modbus-server'"),
        ("192.0.2.1:502", "must start with one of modbus-server://"),
        ("s7://plc?rak=1", "no parameter 'rak'. Did you mean 'rack'"),
        ("s7://plc?port=1", "no parameter 'port'"),
        ("s7://plc?db=1&db=2", "give 'db' once"),
        ("s7://plc?db=x", "'db' is 'x'"),
        ("s7://plc?station_offset=41", "multiple of 2"),
        ("s7://plc?station_offset=38", "overlap"),
        ("modbus://plc?plc_offset=139", "overlap"),
        ("modbus://", "address is missing"),
        ("modbus://plc:0", "only a server"),
        ("modbus://plc:70000", "out of range"),
        ("modbus://plc/unit=2", "the form is"),
        ("enip://plc?plc_tag=visionstation", "two different arrays"),
        ("modbus-server://0.0.0.0", "needs a list of who may connect"),
        ("modbus-server://192.0.2.5", "needs a list of who may connect"),
        ("modbus-server://192.0.2.5?allow=", "give 'allow' once"),
        ("modbus-server://192.0.2.5?allow=192.0.2.1/24", "has host bits set"),
        ("modbus-server://[::]", "IPv4 address"),
        ("modbus-server://my-pc", "IPv4 address of this PC"),
        ("opcua-server://0.0.0.0", "must sign and encrypt"),
    ],
)
def test_a_bad_url_is_explained(url, message):
    with pytest.raises(UserError, match=message):
        check_settings({"url": url}, PlcSettings, origin="--plc")


def test_the_certificate_folder_starts_from_the_file(tmp_path):
    (tmp_path / "plc.yaml").write_text("url: opcua-server://0.0.0.0?certificates=R%26D+ keys")
    endpoint = load_settings(tmp_path / "plc.yaml", PlcSettings).endpoint
    assert endpoint.certificates == tmp_path / "R&D+ keys"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"url": "http://broker"}, "the form is mqtt://"),
        ({"url": "mqtt://broker/topic"}, "the form is mqtt://"),
        ({"url": "mqtt://broker:x"}, "Port could not"),
        ({"topic_prefix": "plant/#"}, "without"),
        ({"password_file": "secret"}, "needs a `username`"),
        ({"url": "mqtt://broker", "ca_file": "ca.pem"}, "mqtts://"),
    ],
)
def test_bad_mqtt_settings_are_explained(content, message):
    with pytest.raises(UserError, match=message):
        check_settings(content, MqttSettings, origin="station.yaml")


def test_a_password_in_the_brokers_url_is_refused_and_not_repeated():
    content = {"url": "mqtt://me:hunter2@broker"}
    with pytest.raises(UserError, match="password_file") as refusal:
        check_settings(content, MqttSettings, origin="station.yaml")
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(
    ("scheme", "module", "extra"),
    [("opcua-server", "asyncua", "opcua"), ("s7", "snap7", "s7"), ("enip", "pylogix", "enip")],
)
def test_a_missing_extra_gives_the_line_that_installs_it(monkeypatch, scheme, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    line = re.escape(install_line(extra))
    with pytest.raises(UserError, match=line), station_on(f"{scheme}://127.0.0.1"):
        pass


def test_mqtt_names_its_extra_too(monkeypatch):
    monkeypatch.setitem(sys.modules, "paho", None)
    with pytest.raises(UserError, match=r"pip install .*paho-mqtt"):
        MqttReporter(MqttSettings(url="mqtt://127.0.0.1"))


def test_no_library_is_loaded_until_a_link_is_opened():
    script = (
        "import sys, station.plc.transports.selection, station.plc.ports, station.plc.mqtt\n"
        "import station.cameras.genicam.settings\n"
        "print({'pymodbus', 'asyncua', 'snap7', 'pylogix', 'paho', 'genicam'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
