"""Triggered passes that the PLC has not acknowledged yet, and that can still be withdrawn."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from station.inspection.result import Verdict
from station.records.entry import Entry

PART_INCOMPLETE = "part voided: not all of its views were inspected"


@dataclass(slots=True)
class _Item:
    entry: Entry
    is_final: bool


class PendingPasses:
    """Calls `on_final` once for each entry, in order, as soon as its verdict cannot change.

    A passed view shares the outcome of its part. Methods that can withdraw a pass return the
    revised entries. Thread-safe, and does no I/O.
    """

    def __init__(self, on_final: Callable[[Entry], None]) -> None:
        self._on_final, self._lock = on_final, threading.Lock()
        self._items: deque[_Item] = deque()
        self._open_views: list[_Item] = []
        self._parts_by_trigger_id: dict[int, list[_Item]] = {}

    def add(self, entry: Entry, view_count: int) -> list[Entry]:
        """`view_count` is the recipe's, or 0 for a part that is shown once."""
        verdict = entry.result.verdict
        item = _Item(entry, is_final=entry.trigger_id is None or verdict is not Verdict.PASS)
        with self._lock:
            views, self._open_views, revised = self._open_views, [], []
            if views and (
                verdict is Verdict.NOT_INSPECTED
                or entry.view in (None, 1)
                or entry.part != views[0].entry.part
            ):
                views, revised = [], self._finalize(views, PART_INCOMPLETE)
            self._items.append(item)
            if item.is_final or entry.trigger_id is None:
                self._finalize(views, None)
            elif entry.view in (None, view_count):
                self._parts_by_trigger_id[entry.trigger_id] = [*views, item]
            else:
                self._open_views = [*views, item]
            return revised

    def resolve_pass(self, trigger_id: int, withdrawal_reason: str | None) -> list[Entry]:
        """With `withdrawal_reason` None, the PLC has acknowledged the Pass."""
        with self._lock:
            return self._finalize(self._parts_by_trigger_id.pop(trigger_id, []), withdrawal_reason)

    def void_open_part(self, reason: str) -> list[Entry]:
        with self._lock:
            views, self._open_views = self._open_views, []
            return self._finalize(views, reason)

    def _finalize(self, items: list[_Item], withdrawal_reason: str | None) -> list[Entry]:
        for item in items:
            item.is_final = True
            if withdrawal_reason:
                result = replace(
                    item.entry.result, verdict=Verdict.NOT_INSPECTED, reason=withdrawal_reason
                )
                item.entry = replace(item.entry, result=result, overruled=True)
        while self._items and self._items[0].is_final:
            self._on_final(self._items.popleft().entry)
        return [item.entry for item in items] if withdrawal_reason else []
