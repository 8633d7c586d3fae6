"""A Modbus TCP client: of the PLC for the station, and of the station for the simulator."""

import socket

from pymodbus.client import ModbusTcpClient
from pymodbus.constants import ExcCodes
from pymodbus.pdu import ModbusPdu, PDUexception

from station.plc.signals import FIRST_HOLDING_NUMBER, Block, StationBlock, Words
from station.plc.transports.endpoints import ModbusClientEndpoint
from station.plc.transports.polling import as_link_error
from station.plc.transports.transport import LinkError, reason_for, silence_library


class _DirectClient(ModbusTcpClient):
    # Otherwise each request crosses to a thread of pymodbus's and back, and waits for the GIL.
    _run_async = False


class ModbusMemory:
    def __init__(self, endpoint: ModbusClientEndpoint) -> None:
        silence_library("pymodbus")
        self._endpoint = endpoint
        address, timeout_s = (endpoint.reachable_host, endpoint.port), endpoint.timeout_ms / 1000
        self._client = _DirectClient(address[0], port=address[1], timeout=timeout_s, retries=0)
        # Not its own connect(), which keeps the reason for a failure to itself.
        with as_link_error(self._explain):
            self._client.socket = socket.create_connection(address, timeout_s)

    def read(self, block: type[Block]) -> Words:
        with as_link_error(self._explain):
            reply = self._client.read_holding_registers(
                self._endpoint.offset_of(block), count=block.WORDS, device_id=self._endpoint.unit
            )
        return self._words_of(reply, block)

    def write(self, first_word: int, words: Words) -> None:
        address = self._endpoint.offset_of(StationBlock, first_word)
        with as_link_error(self._explain):
            reply = self._client.write_registers(address, [*words], device_id=self._endpoint.unit)
        self._check(reply, StationBlock)

    def write_plc_and_read_station(self, plc_words: Words) -> Words:
        with as_link_error(self._explain):
            reply = self._client.readwrite_registers(
                read_address=self._endpoint.station_offset,
                read_count=StationBlock.WORDS,
                write_address=self._endpoint.plc_offset,
                values=[*plc_words],
                device_id=self._endpoint.unit,
            )
        return self._words_of(reply, StationBlock)

    def close(self) -> None:
        self._client.close()

    def _words_of(self, reply: ModbusPdu, block: type[Block]) -> Words:
        self._check(reply, block)
        if len(reply.registers) != block.WORDS:
            raise LinkError(f"{self._endpoint.place} answers with the wrong number of registers.")
        return tuple(reply.registers)

    def _check(self, reply: ModbusPdu, block: type[Block]) -> None:
        if isinstance(reply, PDUexception):
            endpoint = self._endpoint
            if reply.exception_code == ExcCodes.DEVICE_BUSY:
                raise LinkError(
                    f"{endpoint.place} is busy (exception 6). Check that no other client writes "
                    "the same registers."
                )
            first, last = endpoint.offset_of(block), endpoint.offset_of(block, block.WORDS - 1)
            raise LinkError(
                f"{endpoint.place} refuses holding registers {first} to {last} "
                f"({FIRST_HOLDING_NUMBER + first} to {FIRST_HOLDING_NUMBER + last}) of unit "
                f"{endpoint.unit}, with exception {reply.exception_code}. Check `plc_offset`, "
                "`station_offset` and `unit` against its Modbus server."
            )

    def _explain(self, error: Exception) -> str:
        reason = reason_for(error) if isinstance(error, OSError) else "no valid answer"
        return (
            f"No Modbus link to {self._endpoint.place} ({reason}). Check the address and the "
            "cable, and that the server there runs and lets this PC in."
        )
