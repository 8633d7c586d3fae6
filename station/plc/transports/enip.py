"""An EtherNet/IP client for Logix controllers. Each block is a tag: an array of INT."""

from contextlib import suppress
from typing import Any

from pylogix import PLC
from pylogix.lgx_comm import Connection

from station.plc.signals import Block, PlcBlock, StationBlock, Words
from station.plc.transports.endpoints import EnipEndpoint
from station.plc.transports.polling import as_link_error
from station.plc.transports.transport import LinkError, reason_for

_INT = 0xC3
_LINK_STATUSES = ("Connection failure", "Connection lost")
_HEADER_BYTES = 24


class _Connection(Connection):  # type: ignore[misc]
    def receive_data(self) -> bytes | None:
        """pylogix's own spins for ever if the PLC hangs up halfway through a reply."""
        data = bytearray()
        with suppress(OSError):
            while chunk := self.Socket.recv(4096):
                data += chunk
                if len(data) >= _HEADER_BYTES + int.from_bytes(data[2:4], "little"):
                    return bytes(data)
        return None


class EnipMemory:
    def __init__(self, endpoint: EnipEndpoint) -> None:
        self._endpoint = endpoint
        timeout_s = endpoint.timeout_ms / 1000
        self._plc = PLC(endpoint.host, endpoint.slot, timeout_s, endpoint.micro800, endpoint.port)
        self._plc.conn = _Connection(self._plc)
        with as_link_error(self._explain):
            connected, reason = self._plc.conn.connect()
            if not connected:
                self.close()
                raise reason if isinstance(reason, OSError) else ConnectionError(reason)

    def read(self, block: type[Block]) -> Words:
        tag = self._tag_of(block)
        with as_link_error(self._explain):
            values = self._checked(self._plc.Read(f"{tag}[0]", block.WORDS), block)
            if self._plc.KnownTags[tag][0] != _INT or len(values) != block.WORDS:
                raise self._refusal(block, "it has another type")
            return tuple(value & 0xFFFF for value in values)

    def write(self, first_word: int, words: Words) -> None:
        signed = [(word ^ 0x8000) - 0x8000 for word in words]
        with as_link_error(self._explain):
            reply = self._plc.Write(f"{self._tag_of(StationBlock)}[{first_word}]", signed)
            self._checked(reply, StationBlock)

    def close(self) -> None:
        self._plc.Close()

    def _tag_of(self, block: type[Block]) -> str:
        return self._endpoint.plc_tag if block is PlcBlock else self._endpoint.station_tag

    def _checked(self, reply: Any, block: type[Block]) -> Any:
        """pylogix returns a status, and does not raise."""
        if reply.Status in _LINK_STATUSES:
            raise ConnectionError(reply.Status)
        if reply.Status != "Success":
            raise self._refusal(block, reply.Status)
        return reply.Value

    def _refusal(self, block: type[Block], reason: str) -> LinkError:
        return LinkError(
            f"{self._endpoint.place} refuses the tag {self._tag_of(block)} ({reason}). Make it an "
            f"INT[{block.WORDS}] in the controller's scope, with External Access Read/Write."
        )

    def _explain(self, error: Exception) -> str:
        return (
            f"No EtherNet/IP link to {self._endpoint.place}, slot {self._endpoint.slot} "
            f"({reason_for(error)}). Check the address, the cable and the controller's slot."
        )
