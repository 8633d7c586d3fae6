"""A PLC's Modbus client, and a PLC's Modbus server."""

from collections.abc import Sequence

from station.plc.signals import PlcBlock, StationBlock, Words, overwritten
from station.plc.transports.endpoints import ModbusClientEndpoint, ModbusServerEndpoint
from station.plc.transports.modbus_client import ModbusMemory
from station.plc.transports.modbus_registers import Area, Registers
from station.plc.transports.modbus_server import ModbusServer
from station.plc.transports.serving import Guest, GuestList
from station.plc.transports.transport import LinkError


class ClientPort:
    def __init__(self, station: ModbusServerEndpoint) -> None:
        self._endpoint = ModbusClientEndpoint(**station.model_dump(exclude={"allow"}))
        self._memory: ModbusMemory | None = None

    def exchange(self, plc_words: Words | None) -> Words:
        try:
            self._memory = self._memory or ModbusMemory(self._endpoint)
            if plc_words is None:
                return self._memory.read(StationBlock)
            return self._memory.write_plc_and_read_station(plc_words)
        except LinkError:
            self.close()
            raise

    def close(self) -> None:
        if self._memory is not None:
            self._memory.close()
        self._memory = None


class ServingPort:
    def __init__(self, endpoint: ModbusClientEndpoint) -> None:
        self._place = endpoint.place
        self._plc_words, self._station_words = PlcBlock().to_words(), StationBlock().to_words()
        self._problem: str | None = None
        registers = Registers(
            read_only=Area(endpoint.plc_offset, lambda: self._plc_words),
            writable=Area(endpoint.station_offset, lambda: self._station_words),
            write=self._store,
        )
        self._server = ModbusServer(endpoint, registers, GuestList(self._note))

    def exchange(self, plc_words: Words | None) -> Words:
        if plc_words is not None:
            self._plc_words = plc_words
        if not self._server.guests.is_anyone_served():
            raise LinkError(self._problem or f"No station polls {self._place}. Start it.")
        return self._station_words

    def close(self) -> None:
        self._server.close()

    def _store(self, _guest: Guest, first_word: int, words: Sequence[int]) -> bool:
        self._station_words = overwritten(self._station_words, first_word, words)
        return True

    def _note(self, problem: str | None) -> None:
        self._problem = problem
