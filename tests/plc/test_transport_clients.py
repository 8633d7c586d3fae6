"""What the client transports say when the PLC is set up wrongly, and what they leave alone."""

import socket
import time

import pytest

from station.doctor import plc_checks
from station.plc.signals import PlcBlock, StationBlock
from station.plc.transports.endpoints import parse_url
from station.plc.transports.polling import Poller
from tests.conftest import wait_until
from tests.plc.peers import CLIENTS, plc_side
from tests.plc.peers_cable import free_port
from tests.plc.transport_rig import PLC_WORDS, STATION_WORDS, Recorder, station_on

MISTAKES = {
    "modbus": {"station_offset=190": "registers 190 to 229 (40191 to 40230) of unit 1"},
    "s7": {"db=7": "PUT/GET", "station_offset=380": "at least 460 bytes"},
    "enip": {
        "plc_tag=Wide": "Wide (it has another type). Make it an INT[20]",
        "station_tag=Short": "Make it an INT[40]",
        "plc_tag=Absent": "Absent",
    },
}


@pytest.mark.parametrize("name", CLIENTS)
def test_a_wrong_address_in_the_plc_is_explained_and_nothing_is_written(name, tmp_path):
    with plc_side(name, tmp_path) as plc:
        for query, advice in MISTAKES[name].items():
            with station_on(f"{plc.settings.url}?{query}") as station:
                wait_until(lambda station=station: station.problem)
                assert advice in station.problem
                assert station.writes == []
            [wrong] = plc_checks(parse_url(f"{plc.settings.url}?{query}"))
            assert (wrong.status, advice in wrong.fix) == ("warning", True)
        assert [check.status for check in plc_checks(plc.settings.endpoint)] == ["ok"]
        assert plc.scan(None) == StationBlock().to_words()


@pytest.mark.parametrize("name", CLIENTS)
def test_an_absent_plc_is_a_problem_and_no_log_line(name, caplog):
    with station_on(f"{name}://127.0.0.1:{free_port()}") as station:
        wait_until(lambda: station.problem)
    assert "refused" in station.problem
    assert caplog.records == []


@pytest.mark.parametrize("name", CLIENTS)
def test_another_kind_of_server_is_retried_ever_more_slowly(name):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(5)
        with station_on(f"{name}://127.0.0.1:{server.getsockname()[1]}") as station:
            times_s = []
            for _ in range(4):
                with server.accept()[0] as connection:
                    connection.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")
                    times_s.append(time.monotonic())
            assert station.problem
    assert times_s[3] - times_s[2] >= 0.19
    assert station.writes == []


def test_closing_does_not_wait_for_a_silent_plc():
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"modbus://127.0.0.1:{server.getsockname()[1]}?timeout_ms=3000"
        with station_on(url) as station, server.accept()[0] as connection:
            connection.recv(1)
            started_s = time.monotonic()
            station.transport.close()
            assert time.monotonic() - started_s < 0.5


def test_news_is_written_without_waiting_for_the_next_poll(tmp_path):
    with plc_side("modbus", tmp_path) as plc, station_on(f"{plc.settings.url}?poll_ms=250") as it:
        plc.scan(PLC_WORDS)
        started_s = time.monotonic()
        for count in range(20):
            it.publish(words := StationBlock(heartbeat=count + 1).to_words())
            wait_until(lambda words=words: plc.scan(None) == words)
        assert time.monotonic() - started_s < 2.5
        assert it.plc_words == PLC_WORDS
        assert len(it.writes) <= 12  # nor does it cost a read of its own


def test_a_trigger_is_not_taken_before_its_part_id_has_arrived():
    class HalfwayThroughAScan:
        def __init__(self):
            self.scans = [PlcBlock(trigger=True, part_id=5), PlcBlock(trigger=True)]

        def read(self, block):
            if block is StationBlock:
                return STATION_WORDS
            return (self.scans.pop() if self.scans[1:] else self.scans[0]).to_words()

        def close(self):
            pass

    station = Recorder()
    poller = Poller(parse_url("modbus://127.0.0.1"), station, HalfwayThroughAScan)
    wait_until(lambda: station.writes)
    poller.close()
    assert PlcBlock.from_words(station.writes[0][0]).part_id == 5
