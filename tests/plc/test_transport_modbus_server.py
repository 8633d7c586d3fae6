"""The Modbus server, byte by byte, and in a crowd."""

import logging
import socket
import struct
import subprocess
import time
from contextlib import ExitStack

import pytest

from calibration.errors import UserError
from station.plc.signals import TEST_PATTERN, PlcBlock, StationBlock
from station.plc.transports import modbus_server
from station.plc.transports.serving import MAX_GUESTS
from tests.conftest import wait_until
from tests.plc.peers_setup import program
from tests.plc.transport_rig import station_on

ANY_PORT = "modbus-server://:0"
READ, ITS_ANSWER = "03 0064 0001", "03 02 f201"
WRITE = "06 0002 0001"


@pytest.fixture
def station():
    with station_on(ANY_PORT) as station:
        yield station


def connect(station, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", station.port), 2, (source, 0))


def frame(pdu, unit=1):
    body = bytes.fromhex(pdu)
    return struct.pack(">HHHB", 0xFFFF, 0, len(body) + 1, unit) + body


def answers(connection, request, answer, unit=1):
    connection.sendall(frame(request, unit))
    return connection.recv(300) == frame(answer, unit)


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


def test_each_function_on_literal_bytes(station):
    steps = [
        ("03 0064 0002", "03 04 f201 f202", 1),
        ("04 008b 0001", "04 02 f228", 0),
        ("10 0004 0002 04 a1b2 c3d4", "10 0004 0002", 255),
        ("06 0001 0005", "06 0001 0005", 17),
        ("16 0001 fff9 0002", "16 0001 fff9 0002", 1),
        ("17 0065 0001 0013 0001 02 0009", "17 02 f202", 1),
        ("03 0000 0006", "03 0c 0000 0003 0000 0000 a1b2 c3d4", 1),
    ]
    with connect(station) as plc:
        for request, answer, unit in steps:
            assert answers(plc, request, answer, unit), request
    assert [commands for _, commands in station.writes] == [False, True, True, False]
    assert station.plc_words[19] == 9
    assert PlcBlock.from_words(station.plc_words).part_id == 0xA1B2C3D4


def test_mbpoll_reads_the_test_pattern_and_cannot_write_it(station):
    station.publish(StationBlock(test_pattern=TEST_PATTERN).to_words())
    command = [program("mbpoll"), "-p", str(station.port), "-0", "-r", "137", "-1"]
    options = {"capture_output": True, "text": True, "timeout": 10}
    read = subprocess.run([*command, "-t", "4:int", "-B", "127.0.0.1"], **options)
    assert str(TEST_PATTERN) in read.stdout
    assert "Illegal data address" in subprocess.run([*command, "127.0.0.1", "1"], **options).stderr


def test_a_refused_request_changes_nothing_and_keeps_the_connection(station):
    refusals = {
        "06 0067 0040": "86 02",  # Pass
        "16 0067 ffbf 0040": "96 02",
        "10 0013 0002 04 0001 0002": "90 02",  # over the end of the PLC's block
        "10 0000 007b f6" + "0001" * 123: "90 02",
        "17 0064 0001 0067 0001 02 0040": "97 02",
        "17 0064 0029 0001 0001 02 0002": "97 02",  # a good write with a bad read
        "03 0000 0078": "83 02",
        "03 ffff 0002": "83 02",
        "03 0064 0000": "83 03",
        "03 0064 007e": "83 03",
        "10 0000 0002 02 0001": "90 03",
        "10 0000 0002 04 0001": "90 01",
        "06 0001": "86 01",
        "05 0001 ff00": "85 01",
        "08 0004 0000": "88 01",  # listen-only mode
        "63": "e3 01",
    }
    with connect(station) as plc:
        for request, refusal in refusals.items():
            assert answers(plc, request, refusal), request
        assert answers(plc, READ, ITS_ANSWER)
    assert station.writes == []


@pytest.mark.parametrize(
    "garbage",
    [b"GET / HTTP/1.1\r\n\r\n", frame("10 0000 0014 28" + "0001" * 400), bytes(8)],
    ids=["another protocol", "oversized", "empty"],
)
def test_a_bad_header_ends_only_its_own_connection(station, garbage, caplog):
    with connect(station) as plc, connect(station) as stranger:
        stranger.sendall(garbage + frame(WRITE))
        assert is_closed(stranger)
        assert answers(plc, READ, ITS_ANSWER)
    assert (station.writes, caplog.records) == ([], [])


def test_requests_may_come_split_or_joined(station):
    with connect(station) as plc, plc.makefile("rb") as replies:
        plc.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in frame(WRITE):
            plc.sendall(bytes([byte]))
            time.sleep(0.001)
        plc.sendall(frame(READ) * 3)
        expected = frame(WRITE) + frame(ITS_ANSWER) * 3
        assert replies.read(len(expected)) == expected


@pytest.mark.parametrize("crowd_reads", [False, True], ids=["idle", "reading"])
def test_a_hundred_connections_neither_displace_the_plc_nor_lock_it_out(station, crowd_reads):
    with ExitStack() as stack:
        plc = stack.enter_context(connect(station))
        assert answers(plc, WRITE, WRITE)
        crowd = []
        for _ in range(100):
            crowd.append(stack.enter_context(connect(station)))
            assert not crowd_reads or answers(crowd[-1], READ, ITS_ANSWER)
        assert answers(stack.enter_context(connect(station)), WRITE, WRITE)
        assert answers(plc, WRITE, WRITE)
        assert all(map(is_closed, crowd[:-MAX_GUESTS]))


def test_pulled_cables_do_not_use_up_the_connections(station):
    with ExitStack() as half_open:
        for _ in range(3 * MAX_GUESTS):
            assert answers(half_open.enter_context(connect(station)), WRITE, WRITE)


def test_a_silent_connection_is_closed_and_a_busy_one_is_not(station, monkeypatch):
    monkeypatch.setattr(modbus_server, "SILENCE_S", 0.4)
    with connect(station) as plc, connect(station) as silent:
        silent.sendall(frame(WRITE)[:9])
        for _ in range(30):
            assert answers(plc, READ, ITS_ANSWER)
            time.sleep(0.02)
        assert is_closed(silent)


def test_only_allowed_peers_are_served(caplog):
    with station_on(f"{ANY_PORT}?allow=127.0.0.2,127.0.1.0/24") as station:
        for _ in range(20):
            with connect(station, "127.0.0.3") as stranger:
                assert is_closed(stranger)
        wait_until(lambda: station.problem)
        assert "127.0.0.3 was refused" in station.problem
        with connect(station, "127.0.0.2") as plc, connect(station, "127.0.1.9") as panel:
            assert answers(plc, WRITE, WRITE)
            with connect(station) as stranger:
                assert is_closed(stranger)
            assert answers(panel, READ, ITS_ANSWER)
            assert station.problem is None
    assert [record.levelno for record in caplog.records] == [
        logging.WARNING
    ] * 2  # One per address.


def test_the_blocks_can_move():
    moved = f"{ANY_PORT}?plc_offset=1000&station_offset=0"
    with station_on(moved) as station, connect(station) as plc:
        assert answers(plc, "03 0000 0001", ITS_ANSWER)
        assert answers(plc, WRITE, "86 02")
        assert answers(plc, "06 03e9 0002", "06 03e9 0002")
        assert station.plc_words[1] == 2


def test_a_port_in_use_is_named_and_a_closed_one_is_free_at_once():
    with station_on(ANY_PORT) as first, connect(first) as plc:
        assert answers(plc, READ, ITS_ANSWER)
        url = first.transport.url
        with pytest.raises(UserError, match=f":{first.port}. Another program"), station_on(url):
            pass
        first.transport.close()
        with station_on(url) as second, connect(second) as again:
            assert answers(again, READ, ITS_ANSWER)
