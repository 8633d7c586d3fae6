"""Opens coils and keeps them in the records, so that one goes on after a restart."""

from dataclasses import replace

from station.records import coils
from station.records.database import RecordsError, now_ms
from station.records.recorder import Recorder
from station.strip.coil import Coil
from station.strip.coil_map import CoilMap, CoilSummary
from station.strip.passage import Passage
from station.strip.plc_line import PlcPassage
from station.strip.set_speed_line import TimedPassage
from station.strip.web_view import StripSetup

_KEPT_SUMMARIES = 100
_BACKED_UP_MM = 50_000
"""Further back than this, the same number is the coil's next pass through the line."""


class CoilBook:
    """Used by one thread, but for `summaries`."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        newest = coils.newest_coils(recorder.database, 1)
        self._last_id = newest[0].id if newest else 0
        self.next_number = newest[0].number + newest[0].finished if newest else 1
        """For a line without a PLC, which may have gone on with its coil meanwhile."""
        self._written: dict[int, CoilSummary] = {}
        self._last_opened: Passage | None = None

    def summaries(self) -> list[CoilSummary]:
        return list(self._written.copy().values())

    def open(self, passage: Passage, setup: StripSetup) -> Coil:
        again, self._last_opened = passage is self._last_opened, passage
        before = None if again else self._unfinished(passage.number)
        if before and isinstance(passage, PlcPassage) and _goes_on(before, passage, setup):
            earlier = coils.read_earlier(self._recorder.database, before)
            return Coil(before.id, before.number, before.began_ms, setup, earlier)
        self._last_id += 1
        coil = Coil(self._last_id, passage.number, now_ms(), setup)
        if isinstance(passage, TimedPassage) and (again or before or not passage.start_seen):
            coil.doubt = "its head was not seen"
        return coil

    def write(self, coil: Coil) -> CoilMap:
        """What has changed since the last time."""
        drawn = coil.map(now_ms())
        summary, before = drawn.summary, self._written.get(coil.id)
        marks, spans = coil.marks.take_changed(), coil.inspected.take_changed()
        if marks or spans or not before or replace(summary, updated_ms=before.updated_ms) != before:
            self._recorder.add_together(coils.as_rows(summary, marks, spans))
            self._written[coil.id] = summary
            if len(self._written) > _KEPT_SUMMARIES:
                del self._written[next(iter(self._written))]
        return drawn

    def _unfinished(self, number: int) -> CoilSummary | None:
        """Number 0 tells no coil from another."""
        try:
            found = coils.newest_coils(self._recorder.database, 1, number) if number else []
        except RecordsError:
            return None
        known = [summary for summary in self._written.values() if summary.number == number]
        # One whose last rows are still on their way cannot be read back whole.
        if not found or found[0].finished or (known and known[-1] != found[0]):
            return None
        return found[0]


def _goes_on(before: CoilSummary, passage: PlcPassage, setup: StripSetup) -> bool:
    nearly_as_far = passage.first_mm > max(before.length_mm - _BACKED_UP_MM, before.length_mm / 2)
    return nearly_as_far and before.recipe_version == setup.version
