"""The results that the PLC has yet to acknowledge: queued for triggers, latched when continuous."""

from collections import deque
from enum import IntEnum
from typing import Any, NamedTuple

from station.plc.signals import following


class VerdictCode(IntEnum):
    NONE = 0
    """Also for a view that has passed while others of its part are still to come."""
    PASS = 1
    FAIL = 2
    NOT_INSPECTED = 3


class Answer(NamedTuple):
    """The station's words 8 to 17, under their names in the map."""

    verdict: VerdictCode = VerdictCode.NONE
    defect_class: int = 0
    defect_count: int = 0
    result_id: int = 0
    part_id: int = 0
    result_recipe: int = 0
    processing_time: int = 0
    defect_position: int = 0

    @property
    def rejects(self) -> bool:
        return self.verdict >= VerdictCode.FAIL


class Results:
    def __init__(self) -> None:
        self._queue: deque[Answer] = deque()
        self._latest: Answer | None = None
        self._latched: Answer | None = None
        self._acknowledged = Answer()
        self._reject_count = 0

    def __len__(self) -> int:
        """How many the PLC has to acknowledge."""
        return len(self._queue) + (self._latched is not None)

    @property
    def has_queue(self) -> bool:
        return bool(self._queue)

    @property
    def has_stream(self) -> bool:
        return self._latest is not None

    def queue(self, answer: Answer) -> None:
        self._queue.append(answer)
        self._count(answer)

    def stream(self, answer: Answer) -> None:
        self._latest = answer
        self._count(answer)
        if answer.rejects:
            self._latched = answer

    def end_stream(self) -> None:
        """Only a reject outlasts it."""
        self._latest = self._latched

    def acknowledge(self) -> Answer | None:
        """Return the acknowledged result if it answers a trigger."""
        if self._queue:
            self._acknowledged = self._queue.popleft()
            return self._acknowledged
        if self._latest:
            self._acknowledged, self._latest, self._latched = self._latest, None, None
        return None

    def withdraw_passes(self) -> list[int]:
        """Turn each queued Pass into Verdict 3, and return their result ids."""
        result_ids = []
        for place, answer in enumerate(self._queue):
            if answer.verdict is VerdictCode.PASS:
                self._queue[place] = answer._replace(verdict=VerdictCode.NOT_INSPECTED)
                self._count(self._queue[place])
                result_ids.append(answer.result_id)
        return result_ids

    def signals(self, hidden: bool) -> dict[str, Any]:
        """`hidden` while the PLC still holds ResultAck."""
        shown = None if hidden else self._queue[0] if self._queue else self._latest
        words = shown or self._acknowledged
        defects = (shown and self._latched) or words
        fail = shown is not None and (shown.rejects or self._latched is not None)
        return {
            "result_valid": shown is not None,
            "pass_": shown is not None and shown.verdict is VerdictCode.PASS and not fail,
            "fail": fail,
            "verdict": shown.verdict if shown else VerdictCode.NONE,
            "result_id": words.result_id,
            "part_id": words.part_id,
            "result_recipe": words.result_recipe,
            "processing_time": words.processing_time,
            "defect_class": defects.defect_class,
            "defect_count": defects.defect_count,
            "defect_position": defects.defect_position,
            "results_queued": max(len(self._queue) - (shown is not None), 0),
            "reject_count": self._reject_count,
        }

    def _count(self, answer: Answer) -> None:
        if answer.rejects:
            self._reject_count = following(self._reject_count)
