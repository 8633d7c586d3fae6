"""The coils of a span of time. Frames that pass say nothing of the web between them."""

from collections import Counter
from typing import Any

from station.records.coils import coils_during
from station.records.database import Database
from station.reports.yields import counts_as_json
from station.shifts import ShiftSettings, Span
from station.tally import Counts


def coil_totals(database: Database, span: Span, shifts: ShiftSettings) -> dict[str, Any] | None:
    """None without coils. Each counts whole, in the span in which it began."""
    if not (coils := coils_during(database, span.since_ms, span.until_ms)):
        return None
    own = [coil for coil in coils if coil.began_ms >= span.since_ms]
    counts = counts_as_json(Counts.of(Counter(coil.verdict for coil in own)))
    return {
        "count": counts.pop("frames"),
        **counts,
        "grades": dict(sorted(Counter(coil.grade for coil in own if coil.grade).items())),
        "length_m": round(sum(coil.length_mm for coil in own) / 1000, 3),
        "not_inspected_m": round(sum(coil.not_inspected_mm for coil in own) / 1000, 3),
        "list": [
            coil.as_json()
            | {
                "time": shifts.wall_time(coil.began_ms).isoformat(timespec="milliseconds"),
                "began_earlier": coil.began_ms < span.since_ms,
            }
            for coil in coils
        ],
    }
