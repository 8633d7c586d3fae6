"""The thin shell round the handshake: a lock, a clock and a transport."""

import logging
import random
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from calibration.errors import UserError
from station.plc.exchange import Exchange
from station.plc.handshake import PLC_SILENCE_S, Handshake, Health, PassResolution, Request
from station.plc.results import Answer
from station.plc.settings import PlcSettings
from station.plc.signals import IDLE_STATION, MAX_COUNT, PlcBlock, StationBlock, Words
from station.plc.transports.selection import open_transport
from station.triggers import Trigger

NEVER_FORCED = ("heartbeat", "boot_id", "online", "simulated", "map_version", "test_pattern")
"""So that a PLC can always tell that it is being tested."""
_STOPPED = "Pass withdrawn: the station shut down before ResultAck"
_TICK_S = 0.02
_TRACED_CHANGES = 200
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class LinkStatus:
    url: str
    plc: PlcBlock = field(default_factory=PlcBlock)
    station: StationBlock = field(default_factory=StationBlock)
    connected: bool = False
    problem: str | None = None
    missed_triggers: int = 0
    forced: Mapping[str, int] | None = None
    """None outside the test mode."""
    interruption_count: int = 0


@dataclass(frozen=True, slots=True)
class Change:
    time_s: float
    plc: PlcBlock
    station: StationBlock


class PlcLink:
    """Any thread may call it. The callbacks run under its lock, and must not call it back."""

    def __init__(
        self,
        settings: PlcSettings,
        deadline_s: float,
        health: Callable[[], Health],
        on_request: Callable[[Request], None],
        on_continuous: Callable[[bool], None],
        ladle_signals: Callable[[PlcBlock | None], Mapping[str, Any]],
    ) -> None:
        """`ladle_signals` gets None while the PLC's words cannot be relied on."""
        self._ladle_signals = ladle_signals
        self._settings, self._health = settings, health
        self._on_request, self._on_continuous = on_request, on_continuous
        self._handshake = Handshake(deadline_s, settings.buffered, random.randint(1, MAX_COUNT))
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._exchange = Exchange(self._received)
        self._trace: deque[Change] = deque(maxlen=_TRACED_CHANGES)
        self._bits = (0, 0)
        self._forced: dict[str, int] | None = None
        self._opened_s = self._stepped_s = time.perf_counter()
        self._thread = threading.Thread(target=self._tick, name="plc", daemon=True)
        self._teardown: Callable[[], None] = lambda: None
        self.status = LinkStatus(settings.url or "")
        self.on_heard: Callable[[PlcBlock, float], None] = lambda plc, time_s: None
        """Given each block from a PLC that is alive, with the moment that it came."""

    @property
    def transport_alive_s(self) -> float:
        """When the transport's loop last ran, on the monotonic clock."""
        return self._exchange.transport_alive_s

    def open(self) -> None:
        transport = open_transport(self._settings, self._exchange)
        with self._lock:
            self.status = replace(self.status, url=transport.url)
        self._teardown, self._opened_s = transport.close, time.perf_counter()
        self._thread.start()
        _log.info("PLC link: %s", transport.url)

    def close(self) -> None:
        with self._step():  # the PLC's last sight of the station says that it is not Online
            self._closing.set()
            self._handshake.withdraw_passes(_STOPPED)
        self._teardown()

    def withdraw_passes(self) -> None:
        """Call it before Online falls for good: a PLC accepts no Pass after that."""
        with self._step():
            self._handshake.withdraw_passes(_STOPPED)

    def take_pass_resolutions(self) -> Iterator[PassResolution]:
        """Yield each resolution once. Takes no lock."""
        with suppress(IndexError):
            while self._handshake.pass_resolutions:
                yield self._handshake.pass_resolutions.popleft()

    def acquired(self, trigger: Trigger | None) -> Trigger | None:
        with self._step() as now_s:
            return self._handshake.acquired(trigger, now_s)

    def judged(self, trigger: Trigger, answer: Answer, frames: int = 1) -> bool:
        with self._step() as now_s:
            return (
                self._handshake.judged(trigger, answer, now_s, frames)
                and not self._closing.is_set()
            )

    def refresh(self) -> None:
        """Publish now what the next tick would."""
        with self._step():
            pass

    def recipe_finished(self, loaded: bool) -> None:
        with self._step():
            self._handshake.recipe_finished(loaded)

    def wait_for_acknowledgement(self, timeout_s: float, meanwhile: Callable[[], None]) -> None:
        """Give the PLC time to take the last results."""
        until_s, handshake = time.perf_counter() + timeout_s, self._handshake
        while handshake.plc_alive and not handshake.all_acknowledged:
            if time.perf_counter() > until_s or self._closing.wait(_TICK_S / 4):
                return
            meanwhile()

    def force(self, signals: Mapping[str, int] | None) -> None:
        """Enter the test mode with these outputs forced, or with None leave it."""
        places = {signal.attribute: signal for signal in StationBlock.signals()}
        for name, value in (signals or {}).items():
            if name not in places or name in NEVER_FORCED:
                raise UserError(f"{name} cannot be forced")
            limit = 1 if places[name].bit is not None else 2 ** (16 * places[name].words) - 1
            if not 0 <= value <= limit:
                raise UserError(f"{places[name].name} takes 0 to {limit}")
        with self._step():
            self._forced = None if signals is None else dict(signals)

    def trace(self) -> tuple[Change, ...]:
        """The last changes of the handshake's bits, oldest first."""
        with self._lock:
            return tuple(self._trace)

    def _tick(self) -> None:
        while not self._closing.wait(_TICK_S):
            if time.perf_counter() - self._stepped_s > _TICK_S / 2:
                self.refresh()

    def _received(self, words: Words, has_commands: bool) -> None:
        came_s, plc = time.perf_counter(), PlcBlock.from_words(words, self._settings.word_order)
        handshake = self._handshake
        # Most polls find the block as it was, and a step for each would hold up inspection.
        is_repeat = has_commands and vars(plc) == vars(handshake.plc)
        if is_repeat and came_s - self._stepped_s < _TICK_S:
            with self._lock:
                handshake.note_levels()
        else:
            with self._step() as now_s:
                handshake.receive(plc, has_commands, now_s)
        if handshake.plc_alive:
            self.on_heard(plc, came_s)

    @contextmanager
    def _step(self) -> Iterator[float]:
        with self._lock:
            handshake, now_s = self._handshake, time.perf_counter()
            was_continuous, health = handshake.continuous, self._health()
            if self._forced is not None:
                health = replace(health, online=False)
            self._stepped_s = now_s
            handshake.advance(health, now_s)
            if self._exchange.problem:
                handshake.forget_levels()
            yield now_s
            while handshake.requests:
                self._on_request(handshake.requests.popleft())
            if handshake.continuous != was_continuous:
                self._on_continuous(handshake.continuous)
            self._publish(now_s)

    def _publish(self, now_s: float) -> None:
        handshake, output = self._handshake, self._handshake.output()
        known = PlcBlock.LADLE_WORD in self._exchange.written and not self._exchange.problem
        if ladle := self._ladle_signals(handshake.plc if handshake.plc_alive and known else None):
            output = output.with_signals(ladle)
        if self._closing.is_set():
            output = IDLE_STATION
        elif self._forced is not None:
            output = output.with_signals(self._forced | {"online": False})
        if vars(output) != vars(self.status.station):
            self._exchange.publish(output.to_words(self._settings.word_order))
        status_word = self._exchange.station_words[StationBlock.STATUS_WORD]
        bits = (self._exchange.plc_words[PlcBlock.COMMAND_WORD], status_word)
        if bits != self._bits:
            self._bits = bits
            self._trace.append(Change(now_s, handshake.plc, output))
        problem = None
        if not handshake.plc_alive and now_s - self._opened_s > PLC_SILENCE_S:
            silent = f"PlcHeartbeat stands still on {self.status.url}. Check the cable and the PLC"
            problem = self._exchange.problem or silent
        self.status = LinkStatus(
            self.status.url,
            handshake.plc,
            output,
            handshake.plc_alive,
            problem,
            handshake.missed_triggers,
            self._forced,
            handshake.interruption_count,
        )
