"""Where the web was when a frame was taken, by the recipe's speed and the time that it has run."""

from bisect import bisect_right
from collections import deque
from statistics import median

from station.strip.passage import (
    FELL_SILENT,
    JITTER_S,
    OVERRUN_S,
    SILENCE_S,
    Passage,
    Place,
    Reading,
)
from station.strip.settings import StripSettings
from station.strip.web_view import Shot

_CAMERA_PATIENCE_S = 1.0
"""A coil runs from its first frame to its last, unless the camera kept it waiting for longer."""
_PROMPT_S, _LATE_PAUSES, _KEPT_PAUSES = 0.1, 3, 25


class TimedPassage(Passage):
    def __init__(self, first: Reading, start_seen: bool, follows_on: bool) -> None:
        super().__init__(first)
        self.start_seen = start_seen
        self._switches = [(first.time_s, 0.0, first.running)]
        """When, how long it had run by then, and whether it runs from then on."""
        self._heard_s, self._runs_on = first.time_s, False
        self._origin_mm: float | None = 0.0 if follows_on else None
        self._first_played_s: float | None = None
        self._last_run_s = self._last_mm = 0.0

    @property
    def running(self) -> bool:
        return self._switches[-1][2]

    def hear(self, reading: Reading) -> None:
        self._heard_s = reading.time_s
        if reading.running != self.running:
            self._switches.append((reading.time_s, self._run_s(reading.time_s), reading.running))

    def end(self, reading: Reading, seen: bool) -> "TimedPassage":
        """Returns the next."""
        self.ended_s, self.end_seen = reading.time_s, seen
        self._runs_on = self.running and reading.running
        return TimedPassage(reading, seen, self._runs_on)

    def place(self, shot: Shot, settings: StripSettings, view_mm: float) -> Place | None:
        overrun_s = OVERRUN_S if self._runs_on and shot.played_s is None else 0
        ended = self.ended_s is not None and shot.time_s > self.ended_s + overrun_s
        speed_mm_s, run_s = _speed_mm_s(settings), self._run_s(shot.time_s)
        if ended:
            return None
        if not run_s:
            return Place(0, 0)
        if shot.played_s is not None:
            if self._first_played_s is None:
                self._first_played_s = shot.played_s
            self._last_mm = view_mm + speed_mm_s * (shot.played_s - self._first_played_s)
            return Place(self._last_mm, 0)
        if self._origin_mm is None:
            self._origin_mm = view_mm - (speed_mm_s * run_s if run_s < _CAMERA_PATIENCE_S else 0)
        self._last_run_s, self._last_mm = run_s, self._origin_mm + speed_mm_s * run_s
        return Place(self._last_mm, speed_mm_s * JITTER_S)

    def passed_mm(self, time_s: float, settings: StripSettings) -> float:
        run_s = self._run_s(min(time_s, self.ended_s or time_s))
        if self._first_played_s is not None or run_s - self._last_run_s < _CAMERA_PATIENCE_S:
            return 0
        return (self._origin_mm or 0) + _speed_mm_s(settings) * run_s

    def length_mm(self, settings: StripSettings) -> float:
        until_s = self.ended_s or self._heard_s
        if self._runs_on and self._first_played_s is None:
            return (self._origin_mm or 0) + _speed_mm_s(settings) * self._run_s(until_s)
        return max(self._last_mm, self.passed_mm(until_s, settings))

    def _run_s(self, time_s: float) -> float:
        place = bisect_right(self._switches, time_s, key=lambda switch: switch[0])
        since_s, run_s, running = self._switches[max(place - 1, 0)]
        return run_s + running * max(time_s - since_s, 0)


def _speed_mm_s(settings: StripSettings) -> float:
    return (settings.speed_m_min or 0) * 1000 / 60


class SetSpeedLine:
    """The web moves while the line is said to run. A coil ends when its number changes."""

    def __init__(self) -> None:
        self.passages: deque[Passage] = deque()
        self._present: TimedPassage | None = None
        self._last: Reading | None = None
        self._pauses_s: deque[float] = deque(maxlen=_KEPT_PAUSES)

    def hear(self, reading: Reading) -> None:
        present, missed = self._present, self._may_have_missed(reading)
        if present and present.number == reading.number:
            present.hear(reading)
        else:
            self._present = present = (
                present.end(reading, seen=not missed)
                if present
                else TimedPassage(reading, start_seen=not reading.running, follows_on=False)
            )
            self.passages.append(present)
        if missed:
            present.doubt = FELL_SILENT

    def _may_have_missed(self, reading: Reading) -> bool:
        """Whether the web may have started, stopped or changed at a moment that nobody told of."""
        last, self._last = self._last, reading
        if last is None or not reading.from_plc:
            return False
        pause_s = reading.time_s - last.time_s
        # Some PLCs write only when their heartbeat or another value changes.
        late = pause_s > max(_PROMPT_S, _LATE_PAUSES * median(self._pauses_s or [0]))
        self._pauses_s.append(pause_s)
        changed = last.running != reading.running or (
            last.running and last.number != reading.number
        )
        return pause_s >= SILENCE_S or (late and changed)
