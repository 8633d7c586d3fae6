"""The OPC UA server's variables and its security, as node-opcua finds them."""

import asyncio
import shutil
import socket
import stat
import struct
from contextlib import ExitStack, closing, suppress

import pytest
from asyncua import Client, Server, ua
from asyncua.crypto import cert_gen
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from calibration.errors import UserError
from station.plc.ports import LinkError, open_port
from station.plc.settings import PlcSettings
from station.plc.signals import PlcBlock, StationBlock
from station.plc.transports import ownership
from station.plc.transports.opcua.certificates import identity_in
from tests.conftest import wait_until
from tests.plc.peers import node_opcua
from tests.plc.transport_rig import PLC_WORDS, STATION_WORDS, station_on


@pytest.fixture(scope="module")
def plc(tmp_path_factory):
    with node_opcua(tmp_path_factory.mktemp("pki")) as ask:
        yield ask


@pytest.fixture(scope="module")
def plain():
    with station_on(PlcSettings(url="opcua-server://:0", word_order="low_first")) as station:
        yield station


@pytest.fixture
def station(plain, plc):
    plc("disconnect")
    plc("connect", plain.port)
    plc("exchange", [0] * 20)
    plain.writes.clear()
    return plain


@pytest.fixture(scope="module")
def secure(plc, tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    (folder / "trusted").mkdir()
    (folder / "trusted" / "notes.txt").write_text("not a certificate")
    shutil.copy(plc("certificate"), folder / "trusted" / "plc.pem")
    with station_on(f"opcua-server://:0?certificates={folder}") as station:
        station.folder = folder
        yield station


def test_every_signal_has_a_typed_variable(station, plc):
    station.publish(STATION_WORDS)
    plc("exchange", PLC_WORDS)
    for owner, kind, words in (
        ("Plc", PlcBlock, PLC_WORDS),
        ("Station", StationBlock, STATION_WORDS),
    ):
        block = kind.from_words(words, "low_first")
        read = plc("read", [f"{owner}.{signal.name}" for signal in kind.signals()])
        assert [value for _, value in read] == [
            getattr(block, it.attribute) for it in kind.signals()
        ]
    read = plc("read", ["Station.Pass", "Station.Verdict", "Station.PartId"])
    assert read == [["Boolean", False], ["UInt16", 0xF20A], ["UInt32", 0xF20CF20B]]


def test_one_request_is_one_write_whatever_its_order(station, plc):
    plc("write", [["Plc.Trigger", "Boolean", True], ["Plc.PartId", "UInt32", 0x10002]])
    assert station.writes == [((0, 2, 0, 0, 2, 1, *[0] * 14), True)]


def test_writing_around_the_command_bits_does_not_count_as_writing_them(station, plc):
    plc("write", [["Plc.PlcHeartbeat", "UInt16", 4], ["Plc.View", "UInt16", 3]])
    assert station.plc_words[:4] == (4, 0, 0, 3)
    assert not any(commands for _, commands in station.writes)


@pytest.mark.parametrize(
    ("item", "refusal"),
    [
        (["Station.Pass", "Boolean", True], "BadNotWritable"),
        (["Station.Block", "UInt16", [0] * 40], "BadNotWritable"),
        (["i=2294", "Boolean", True], "BadUserAccessDenied"),  # the server's own diagnostics switch
        (["Plc.Absent", "Boolean", True], "BadNodeIdUnknown"),
        (["Plc.PartId", "Int32", 1], "BadTypeMismatch"),
        (["Plc.View", "UInt16", [1]], "BadTypeMismatch"),
        (["Plc.View", "Null", None], "BadTypeMismatch"),
        (["Plc.Block", "UInt16", 1], "BadTypeMismatch"),
        (["Plc.Block", "UInt16", [1] * 21], "BadTypeMismatch"),
        (["Plc.Block", "Int16", [1] * 20], "BadTypeMismatch"),
    ],
)
def test_a_bad_write_is_refused_with_all_that_came_with_it(station, plc, item, refusal):
    codes = plc("write", [["Plc.Trigger", "Boolean", True], item])
    assert (codes, station.writes) == (["BadOperationAbandoned", refusal], [])


def test_a_subscriber_hears_of_result_valid_last_and_of_its_fall_first(station, plc):
    def notified(block):
        heard = []
        station.publish(block.to_words())
        wait_until(lambda: heard.extend(plc("notifications")) or len(heard) == 3)
        return [name.removeprefix("Station.") for name, _ in heard]

    station.publish(StationBlock().to_words())
    plc("subscribe", ["Station.ResultValid", "Station.Pass", "Station.PartId"])
    notified(StationBlock())
    result = StationBlock(result_valid=True, pass_=True, part_id=7)
    assert notified(result) == ["PartId", "Pass", "ResultValid"]
    assert notified(StationBlock()) == ["ResultValid", "Pass", "PartId"]


def test_a_hundred_idle_connections_neither_displace_the_plc_nor_lock_it_out(station, plc):
    with ExitStack() as stack:
        address = ("127.0.0.1", station.port)
        crowd = [stack.enter_context(socket.create_connection(address, 2)) for _ in range(100)]
        assert crowd[50].recv(1) == b""
        plc("exchange", PLC_WORDS)
        plc("connect", station.port)
        assert plc("exchange", None) == list(station.station_words)


@pytest.mark.parametrize("size", [16, 2**31], ids=["malformed", "oversized"])
def test_a_bad_message_ends_only_its_own_connection(station, plc, size, caplog):
    def send_until_refused(stranger):
        stranger.sendall(b"MSGF" + struct.pack("<I", size) + bytes(300_000))
        if stranger.recv(1) == b"":
            raise ConnectionResetError

    address = ("127.0.0.1", station.port)
    with socket.create_connection(address, 2) as stranger, pytest.raises(ConnectionError):
        send_until_refused(stranger)
    plc("exchange", PLC_WORDS)
    assert caplog.records == []


def test_message_with_unknown_security_token_closes_connection(plain):
    with socket.create_connection(("127.0.0.1", plain.port), 5) as client:
        client.sendall(b"MSGF" + struct.pack("<5I", 24, 0, 7, 1, 1))
        with suppress(ConnectionResetError):
            assert client.recv(1) == b""


@pytest.mark.parametrize(
    "policy", ["Basic256Sha256", "Aes128_Sha256_RsaOaep", "Aes256_Sha256_RsaPss"]
)
def test_a_trusted_client_is_served(secure, plc, policy):
    plc("disconnect")
    plc("connect", secure.port, "SignAndEncrypt", policy)
    assert plc("exchange", PLC_WORDS) == list(STATION_WORDS)
    assert set(plc("endpoints")) == {"SignAndEncrypt"}
    assert secure.plc_words == PLC_WORDS


@pytest.mark.parametrize("mode", ["None", "Sign"])
def test_a_trusted_client_must_still_encrypt(secure, plc, mode):
    with pytest.raises(LinkError):
        plc("connect", secure.port, mode)


def test_an_unsecured_channel_cannot_open_a_session(secure):
    """Unlike node-opcua, this client tries although no such endpoint is offered."""

    async def open_session():
        client = Client(f"opc.tcp://127.0.0.1:{secure.port}")
        await client.connect_sessionless()
        try:
            await client.create_session()
        finally:
            client.disconnect_socket()

    with pytest.raises(ua.uaerrors.BadSecurityChecksFailed):
        asyncio.run(open_session())


@pytest.mark.parametrize("discovery_configuration", [None, ua.MdnsDiscoveryConfiguration()])
def test_server_registration_is_refused(plain, discovery_configuration):
    async def register_server():
        client = Client(f"opc.tcp://127.0.0.1:{plain.port}")
        await client.connect_sessionless()
        try:
            await client.register_server(Server(), discovery_configuration)
        finally:
            client.disconnect_socket()

    with pytest.raises(ua.uaerrors.BadServiceUnsupported):
        asyncio.run(register_server())


def test_a_client_is_refused_until_its_certificate_is_trusted(secure, plc, monkeypatch):
    monkeypatch.setattr(ownership, "OWNER_TIMEOUT_S", 0)
    plc("drop")
    with closing(open_port(PlcSettings(url=secure.transport.url))) as simulator:

        def refusal_shows():
            with pytest.raises(LinkError, match=r"Copy .*simulator.der into"):
                simulator.exchange((1,) * 20)
            return secure.problem

        wait_until(refusal_shows)
        assert "trusted" in secure.problem
        assert secure.plc_words != (1,) * 20
        shutil.copy(secure.folder / "simulator.der", secure.folder / "trusted")
        assert simulator.exchange((1,) * 20) == STATION_WORDS
        assert (secure.plc_words, secure.problem) == ((1,) * 20, None)


def test_the_first_start_makes_a_certificate_and_asks_for_a_client(tmp_path):
    def start():
        url = f"opcua-server://:0?certificates={tmp_path}"
        with pytest.raises(UserError, match="no OPC UA client is trusted"), station_on(url):
            pass
        return (tmp_path / "station.der").read_bytes()

    assert start() == start()
    assert stat.S_IMODE((tmp_path / "station.pem").stat().st_mode) == 0o600


@pytest.mark.parametrize("address", ["0.0.0.0", "192.0.2.20"])
def test_new_certificate_has_organization_and_ip_addresses(tmp_path, address):
    path = identity_in(tmp_path, "station", address).certificate
    certificate = x509.load_der_x509_certificate(path.read_bytes())
    assert "O=vision-station" in certificate.subject.rfc4514_string()
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    addresses = set(map(str, names.get_values_for_type(x509.IPAddress)))
    assert addresses & {"127.0.0.1", address} == {"127.0.0.1", address} - {"0.0.0.0"}


def test_existing_certificate_without_organization_is_served_unchanged(tmp_path, plc):
    key, uri = cert_gen.generate_private_key(), "urn:pc:vision-station:station"
    names = [x509.UniformResourceIdentifier(uri), x509.DNSName("pc")]
    usages = [x509.ExtendedKeyUsageOID.SERVER_AUTH, x509.ExtendedKeyUsageOID.CLIENT_AUTH]
    certificate = cert_gen.generate_self_signed_app_certificate(key, "station", {}, names, usages)
    (tmp_path / "station.der").write_bytes(der := certificate.public_bytes(Encoding.DER))
    (tmp_path / "station.pem").write_bytes(cert_gen.dump_private_key_as_pem(key))
    (tmp_path / "trusted").mkdir()
    shutil.copy(plc("certificate"), tmp_path / "trusted")
    with station_on(f"opcua-server://:0?certificates={tmp_path}") as station:
        plc("connect", station.port, "SignAndEncrypt")
        assert plc("exchange", PLC_WORDS) == list(STATION_WORDS)
        assert plc("serverCertificate") == der.hex()


def test_a_key_that_is_not_the_certificates_is_explained(tmp_path):
    shutil.copy(identity_in(tmp_path, "other").key, identity_in(tmp_path, "station").key)
    with pytest.raises(UserError, match=r"do not belong together.*Delete both"):
        identity_in(tmp_path, "station")
