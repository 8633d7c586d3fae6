"""A calibration: what was measured, through which camera at which settings, by whom and when."""

import json
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic import AwareDatetime, Field, PositiveInt

from calibration.errors import UserError
from calibration.flat_field import FlatField
from calibration.image_files import write_atomically
from calibration.light.still_frames import shape_in_words
from calibration.pixels import Image
from calibration.scale import Scale
from calibration.settings_file import FormatOne, Settings, check_settings
from station.cameras.camera import (
    AUTOMATICS,
    EXPOSURE_NODES_US,
    GAIN_NODES,
    SERIAL_NODE,
    CameraInfo,
    NodeValue,
)
from station.cameras.read_back import feature_mismatch
from station.capture import settings_of_capture
from station.lighting.exposure import running_automatics
from station.lighting.record import LightRecord
from station.lighting.watch import Margin

_REGION_NODES = ("OffsetX", "OffsetY", "Width", "Height")
_BINDING_NODES = (*_REGION_NODES, "PixelFormat", *EXPOSURE_NODES_US, *GAIN_NODES, *AUTOMATICS)
_MAX_BYTES = 5_000_000


class CalibratedCamera(Settings):
    name: str
    serial: str | None = None
    """None for files that came without their capture records."""
    width: PositiveInt
    height: PositiveInt
    colour: bool
    settings: dict[str, str] = {}  # noqa: RUF012

    @classmethod
    def of(cls, info: CameraInfo, frame: Image) -> Self:
        if running := running_automatics(info):
            name = running[0]
            raise UserError(f"{name} is {info.settings[name]}; set it Off before calibrating")
        serial = info.settings.get(SERIAL_NODE)
        return cls(
            name=info.name,
            serial=str(serial) if serial else None,
            width=frame.shape[1],
            height=len(frame),
            colour=frame.ndim == 3,
            settings={n: str(info.settings[n]) for n in _BINDING_NODES if n in info.settings},
        )

    @property
    def shape(self) -> tuple[int, ...]:
        return (self.height, self.width, 3)[: 2 + self.colour]

    @property
    def binding(self) -> dict[str, str]:
        return {"Width": str(self.width), "Height": str(self.height)} | self.settings

    def foreign(self, serial: NodeValue | None, shape: tuple[int, ...]) -> str | None:
        """Why it cannot be this camera's, however that is set. Without serials, by the shape."""
        return (
            self._serial_mismatch(serial) if self.serial and serial else self.shape_mismatch(shape)
        )

    def require_same(self, other: "CalibratedCamera") -> None:
        """So that no camera's calibration replaces another's."""
        if why := self.foreign(other.serial, other.shape):
            guess = "" if self.serial and other.serial else ", so it is another camera's"
            raise UserError(f"{why}{guess}; save to another file")

    def mismatch(self, settings: Mapping[str, NodeValue]) -> str | None:
        """Why it does not hold for a camera that is set so."""
        differs = feature_mismatch(self.binding, settings)
        other_serial = self._serial_mismatch(settings.get(SERIAL_NODE))
        return other_serial or (differs and f"{differs} as calibrated")

    def mismatch_of_file(self, image: Path) -> str | None:
        """By the capture record beside it, if there is one."""
        try:
            return self.mismatch(settings_of_capture(image))
        except UserError as error:
            return str(error)

    def shape_mismatch(self, shape: tuple[int, ...]) -> str | None:
        if shape == self.shape:
            return None
        seen, calibrated = shape_in_words(shape), shape_in_words(self.shape)
        return f"the frame is {seen}, and the calibration is for {calibrated}"

    def _serial_mismatch(self, serial: NodeValue | None) -> str | None:
        if self.serial and serial and str(serial) != self.serial:
            return f"the calibration is for the camera {self.serial}, and this is {serial}"
        return None


class Calibration(Settings):
    format: FormatOne = 1
    revision: int = Field(default=0, ge=0)
    """How often it has been saved."""
    author: str
    time: AwareDatetime
    camera: CalibratedCamera
    dark_grey: float | None = Field(default=None, ge=0, lt=255)
    light: LightRecord | None = None
    flat: FlatField | None = None
    scale: Scale | None = None
    margin: Margin | None = None


def load_calibration(path: Path) -> Calibration:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise ValueError
        content = json.loads(path.read_bytes())
        if not isinstance(content, dict) or "camera" not in content:
            raise ValueError
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not a whole calibration from `station calibrate`") from error
    return check_settings(content, Calibration, origin=str(path))


def revised(
    earlier: Calibration | None, camera: CalibratedCamera, author: str, **measured: Any
) -> tuple[Calibration, list[str]]:
    """With the new measurements and those that still hold; and the names of those that do not."""
    kept: dict[str, Any] = {}
    if earlier:
        bound, still_holds = _what_holds(earlier.camera, camera)
        # A target may need an exposure of its own, which says nothing about the parts'.
        only_scale = [*measured] == ["scale"] and "scale" in still_holds
        camera, still_holds = (earlier.camera, (*_PARTS,)) if only_scale else (bound, still_holds)
        kept = {name: getattr(earlier, name) for name in still_holds}
    calibration = Calibration(
        revision=earlier.revision if earlier else 0,
        author=author,
        time=datetime.now().astimezone().replace(microsecond=0),
        camera=camera,
        **kept | measured,
    )
    had = [name for name in _PARTS if getattr(earlier, name, None) is not None]
    return calibration, [_PARTS[name] for name in had if getattr(calibration, name) is None]


def save_calibration(path: Path, calibration: Calibration) -> None:
    """Whole or not at all. What it replaces goes to calibration-history/, beside it."""
    if path.exists():
        stamp = f"{datetime.now():%Y%m%d-%H%M%S-%f}"
        kept = path.parent / "calibration-history" / f"{path.stem}-{stamp}{path.suffix}"
        write_atomically(kept, path.read_bytes(), durable=True)
    text = calibration.model_dump_json(indent=1, exclude_none=True)
    write_atomically(path, text.encode(), durable=True)


_PARTS = {
    "light": "light readings",
    "dark_grey": "dark level",
    "flat": "flat field",
    "scale": "scale",
    "margin": "lighting margin",
}


def _what_holds(
    before: CalibratedCamera, now: CalibratedCamera
) -> tuple[CalibratedCamera, tuple[str, ...]]:
    before.require_same(now)
    if not now.settings:
        return before, tuple(_PARTS)
    changed = {name for name, text in before.settings.items() if now.settings.get(name) != text}
    if before.shape != now.shape or changed.intersection(_REGION_NODES):
        return now, ()
    # The margin is of how raw frames look, whichever exposure makes them look so.
    return now, ("scale", "margin") if changed else tuple(_PARTS)
