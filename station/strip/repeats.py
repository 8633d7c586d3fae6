"""Marks that come again and again in one lane: a damaged roll prints one at each turn."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from station.strip.mark import middles_mm
from station.strip.mark_table import MarkTable
from station.strip.settings import StripSettings

MAX_REPEATS = 200
_BY_CHANCE = 1e-7
"""A row of marks is a repeat once random ones would line up as well this rarely."""
_STRAY_SHARE = 0.02
_TURNS_SEARCHED, _MISSES_IN_A_ROW, TURNS_BRIDGED = 24, 4, 12
_PERIODS_TRIED = 40
_WANDER, _FILLED_SHARE = 0.3, 0.35


@dataclass(frozen=True, slots=True)
class Repeat:
    period_mm: float
    across_mm: float
    first_mm: float
    last_mm: float
    count: int
    turns: int
    """Over which the period was measured."""
    class_index: int

    def with_turns(self, turns: int, length_mm: float) -> "Repeat":
        period_mm = (self.period_mm * self.turns + length_mm) / (self.turns + turns)
        return replace(self, period_mm=period_mm, turns=self.turns + turns)


class _Row(NamedTuple):
    chance: float
    places: list[int]
    """In the lane, going back."""
    turns: int


class RepeatFinder:
    def __init__(
        self, marks: MarkTable, settings: StripSettings, known: tuple[Repeat, ...] = ()
    ) -> None:
        self._marks, self._settings = marks, settings
        self._lane_mm = 2 * settings.join_mm
        self.repeats = list(known)

    def consider(self, number: int, slack_mm: float) -> None:
        """Call it once for each mark, when the camera has seen all of it."""
        mark = self._marks[number]
        along_mm, across_mm = mark.along_mm, mark.across_mm
        if mark.repeat or self._continues(number, along_mm, across_mm, slack_mm):
            return
        if len(self.repeats) >= MAX_REPEATS:
            return
        searched_mm = _TURNS_SEARCHED * self._settings.max_period_mm
        numbers = self._marks.within(along_mm - searched_mm, along_mm)
        near = self._marks.rows(numbers)
        along, across = middles_mm(near)
        in_lane = (abs(across - across_mm) <= self._lane_mm) & (near["repeat"] == 0)
        lane = np.flatnonzero(in_lane & (along <= along_mm))
        lane = lane[np.argsort(-along[lane])]
        behind_mm: list[float] = (along_mm - along[lane]).tolist()
        if row := self._best_row(behind_mm, slack_mm):
            members = [number, *numbers[lane[row.places]].tolist()]
            length_mm = behind_mm[row.places[-1]]
            ends_mm = (along_mm - length_mm, along_mm)
            found = Repeat(
                length_mm / row.turns,
                across_mm,
                *ends_mm,
                len(members),
                row.turns,
                mark.class_index,
            )
            self._label(members, self._place_for(found))

    def _stray_mm(self, period_mm: float, slack_mm: float) -> float:
        return max(_STRAY_SHARE * period_mm, self._settings.join_mm, slack_mm / 2)

    def _continues(self, number: int, along_mm: float, across_mm: float, slack_mm: float) -> bool:
        for place, repeat in enumerate(self.repeats):
            if abs(across_mm - repeat.across_mm) > self._lane_mm:
                continue
            step_mm = along_mm - repeat.last_mm
            turns = round(step_mm / repeat.period_mm)
            stray_mm = abs(step_mm - turns * repeat.period_mm)
            if 0 < turns <= TURNS_BRIDGED and stray_mm <= self._stray_mm(
                repeat.period_mm, slack_mm
            ):
                self.repeats[place] = replace(
                    repeat.with_turns(turns, step_mm),
                    across_mm=repeat.across_mm + _WANDER * (across_mm - repeat.across_mm),
                    last_mm=along_mm,
                    count=repeat.count + 1,
                )
                self._label([number], place)
                return True
        return False

    def _best_row(self, behind_mm: list[float], slack_mm: float) -> _Row | None:
        settings = self._settings
        first = bisect_left(behind_mm, settings.min_period_mm)
        tried = range(first, bisect_left(behind_mm, settings.max_period_mm))[:_PERIODS_TRIED]
        rows = [_row(behind_mm, n, self._stray_mm(behind_mm[n], slack_mm)) for n in tried]
        if not rows or (row := min(rows)).chance * len(rows) >= _BY_CHANCE:
            return None
        # Where prints are missing, every second or third may line up first.
        for parts in (4, 3, 2):
            period_mm = behind_mm[row.places[-1]] / row.turns / parts
            stray_mm = self._stray_mm(period_mm, slack_mm)
            on_turns = {
                turn: place
                for place, mm in enumerate(behind_mm[: row.places[-1] + 1])
                if (turn := round(mm / period_mm)) and abs(mm - turn * period_mm) <= stray_mm
            }
            between = sum(turn % parts > 0 for turn in on_turns) / (row.turns * (parts - 1))
            if period_mm >= settings.min_period_mm and between > _FILLED_SHARE:
                return _Row(row.chance, list(on_turns.values()), max(on_turns))
        return row

    def _place_for(self, found: Repeat) -> int:
        """A roll that marked the same lane before is the same repeat."""
        for place, old in enumerate(self.repeats):
            if (
                old.last_mm < found.last_mm - 2 * found.period_mm
                and abs(old.across_mm - found.across_mm) <= 2 * self._lane_mm
                and math.isclose(old.period_mm, found.period_mm, rel_tol=_STRAY_SHARE)
            ):
                self.repeats[place] = replace(
                    found.with_turns(old.turns, old.turns * old.period_mm),
                    first_mm=min(old.first_mm, found.first_mm),
                    count=old.count + found.count,
                )
                return place
        self.repeats.append(found)
        return len(self.repeats) - 1

    def _label(self, numbers: list[int], place: int) -> None:
        for number in numbers:
            self._marks[number] = self._marks[number]._replace(repeat=place + 1)


def _row(behind_mm: list[float], second: int, stray_mm: float) -> _Row:
    """Follow back the period that the newest mark and one other suggest."""
    places, turns = [second], 1
    for turn in range(2, _TURNS_SEARCHED + 1):
        due_mm = behind_mm[places[-1]] * turn / turns
        after = bisect_left(behind_mm, due_mm, places[-1] + 1)
        beside = (n for n in (after - 1, after) if places[-1] < n < len(behind_mm))
        miss_mm, place = min(
            ((abs(behind_mm[n] - due_mm), n) for n in beside), default=(math.inf, 0)
        )
        if miss_mm <= stray_mm:
            places.append(place)
            turns = turn
        elif turn - turns >= _MISSES_IN_A_ROW:
            break
    # By the lane's own crowding just here, so that a burst of marks is no repeat either.
    hit = 1 - math.exp(-2 * stray_mm * (places[-1] + 1) / behind_mm[places[-1]])
    tries, hits = turns - 1, len(places) - 1
    return _Row(min(math.comb(tries, hits) * hit**hits, 1), places, turns)
