"""The counts of the shift that is on, which outlast a restart. Time is an argument."""

from collections import Counter
from dataclasses import dataclass

from station.inspection.verdict import Verdict
from station.records.database import Database
from station.records.search import count_verdicts
from station.shifts import ShiftSettings, Span
from station.tally import Counts


@dataclass(frozen=True, slots=True)
class ShiftCounts:
    name: str
    start: str
    """As the config gives it."""
    counts: Counts


class ShiftTally:
    def __init__(self, shifts: ShiftSettings, database: Database, now_s: float) -> None:
        self._shifts, self._shift = shifts, shifts.at(round(now_s * 1000))
        recorded = count_verdicts(database, self._shift.since_ms, self._shift.until_ms)
        self._verdicts: dict[Span, Counter[Verdict]] = {self._shift: recorded}

    def add(self, verdict: Verdict, now_s: float, count: int) -> None:
        self._at(now_s)[verdict] += count

    def counts(self, now_s: float) -> ShiftCounts:
        counts, name = Counts.of(self._at(now_s)), self._shift.name
        return ShiftCounts(name, self._shifts.starts[name], counts)

    def _at(self, now_s: float) -> Counter[Verdict]:
        if not self._shift.since_ms <= (now_ms := round(now_s * 1000)) < self._shift.until_ms:
            before, self._shift = self._shift, self._shifts.at(now_ms)
            # The one before is kept, since a result may come just after the screen has moved on.
            kept = (before, self._shift)
            self._verdicts = {shift: self._verdicts.get(shift, Counter()) for shift in kept}
        return self._verdicts[self._shift]
