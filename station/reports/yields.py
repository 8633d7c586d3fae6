"""The results in a span of time: over time, by recipe, and by why they were not inspected."""

import re
from collections import Counter, defaultdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from station.inspection.verdict import Verdict
from station.records.schema import results, setups
from station.tally import Counts

_MOST_CAUSES = 200
_NUMBER = re.compile(r"\d+(\.\d+)?")


class Yields:
    def __init__(self) -> None:
        self.by_recipe = defaultdict[str, Counter[Verdict]](Counter)
        self.not_inspected = Counter[str]()
        self.has_views = self.has_simulated = False
        self._stretch_verdicts: list[Counter[Verdict]] = []

    @property
    def total(self) -> Counts:
        return Counts.of(sum(self.by_recipe.values(), Counter()))

    @property
    def over_time(self) -> list[Counts]:
        return list(map(Counts.of, self._stretch_verdicts))

    def begin_stretch(self) -> None:
        self._stretch_verdicts.append(Counter())

    def add_stretch(self, connection: Connection, within: ColumnElement[bool]) -> None:
        """Add one partition to the current stretch. SQLite counts, so no row reaches Python."""
        keys = (results.c.setup_id, results.c.verdict, results.c.recipe)
        groups = select(*keys, func.count(), func.max(results.c.view)).where(within).group_by(*keys)
        verdicts = self._stretch_verdicts[-1]
        simulated_ids = set(connection.scalars(select(setups.c.id).where(setups.c.simulated)))
        for setup_id, verdict, recipe, count, view in connection.execute(groups):
            verdicts[Verdict(verdict)] += count
            self.by_recipe[recipe][Verdict(verdict)] += count
            self.has_simulated |= setup_id in simulated_ids
            self.has_views |= view is not None
        reasons = select(results.c.reason, func.count()).group_by(results.c.reason)
        refused = reasons.where(within, results.c.verdict == Verdict.NOT_INSPECTED)
        for reason, count in connection.execute(refused):
            cause = _NUMBER.sub("N", reason.partition(": ")[0])
            known = cause in self.not_inspected or len(self.not_inspected) < _MOST_CAUSES
            self.not_inspected[cause if known else "other causes"] += count


def counts_as_json(counts: Counts) -> dict[str, Any]:
    return {
        "frames": counts.frames,
        "passed": counts.passed,
        "failed": counts.failed,
        "not_inspected": counts.not_inspected,
        "yield": counts.passed / counts.frames if counts.frames else None,
    }
