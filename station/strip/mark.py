"""A defect in its place on the coil, and what two sightings of one defect come to."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

JOINED = 0
"""The class of a mark that turned out to be part of another."""
THIN = 0.3
"""A mark that fills less of its box is a line, and no blot."""
_SAME_SIZE, _BETTER_VIEW = 0.8, 1.25


class Mark(NamedTuple):
    start_mm: float
    """Along the web, from the coil's head."""
    end_mm: float
    left_mm: float
    """Across the web, from the image's left or top edge."""
    right_mm: float
    class_index: int
    area_mm2: float
    length_mm: float
    """At any angle."""
    score: float
    result_id: int
    """The frame that shows the most of it."""
    x_px: int
    """The middle of its box in that frame."""
    y_px: int
    shown_mm2: float
    """How much of it that frame shows."""
    start_cut: bool = False
    """By a frame's edge, so that it may go on."""
    end_cut: bool = False
    sightings: int = 1
    repeat: int = 0
    """The number of the repeat that it belongs to, from 1."""

    @property
    def along_mm(self) -> float:
        """Of its middle."""
        return (self.start_mm + self.end_mm) / 2

    @property
    def across_mm(self) -> float:
        return (self.left_mm + self.right_mm) / 2


type Marks = NDArray[np.void]
"""An array with Mark's fields, since a coil may have too many for an object each."""
MARK_FIELDS = np.dtype(list(Mark.__annotations__.items()))


def middles_mm(marks: Marks) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Along and across."""
    return (marks["start_mm"] + marks["end_mm"]) / 2, (marks["left_mm"] + marks["right_mm"]) / 2


def joined(known: Mark, seen: Mark, slack_mm: float) -> Mark:
    """`slack_mm` is how far a position may be out, and so is no sign that the mark is longer."""
    shorter, longer = sorted((known, seen), key=_extent_mm)
    sticks_out_mm = max(longer.start_mm - shorter.start_mm, shorter.end_mm - longer.end_mm)
    if _is_cut(longer) or sticks_out_mm > slack_mm:
        shape = _end_to_end(longer, shorter)
    elif _is_cut(shorter) or _extent_mm(shorter) < _SAME_SIZE * _extent_mm(longer):
        shape = longer
    else:
        shape = _averaged(known, seen)
    first_whole = _is_cut(known) and not _is_cut(seen)
    view = (
        seen if seen.shown_mm2 > (1 if first_whole else _BETTER_VIEW) * known.shown_mm2 else known
    )
    return shape._replace(
        class_index=view.class_index,
        score=max(known.score, seen.score),
        result_id=view.result_id,
        x_px=view.x_px,
        y_px=view.y_px,
        shown_mm2=view.shown_mm2,
        sightings=known.sightings + seen.sightings if shape is not seen else 1,
        repeat=known.repeat or seen.repeat,
    )


def _extent_mm(mark: Mark) -> float:
    return mark.end_mm - mark.start_mm


def _is_cut(mark: Mark) -> bool:
    return mark.start_cut or mark.end_cut


def _averaged(known: Mark, seen: Mark) -> Mark:
    share = seen.sightings / (known.sightings + seen.sightings)
    return known._replace(
        start_mm=known.start_mm + share * (seen.start_mm - known.start_mm),
        end_mm=known.end_mm + share * (seen.end_mm - known.end_mm),
        area_mm2=max(known.area_mm2, seen.area_mm2),
        length_mm=max(known.length_mm, seen.length_mm),
    )


def _end_to_end(longer: Mark, shorter: Mark) -> Mark:
    first = shorter if shorter.start_mm < longer.start_mm else longer
    last = shorter if shorter.end_mm > longer.end_mm else longer
    left_mm, right_mm = min(longer.left_mm, shorter.left_mm), max(longer.right_mm, shorter.right_mm)
    along_mm, across_mm = last.end_mm - first.start_mm, right_mm - left_mm
    new_share = min((along_mm - _extent_mm(longer)) / _extent_mm(shorter), 1)
    area_mm2 = max(longer.area_mm2 + new_share * shorter.area_mm2, shorter.area_mm2)
    # A line runs from corner to corner of its box, and a blot from side to side.
    thin = area_mm2 < THIN * along_mm * across_mm
    length_mm = math.hypot(along_mm, across_mm) if thin else along_mm
    return longer._replace(
        start_mm=first.start_mm,
        end_mm=last.end_mm,
        left_mm=left_mm,
        right_mm=right_mm,
        area_mm2=area_mm2,
        length_mm=max(length_mm, longer.length_mm, shorter.length_mm),
        start_cut=first.start_cut,
        end_cut=last.end_cut,
    )
