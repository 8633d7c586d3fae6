"""One result on its way into the records."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from engines.findings import Findings
from station.inspection.result import Result

MAX_OUTLINES = 200
"""Further defects of one frame keep their box and sizes only."""


def local_time(time_ms: int) -> datetime:
    return datetime.fromtimestamp(time_ms / 1000).astimezone()


def time_as_text(time_ms: int) -> str:
    return local_time(time_ms).isoformat(timespec="milliseconds")


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    time_ms: int
    part: str
    result: Result
    recipe: str = ""
    setup_id: int | None = None
    overruled: bool = False
    """Whether something that is not in the image decided the verdict, such as the deadline."""
    view: int | None = None
    trigger_id: int | None = None
    position_mm: int | None = None
    inspect_ms: float | None = None
    latency_ms: float | None = None

    def without_pixels(self) -> Entry:
        if (found := self.result.findings) is None or not found.defects:
            return self
        bare = Findings(found.defects, found.size, found.peak_log_odds)
        return replace(self, result=replace(self.result, findings=bare))

    def with_worst_defect(self) -> Entry:
        """For when there is no memory to hold them all. Its reason says how many there were."""
        result = self.result
        if (found := result.findings) is None or len(found.defects) < 2:
            return self
        # A copy of the outline, which is a view of all the frame's.
        worst = (result.rejected or found.defects)[0]
        kept = (replace(worst, outline=worst.outline.copy()),)
        result = replace(
            result,
            reason=f"{result.reason} (1 of {len(found.defects)} defects on record)",
            findings=Findings(kept, found.size, found.peak_log_odds),
            rejected=kept if result.rejected else (),
        )
        return replace(self, result=result)

    def ladle_row(self) -> dict[str, Any] | None:
        """Without the rim, whose points would take several times the room of all the rest."""
        eye, occluded = self.result.eye, self.result.occluded
        seen = eye and {key: value for key, value in eye.as_json().items() if key != "rim"}
        row = {"result_id": self.id, "eye": seen, "occluded": occluded}
        return row if eye or occluded else None

    def as_row(self) -> dict[str, Any]:
        row: dict[str, Any] = {"frame": None, "pose": None, **self.result.as_json(MAX_OUTLINES)}
        for name in ("id", "time_ms", "part", "recipe", "setup_id", "overruled", "view"):
            row[name] = getattr(self, name)
        return row | {
            "trigger_id": self.trigger_id,
            "position_mm": self.position_mm,
            "inspect_ms": self.inspect_ms and round(self.inspect_ms, 2),
            "latency_ms": self.latency_ms and round(self.latency_ms, 2),
        }
