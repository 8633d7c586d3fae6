"""What every transport does, each against its independent peer."""

import threading
import time
from contextlib import contextmanager

import pytest

from station.plc.ports import LinkError
from station.plc.signals import TEST_PATTERN, PlcBlock, StationBlock
from station.plc.transports import ownership
from tests.conftest import wait_until
from tests.plc.peers import CLIENTS, SERVERS, TRANSPORTS, plc_side
from tests.plc.transport_rig import STATION_WORDS, station_on, wait_for_both_blocks


@pytest.fixture(scope="module", params=TRANSPORTS)
def link(request, tmp_path_factory):
    with plc_side(request.param, tmp_path_factory.mktemp("peer")) as plc:
        with pytest.raises(LinkError):
            plc.exchange(None)
        with station_on(plc.settings) as station:
            yield request.param, plc, station


@pytest.fixture
def linked(link):
    _, plc, station = link
    station.publish(STATION_WORDS)
    wait_for_both_blocks(plc, station)
    return link


@contextmanager
def changing(station, block_for):
    done = threading.Event()

    def change():
        count = 0
        while not done.wait(0.02):
            count += 1
            station.publish(block_for(count).to_words())

    thread = threading.Thread(target=change)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def test_the_bytes_on_the_wire(linked):
    name, plc, station = linked
    station.publish(StationBlock(test_pattern=TEST_PATTERN).to_words())
    plc.cable.carried.clear()
    wait_for_both_blocks(plc, station, PlcBlock(part_id=0xA1B2C3D4).to_words())
    little_endian = name in ("enip", "opcua-server")
    for literal in ("34127856", "b2a1d4c3") if little_endian else ("12345678", "a1b2c3d4"):
        assert any(bytes.fromhex(literal) in chunk for chunk in tuple(plc.cable.carried))
    assert station.writes[-1] == (station.plc_words, True)


def test_a_valid_result_is_never_torn(linked):
    _, plc, station = linked

    def result(count):
        verdict = {"pass_": count % 2 == 1, "fail": count % 2 == 0, "verdict": 2 - count % 2}
        return StationBlock(result_valid=True, result_id=count, part_id=count * 0x10001, **verdict)

    station.publish(result(1).to_words())
    wait_for_both_blocks(plc, station)
    seen = set()

    def ten_results_seen():
        block = StationBlock.from_words(plc.exchange(None))
        if block.result_valid:
            assert block == result(block.result_id)
            seen.add(block.result_id)
        else:
            assert not block.pass_
        return len(seen) >= 10

    with changing(station, result):
        wait_until(ten_results_seen)


@pytest.mark.parametrize("silently", [False, True], ids=["closed", "half-open"])
def test_the_link_comes_back_unaided(linked, silently, monkeypatch):
    monkeypatch.setattr(ownership, "OWNER_TIMEOUT_S", 0.5)
    name, plc, station = linked
    plc.cut(silently)
    with pytest.raises(LinkError):
        plc.exchange(None)
    if name in CLIENTS:
        wait_until(lambda: station.problem, timeout_s=3)
        assert "Check the address" in station.problem
    station.publish(STATION_WORDS[::-1])
    plc.restore()
    wait_for_both_blocks(plc, station, (7,) * 20)
    wait_until(lambda: station.problem is None, timeout_s=1)


def test_a_restarted_plc_gets_a_block_that_has_not_changed(linked):
    name, plc, station = linked
    plc.restart()
    wait_for_both_blocks(plc, station)
    if name in CLIENTS:
        connections = plc.cable.connections_made
        plc.forget()
        wait_for_both_blocks(plc, station)
        assert plc.cable.connections_made == connections


def test_closing_is_quick_and_leaves_the_last_block_with_the_plc(linked):
    """The last test of each link."""
    name, plc, station = linked
    last = StationBlock(boot_id=9).to_words()
    closing = threading.Thread(target=station.transport.close)
    station.publish(last)
    started_s = time.monotonic()
    closing.start()
    if name in SERVERS:
        time.sleep(0.02)
        assert plc.exchange(None) == last
    closing.join()
    assert time.monotonic() - started_s < 0.5
    if name in CLIENTS:
        assert plc.scan(None) == last
        wait_until(lambda: not plc.cable.in_use, timeout_s=1)
    with pytest.raises(LinkError):
        plc.exchange(None)
