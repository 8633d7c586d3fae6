"""All that a screen may know of the station. Immutable, so it can be read at leisure."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing
from station.acquisition import CameraLink
from station.alarms import Alarm
from station.cameras.camera import CameraInfo
from station.inspection.result import Result
from station.ladle.runner import LadleSnapshot
from station.lighting.calibration_file import Calibration
from station.plc.link import LinkStatus
from station.plc.signals import MAX_COUNT
from station.records.image_writer import ImageUse
from station.shift_tally import ShiftCounts
from station.strip.runner import StripSnapshot
from station.tally import Counts


class State(Enum):
    LOADING = auto()
    NOT_READY = auto()
    STOPPED = auto()
    RUNNING = auto()
    TESTING = auto()
    """An engineer may force the PLC's signals."""
    CALIBRATING = auto()
    """An engineer may set the camera otherwise than the recipe does."""
    FINISHED = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Judged:
    """A frame with its result. Equal only to itself."""

    part: str
    """As the records name it."""
    result: Result
    pixels: Image | None = field(repr=False)
    time_s: float
    """Seconds since the epoch."""
    latency_ms: float | None = None


@dataclass(frozen=True, slots=True)
class RecipeEntry:
    path: Path
    name: str
    number: int | None
    """None if the file has a mistake."""
    mistake: str = ""


@dataclass(frozen=True, slots=True)
class Loaded:
    """The recipe in use, and what runs its model."""

    recipe: RecipeEntry
    version: str
    setup_id: int
    classes: tuple[str, ...]
    views: int
    """0 for a part that is shown once."""
    camera_features: Mapping[str, str]
    preprocessing: Preprocessing
    backend: str
    precision: str
    backend_note: str
    released: bool = False
    calibration: Calibration | None = None

    def stale_calibration(self, info: CameraInfo | None) -> str | None:
        """Why its calibration does not hold for the camera as it is now."""
        return (
            self.calibration.camera.mismatch(info.settings) if self.calibration and info else None
        )

    @property
    def checksum(self) -> int:
        return int(self.version, 16) % MAX_COUNT + 1


@dataclass(frozen=True, slots=True)
class Snapshot:
    state: State
    online: bool
    """Running, and with nothing that keeps it from taking parts."""
    loaded: Loaded | None
    camera: CameraLink
    plc: LinkStatus | None
    ladle: LadleSnapshot | None
    strip: StripSnapshot | None
    images: ImageUse
    counts: Counts
    """Of this run."""
    shift: ShiftCounts
    trend: tuple[tuple[float, float], ...]
    """Seconds ago, and the share of recent parts that did not pass."""
    latest: Judged | None
    latest_age_s: float
    stale: bool
    """Whether `latest` no longer says anything about the part now in front of the camera."""
    rejects: tuple[Judged, ...]
    """The last few, newest first."""
    alarms: tuple[Alarm, ...]
