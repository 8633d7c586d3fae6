"""What a client writes. One request is one write to the PLC's block, or is refused whole."""

from contextvars import ContextVar
from typing import Any, override

from asyncua import ua
from asyncua.crypto.permission_rules import User, UserRole
from asyncua.server.address_space import AddressSpace, AttributeService

from station.plc.exchange import Exchange
from station.plc.signals import PlcBlock, WordOrder, Words
from station.plc.transports.opcua.nodes import node_id, type_of
from station.plc.transports.ownership import HEARTBEAT_WORD, BlockOwnership
from station.plc.transports.serving import Guest, GuestList

current_guest = ContextVar[Guest]("current_guest")
"""The connection whose request is being processed. asyncua passes only the user to `write`."""
_SERVER_ITSELF = User(role=UserRole.Admin)


class PlcWrites(AttributeService):
    def __init__(
        self, space: AddressSpace, exchange: Exchange, order: WordOrder, guests: GuestList
    ) -> None:
        super().__init__(space)
        self._exchange, self._order = exchange, order
        self._guests, self._ownership = guests, BlockOwnership(guests)
        self._plc_signals = {node_id(PlcBlock, it.name): it for it in PlcBlock.signals()}

    @override
    async def write(
        self, params: ua.WriteParameters, user: User = _SERVER_ITSELF
    ) -> list[ua.StatusCode]:
        if user.role == UserRole.Admin:
            return await super().write(params, user)
        refusals = [self._refusal_of(item) for item in params.NodesToWrite]
        if any(refusals):
            # Trigger must not go through without the PartId that came with it.
            abandoned = ua.StatusCodes.BadOperationAbandoned
            return [ua.StatusCode(ua.UInt32(code or abandoned)) for code in refusals]
        words, touched = self._merge_items(params.NodesToWrite)
        changes_heartbeat = words[HEARTBEAT_WORD] != self._exchange.plc_words[HEARTBEAT_WORD]
        if touched:
            if not self._ownership.authorize_write(current_guest.get(), touched, changes_heartbeat):
                return [ua.StatusCode(ua.UInt32(ua.StatusCodes.BadLocked)) for _ in refusals]
            self._apply(words, touched)
            self._guests.note_write(current_guest.get())
        return [ua.StatusCode() for _ in refusals]

    def _refusal_of(self, item: ua.WriteValue) -> int | None:
        if denial := self._write_denial(item):
            return denial
        signal, value = self._plc_signals.get(item.NodeId), item.Value.Value
        if signal is None and item.NodeId != node_id(PlcBlock):
            return ua.StatusCodes.BadNotWritable
        if item.IndexRange or (item.Value.StatusCode and not item.Value.StatusCode.is_good()):
            return ua.StatusCodes.BadWriteNotSupported
        wanted = type_of(signal) if signal else ua.VariantType.UInt16
        if value is None or value.VariantType != wanted:
            return ua.StatusCodes.BadTypeMismatch
        fits = isinstance(value.Value, int) if signal else _is_plc_block(value.Value)
        return None if fits else ua.StatusCodes.BadTypeMismatch

    def _merge_items(self, items: list[ua.WriteValue]) -> tuple[Words, set[int]]:
        """Return the PLC block with `items` applied, and the indices of the words they address."""
        words, touched = self._exchange.plc_words, set[int]()
        for item in items:
            assert item.Value.Value is not None
            value = item.Value.Value.Value
            if signal := self._plc_signals.get(item.NodeId):
                block = PlcBlock.from_words(words, self._order)
                words = block.with_signals({signal.attribute: value}).to_words(self._order)
                touched.update(range(signal.word, signal.word + signal.words))
            else:
                words, touched = tuple(value), set(range(PlcBlock.WORDS))
        return words, touched

    def _apply(self, words: Words, touched: set[int]) -> None:
        # The handshake must not be told that it has seen command bits that nobody wrote.
        command = PlcBlock.COMMAND_WORD
        spans = [range(command), range(command + 1, PlcBlock.WORDS)]
        for span in [range(PlcBlock.WORDS)] if command in touched else spans:
            if touched.intersection(span):
                self._exchange.write(span.start, words[span.start : span.stop])


def _is_plc_block(value: Any) -> bool:
    is_list = isinstance(value, list) and len(value) == PlcBlock.WORDS
    return is_list and all(isinstance(word, int) for word in value)
