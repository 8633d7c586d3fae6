"""One coil's way past the camera, whatever tells of it."""

from abc import ABC, abstractmethod
from collections import deque
from typing import NamedTuple, Protocol

from station.strip.settings import StripSettings
from station.strip.web_view import Shot

JITTER_S = 0.01
"""How far the moment that a frame arrives may stray from its usual delay."""
OVERRUN_S = 0.3
"""For this long after a coil's end, its tail may still be in the picture."""
SILENCE_S = 2.0
FELL_SILENT = "the PLC fell silent"


class Reading(NamedTuple):
    """What the PLC says of the line. Without one, what Start and Stop do."""

    time_s: float
    number: int
    position_mm: int
    running: bool
    from_plc: bool = True


class Place(NamedTuple):
    position_mm: float
    doubt_mm: float
    """How far it may be out."""


class Passage(ABC):
    def __init__(self, first: Reading) -> None:
        self.number, self.began_s = first.number, first.time_s
        self.ended_s: float | None = None
        self.end_seen = False
        """Otherwise more of the coil may have gone by than anybody knows."""
        self.doubt: str | None = None
        """Why its map cannot be trusted, even without a gap."""

    def was_passing(self, time_s: float) -> bool:
        return self.began_s <= time_s and (self.ended_s is None or time_s <= self.ended_s)

    @abstractmethod
    def place(self, shot: Shot, settings: StripSettings, view_mm: float) -> Place | None:
        """None for a frame that is not of this coil, or whose place is unknown."""

    @abstractmethod
    def passed_mm(self, time_s: float, settings: StripSettings) -> float:
        """How much of the coil had come by then, at the least."""

    @abstractmethod
    def length_mm(self, settings: StripSettings) -> float:
        """All that has come, which after the end is the coil's length."""


class Line(Protocol):
    passages: deque[Passage]
    """Oldest first. Whoever has finished with one takes it out."""

    def hear(self, reading: Reading) -> None:
        """In the order of their times."""
