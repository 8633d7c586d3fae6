"""One coil while it is being mapped."""

import math
from typing import NamedTuple

from station.strip.coil_map import CoilMap, CoilSummary
from station.strip.grading import best_grade
from station.strip.mark import JOINED, Marks
from station.strip.mark_table import MarkTable
from station.strip.passage import Place
from station.strip.repeats import RepeatFinder
from station.strip.spans import Spans
from station.strip.web_view import Shot, StripSetup, WebView

MAX_MARKS_IN_FRAME, MAX_MARKS = 100, 500_000
"""Beyond either, marks are left off the map, so the length counts as not inspected."""


class Earlier(NamedTuple):
    """What the records hold of a coil."""

    summary: CoilSummary
    marks: Marks
    """By their numbers, the joined ones too."""
    inspected: Spans


class Coil:
    def __init__(
        self, id: int, number: int, began_ms: int, setup: StripSetup, earlier: Earlier | None = None
    ) -> None:
        self.id, self.number, self.began_ms, self.setup = id, number, began_ms, setup
        self.marks = MarkTable(earlier.marks if earlier else None)
        self.inspected = earlier.inspected if earlier else Spans()
        self._unconfirmed = Spans()
        """Inspected if the positions were right. Recorded spans cannot be taken back."""
        self._rejected_end_mm = -math.inf
        self.length_mm = earlier.summary.length_mm if earlier else 0.0
        self.doubt = earlier.summary.doubt if earlier else None
        self.finished = False
        self._width_mm = earlier.summary.width_mm if earlier else 0.0
        repeats = earlier.summary.repeats if earlier else ()
        self._finder = RepeatFinder(self.marks, setup.settings, repeats)
        self._in_view: dict[int, float] = {}
        """New marks that may still grow, each with the slack of its position."""

    def see(self, shot: Shot, view: WebView, place: Place, tail_mm: float = math.inf) -> bool:
        """True if this frame is now the picture of a mark."""
        position_mm, join_mm = place.position_mm, self.setup.settings.join_mm
        self.length_mm = max(self.length_mm, min(position_mm, tail_mm))
        if shot.defects is None or position_mm - view.length_mm >= tail_mm:
            return False
        self._width_mm, defects = view.width_mm, shot.defects
        room = min(MAX_MARKS_IN_FRAME, MAX_MARKS - len(self.marks))
        if len(defects) <= room:
            start_mm = max(position_mm - view.length_mm, self._rejected_end_mm)
            self._unconfirmed.add(start_mm, position_mm)
        else:
            defects = sorted(defects, key=lambda defect: -defect.area_px)[:room]
        sightings = [view.sighting(defect, position_mm, shot.result_id) for defect in defects]
        sightings = [mark for mark in sightings if mark.end_mm > 0 and mark.start_mm < tail_mm]
        known, slack_mm = len(self.marks), join_mm + place.doubt_mm
        numbers = self.marks.add(sightings, join_mm, slack_mm) if sightings else []
        self._in_view |= dict.fromkeys(range(known, len(self.marks)), slack_mm)
        self._settle(position_mm - view.length_mm)
        return any(self.marks[number].result_id == shot.result_id for number in numbers)

    def confirm_positions(self) -> None:
        """Record what has been seen since the last call as inspected."""
        for span in self._unconfirmed:
            self.inspected.add(*span)
        self._unconfirmed = Spans()

    def reject_positions(self, reason: str, end_mm: float) -> None:
        """Leave the length from the last confirmed position to `end_mm` not inspected."""
        self._unconfirmed, self._rejected_end_mm = Spans(), max(self._rejected_end_mm, end_mm)
        self.doubt = self.doubt or reason

    def end(self, length_mm: float, seen: bool) -> None:
        self.confirm_positions()
        self._settle(math.inf)
        self.length_mm, self.finished = max(self.length_mm, length_mm), seen

    def map(self, now_ms: int) -> CoilMap:
        setup, repeats = self.setup, tuple(self._finder.repeats)
        inspected = self.inspected.union(self._unconfirmed)
        marks, gaps = self.marks.standing(), inspected.gaps(self.length_mm)
        grades = setup.settings.grades
        grade, grading = best_grade(grades, marks, setup.classes, len(repeats), self.length_mm)
        summary = CoilSummary(
            id=self.id,
            number=self.number,
            began_ms=self.began_ms,
            updated_ms=now_ms,
            recipe=setup.name,
            recipe_version=setup.version,
            setup_id=setup.setup_id,
            classes=setup.classes,
            length_mm=self.length_mm,
            width_mm=self._width_mm,
            not_inspected_mm=float((gaps[:, 1] - gaps[:, 0]).sum()),
            marks=len(marks),
            repeats=repeats,
            finished=self.finished,
            doubt=self.doubt or (None if len(inspected) else "no frame was inspected"),
            best_grade=grade,
            grading=grading,
        )
        return CoilMap(summary, marks, gaps)

    def _settle(self, before_mm: float) -> None:
        marks = ((self.marks[number], number) for number in self._in_view)
        for mark, number in sorted(pair for pair in marks if pair[0].end_mm < before_mm):
            slack_mm = self._in_view.pop(number)
            if mark.class_index != JOINED:
                self._finder.consider(number, slack_mm)
