"""Answering Modbus requests from two blocks, of which a peer may write one."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pymodbus.constants import ExcCodes
from pymodbus.pdu import ModbusPdu
from pymodbus.pdu.data_message import (
    PDUmaskWriteRegister,
    PDUreadHoldingRegisters,
    PDUreadInputRegisters,
    PDUreadWriteMultipleRegisters,
    PDUwriteMultipleRegisters,
    PDUwriteSingleRegister,
)

from station.plc.signals import Words
from station.plc.transports.serving import Guest

_READS = (PDUreadHoldingRegisters.function_code, PDUreadInputRegisters.function_code)
WRITES = (
    PDUwriteSingleRegister.function_code,
    PDUwriteMultipleRegisters.function_code,
    PDUmaskWriteRegister.function_code,
    PDUreadWriteMultipleRegisters.function_code,
)


@dataclass(frozen=True, slots=True)
class Area:
    offset: int
    snapshot: Callable[[], Words]

    def words_at(self, address: int, count: int) -> Words | None:
        """None unless all of them lie in this area."""
        first = address - self.offset
        words = self.snapshot()[first : first + count]
        return words if first >= 0 and len(words) == count else None


class Registers:
    def __init__(
        self, read_only: Area, writable: Area, write: Callable[[Guest, int, Sequence[int]], bool]
    ) -> None:
        """`write` returns False to refuse the client. Calls to it are serialized."""
        self._read_only, self._writable, self._write = read_only, writable, write
        self._writing = threading.Lock()

    def answer(self, request: ModbusPdu, guest: Guest) -> ModbusPdu:
        if request.isError():  # pymodbus has turned an impossible request into its refusal.
            return request
        if request.function_code in _READS:
            return self._reply(request, guest)
        if request.function_code not in WRITES:
            return request.respondExp(ExcCodes.ILLEGAL_FUNCTION)
        # A write that also reads is refused whole if the read would be.
        if self._words_at(request.address, request.count) is None:
            return request.respondExp(ExcCodes.ILLEGAL_ADDRESS)
        with self._writing:  # A masked write reads first.
            return self._reply(request, guest)

    def _reply(self, request: ModbusPdu, guest: Guest) -> ModbusPdu:
        # Nothing in it ever waits, so it needs no event loop, and no turn of one.
        try:
            request.build_response(self._get, partial(self._set, guest)).send(None)
        except StopIteration as finished:
            reply: ModbusPdu = finished.value
        return reply

    def _words_at(self, address: int, count: int) -> Words | None:
        return self._read_only.words_at(address, count) or self._writable.words_at(address, count)

    async def _get(self, _unit: int, _code: int, address: int, count: int) -> list[int] | ExcCodes:
        words = self._words_at(address, count)
        return ExcCodes.ILLEGAL_ADDRESS if words is None else list(words)

    async def _set(
        self, guest: Guest, _unit: int, _code: int, address: int, words: Sequence[int]
    ) -> ExcCodes | None:
        if self._writable.words_at(address, len(words)) is None:
            return ExcCodes.ILLEGAL_ADDRESS
        is_accepted = self._write(guest, address - self._writable.offset, words)
        return None if is_accepted else ExcCodes.DEVICE_BUSY
