"""The two blocks as OPC UA variables: one array each, and one variable for each signal."""

import asyncio
from datetime import UTC
from functools import cache

from asyncua import Server, ua

from station.plc.exchange import Exchange
from station.plc.signals import Block, PlcBlock, Signal, StationBlock, WordOrder, Words, overwritten
from station.plc.transports.write_order import ordered_writes

NAMESPACE = "urn:vision-station"
NAMESPACE_INDEX = 2
ARRAY = "Block"
_OWNERS: dict[type[Block], str] = {PlcBlock: "Plc", StationBlock: "Station"}
_parsed = cache(ua.NodeId.from_string)


def node_id(block: type[Block], name: str = ARRAY) -> ua.NodeId:
    return _parsed(f"ns={NAMESPACE_INDEX};s={_OWNERS[block]}.{name}".rstrip("."))


def array_of(words: Words) -> ua.Variant:
    return ua.Variant(list(words), ua.VariantType.UInt16)


def type_of(signal: Signal) -> ua.VariantType:
    if signal.bit is not None:
        return ua.VariantType.Boolean
    return ua.VariantType.UInt32 if signal.words == 2 else ua.VariantType.UInt16


class BlockNodes:
    def __init__(self, server: Server, exchange: Exchange, order: WordOrder) -> None:
        self._server, self._exchange, self._order = server, exchange, order
        self._shown = {block: block().to_words() for block in _OWNERS}
        self._refreshing = asyncio.Lock()

    async def create(self) -> None:
        await self._server.register_namespace(NAMESPACE)
        for block, owner in _OWNERS.items():
            folder = await self._server.nodes.objects.add_object_with_id(
                node_id(block, ""), ua.QualifiedName(owner, NAMESPACE_INDEX)
            )
            values = {ARRAY: array_of(self._shown[block])}
            for signal in block.signals():
                values[signal.name] = ua.Variant(
                    getattr(block(), signal.attribute), type_of(signal)
                )
            for name, value in values.items():
                browse_name = ua.QualifiedName(name, NAMESPACE_INDEX)
                variable = await folder.add_variable_with_id(
                    node_id(block, name), browse_name, value
                )
                await variable.set_writable(block is PlcBlock)
            array = self._server.get_node(node_id(block))
            await array.write_value_rank(ua.ValueRank.OneDimension)
            await array.write_array_dimensions([block.WORDS])  # type: ignore[arg-type]

    async def refresh(self) -> None:
        """Bring the variables up to date. A subscriber gets data before the bit that vouches."""
        async with self._refreshing:
            plc_words, station_words = self._exchange.plc_words, self._exchange.station_words
            if plc_words != self._shown[PlcBlock]:
                await self._show_signals(PlcBlock, plc_words)
                await self._show(node_id(PlcBlock), array_of(plc_words))
            if station_words != self._shown[StationBlock]:
                for first, words in ordered_writes(self._shown[StationBlock], station_words):
                    step = overwritten(self._shown[StationBlock], first, words)
                    await self._show_signals(StationBlock, step)
                await self._show(node_id(StationBlock), array_of(station_words))

    async def _show_signals(self, block: type[Block], words: Words) -> None:
        old, self._shown[block] = self._shown[block], words
        before, after = (vars(block.from_words(own, self._order)) for own in (old, words))
        changed = [it for it in block.signals() if before[it.attribute] != after[it.attribute]]
        # Pass and Fail share a word with ResultValid, which goes first to fall and last to rise.
        for signal in sorted(changed, key=lambda it: _turn(it, after[it.attribute])):
            value = ua.Variant(after[signal.attribute], type_of(signal))
            await self._show(node_id(block, signal.name), value)

    async def _show(self, node: ua.NodeId, value: ua.Variant) -> None:
        stamped = ua.DataValue(value, SourceTimestamp=ua.DateTime.now(UTC))
        await self._server.write_attribute_value(node, stamped)


def _turn(signal: Signal, value: int) -> int:
    return 0 if signal.attribute != "result_valid" else 1 if value else -1
