"""Saving raw frames, each with the camera's settings, to label and train on."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import write_atomically, write_image
from station.acquisition import POLL_S, Acquisition
from station.cameras.camera import (
    EXPOSURE_NODES_US,
    GAIN_NODES,
    SERIAL_NODE,
    Camera,
    CameraInfo,
    EndOfFramesError,
    Frame,
    MissingFrames,
    NodeValue,
)

_DECISIVE_NODES = (SERIAL_NODE, *EXPOSURE_NODES_US, *GAIN_NODES)
_log = logging.getLogger(__name__)


@contextmanager
def acquiring(
    camera: Camera, features: Mapping[str, str], fps: float, wait_s: float
) -> Iterator[Acquisition]:
    """A camera outside any station, connected and given a recipe's `features`."""
    acquisition = Acquisition(camera, fps, wait_s)
    acquisition.begin()
    try:
        acquisition.wait_connected()
        acquisition.adjust(features)
        yield acquisition
    finally:
        acquisition.close(timeout_s=1.5)


def capture(
    camera: Camera, features: Mapping[str, str], folder: Path, count: int, fps: float, wait_s: float
) -> Iterator[Path]:
    """Save `count` frames, at most `fps` a second (0: all), and yield each file as it is done."""
    with acquiring(camera, features, fps, wait_s) as acquisition, suppress(EndOfFramesError):
        acquisition.stream(True)
        saved, next_s, problem = 0, 0.0, None
        while saved < count:
            frame, link = acquisition.queue.get(POLL_S), acquisition.link
            if link.problem and problem is None:
                _log.warning("Camera lost, reconnecting: %s", link.problem)
            problem = link.problem
            if isinstance(frame, MissingFrames):
                _log.warning("%s: %d not saved: %s", frame.source, frame.count, frame.reason)
            elif frame and link.info and (frame.arrived_s >= next_s or not link.info.self_paced):
                saved, next_s = saved + 1, frame.arrived_s + (1 / fps if fps else 0)
                yield save_frame(frame, link.info, folder, saved)
    if acquisition.error:
        raise acquisition.error


def save_frame(frame: Frame, info: CameraInfo, folder: Path, index: int = 1) -> Path:
    now = datetime.now().astimezone()
    path = folder / f"{now:%Y%m%d-%H%M%S-%f}-{index:04}.png"
    record = {
        "format": 1,
        "time": now.isoformat(timespec="milliseconds"),
        "camera": info.name,
        "simulated": info.simulated,
        "source": frame.source,
        "frame": frame.number,
        "settings": info.settings,
    }
    write_image(path, frame.pixels)
    # Not STEM.json, which is where LabelMe saves its labels.
    write_atomically(path.with_suffix(".camera.json"), json.dumps(record, indent=2).encode())
    return path


def info_of_captures(images: Sequence[Path], name: str) -> CameraInfo:
    """The camera behind these images, as far as their records say; else only `name`."""
    recorded = [(image, found) for image in images if (found := settings_of_capture(image))]
    settings = recorded[0][1] if recorded else {}
    for image, other in recorded:
        for node in _DECISIVE_NODES:
            if other.get(node) != settings.get(node):
                raise UserError(
                    f"{image} was taken with {node} {other.get(node)}, and {recorded[0][0].name} "
                    f"with {settings.get(node)}; use frames of one camera at one setting"
                )
    name = str(settings.get("DeviceModelName", name))
    return CameraInfo(name, live=False, simulated=True, self_paced=False, settings=settings)


def settings_of_capture(image: Path) -> dict[str, NodeValue]:
    """Empty for an image that has no record beside it."""
    record = image.with_suffix(".camera.json")
    try:
        return dict(json.loads(record.read_bytes())["settings"]) if record.exists() else {}
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{record}: not a capture record; remove it") from error
