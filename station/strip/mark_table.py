"""A coil's marks, to which each frame's sightings are matched so that none is counted twice."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from station.strip.mark import JOINED, MARK_FIELDS, THIN, Mark, Marks, joined

_NEIGHBOURHOOD_MM = 20_000
_SAME_LANE, _FRINGE_SHARE = 0.5, 0.1


class MarkTable:
    """A mark's number is its place here, and never changes."""

    def __init__(self, marks: Marks | None = None) -> None:
        self._rows = np.zeros(0, MARK_FIELDS) if marks is None else marks.copy()
        self._count = len(self._rows)
        self._changed: set[int] = set()
        self._nearby: tuple[float, float, NDArray[np.intp]] = (0, -1, np.zeros(0, np.intp))

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> Mark:
        return Mark(*self._rows[number].item())

    def __setitem__(self, number: int, mark: Mark) -> None:
        self._rows[number] = mark
        self._changed.add(number)

    def rows(self, numbers: NDArray[np.intp]) -> Marks:
        return self._rows.take(numbers)

    def standing(self) -> Marks:
        """A copy, without those that were joined to others."""
        return self.rows(np.flatnonzero(self._rows["class_index"][: self._count] != JOINED))

    def take_changed(self) -> dict[int, Mark]:
        changed, self._changed = self._changed, set()
        return {number: self[number] for number in changed}

    def within(self, start_mm: float, end_mm: float) -> NDArray[np.intp]:
        """The numbers of those that touch this length. Only a move far away searches them all."""
        if not self._nearby[0] <= start_mm <= end_mm <= self._nearby[1]:
            wide = (start_mm - _NEIGHBOURHOOD_MM, end_mm + _NEIGHBOURHOOD_MM)
            self._nearby = (*wide, self._touching(np.arange(self._count), *wide))
        return self._touching(self._nearby[2], start_mm, end_mm)

    def add(self, sightings: Sequence[Mark], join_mm: float, slack_mm: float) -> list[int]:
        """Take in one frame's sightings. Returns the numbers of the marks that they show."""
        seen = np.array(list(sightings), MARK_FIELDS)
        near = self.within(seen["start_mm"].min() - slack_mm, seen["end_mm"].max() + slack_mm)
        fringe = _fringe(np.concatenate([seen, self.rows(near)]), join_mm, slack_mm)
        own, known = ~fringe[: len(seen)], ~fringe[len(seen) :]
        for number in near[~known].tolist():
            self[number] = self[number]._replace(class_index=JOINED)
        sightings, seen, near = list(compress(sightings, own)), seen[own], near[known]
        owners: dict[int, int] = {}
        claimed: set[int] = set()
        pairs = _pairs(seen, self.rows(near), join_mm, slack_mm) if len(near) else []
        # Nearest first and one to one, so that neighbours within the slack stay apart.
        for place, column, _ in pairs:
            if place not in owners and column not in claimed:
                owners[place] = int(near[column])
                claimed.add(column)
        # Then what one frame shows in pieces and another whole.
        for place, column in ((place, column) for place, column, overlap in pairs if overlap):
            if place not in owners:
                owners[place] = int(near[column])
            elif column not in claimed:
                piece = self[int(near[column])]
                self[owners[place]] = joined(self[owners[place]], piece, 0)
                self[int(near[column])] = piece._replace(class_index=JOINED)
                near[column] = owners[place]
            claimed.add(column)
        for place, sighting in enumerate(sightings):
            if place in owners:
                self[owners[place]] = joined(self[owners[place]], sighting, slack_mm)
            else:
                owners[place] = self._append(sighting)
        return [owners[place] for place in range(len(sightings))]

    def _append(self, mark: Mark) -> int:
        number = self._count
        if number == len(self._rows):
            self._rows = np.concatenate([self._rows, np.zeros(number // 2 + 256, MARK_FIELDS)])
        self._count += 1
        self[number] = mark
        self._nearby = (*self._nearby[:2], np.append(self._nearby[2], number))
        return number

    def _touching(
        self, among: NDArray[np.intp], start_mm: float, end_mm: float
    ) -> NDArray[np.intp]:
        rows = self._rows
        among = among[(rows["end_mm"][among] >= start_mm) & (rows["start_mm"][among] <= end_mm)]
        return among.compress(rows["class_index"][among] != JOINED)


def _fringe(marks: Marks, join_mm: float, slack_mm: float) -> NDArray[np.bool_]:
    """Which are specks on a far larger blot. A model often takes its rim for another class."""
    start, end, left, right = (marks[f"{side}_mm"] for side in ("start", "end", "left", "right"))
    area = marks["area_mm2"]
    blots = (area >= THIN * (end - start) * (right - left)) & (_FRINGE_SHARE * area > area.min())
    if not blots.any():
        return np.zeros(len(marks), bool)
    on_blot = area[:, None] < _FRINGE_SHARE * area[blots]
    # What sticks out of one that is cut may be how it goes on.
    whole = ~(marks["start_cut"] | marks["end_cut"])
    along_mm = (np.minimum(slack_mm, join_mm + (end - start) / 4) * whole)[blots]
    for low, high, room_mm in ((start, end, along_mm), (left, right, join_mm)):
        on_blot &= (low[:, None] >= low[blots] - room_mm) & (high[:, None] <= high[blots] + room_mm)
    return np.asarray(on_blot.any(axis=1))


def _pairs(
    seen: Marks, known: Marks, join_mm: float, slack_mm: float
) -> list[tuple[int, int, bool]]:
    """Sightings and marks that may be one, likeliest first, and whether they truly overlap."""

    def compare(low: str, high: str) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """How much of this axis each pair shares, and how far their ends lie apart."""
        lows, highs = seen[low][:, None], seen[high][:, None]
        shared = np.minimum(highs, known[high]) - np.maximum(lows, known[low])
        return shared, abs(lows - known[low]) + abs(highs - known[high])

    along, along_misfit = compare("start_mm", "end_mm")
    across, across_misfit = compare("left_mm", "right_mm")
    same_class = seen["class_index"][:, None] == known["class_index"]
    # The model may take the tip of a defect for another class.
    same_lane = across >= _SAME_LANE * (across + across_misfit)
    places, columns = np.nonzero(
        (along >= -slack_mm) & (across >= -join_mm) & (same_class | same_lane)
    )
    misfit = along_misfit / slack_mm + across_misfit / join_mm + ~same_class
    order = np.argsort(misfit[places, columns])
    places, columns = places[order], columns[order]
    overlap = (same_class & (along > 0) & (across > 0))[places, columns]
    return list(zip(places.tolist(), columns.tolist(), overlap.tolist(), strict=True))
