"""Where GenTL producers (the camera makers' drivers, `.cti` files) are installed."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

SEARCH_PATH_VARIABLE = "GENICAM_GENTL64_PATH"
_LINUX_INSTALL_ROOT = Path("/opt")
_PRODUCER_NAME = re.compile(r".+\.cti(\.\d+)*", re.IGNORECASE)


def find_producers() -> list[Path]:
    """Those on the GenTL search path, then Baumer's in its usual place. Loads none of them."""
    by_target: dict[Path, Path] = {}
    for path in (*_on_search_path(), *_installed_by_baumer()):
        if _PRODUCER_NAME.fullmatch(path.name) and path.is_file():
            # A library and its versioned links are one producer, which loads only once.
            by_target.setdefault(path.resolve(), path)
    return list(by_target.values())


def _on_search_path() -> Iterator[Path]:
    for folder in os.environ.get(SEARCH_PATH_VARIABLE, "").split(os.pathsep):
        # An empty entry would mean the working directory, which is no place to load code from.
        if folder:
            yield from sorted(Path(folder).glob("*"))


def _installed_by_baumer() -> Iterator[Path]:
    if program_files := os.environ.get("PROGRAMFILES"):
        yield from sorted(Path(program_files).glob("Baumer*/**/bgapi2_gige.cti*"))
    yield from sorted(_LINUX_INSTALL_ROOT.glob("baumer*/lib/**/libbgapi2_gige.cti*"))
