"""The check before a release: parts known to be good or bad, judged by the recipe."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from calibration.errors import UserError
from calibration.image_files import PICTURE_SUFFIXES, files_under, read_image
from engines.backends.choice import BackendChoice
from station.cameras.read_back import feature_mismatch
from station.capture import settings_of_capture
from station.editing.capacity import Capacity, measure_capacity
from station.editing.cell_range import fit_cell_range
from station.inspection.inspector import Inspector
from station.inspection.recipe import Product
from station.inspection.result import Result, Verdict
from station.rate import Rate
from station.records import versions
from station.records.database import Database
from station.records.releases import record_release

_MAX_TIMED_VIEWS = 5


@dataclass(frozen=True)
class SampleCheck:
    product: Product
    version: str
    good: tuple[Result, ...]
    bad: tuple[Result, ...]
    views: tuple[int | None, ...]
    """Of the good results, then of the bad ones."""
    backend: BackendChoice
    capacity: Capacity

    @property
    def low_recall(self) -> float | None:
        """The model's recall on its held-out defects, if that is too low to release it as usual."""
        accuracy = self.product.model.manifest.validation
        return accuracy.caught if accuracy and accuracy.has_low_recall else None

    @property
    def missed(self) -> tuple[Result, ...]:
        return tuple(result for result in self.bad if result.verdict is Verdict.PASS)

    @property
    def falsely_rejected(self) -> tuple[Result, ...]:
        return tuple(result for result in self.good if result.verdict is not Verdict.PASS)

    @property
    def misses(self) -> Rate:
        return Rate(len(self.missed), len(self.bad) - self.bad_not_inspected)

    @property
    def bad_not_inspected(self) -> int:
        """They are rejected, but show nothing of what the model finds."""
        return sum(result.verdict is Verdict.NOT_INSPECTED for result in self.bad)

    @property
    def false_rejects(self) -> Rate:
        return Rate(len(self.falsely_rejected), len(self.good))

    @property
    def objection(self) -> str | None:
        """Why no engineer can release it."""
        if len(self.falsely_rejected) == len(self.good):
            return "no good sample passes"
        if not any(result.verdict is Verdict.FAIL for result in self.bad):
            return "no defect was found on any bad sample"
        return None

    def as_json(self) -> dict[str, Any]:
        def rate(found: Rate) -> dict[str, Any]:
            bounds = [round(bound, 4) for bound in found.bounds]
            return {"count": found.count, "of": found.total, "bounds": bounds}

        return {
            "misses": rate(self.misses),
            "false_rejects": rate(self.false_rejects),
            "bad_not_inspected": self.bad_not_inspected,
            "missed": [result.source for result in self.missed],
            "falsely_rejected": [result.source for result in self.falsely_rejected],
            "rate": self.capacity.as_json(),
        }


def samples_of(data: Path, recipe_number: int) -> Path:
    return data / "samples" / str(recipe_number)


def sample_folder(samples: Path, good: bool, view: int | None) -> Path:
    folder = samples / ("good" if good else "bad")
    return folder if view is None else folder / f"view-{view}"


def sample_files(samples: Path, good: bool, view: int | None) -> list[Path]:
    folder = sample_folder(samples, good, view)
    return files_under(folder, PICTURE_SUFFIXES) if folder.is_dir() else []


def check_samples(
    product: Product,
    samples: Path,
    backend: BackendChoice,
    configured_fps: float,
    on_progress: Callable[[float], None],
) -> SampleCheck:
    if product.ladle:
        raise UserError("a ladle recipe is checked and released with `station ladle validate`")
    views = product.recipe.view_numbers
    files = {(g, view): sample_files(samples, g, view) for g in (True, False) for view in views}
    for view in (view for view in views if not files[True, view]):
        raise UserError(f"{sample_folder(samples, True, view)}: holds no image of a good part")
    if not any(files[False, view] for view in views):
        raise UserError(f"{sample_folder(samples, False, views[0])}: holds no image of a bad part")
    for path in (path for paths in files.values() for path in paths):
        settings, calibration = settings_of_capture(path), product.calibration
        stale = calibration.camera.mismatch(settings) if calibration else None
        if mismatch := feature_mismatch(product.recipe.camera, settings) or stale:
            raise UserError(
                f"{path} was taken with other camera settings ({mismatch}); take it again"
            )
    version, total = versions.recipe_version(product), sum(map(len, files.values()))
    results: dict[bool, list[Result]] = {True: [], False: []}
    with Inspector(product, backend) as inspector:
        for (good, view), paths in files.items():
            for path in paths:
                # An unreadable bad sample must not count as caught, so this raises.
                results[good].append(inspector.inspect(read_image(path), str(path), view=view))
                on_progress(sum(map(len, results.values())) / total)
        timed = [(read_image(files[True, view][0]), view) for view in views[:_MAX_TIMED_VIEWS]]
        capacity = measure_capacity(inspector, timed, configured_fps)
    sample_views = tuple(view for (_, view), paths in files.items() for _ in paths)
    good_results, bad_results = tuple(results[True]), tuple(results[False])
    return SampleCheck(product, version, good_results, bad_results, sample_views, backend, capacity)


def release(
    check: SampleCheck,
    database: Database,
    user: str,
    accept_misses: bool,
    accept_low_recall: bool = False,
) -> None:
    """Release the very version that was checked, with an operating range from its samples."""
    if check.objection:
        raise UserError(f"{check.product.name} cannot be released: {check.objection}")
    if check.missed and not accept_misses:
        raise UserError(
            f"{check.product.name} passes {len(check.missed)} of the bad samples. Tighten its "
            "limits, train a better model, or release it with --accept-misses"
        )
    details = check.as_json()
    if check.low_recall is not None:
        if not accept_low_recall:
            raise UserError(
                f"the model of {check.product.name} detected only {check.low_recall:.0%} of its "
                "held-out defects. Train a better model, or release it with --accept-low-recall"
            )
        details["accepted_low_recall"] = check.low_recall
    if versions.keep(check.product, database.folder) != check.version:
        raise UserError(f"{check.product.name} has changed since the check; check it again")
    with Inspector(check.product, check.backend, quiet=True) as inspector:
        cell_range = fit_cell_range(inspector, (*check.good, *check.bad), check.views)
    versions.save_cell_range(database.folder, check.version, cell_range)
    record_release(database, check.product.name, check.version, user, details)
