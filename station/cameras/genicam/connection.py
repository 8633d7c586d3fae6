"""Finding one camera, taking hold of it, and letting go of it whatever state it is in."""

import logging
import signal
import threading
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from genicam import gentl
from harvesters.core import ParameterKey, ParameterSet

from calibration.errors import UserError
from station.cameras.camera import CameraLostError
from station.cameras.genicam.discovery import CameraListing, LoadedProducer
from station.cameras.genicam.driver_errors import BUSY_ERRORS, release
from station.cameras.genicam.producers import SEARCH_PATH_VARIABLE, find_producers

_log = logging.getLogger(__name__)


def connect(
    producer: Path | None, serial: str | None, teardown: ExitStack
) -> tuple[CameraListing, Any]:
    """The camera and its Harvesters `ImageAcquirer`, which is valid until `teardown` closes."""
    loaded = _load([producer] if producer else find_producers(), teardown)
    camera = _choose([camera for each in loaded for camera in each.cameras], serial)
    owner = next(each for each in loaded if camera in each.cameras)
    for other in loaded:
        if other is not owner:
            other.close()
    acquirer = _create_acquirer(owner, camera)
    teardown.callback(_destroy, acquirer)
    return camera, acquirer


def _load(paths: list[Path], teardown: ExitStack) -> list[LoadedProducer]:
    if not paths:
        raise UserError(
            "No GenTL producer is installed. Install the camera maker's driver, then add the "
            f"folder of its .cti file to {SEARCH_PATH_VARIABLE} or give that file as the source."
        )
    loaded, failures = [], []
    for path in paths:
        try:
            loaded.append(LoadedProducer(path))
            teardown.callback(loaded[-1].close)
        except UserError as error:
            # One maker's broken driver must not hide another's camera.
            failures.append(error)
    if not loaded:
        raise next((each for each in failures if isinstance(each, CameraLostError)), failures[0])
    for failure in failures:
        _log.warning("%s", failure)
    return loaded


def _choose(cameras: list[CameraListing], serial: str | None) -> CameraListing:
    # Two producers or network cards may list one camera; prefer the route that can open it.
    by_serial: dict[str, CameraListing] = {}
    for camera in sorted(cameras, key=lambda camera: not camera.available):
        by_serial.setdefault(camera.serial, camera)
    found = "; ".join(map(str, by_serial.values()))
    if serial is None and len(by_serial) > 1:
        raise UserError(
            f"Several cameras were found; choose one with --serial, or camera.serial: {found}."
        )
    for camera in by_serial.values():
        if serial in (None, camera.serial):
            return camera
    wanted = "" if serial is None else f" with serial {serial}"
    raise CameraLostError(
        f"No camera{wanted} was found. Check its power and cable, and that a GigE camera is in "
        "the subnet of its network card." + (f" Found: {found}." if found else "")
    )


def _create_acquirer(producer: LoadedProducer, camera: CameraListing) -> Any:
    parameters = {
        ParameterKey.TIMEOUT_PERIOD_ON_UPDATE_EVENT_DATA_CALL: 0,  # any wait would hold the GIL
        ParameterKey.ENABLE_AUTO_CHUNK_DATA_UPDATE: False,
    }
    on_interrupt = signal.getsignal(signal.SIGINT)
    try:
        index = producer.cameras.index(camera)
        return producer.harvester.create(index, config=ParameterSet(parameters))
    except BUSY_ERRORS as error:
        raise CameraLostError(
            f"{camera} is busy. Close the program that is using it. After a crash, a GigE camera "
            "stays locked until its heartbeat expires; one in another subnet also refuses access."
        ) from error
    finally:
        # On the main thread, Harvesters takes over Ctrl+C.
        if threading.current_thread() is threading.main_thread() and on_interrupt is not None:
            signal.signal(signal.SIGINT, on_interrupt)


def _destroy(acquirer: Any) -> None:
    streams, device = list(acquirer.data_streams), acquirer.device
    if not release(acquirer.stop):
        # The producer must stop writing to the buffers before they are freed.
        for stream in streams:
            release(partial(stream.stop_acquisition, gentl.ACQ_STOP_FLAGS_LIST.ACQ_STOP_FLAGS_KILL))
    # Unlike `destroy`, this also cancels the second attempt that Harvesters makes at exit.
    if not release(partial(acquirer.__exit__, None, None, None)):
        for module in (*streams, device):
            release(module.close)
