"""One client at a time writes the PLC block: the rules, then each server with independent peers."""

import subprocess
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from station.plc.handshake import PLC_SILENCE_S
from station.plc.ports import LinkError, open_port
from station.plc.settings import PlcSettings
from station.plc.transports import ownership
from station.plc.transports.ownership import OWNER_TIMEOUT_S, REFUSAL_TIMEOUT_S, BlockOwnership
from station.plc.transports.serving import ClientIdentity, Guest, GuestList
from tests.plc.peers import node_opcua, plc_side
from tests.plc.peers_setup import program
from tests.plc.test_transport_modbus_server import ANY_PORT, ITS_ANSWER, READ, answers, connect
from tests.plc.transport_rig import PLC_WORDS, STATION_WORDS, station_on, wait_for_both_blocks

LOCAL, PLC, PANEL = "127.0.0.1", "192.0.2.10", "192.0.2.11"
BLOCK, HEARTBEAT, COMMANDS = range(20), [0], [1]


class FakeServer:
    """Drives `BlockOwnership` with a fake clock and no sockets."""

    def __init__(self):
        self.now_s = 0.0
        self._ownership = BlockOwnership(GuestList(lambda _: None), lambda: self.now_s)

    def connect(self, address, certificate=None):
        self.now_s += 0.001
        identity = ClientIdentity(address, certificate)
        return Guest(lambda: None, identity, address == LOCAL, arrived_s=self.now_s)

    def write(self, guest, word_indices=BLOCK, changes_heartbeat=True):
        self.now_s += 0.001
        changes_heartbeat &= 0 in word_indices
        if is_accepted := self._ownership.authorize_write(guest, word_indices, changes_heartbeat):
            guest.served_s = guest.wrote_s = self.now_s
        return is_accepted

    def write_once(self, address, word_indices=BLOCK):
        guest = self.connect(address)
        is_accepted, guest.is_closed = self.write(guest, word_indices), True
        return is_accepted

    def measure_takeover_s(self, write):
        """Return the time until `write` is accepted, or None if it is refused for a minute."""
        start_s = self.now_s
        while self.now_s - start_s < 60:
            if write():
                return self.now_s - start_s
            self.now_s += 0.1
        return None


@pytest.fixture
def server():
    return FakeServer()


@pytest.fixture
def long_owner_timeout(monkeypatch):
    monkeypatch.setattr(ownership, "OWNER_TIMEOUT_S", 600)


@pytest.mark.parametrize("is_closed", [False, True], ids=["frozen", "closed"])
@pytest.mark.parametrize(("owner", "other"), [(LOCAL, LOCAL), (PLC, PANEL), (PLC, LOCAL)])
def test_concurrent_client_never_replaces_dead_plc(server, owner, other, is_closed):
    plc, second = server.connect(owner), server.connect(other)
    assert all(server.write(plc) for _ in range(2))
    plc.is_closed = is_closed
    assert server.measure_takeover_s(lambda: server.write(second)) is None
    assert server.write(server.connect(owner))


def test_remote_client_cannot_avoid_refusal_by_reconnecting(server):
    for _ in range(2):
        assert server.write_once(PLC)
        assert not server.write_once(PANEL)
    assert server.measure_takeover_s(lambda: server.write_once(PANEL)) is None
    server.now_s += REFUSAL_TIMEOUT_S
    assert not server.write_once(PANEL, COMMANDS)
    assert server.write_once(PANEL)


def test_reconnecting_local_client_cannot_hide_link_loss(server):
    plc = server.connect(LOCAL)
    assert server.write(plc)
    assert not server.write_once(LOCAL)
    assert all(server.write(plc) for _ in range(2))
    plc.is_closed = True
    assert server.measure_takeover_s(lambda: server.write_once(LOCAL)) > PLC_SILENCE_S


def test_delayed_write_on_abandoned_socket_does_not_lock_out_plc(server):
    abandoned = server.connect(LOCAL)
    assert server.write(abandoned)
    reconnected = server.connect(LOCAL)
    assert server.write(abandoned)
    abandoned.is_closed = True
    assert server.measure_takeover_s(lambda: server.write(reconnected)) < OWNER_TIMEOUT_S + 0.2


def test_concurrent_client_does_not_inherit_closed_command_connection(server):
    heartbeat, commands, second = (server.connect(LOCAL) for _ in range(3))
    for _ in range(2):
        assert server.write(heartbeat, HEARTBEAT)
        assert server.write(commands, COMMANDS)
    assert not server.write(second, COMMANDS)
    commands.is_closed = True
    assert not server.write(second, COMMANDS)
    assert server.write(server.connect(LOCAL), COMMANDS)


@pytest.mark.parametrize("address", [LOCAL, PLC])
def test_plc_may_open_one_connection_per_request(server, address):
    assert all(server.write_once(address, words) for words in [BLOCK, HEARTBEAT, COMMANDS] * 3)


def test_remote_plc_may_write_any_word_on_any_connection(server):
    connections = [server.connect(PLC) for _ in range(3)]
    assert all(server.write(connection) for connection in connections * 2)
    assert not server.write(server.connect(PLC, b"another certificate"))


@pytest.mark.parametrize("connection_count", [1, 2])
def test_local_plc_keeps_its_words_and_recovers_from_half_open_sockets(server, connection_count):
    for _ in range(2):
        connections = [server.connect(LOCAL) for _ in range(connection_count)]

        def scan(connections=connections):
            server.write(connections[-1], COMMANDS)
            return server.write(connections[0], HEARTBEAT)

        assert server.measure_takeover_s(scan) < OWNER_TIMEOUT_S + 0.2
        assert server.write(connections[-1], COMMANDS)
        assert not server.write_once(LOCAL, COMMANDS)
        assert not server.write_once(LOCAL, HEARTBEAT)


@pytest.mark.parametrize(("owner", "other"), [(LOCAL, LOCAL), (PLC, PANEL)])
def test_client_without_heartbeat_does_not_lock_out_plc(server, owner, other):
    panel = server.connect(other)
    assert server.write(panel, changes_heartbeat=False)
    assert server.write(server.connect(owner))
    assert not server.write(panel, changes_heartbeat=False)


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([0, 0.5, 2.5, 11]), st.booleans())))
def test_owner_changes_only_after_link_loss_or_reconnection(steps):
    server, addresses = FakeServer(), [LOCAL, LOCAL, PLC, PANEL]
    guests, owner = [server.connect(address) for address in addresses], None
    for index, delay_s, reconnects in steps:
        server.now_s += delay_s
        if reconnects:
            guests[index].is_closed, guests[index] = True, server.connect(addresses[index])
        if server.write(guest := guests[index]):
            if owner not in (None, guest) and server.now_s - owner.heartbeat_s <= PLC_SILENCE_S:
                assert (owner.identity, owner.is_closed) == (guest.identity, True)
            owner = guest


@pytest.mark.usefixtures("long_owner_timeout")
def test_modbus_refuses_every_write_function_of_second_client(caplog):
    refusals = {
        "06 0000 0009": "86 06",
        "10 0001 0001 02 0003": "90 06",
        "16 0001 fffb 0004": "96 06",
        "17 0064 0001 0001 0001 02 0003": "97 06",
    }
    with station_on(ANY_PORT) as station, connect(station, "127.0.0.2") as plc:
        assert answers(plc, "10 0000 0002 04 0001 0001", "10 0000 0002")
        for source in ("127.0.0.1", "127.0.0.3"):
            with connect(station, source) as second:
                assert all(answers(second, *pair) for pair in refusals.items())
                assert answers(second, READ, ITS_ANSWER)
        assert (len(station.writes), station.problem) == (1, None)
        with connect(station, "127.0.0.2") as second_connection:
            assert answers(second_connection, "06 0001 0003", "06 0001 0003")
    assert [message.partition(" was refused")[0] for message in caplog.messages] == [
        "A write from 127.0.0.1",
        "A write from 127.0.0.3",
    ]


@pytest.mark.usefixtures("long_owner_timeout")
def test_mbpoll_only_reads_while_libmodbus_owns_block(tmp_path):
    with plc_side("modbus-server", tmp_path) as plc, station_on(plc.settings) as station:
        wait_for_both_blocks(plc, station)
        command = [program("mbpoll"), "-p", str(station.port), "-0", "-r", "1", "-1", LOCAL]
        options = {"capture_output": True, "text": True, "timeout": 10}
        assert "busy" in subprocess.run([*command, "3"], **options).stderr
        assert str(PLC_WORDS[1]) in subprocess.run(command, **options).stdout
        assert station.plc_words == PLC_WORDS


@pytest.mark.usefixtures("long_owner_timeout")
def test_second_node_opcua_client_only_reads(tmp_path, caplog):
    with (
        station_on("opcua-server://:0") as station,
        node_opcua(tmp_path / "plc") as plc,
        node_opcua(tmp_path / "second") as second,
    ):
        for client in (plc, second):
            client("connect", station.port)
        for heartbeat in (1, 2):
            plc("exchange", [heartbeat, *PLC_WORDS[1:]])
        for item in (
            ["Plc.PlcHeartbeat", "UInt16", 9],
            ["Plc.Trigger", "Boolean", True],
            ["Plc.ResultAck", "Boolean", True],
            ["Plc.Block", "UInt16", [1] * 20],
        ):
            assert second("write", [item]) == ["BadLocked"]
        assert second("exchange", None) == list(STATION_WORDS)
        simulator = open_port(PlcSettings(url=station.transport.url))
        with closing(simulator), pytest.raises(LinkError, match="Stop the other client"):
            simulator.exchange(PLC_WORDS)
        plc("disconnect")
        assert second("write", [["Plc.PlcHeartbeat", "UInt16", 9]]) == ["BadLocked"]
        assert len(station.writes) == 2
    assert len(caplog.messages) == 1
