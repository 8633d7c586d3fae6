"""What a station must still know after a power cut: its recipe, and whether it was stopped."""

import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from calibration.errors import UserError
from calibration.image_files import write_atomically
from calibration.settings_file import FormatOne, Settings
from station.inspection.recipe_shelf import RecipeShelf
from station.records.versions import recipe_version
from station.snapshot import Loaded

MEMORY_FILE = "last-run.json"
_RETRY_S = 1.0
_log = logging.getLogger(__name__)


class NotResumedError(UserError):
    """The recipe that was in use cannot be had, and no other may take its place."""


class LastRun(Settings):
    format: FormatOne = 1
    named: str = ""
    """The recipe and model that its command line named."""
    recipe: str | None = None
    """None while one loads, or after one has failed to."""
    version: str | None = None
    started: bool = False
    ended: bool = False


class Memory:
    """Any thread may call it. Each change is on the disk when its call returns."""

    def __init__(
        self, data: Path, model: str | None, recipe: Path | None, resume: bool | None
    ) -> None:
        """`model` and `recipe` are the command line's.

        With `resume` None, only a run that was cut off is resumed.
        """
        self._path, self._lock = data / MEMORY_FILE, threading.RLock()
        self._recipe_is_named, self._begun = recipe is not None, False
        self._retry: threading.Timer | None = None
        """Since the last write failed."""
        named = f"{model or ''} {recipe.resolve() if recipe else ''}".strip()
        last = None if resume is False else _read(self._path)
        if last and last.ended and not resume:
            last = None
        self._now = LastRun(named=named, started=last.started if last else True)
        # A new name is somebody's decision. The same name again may be an automatic restart.
        self._last = None if last is None or named not in ("", last.named) else last

    @property
    def started(self) -> bool:
        return self._now.started

    def first_recipe(self, shelf: RecipeShelf) -> Path:
        """Raises NotResumedError."""
        if (last := self._last) is None:
            return shelf.first.path
        if self._recipe_is_named:
            if _version(shelf, shelf.first.path) != last.version:
                _log.warning("%s is not the recipe that was in use", shelf.first.name)
                self.note_started(False)
            return shelf.first.path
        if last.recipe is None:
            raise NotResumedError("it is not known which recipe was in use before the restart")
        # The others, in case the cell's folder has moved.
        for path in (Path(last.recipe), *(entry.path for entry in shelf.entries())):
            if _version(shelf, path) == last.version:
                _log.info("Resuming the last run, with %s", path)
                return path
        raise NotResumedError(f"{last.recipe} has changed or gone since it was in use")

    def note_recipe(self, loaded: Loaded | None) -> None:
        """Before it judges a part; and None before the last one is put away."""
        self._begun = True
        self._note(recipe=loaded and str(loaded.recipe.path), version=loaded and loaded.version)

    def note_started(self, started: bool) -> None:
        self._note(started=started)

    def note_end(self) -> None:
        self._note(ended=True)

    def _note(self, **changes: Any) -> None:
        with self._lock:
            self._now = self._now.model_copy(update=changes)
            if not self._begun:  # a start that fails leaves the last run as it was
                return
            if self._retry:
                self._retry.cancel()
            try:
                write_atomically(self._path, self._now.model_dump_json().encode(), durable=True)
                self._retry = None
            except UserError as error:
                self._forget(error)

    def _forget(self, error: UserError) -> None:
        """Even a full disk lets a file be emptied, and that is safer than one out of date."""
        if not self._retry:
            _log.warning("%s", error)
        with suppress(OSError):
            self._path.write_bytes(b"")
        if not self._now.ended:
            self._retry = threading.Timer(_RETRY_S, self._note)
            self._retry.daemon = True
            self._retry.start()


def _read(path: Path) -> LastRun | None:
    try:
        return LastRun.model_validate_json(path.read_bytes())
    except FileNotFoundError, NotADirectoryError:
        return None
    except OSError, ValueError:
        _log.warning("%s cannot be read, so the last run is not resumed", path)
        return LastRun()


def _version(shelf: RecipeShelf, path: Path) -> str:
    try:
        return recipe_version(shelf.load(path))
    except UserError:
        return ""
