"""Loading a producer and asking which cameras it sees."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from genicam import gentl
from harvesters.core import Harvester

from calibration.errors import UserError
from station.cameras.camera import CameraLostError
from station.cameras.genicam.driver_errors import BUSY_ERRORS, DRIVER_ERRORS, describe, release

# The transport proves nothing: a real one may be "Custom", and Aravis's "Fake" is GigE Vision.
_EMULATOR_MODEL = re.compile(r"^tlsimu|simulat|emulat|\bfake\b|\bvirtual\b|^viky$", re.IGNORECASE)
_STATUS = gentl.DEVICE_ACCESS_STATUS_LIST
# Not every producer can tell before the camera is opened.
_FREE = (_STATUS.DEVICE_ACCESS_STATUS_READWRITE, _STATUS.DEVICE_ACCESS_STATUS_UNKNOWN, None)


@dataclass(frozen=True, slots=True)
class CameraListing:
    """A camera as its producer lists it, in plain values."""

    serial: str
    vendor: str
    model: str
    transport: str
    available: bool
    """False while another program holds it, or when it is seen but cannot be reached."""

    @property
    def simulated(self) -> bool:
        """True only for a model that names itself an emulator. An unknown camera is physical."""
        return bool(_EMULATOR_MODEL.search(self.model))

    def __str__(self) -> str:
        return f"{self.vendor} {self.model} (serial {self.serial})".strip()


class LoadedProducer:
    """A producer and the cameras it saw on loading. A process can load each only once at a time.

    It never looks again: `Harvester.update` destroys open cameras.
    """

    def __init__(self, path: Path) -> None:
        _require_producer_file(path)
        self.harvester = Harvester()
        try:
            self.harvester.add_file(str(path.absolute()))
            self.harvester.update()
        except DRIVER_ERRORS as error:
            self.close()
            raise CameraLostError(f"{path} could not list cameras: {describe(error)}") from error
        self.cameras = [_listing(info.property_dict) for info in self.harvester.device_info_list]
        if not self.cameras:
            self.close()
            _require_loadable(path)

    def close(self) -> None:
        interfaces = [info.parent for info in self.harvester.device_info_list]
        # Left to itself, `reset` retries a camera that failed to close and gives up there.
        self.harvester.image_acquirers.clear()
        if not release(self.harvester.reset) and interfaces:
            # A producer left open could never be loaded again.
            system = interfaces[0].parent
            release(system.close)
            release(system.parent.close)


def list_cameras(producer: Path) -> list[CameraListing]:
    """The cameras that a producer sees. Opens none, so any thread may call it.

    Raises UserError if the producer does not load, or is in use in this process.
    """
    loaded = LoadedProducer(producer)
    loaded.close()
    return loaded.cameras


def _listing(properties: dict[str, Any]) -> CameraListing:
    return CameraListing(
        serial=properties["serial_number"] or properties["id_"],
        vendor=properties["vendor"] or "",
        model=properties["model"] or "",
        transport=properties["tl_type"] or "",
        available=properties["access_status"] in _FREE,
    )


def _require_producer_file(path: Path) -> None:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise _no_producer(path, error.strerror or "unreadable") from error
    # Loading a library that lacks GenTL's entry point crashes the process.
    if b"GCInitLib" not in content:
        raise _no_producer(path, "it is some other kind of file")


def _require_loadable(path: Path) -> None:
    """Harvesters swallows the reason, so a broken producer looks like one without cameras."""
    producer = gentl.GenTLProducer.create_producer()
    try:
        producer.open(str(path.absolute()))
    except BUSY_ERRORS as error:
        raise CameraLostError(
            f"The cameras of {path} are busy: this program already has that producer open. "
            "Close its camera first."
        ) from error
    except DRIVER_ERRORS as error:
        raise _no_producer(path, describe(error)) from error
    release(producer.close)


def _no_producer(path: Path, reason: str) -> UserError:
    return UserError(
        f"No usable GenTL producer at {path}: {reason}. Install the camera maker's 64-bit driver "
        "for this system and give the path of its .cti file."
    )
