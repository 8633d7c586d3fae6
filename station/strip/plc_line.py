"""Where the web was when a frame was taken, by the PLC's StripPosition.

The latest position is a scan old, and at 5 m/s a scan of 20 ms is 100 mm. So a curve is fitted
through the positions before and after the frame.
"""

from bisect import bisect_left, bisect_right
from collections import deque

import numpy as np

from station.strip.passage import (
    FELL_SILENT,
    JITTER_S,
    OVERRUN_S,
    SILENCE_S,
    Passage,
    Place,
    Reading,
)
from station.strip.settings import MAX_SPEED_M_MIN, StripSettings
from station.strip.web_view import Shot

FIT_S = 0.25
_STANDS_S = 0.3
"""A position that is repeated for less may only be stale."""
_BLIND_S, _SETTLED_S = 1.0, 0.15
_PROMPT_S = 0.2
"""Twice the time that the PLC may take between positions. In more, a tail can pass unseen."""
_KEPT_READINGS = 5000
_FORWARD_MM_S, _BACKWARD_MM_S, _JUMP_MM = MAX_SPEED_M_MIN * 1000 / 60, 10_000, 500
_HEAD_MM = 5000


class PlcPassage(Passage):
    def __init__(self, first: Reading) -> None:
        super().__init__(first)
        self.first_mm = self._reach_mm = float(first.position_mm)
        self._times_s, self._positions_mm = [first.time_s], [float(first.position_mm)]
        self._heard_s = first.time_s

    def is_continued_by(self, reading: Reading) -> bool:
        step_mm = reading.position_mm - self._positions_mm[-1]
        seconds = reading.time_s - self._times_s[-1]
        back_mm = _JUMP_MM + _BACKWARD_MM_S * min(seconds, SILENCE_S)
        forward_mm = _JUMP_MM + _FORWARD_MM_S * seconds
        return reading.number == self.number and -back_mm <= step_mm <= forward_mm

    def hear(self, reading: Reading) -> None:
        fell = reading.position_mm < self._positions_mm[-1] - _JUMP_MM
        if fell and reading.time_s - self._heard_s > _PROMPT_S:
            self.doubt = FELL_SILENT  # it backed up, or this is the next coil
        self._heard_s = reading.time_s
        moved = reading.position_mm != self._positions_mm[-1]
        if moved or reading.time_s - self._times_s[-1] >= _STANDS_S:
            self._times_s.append(reading.time_s)
            self._positions_mm.append(reading.position_mm)
            self._reach_mm = max(self._reach_mm, reading.position_mm)
        if len(self._times_s) > 2 * _KEPT_READINGS:
            del self._times_s[:_KEPT_READINGS], self._positions_mm[:_KEPT_READINGS]

    def give_way_to(self, following: "PlcPassage") -> bool:
        """False if that is no other coil, but this one after a leap forward."""
        same_number = following.number == self.number
        if same_number and following.first_mm > self._positions_mm[-1]:
            self._times_s, self._positions_mm = following._times_s, following._positions_mm
            self._reach_mm = max(self._reach_mm, following._reach_mm)
            return False
        self.ended_s = following.began_s
        heard = following.began_s - self._heard_s <= _PROMPT_S
        self.end_seen = heard and not (same_number and following.first_mm > _HEAD_MM)
        if self.end_seen and (at_the_change := self._at(following.began_s)):
            length_mm = at_the_change.position_mm - max(following.first_mm, 0)
            self._reach_mm = max(self._reach_mm, length_mm)
        return True

    def place(self, shot: Shot, settings: StripSettings, view_mm: float) -> Place | None:
        return self._at(shot.time_s - settings.camera_delay_ms / 1000)

    def passed_mm(self, time_s: float, settings: StripSettings) -> float:
        before = bisect_right(self._times_s, time_s)
        return self._positions_mm[before - 1] if before else 0

    def length_mm(self, settings: StripSettings) -> float:
        return self._reach_mm

    def _at(self, time_s: float) -> Place | None:
        times_s = self._times_s
        after = bisect_right(times_s, time_s)
        if after == 0:
            return None
        if after == len(times_s):
            # Until the end is known, what comes after the last position may be the next coil.
            if time_s > self._heard_s + OVERRUN_S * self.end_seen:
                return None
        elif times_s[after] - times_s[after - 1] > _BLIND_S:
            return None
        elif self._positions_mm[after] == self._positions_mm[after - 1]:
            return Place(self._positions_mm[after], 0)
        from_s = min(time_s, times_s[-1]) - FIT_S
        first = min(bisect_left(times_s, from_s), max(min(after, len(times_s) - 1) - 1, 0))
        window = slice(first, max(bisect_right(times_s, time_s + FIT_S), after + 1))
        positions_mm = self._positions_mm[window]
        stands = after == len(times_s) and self._heard_s - times_s[-1] > _SETTLED_S
        if stands or min(positions_mm) == max(positions_mm):
            return Place(positions_mm[-1], 0)
        if after == len(times_s):
            return _fitted(times_s[window], positions_mm, time_s, 2)
        position_mm, doubt_mm = _fitted(times_s[window], positions_mm, time_s, 3)
        # A curve overshoots where the line comes to a stop.
        return Place(min(max(position_mm, min(positions_mm)), max(positions_mm)), doubt_mm)


def _fitted(times_s: list[float], positions_mm: list[float], time_s: float, terms: int) -> Place:
    terms = terms if len(times_s) >= 2 * terms else 2
    powers = np.vander(np.subtract(times_s, time_s), terms, increasing=True)
    positions = np.array(positions_mm)
    curve = np.linalg.lstsq(powers, positions)[0]
    misses = positions - powers @ curve
    behind = -misses * np.sign(curve[1])
    prompt = behind <= np.median(behind) + 3 * np.median(abs(behind - np.median(behind))) + 1
    if len(positions) >= 4 * terms and not prompt.all():  # some messages were held up
        curve = np.linalg.lstsq(powers[prompt], positions[prompt])[0]
    return Place(float(curve[0]), float(abs(curve[1]) * JITTER_S + 2 * abs(misses).mean()))


class PlcLine:
    """A coil ends when its number changes or its position is set back."""

    def __init__(self) -> None:
        self.passages: deque[Passage] = deque()
        self._present: PlcPassage | None = None
        self._possible: PlcPassage | None = None

    def hear(self, reading: Reading) -> None:
        present, possible = self._present, self._possible
        if present and present.is_continued_by(reading):
            present.hear(reading)
            self._possible = None
        elif possible and possible.is_continued_by(reading):
            possible.hear(reading)
            # A torn value does not last, nor a number that comes a scan ahead of its position.
            if reading.time_s - possible.began_s >= _SETTLED_S:
                self._possible = None
                if present is None or present.give_way_to(possible):
                    self._present = possible
                    self.passages.append(possible)
        else:
            self._possible = PlcPassage(reading)
