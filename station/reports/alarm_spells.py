"""The alarms that stood during a span of time, and the gaps in its records."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, func, literal, select

from station.alarms import AlarmKind
from station.records.database import Database
from station.records.logbook import details_as_text
from station.records.partitions import find_result_time_ms
from station.records.schema import alarms, audit
from station.shifts import Span

LISTED = 100


@dataclass(slots=True)
class Spell:
    alarm: str
    cause: str
    since_ms: int
    until_ms: int | None = None
    """None if it still stood when the span ended."""
    cleared: bool = False
    """Otherwise its run ended first."""
    acknowledged_by: str | None = None

    @property
    def title(self) -> str:
        kind = AlarmKind.__members__.get(self.alarm.upper())
        return kind.title if kind else self.alarm


class AlarmSpells:
    def __init__(self, database: Database, span: Span) -> None:
        self.listed: list[Spell] = []
        """The first LISTED."""
        self.totals: dict[str, dict[str, Any]] = {}
        self._database, self._span = database, span
        with database.reading() as connection:
            self._read(connection)
            gaps = select(audit.c.time_ms, audit.c.subject, audit.c.details).where(
                audit.c.action == "records gap",
                audit.c.time_ms.between(span.since_ms, span.until_ms - 1),
            )
            self.gaps = [
                (time_ms, "; ".join(filter(None, (cause, details_as_text(details)))))
                for time_ms, cause, details in connection.execute(gaps.limit(LISTED))
            ]

    def _read(self, connection: Connection) -> None:
        latest: dict[str, Spell] = {}
        last_ms = 0
        for time_ms, event, alarm, cause, user in self._events(connection):
            spell = latest.get(alarm)
            if event == "raised":
                latest[alarm] = Spell(alarm, cause, time_ms)
            elif event == "acknowledged" and spell:
                spell.acknowledged_by = user or "operator"
            elif event == "cleared" and spell and spell.until_ms is None:
                spell.cleared = True
                self._count(spell, time_ms)
            elif event in ("opened", "closed"):
                # A run that was cut off ended at its last sign of life.
                ended_ms = time_ms
                if event == "opened":
                    ended_ms = max(last_ms, find_result_time_ms(self._database, time_ms) or 0)
                for spell in (spell for spell in latest.values() if spell.until_ms is None):
                    self._count(spell, ended_ms)
                latest = {}
            last_ms = time_ms
        for spell in (spell for spell in latest.values() if spell.until_ms is None):
            self._count(spell, None)
        self.listed.sort(key=lambda spell: spell.since_ms)

    def _events(self, connection: Connection) -> Iterator[Any]:
        """From the start of the run that was on when the span began."""
        span, action = self._span, audit.c.action
        opened = select(func.max(audit.c.time_ms)).where(action == "opened")
        first_ms = connection.scalar(opened.where(audit.c.time_ms <= span.since_ms)) or 0
        runs = select(audit.c.time_ms, action, *map(literal, ("", "", ""))).where(
            action.in_(("opened", "closed")), audit.c.time_ms.between(first_ms, span.until_ms - 1)
        )
        events = select(*(alarms.c[n] for n in ("time_ms", "event", "alarm", "cause", "user")))
        events = events.where(alarms.c.time_ms.between(first_ms, span.until_ms - 1))
        return heapq.merge(
            connection.execute(events.order_by(alarms.c.id)),
            connection.execute(runs.order_by(audit.c.id)),
            key=itemgetter(0),
        )

    def _count(self, spell: Spell, until_ms: int | None) -> None:
        span, spell.until_ms = self._span, until_ms
        if until_ms is not None and until_ms < span.since_ms:
            return
        stood_ms = (until_ms or span.until_ms) - max(spell.since_ms, span.since_ms)
        total = self.totals.setdefault(
            spell.alarm, {"title": spell.title, "count": 0, "seconds": 0}
        )
        total["count"] += 1
        total["seconds"] = round(total["seconds"] + max(stood_ms, 0) / 1000, 3)
        if len(self.listed) < LISTED:
            self.listed.append(spell)
