"""Compiled engines on disk. Each is only a cache: a damaged one is built again."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from calibration.errors import UserError
from calibration.image_files import write_atomically
from engines.backends.backend import BackendError

MAX_ENTRIES = 100
_GRAPH_VERSION = 2  # raise it when the graphs built round a network change
_DIGEST_BYTES = 32
_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    chosen = os.environ.get("VISION_STATION_CACHE")
    return Path(chosen) if chosen else user_cache_path("vision-station", appauthor=False)


class CacheEntry:
    """The bytes stored under a key that names everything they depend on."""

    def __init__(self, *key: object) -> None:
        digest = hashlib.sha256(repr((_GRAPH_VERSION, key)).encode()).hexdigest()
        self.path = cache_folder() / f"{digest[:32]}.engine"

    def read(self) -> bytes | None:
        """None if absent or damaged: runtimes may crash on damaged input, so they never see it."""
        try:
            stored = self.path.read_bytes()
        except OSError:
            return None
        digest, content = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if hashlib.sha256(content).digest() != digest:
            _log.warning("%s is damaged; building it again", self.path)
            return None
        return content

    def write(self, content: bytes) -> None:
        try:
            write_atomically(self.path, hashlib.sha256(content).digest() + content)
        except UserError as error:
            _log.warning("%s. The engine will be built again at the next start", error)
            return
        with suppress(OSError):  # another process may be pruning too
            entries = sorted(self.path.parent.glob("*.engine"), key=os.path.getmtime)
            for oldest in entries[:-MAX_ENTRIES]:
                oldest.unlink()

    def load_or_build[EngineT](
        self, load: Callable[[bytes], EngineT], build: Callable[[], bytes]
    ) -> EngineT:
        """`load` raises BackendError for an engine that it cannot use or that answers wrongly."""
        if (cached := self.read()) is not None:
            try:
                return load(cached)
            except BackendError as error:
                _log.warning("%s: %s; building it again", self.path, error)
        built = build()
        engine = load(built)
        self.write(built)
        return engine
