"""A Modbus TCP server with pymodbus's framing, and a blocking thread for each connection.

pymodbus's own server has no list of allowed peers and turns newcomers away when it is full.
Its event loop also waits for the GIL several times a request, where a thread waits once.
"""

import socket
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address

from pymodbus.constants import ExcCodes
from pymodbus.exceptions import ModbusIOException
from pymodbus.framer.base import FramerSocket
from pymodbus.pdu import ModbusPdu, PDUexception

from station.plc.exchange import Exchange
from station.plc.transports.endpoints import ModbusEndpoint
from station.plc.transports.modbus_registers import WRITES, Area, Registers
from station.plc.transports.ownership import HEARTBEAT_WORD, BlockOwnership
from station.plc.transports.serving import (
    ClientIdentity,
    Guest,
    GuestList,
    is_local_address,
    listen,
    url_of,
)
from station.plc.transports.transport import silence_library

SILENCE_S = 10.0
_SWEEP_S = 0.1
_RECEIVE_BYTES = 4096


def serve_station(endpoint: ModbusEndpoint, exchange: Exchange) -> ModbusServer:
    guests = GuestList(partial(setattr, exchange, "problem"))
    ownership = BlockOwnership(guests)

    def write_words(guest: Guest, first_word: int, words: Sequence[int]) -> bool:
        changes_heartbeat = (
            first_word == HEARTBEAT_WORD and words[0] != exchange.plc_words[HEARTBEAT_WORD]
        )
        word_indices = range(first_word, first_word + len(words))
        if is_accepted := ownership.authorize_write(guest, word_indices, changes_heartbeat):
            exchange.write(first_word, words)
        return is_accepted

    registers = Registers(
        read_only=Area(endpoint.station_offset, lambda: exchange.station_words),
        writable=Area(endpoint.plc_offset, lambda: exchange.plc_words),
        write=write_words,
    )
    return ModbusServer(endpoint, registers, guests, exchange.update_transport_heartbeat)


class ModbusServer:
    def __init__(
        self,
        endpoint: ModbusEndpoint,
        registers: Registers,
        guests: GuestList,
        on_alive: Callable[[], None] = lambda: None,
    ) -> None:
        endpoint.check_safe_to_serve()
        silence_library("pymodbus")
        self._allowed, self._registers = endpoint.allow, registers
        self._listener = listen(endpoint)
        self._listener.settimeout(_SWEEP_S)
        self.url = url_of(endpoint, self._listener)
        self.guests, self._on_alive = guests, on_alive
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._accept, name="plc-server", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self.guests.allow_a_last_read()
        self._thread.join(2 * _SWEEP_S)
        self.guests.evict_all()

    def _accept(self) -> None:
        with self._listener:
            while not self._stopping.is_set():
                try:
                    connection, (address, _) = self._listener.accept()
                    self._welcome(connection, address)
                except TimeoutError:
                    pass
                except OSError:  # Out of descriptors, or the peer has left already.
                    self._stopping.wait(_SWEEP_S)
                self.guests.evict_silent(SILENCE_S)
                self._on_alive()

    def _welcome(self, connection: socket.socket, address: str) -> None:
        if self._allowed and not any(IPv4Address(address) in net for net in self._allowed):
            connection.close()
            self.guests.note_refusal(
                f"A Modbus connection from {address} was refused. If it is meant to connect, "
                "add its address to `allow` in the URL."
            )
            return
        is_local = is_local_address(address, connection.getsockname()[0])
        guest = Guest(partial(_hang_up, connection), ClientIdentity(address), is_local)
        self.guests.admit(guest)
        name = f"plc-peer-{address}"
        threading.Thread(None, self._serve, name, (connection, guest), daemon=True).start()

    def _serve(self, connection: socket.socket, guest: Guest) -> None:
        framer, received = FramerSocket(True, None), b""
        try:
            with suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while chunk := connection.recv(_RECEIVE_BYTES):
                    received += chunk
                    used, request = _next_request(framer, received)
                    while request is not None:
                        connection.sendall(framer.buildFrame(self._answer(request, guest)))
                        received = received[used:]
                        used, request = _next_request(framer, received)
                    if used:  # Not a Modbus header, so nothing after it can be trusted.
                        return
        finally:
            self.guests.remove(guest)
            connection.close()

    def _answer(self, request: ModbusPdu, guest: Guest) -> ModbusPdu:
        reply = self._registers.answer(request, guest)
        if not reply.isError():
            self.guests.note_served(guest)
            if request.function_code in WRITES:
                self.guests.note_write(guest)
        return reply


def _next_request(framer: FramerSocket, received: bytes) -> tuple[int, ModbusPdu | None]:
    try:
        return framer.handleFrame(received, 0, 0)
    except ModbusIOException as error:
        code, transaction_id = ExcCodes.ILLEGAL_FUNCTION, error.transaction_id
        refusal = PDUexception(error.dev_id, error.fcode or 0, code, transaction_id=transaction_id)
        return error.used_len, refusal


def _hang_up(connection: socket.socket) -> None:
    """Wakes the connection's thread, which closes it."""
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    if sys.platform == "win32":  # There, only closing ends a blocked recv.
        connection.close()
