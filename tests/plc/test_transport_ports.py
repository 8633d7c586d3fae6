"""The simulated PLC's end of the link."""

from contextlib import closing

import pytest

from calibration.errors import UserError
from station.plc.ports import LinkError, open_port
from station.plc.settings import PlcSettings
from tests.conftest import wait_until
from tests.plc.peers_cable import free_port
from tests.plc.transport_rig import PLC_WORDS, STATION_WORDS, station_on, wait_for_both_blocks


def is_down(port):
    try:
        port.exchange(None)
    except LinkError:
        return True
    return False


@pytest.mark.parametrize(
    "url",
    [
        "modbus-server://:{}?plc_offset=50&allow=127.0.0.1",
        "modbus://127.0.0.1:{}?station_offset=20",
        "opcua-server://:{}",
    ],
)
def test_a_port_follows_a_station_that_comes_and_goes(url):
    settings = PlcSettings(url=url.format(free_port()))
    with closing(open_port(settings)) as port:
        assert is_down(port)
        for _ in range(2):
            with station_on(settings) as station:
                wait_for_both_blocks(port, station)
                assert port.exchange(None) == STATION_WORDS
                assert station.plc_words == PLC_WORDS
            wait_until(lambda: is_down(port), timeout_s=3)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("s7://127.0.0.1", "real PLC, or its maker's simulator"),
        ("enip://127.0.0.1", "real PLC, or its maker's simulator"),
        ("modbus://192.0.2.1", "needs a list of who may connect"),
        ("modbus-server://:0", "give the port that it listens on"),
        (None, "no PLC is configured"),
    ],
)
def test_what_cannot_be_simulated(url, message):
    with pytest.raises(UserError, match=message):
        open_port(PlcSettings(url=url))
