"""Checks of the PC that the station runs on, each with its fix."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from calibration.errors import UserError
from engines.backends.engine_cache import cache_folder
from engines.backends.selection import find_gpu
from station.cameras.genicam.producers import SEARCH_PATH_VARIABLE, find_producers
from station.check import Check
from station.inspection.inspector import load_inspector
from station.network_checks import network_checks
from station.plc.settings import PlcSettings
from station.plc.signals import PlcBlock, StationBlock
from station.plc.transports.endpoints import ClientEndpoint, Endpoint
from station.plc.transports.selection import connector, require_library
from station.plc.transports.serving import listen
from station.records.archive import list_archives
from station.records.database import DATABASE_FILE, Database, is_used_directory
from station.records.errors import RecordsError

_LOW_DISK_BYTES = 2 * 10**9


def run_checks(data_folder: Path, plc: PlcSettings) -> Iterator[Check]:
    groups: dict[str, Callable[[], Iterator[Check]]] = {
        "model": _model_and_gpu,
        "cameras": _cameras,
        "network": lambda: network_checks(any("bgapi2" in p.name for p in find_producers())),
        "plc": lambda: plc_checks(plc.endpoint) if plc.url else iter(()),
        "records": lambda: check_records(data_folder),
        "disk": lambda: _disk(data_folder.absolute()),
    }
    for name, group in groups.items():
        try:
            yield from group()
        except (UserError, OSError) as error:
            yield Check(name, "error", "the check could not finish", str(error))


def _model_and_gpu() -> Iterator[Check]:
    with load_inspector("steel") as inspector:
        backend, note = inspector.model.backend, inspector.model.backend_note
        runtime = f"{backend.name} {backend.precision} on {backend.device}"
        yield Check("model", "ok", f"steel reproduces its reference output with {runtime}")
        if note:
            yield Check("gpu", "warning", "a faster backend cannot be used", note)
        else:
            yield Check("gpu", "ok", find_gpu() or "no NVIDIA GPU; the CPU is used")


def _cameras() -> Iterator[Check]:
    from station.cameras.genicam.discovery import list_cameras  # slow to import

    producers = find_producers()
    if not producers:
        fix = f"Install the camera maker's driver, and add its folder to {SEARCH_PATH_VARIABLE}."
        yield Check("producers", "warning", "no GenTL producer (.cti) is installed", fix)
        yield Check("cameras", "warning", "none can be found without a producer", "Install one.")
    for producer in producers:
        try:
            cameras = list_cameras(producer)
        except UserError as error:
            yield Check("producers", "warning", f"{producer} does not load", str(error))
            continue
        yield Check("producers", "ok", str(producer))
        if not cameras:
            fix = "Check power and cable, that camera and PC share a subnet, and the firewall."
            yield Check("cameras", "warning", f"{producer.name} sees none", fix)
        for camera in cameras:
            if camera.available:
                yield Check("cameras", "ok", str(camera))
            else:
                fix = "Close the program that holds it; after a crash, wait a few seconds."
                yield Check("cameras", "warning", f"{camera} is busy or unreachable", fix)


def plc_checks(endpoint: Endpoint) -> Iterator[Check]:
    """It writes nothing, and so can run beside a station."""
    require_library(endpoint)
    try:
        if isinstance(endpoint, ClientEndpoint):
            with closing(connector(endpoint)()) as memory:
                memory.read(PlcBlock)
                memory.read(StationBlock)
            yield Check("plc", "ok", f"both blocks can be read at {endpoint.url}")
        else:
            listen(endpoint).close()
            yield Check("plc", "ok", f"the station can listen on {endpoint.place}")
    except UserError as error:
        failed = "does not answer as it should"
        if not isinstance(endpoint, ClientEndpoint):
            failed = "cannot be served, unless this station is running and serves it"
        yield Check("plc", "warning", f"{endpoint.url} {failed}", str(error))


def check_records(data_directory: Path) -> Iterator[Check]:
    """Read every page of the database and every archive. Can run beside a station."""
    path = data_directory / DATABASE_FILE
    if not (is_used_directory(data_directory) or (path.is_file() and path.stat().st_size)):
        return
    try:
        with closing(Database(data_directory)) as database:
            database.check_integrity()
        yield Check("records", "ok", f"every page of {path} is readable")
    except RecordsError as error:
        yield Check("records", "error", f"{path} cannot be read", str(error))
    for archive in list_archives(data_directory):
        try:
            archive.check_integrity()
        except RecordsError as error:
            yield Check("records", "error", f"{archive.path} cannot be read", str(error))


def _disk(data_folder: Path) -> Iterator[Check]:
    free = shutil.disk_usage(next(filter(Path.exists, (data_folder, *data_folder.parents)))).free
    finding = f"{free / 1e9:.1f} GB free for {data_folder}"
    if free >= _LOW_DISK_BYTES:
        yield Check("disk", "ok", finding)
    else:
        yield Check("disk", "warning", finding, "Free some space, or the records will fill it.")
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache_folder()).close()
        yield Check("disk", "ok", f"engines are cached in {cache_folder()}")
    except OSError as error:
        fix = "Point VISION_STATION_CACHE to a writable folder, or every start will be slow."
        yield Check("disk", "warning", f"{cache_folder()}: {error.strerror}", fix)
