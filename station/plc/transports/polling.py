"""The loop of every client transport, for which both blocks lie in the PLC's memory."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Protocol

from station.plc.exchange import Exchange
from station.plc.signals import Block, PlcBlock, StationBlock, Words
from station.plc.transports.endpoints import ClientEndpoint
from station.plc.transports.transport import CLOSE_WITHIN_S, LinkError
from station.plc.transports.write_order import ordered_writes

READ_BACK_S = 0.2
FIRST_RETRY_S, LONGEST_RETRY_S = 0.05, 1.0


class PlcMemory(Protocol):
    """One connection to a PLC. Making and using it raise LinkError, after which it is closed."""

    def read(self, block: type[Block]) -> Words: ...

    def write(self, first_word: int, words: Words) -> None:
        """Into the station's block, in one request."""

    def close(self) -> None:
        """Never raises."""


@contextmanager
def as_link_error(explain: Callable[[Exception], str]) -> Iterator[None]:
    """A garbled reply makes these libraries raise anything, from IndexError to struct.error."""
    try:
        yield
    except LinkError:
        raise
    except Exception as error:
        raise LinkError(explain(error)) from error


class Poller:
    def __init__(
        self, endpoint: ClientEndpoint, exchange: Exchange, connect: Callable[[], PlcMemory]
    ) -> None:
        self.url = endpoint.url
        self._exchange, self._connect = exchange, connect
        self._poll_s = endpoint.poll_ms / 1000
        self._retry_s = FIRST_RETRY_S
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="plc-client", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join(CLOSE_WITHIN_S)

    def _run(self) -> None:
        while not self._stopping.is_set():
            self._exchange.update_transport_heartbeat()
            # A new connection after any error: a late reply would be taken for the next one.
            try:
                with closing(self._connect()) as memory:
                    self._poll(memory)
            except LinkError as error:
                self._exchange.problem = str(error)
                self._stopping.wait(self._retry_s)
                self._retry_s = min(2 * self._retry_s, LONGEST_RETRY_S)

    def _poll(self, memory: PlcMemory) -> None:
        held, read_back_s = memory.read(StationBlock), time.perf_counter()
        read_s = -math.inf
        while not self._stopping.is_set():
            self._exchange.update_transport_heartbeat()
            # A result goes ahead of a read, but for one more period at most.
            has_news = self._exchange.station_words != held
            if time.perf_counter() - read_s >= self._poll_s * (2 if has_news else 1):
                self._read_plc_block(memory)
                read_s = time.perf_counter()
            held = self._write_changes(memory, held)
            self._exchange.problem, self._retry_s = None, FIRST_RETRY_S
            if time.perf_counter() - read_back_s > READ_BACK_S:
                # A PLC can lose its memory and keep the connection.
                held, read_back_s = memory.read(StationBlock), time.perf_counter()
            self._exchange.wait_for_news(held, read_s + self._poll_s - time.perf_counter())
        self._write_changes(memory, held)

    def _read_plc_block(self, memory: PlcMemory) -> None:
        words = memory.read(PlcBlock)
        if words[PlcBlock.COMMAND_WORD] != self._exchange.plc_words[PlcBlock.COMMAND_WORD]:
            # The read may have met the PLC's scan halfway: after Trigger, but before PartId.
            words = memory.read(PlcBlock)
        if not self._stopping.is_set():
            self._exchange.write(0, words)

    def _write_changes(self, memory: PlcMemory, held: Words) -> Words:
        wanted = self._exchange.station_words
        for first_word, words in ordered_writes(held, wanted):
            memory.write(first_word, words)
        return wanted
