"""What somebody far away needs to find a fault, in one zip file.

Only the logs are copied, and those are redacted. Settings are written afresh from what was read, so
that no comment and no mistaken line gets in; and the database, which holds hashes, stays behind.
"""

import io
import json
import os
import platform
import sys
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import asdict
from importlib.metadata import distributions
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from calibration.errors import UserError
from calibration.image_files import write_atomically
from station.check import Check
from station.config import StationConfig
from station.plc.mqtt_settings import PASSWORD_VARIABLE
from station.records import logbook, search, versions
from station.records.database import Database, now_ms
from station.records.entry import time_as_text
from station.unattended.keeper import KEEPER_LOG
from station.unattended.log_files import FILE_BYTES, log_path
from station.unattended.redaction import Redaction

_NEWEST = 1000


def write_bundle(
    path: Path, checks: Iterable[Check], config: StationConfig | None, data: Path, file: Path
) -> None:
    """`config` is what `file` holds, or None if that does not load."""
    redaction = Redaction(_known_secrets(config), file.name)
    parts: dict[str, Any] = {
        "system": _system(),
        # Why a config does not load is said by quoting it.
        "checks": [asdict(c) | ({"fix": ""} if c.name == "config" else {}) for c in checks],
        "config": config.model_dump(mode="json") if config else "It does not load.",
    }
    for name, read in _FROM_RECORDS.items():
        try:
            with closing(Database(data)) as database:
                parts[name] = read(database)
        except UserError as error:
            parts[name] = f"Not read: {error}"
    logs = log_path(data)
    log_files = [*logs.parent.glob(f"{logs.name}*"), *file.parent.glob(f"{KEEPER_LOG}*")]
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as bundle:
        for name, content in parts.items():
            bundle.writestr(f"{name}.json", json.dumps(redaction.data(content), indent=1))
        for log in log_files:
            bundle.writestr(f"logs/{log.name}", redaction.text(_end_of(log)))
    write_atomically(path, packed.getbuffer())


def check_bundle_path(path: Path) -> None:
    if path.suffix.lower() != ".zip":
        raise UserError(f"--bundle {path}: end the name in .zip")
    if path.exists():
        raise UserError(f"{path} already exists; choose another name, or remove it")


def _known_secrets(config: StationConfig | None) -> list[str]:
    secrets = [os.environ.get(PASSWORD_VARIABLE, "")]
    if config and (file := config.mqtt.password_file):
        try:
            secrets.append(config.mqtt.read_password() or "")
        except UserError:  # it may be the password itself, written in the wrong place
            secrets += [str(file), file.name]
    return secrets


def _system() -> dict[str, Any]:
    return {
        "format": 1,
        "time": time_as_text(now_ms()),
        "booted": time_as_text(round(psutil.boot_time() * 1000)),
        "platform": platform.platform(),
        "python": sys.version,
        "processor": platform.processor() or platform.machine(),
        "cores": psutil.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 1e9, 1),
        "packages": sorted({f"{own.name} {own.version}" for own in distributions()}),
    }


def _results(database: Database) -> list[dict[str, Any]]:
    newest = search.page(database, search.Filter(), _NEWEST)
    return [stored.as_json() | {"defects": len(stored.row["defects"])} for stored in newest]


def _recipes(database: Database) -> dict[str, Any]:
    recipes = {}
    newest = search.page(database, search.Filter(), _NEWEST)
    for version in filter(None, {stored.row["recipe_version"] for stored in newest}):
        with suppress(UserError):
            recipes[version] = versions.reload(database.folder, version).recipe.model_dump(
                mode="json", exclude_unset=True
            )
    return recipes


_FROM_RECORDS: dict[str, Callable[[Database], Any]] = {
    "alarms": lambda database: list(logbook.alarm_history(database, _NEWEST)),
    # Its details hold whole files, with their comments.
    "audit": lambda database: [
        {key: value for key, value in entry.items() if key != "details"}
        for entry in logbook.audit_trail(database, _NEWEST)
    ],
    "results": _results,
    "recipes": _recipes,
}


def _end_of(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            if stream.seek(max(file.stat().st_size - 2 * FILE_BYTES, 0)):
                stream.readline()  # half a line could be the end of a secret
            return stream.read(2 * FILE_BYTES).decode(errors="backslashreplace")
    except OSError as error:
        return f"Not read: {error.strerror}"
