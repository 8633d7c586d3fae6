"""Where a transport and the handshake meet: the two blocks, safe to use from any thread."""

import threading
import time
from collections.abc import Callable, Sequence

from station.plc.signals import PlcBlock, StationBlock, Words, overwritten


class Exchange:
    def __init__(self, on_written: Callable[[Words, bool], None]) -> None:
        """`on_written` gets the PLC's whole block, and whether its command bits were just written.

        It is quick, and has published its answer by the time that it returns.
        """
        self._on_written = on_written
        self._writing, self._changed = threading.Lock(), threading.Condition()
        self.plc_words: Words = (0,) * PlcBlock.WORDS
        self.station_words: Words = (0,) * StationBlock.WORDS
        """Replaced whole, so one read of it is one snapshot."""
        self.written: set[int] = set()
        """The PLC's words that are more than the zeros that they started as."""
        self.problem: str | None = None
        """Set by a transport: why it cannot reach the PLC now, with the fix. None while it can."""
        self.transport_alive_s = time.monotonic()
        """When the transport's loop last ran, whether or not a PLC is connected."""

    def update_transport_heartbeat(self) -> None:
        self.transport_alive_s = time.monotonic()

    def write(self, first_word: int, words: Sequence[int]) -> None:
        """What the PLC wrote, or what was read from it. It must lie within the PLC's block."""
        end = first_word + len(words)
        assert 0 <= first_word < end <= PlcBlock.WORDS
        with self._writing:
            self.plc_words = overwritten(self.plc_words, first_word, words)
            self.written.update(range(first_word, end))
            self._on_written(self.plc_words, first_word <= PlcBlock.COMMAND_WORD < end)

    def publish(self, words: Words) -> None:
        with self._changed:
            if words != self.station_words:
                self.station_words = words
                self._changed.notify_all()

    def wait_for_news(self, known: Words, timeout_s: float) -> Words:
        """The station's block, as soon as it differs from `known` or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: self.station_words != known, timeout_s)
            return self.station_words
