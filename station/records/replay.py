"""Judging stored frames again: as they were judged, or with a new model or recipe."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from calibration.errors import UserError
from calibration.pixels import Image
from engines.backends.choice import BackendChoice
from engines.read_ahead import started_ahead
from station.inspection.inspector import Inspector
from station.inspection.recipe import load_product
from station.inspection.result import Result, Verdict
from station.records import versions
from station.records.entry import time_as_text
from station.records.stored_result import StoredResult


@dataclass(frozen=True, slots=True)
class Replayed:
    stored: StoredResult
    result: Result | None
    why_not: str = ""
    """Why there is no new result."""

    @property
    def changed(self) -> bool:
        return self.result is not None and self.result.verdict is not self.stored.verdict

    def as_json(self) -> dict[str, Any]:
        row = self.stored.row
        return {
            "id": row["id"],
            "time": time_as_text(row["time_ms"]),
            "part": row["part"],
            "was": row["verdict"],
            "was_reason": row["reason"],
            "verdict": self.result and self.result.verdict.value,
            "reason": self.result.reason if self.result else self.why_not,
            "mark": row["mark"],
        }


class Replay:
    """With neither model nor recipe, each frame gets the kept ones that judged it.

    A model alone brings its own recipe, as everywhere else.
    """

    def __init__(
        self, model: str | None, recipe: Path | None, backend: BackendChoice | None
    ) -> None:
        self._trial = load_product(model, recipe) if model or recipe else None
        self._backend = backend
        self._loaded: tuple[tuple[str, BackendChoice], Inspector] | None = None

    def run(self, found: Iterable[StoredResult]) -> Iterator[Replayed]:
        try:
            reads = (partial(_with_pixels_or_cause, stored) for stored in found)
            for read in started_ahead(ThreadPoolExecutor(1), reads, 1):
                yield self._replay(*read.result())
        finally:
            self._unload()

    def _replay(self, stored: StoredResult, pixels: Image | str) -> Replayed:
        if isinstance(pixels, str):
            return Replayed(stored, None, pixels)
        row = stored.row
        if self._trial is None and row["recipe_version"] is None:  # after a salvage
            return Replayed(stored, None, "its recipe version was lost; give --recipe")
        result = self._inspector(stored).inspect(pixels, row["source"], row["frame"], row["view"])
        return Replayed(stored, result)

    def _inspector(self, stored: StoredResult) -> Inspector:
        usual = BackendChoice.AUTO if self._trial else BackendChoice(stored.row["backend"])
        version, backend = (
            "" if self._trial else stored.row["recipe_version"],
            self._backend or usual,
        )
        if self._loaded is None or self._loaded[0] != (version, backend):
            self._unload()
            product = self._trial or versions.reload(stored.data_folder, version)
            self._loaded = (version, backend), Inspector(product, backend)
        return self._loaded[1]

    def _unload(self) -> None:
        loaded, self._loaded = self._loaded, None
        if loaded:
            loaded[1].close()


def summarise(replayed: Iterable[Replayed]) -> dict[str, Any]:
    identical, changes, skipped = 0, [], []
    for one in replayed:
        if one.result is None:
            skipped.append(one.as_json())
        elif one.changed:
            changes.append(one.as_json())
        else:
            identical += 1
    return {
        "replayed": identical + len(changes),
        "identical": identical,
        "changed": len(changes),
        "newly_passed": sum(change["verdict"] == Verdict.PASS for change in changes),
        "changes": changes,
        "skipped": skipped,
    }


def yield_to_station(process_id: int | None = None) -> None:
    """Lower a process's priority, since a station on the same PC has deadlines."""
    with suppress(psutil.Error):
        psutil.Process(process_id).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))


def _with_pixels_or_cause(stored: StoredResult) -> tuple[StoredResult, Image | str]:
    if stored.row["overruled"]:
        return stored, f"not decided by its image: {stored.row['reason']}"
    try:
        return stored, stored.pixels()
    except UserError as error:
        return stored, str(error)
