"""From what a user writes as the source to a camera."""

from collections.abc import Callable
from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import IMAGE_SUFFIXES
from station.cameras.camera import Camera
from station.cameras.folder import FolderCamera
from station.cameras.genicam.settings import GenICamSettings
from station.cameras.video import VIDEO_SUFFIXES, VideoCamera
from station.simulation.camshaft.camera import CamshaftCamera
from station.simulation.steel_cell import SimulatedCamera


def _ladle_cell() -> Camera:
    from station.simulation.ladle.cell import LadleCell  # with the PLC's side, which few need

    return LadleCell()


ANY_PRODUCER = "genicam"
SIMULATED: dict[str, Callable[[], Camera]] = {
    "sim": SimulatedCamera,
    "sim:camshaft": CamshaftCamera,
    "sim:ladle": _ladle_cell,
}
_NAMES = " or ".join(f"'{name}'" for name in (ANY_PRODUCER, *SIMULATED))
_KINDS = f"give a folder, a video, a .cti producer file, {_NAMES}"


def is_genicam(source: str) -> bool:
    path = Path(source)
    return source == ANY_PRODUCER or (not path.is_dir() and ".cti" in map(str.lower, path.suffixes))


def make_camera(source: str, settings: GenICamSettings, repeat: bool = False) -> Camera:
    """`repeat` plays files round and round. Nothing is opened yet."""
    path = Path(source)
    if source in SIMULATED:
        return SIMULATED[source]()
    if source != ANY_PRODUCER and not path.exists():
        raise UserError(f"source {source}: no such file or folder; {_KINDS}")
    if is_genicam(source):
        from station.cameras.genicam.camera import GenICamCamera  # slow to import

        return GenICamCamera(None if source == ANY_PRODUCER else path, settings)
    if path.is_dir() or path.suffix.lower() in IMAGE_SUFFIXES:
        return FolderCamera(path, repeat)
    if path.suffix.lower() in VIDEO_SUFFIXES:
        return VideoCamera(path, repeat)
    raise UserError(f"source {source}: not a kind of file that the station reads; {_KINDS}")
