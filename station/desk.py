"""What people do at the station's screen, each under the role that it needs."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import islice
from pathlib import Path

from calibration.durable_files import replace_path
from calibration.errors import UserError
from calibration.pixels import Image
from station.cameras.camera import CameraInfo, Frame
from station.capture import save_frame
from station.editing import known_samples
from station.editing.draft import Draft
from station.editing.known_samples import SampleCheck
from station.editing.saving import save_draft
from station.inspection.recipe import Recipe
from station.inspection.result import Result, Verdict
from station.pipeline import Station
from station.records import search, versions
from station.records.export import export_to_file
from station.records.releases import is_released
from station.records.review import Review, save_review
from station.records.search import Filter
from station.records.stored_result import StoredResult
from station.records.training_export import export_for_training
from station.roles.session import Session
from station.roles.users import Users
from station.snapshot import Judged, RecipeEntry, State

RECENT_PARTS, _RECENT_DEFECTS, _ROWS_AT_A_TIME = 500, 10_000, 10
"""The editor judges them all again at each touch."""


class Desk:
    """Its methods raise UserError, and those that read or write files may take a while."""

    def __init__(self, station: Station) -> None:
        self.station, self.database = station, station.recorder.database
        self.users, self._session = Users(self.database), Session(station.config.roles)
        self._data = self.database.folder

    @property
    def user(self) -> str | None:
        """The engineer who is logged in. Asking ends a session that has run out."""
        if self._session.is_over(time.monotonic()):
            self.log_out("logged out when idle")
        return self._session.user

    def touch(self) -> None:
        self._session.touch(time.monotonic())

    def log_in(self, name: str, password: str) -> None:
        user = self.users.verify(name, password)
        self._session.begin(user, time.monotonic())

    def add_first_user(self, name: str, password: str) -> None:
        if not self.station.config.roles.first_user_on_screen or self.users.names():
            raise UserError("engineers are added with `station users add NAME`")
        self.users.add(name, password, by=None)
        self.log_in(name, password)

    def log_out(self, how: str = "logged out") -> None:
        if user := self._session.user:
            self._session.user = None
            self.end_test(user)
            self.station.take_camera_back(user)
            self.station.recorder.add_audit(user, how, user)

    def engineer(self, to_do: str) -> str:
        """The one who is logged in. Raises UserError if nobody is."""
        if self._session.user not in (None, *self.users.names()):
            self.log_out("logged out on removal")
        return self._session.engineer(time.monotonic(), to_do)

    def require_login_if_users_exist(self, action: str) -> str | None:
        """Return the engineer who is logged in, or None while the station has no users."""
        return self.engineer(action) if self.users.names() else None

    def recipes(self) -> list[tuple[RecipeEntry, str | None, bool]]:
        """Each with its version, unless it has a mistake, and whether that is released."""
        return [(entry, *self._standing(entry.path)) for entry in self.station.shelf.entries()]

    def choose_recipe(self, path: Path) -> None:
        if not self._standing(path)[1]:
            self.engineer("load a recipe that is not released")
        self.station.load_recipe(path, self.user)

    def open_draft(self, path: Path) -> Draft:
        self.engineer("edit a recipe")
        return Draft.of(self.station.shelf.load(path))

    def save(self, draft: Draft, as_new: bool = False) -> Path:
        """The recipe in use does not change until it is loaded again."""
        user = self.engineer("save a recipe")
        return save_draft(draft, self.station.shelf, self.database, user, as_new)

    def recent_parts(self, draft: Draft) -> list[Result]:
        """The last that this model has judged, under whichever recipe."""
        self.station.recorder.flush()
        model, parts, defects = versions.model_version(draft.product.model), [], 0
        for stored in islice(self._newest_results(), RECENT_PARTS):
            inspected = stored.verdict is not Verdict.NOT_INSPECTED and not stored.row["overruled"]
            if inspected and stored.row["model_version"] == model:
                parts.append(stored.result())
            if (defects := defects + len(stored.row["defects"])) >= _RECENT_DEFECTS:
                break
        return parts

    def take_frame_for(self, recipe: Recipe) -> tuple[Frame, CameraInfo]:
        loaded = self.station.snapshot().loaded
        if loaded is None or loaded.camera_features != recipe.camera:
            raise UserError("save and load this recipe first, so that the camera has its settings")
        return self.station.take_frame()

    def add_sample(self, path: Path, good: bool, view: int | None) -> Image:
        """Photograph the part that is in the fixture now."""
        user, product = self.engineer("add samples"), self.station.shelf.load(path)
        frame, info = self.take_frame_for(product.recipe)
        samples = known_samples.samples_of(self._data, product.recipe.number)
        file = save_frame(frame, info, known_samples.sample_folder(samples, good, view))
        self.station.recorder.add_audit(
            user, "added sample", product.name, good=good, file=file.name
        )
        return frame.pixels

    def remove_sample(self, file: Path) -> None:
        """It is only put aside, among the captures."""
        user = self.engineer("remove samples")
        (self._data / "captures").mkdir(exist_ok=True)
        for path in (p for p in (file, file.with_suffix(".camera.json")) if p.exists()):
            target = self._data / "captures" / f"sample-{time.time_ns()}-{path.name}"
            replace_path(path, target)
        self.station.recorder.add_audit(user, "removed sample", str(file))

    def check(self, path: Path, on_progress: Callable[[float], None]) -> SampleCheck:
        self.engineer("check a recipe")
        if self.station.snapshot().online:
            raise UserError("stop inspection first; the check needs the processor")
        product = self.station.shelf.load(path)
        samples = known_samples.samples_of(self._data, product.recipe.number)
        config = self.station.config
        return known_samples.check_samples(
            product, samples, config.backend, config.fps, on_progress
        )

    def release(self, check: SampleCheck, accept_misses: bool, accept_low_recall: bool) -> None:
        user = self.engineer("release a recipe")
        known_samples.release(check, self.database, user, accept_misses, accept_low_recall)
        self.station.note_release(check.version)

    def force(self, signals: Mapping[str, int]) -> None:
        """Enter the test mode, or change what is forced in it."""
        user, link = self.engineer("force outputs"), self.station.link
        if link is None:
            raise UserError("no PLC is configured")
        if self.station.snapshot().state not in (State.STOPPED, State.TESTING):
            raise UserError("stop inspection first")
        link.force(signals)
        self.station.recorder.add_audit(user, "test mode", "PLC", forced=dict(signals))

    def end_test(self, user: str | None = None) -> None:
        if (link := self.station.link) and link.status.forced is not None:
            link.force(None)
            self.station.recorder.add_audit(user or self.user, "ended test mode", "PLC")

    def capture(self, shown: Judged | None) -> Path:
        """Save the raw frame that is shown, or without one the camera's next."""
        info = self.station.snapshot().camera.info
        if shown and shown.pixels is not None and info:
            frame = Frame(shown.pixels, shown.result.source, shown.result.frame)
        else:
            frame, info = self.station.take_frame()
        return save_frame(frame, info, self._data / "captures")

    def classes_of(self, stored: StoredResult) -> tuple[str, ...]:
        """Those of the model that judged it."""
        version = stored.row["model_version"]
        return versions.kept_classes(self._data, version) if version else ()

    def mark(self, stored: StoredResult, review: Review | None) -> StoredResult:
        user = self.require_login_if_users_exist("mark a result")
        save_review(self.database, stored.id, review, user)
        marks = {"mark": review and review.mark.value, "shapes": review and review.shapes}
        return replace(stored, row=stored.row | marks)

    def export(self, wanted: Filter, form: str) -> tuple[Path, int]:
        path = self.export_path(f"results.{form}")
        return path, export_to_file(search.oldest_first(self.database, wanted), path, form)

    def export_marked(self, wanted: Filter) -> tuple[Path, dict[str, int]]:
        user = self.require_login_if_users_exist("export images")
        path, marked = self.export_path("marked"), replace(wanted, marked=True)
        counts = export_for_training(search.oldest_first(self.database, marked), path)
        self.station.recorder.add_audit(user, "exported images", str(path))
        return path, counts

    def export_path(self, ending: str) -> Path:
        return self._data / "exports" / f"{datetime.now():%Y%m%d-%H%M%S}-{ending}"

    def _newest_results(self) -> Iterator[StoredResult]:
        after = None
        while found := search.page(self.database, Filter(), _ROWS_AT_A_TIME, after):
            yield from found
            after = found[-1]

    def _standing(self, path: Path) -> tuple[str | None, bool]:
        try:
            version = versions.recipe_version(self.station.shelf.load(path))
        except UserError:
            return None, False
        return version, is_released(self.database, version)
