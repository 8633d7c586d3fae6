"""A Siemens S7 client. Both blocks lie in one data block."""

import struct

from snap7 import Client
from snap7.error import S7ProtocolError

from station.plc.signals import Block, PlcBlock, StationBlock, Words
from station.plc.transports.endpoints import S7Endpoint
from station.plc.transports.polling import as_link_error
from station.plc.transports.transport import reason_for, silence_library


class S7Memory:
    def __init__(self, endpoint: S7Endpoint) -> None:
        silence_library("snap7")
        self._endpoint = endpoint
        self._client = Client()
        with as_link_error(self._explain):
            self._client.connect(endpoint.host, endpoint.rack, endpoint.slot, endpoint.port)
        # Its RecvTimeout parameter has no effect.
        assert self._client.connection is not None
        assert self._client.connection.socket is not None
        self._client.connection.socket.settimeout(endpoint.timeout_ms / 1000)

    def read(self, block: type[Block]) -> Words:
        start = self._endpoint.offset_of(block)
        with as_link_error(self._explain):
            content = self._client.db_read(self._endpoint.db, start, 2 * block.WORDS)
            return struct.unpack(f">{block.WORDS}H", content)

    def write(self, first_word: int, words: Words) -> None:
        start = self._endpoint.offset_of(StationBlock, first_word)
        content = bytearray(struct.pack(f">{len(words)}H", *words))
        with as_link_error(self._explain):
            self._client.db_write(self._endpoint.db, start, content)

    def close(self) -> None:
        self._client.disconnect()

    def _explain(self, error: Exception) -> str:
        endpoint = self._endpoint
        if not isinstance(error, S7ProtocolError):
            return (
                f"No S7 link to {endpoint.place}, rack {endpoint.rack}, slot {endpoint.slot} "
                f"({reason_for(error)}). Check the address and the cable. The CPU is usually in "
                "slot 1 of an S7-1200 or 1500, and in slot 2 of an S7-300."
            )
        size = max(endpoint.offset_of(block, block.WORDS) for block in (PlcBlock, StationBlock))
        return (
            f"{endpoint.place} refuses DB{endpoint.db} ({reason_for(error)}). Permit PUT/GET "
            "access in the CPU's protection settings, turn off the DB's optimized block access, "
            f"and check that the DB is loaded and at least {size} bytes long."
        )
