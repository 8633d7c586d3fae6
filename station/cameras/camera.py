"""What every source of frames looks like to the station."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Protocol, runtime_checkable

from calibration.errors import UserError
from calibration.pixels import Image
from station.triggers import Trigger

type NodeValue = bool | int | float | str
# The names ending in Abs or Raw are those of cameras older than SFNC 2.
EXPOSURE_NODES_US = ("ExposureTime", "ExposureTimeAbs")
GAIN_NODES = ("Gain", "GainAbs", "GainRaw")
AUTOMATICS = ("ExposureAuto", "GainAuto")
SERIAL_NODE = "DeviceSerialNumber"


class Range(NamedTuple):
    """What a numeric feature takes."""

    lowest: float
    highest: float
    step: float = 0

    def nearest(self, value: float) -> float:
        value = min(max(value, self.lowest), self.highest)
        if not self.step:
            return value
        stepped = self.lowest + round((value - self.lowest) / self.step) * self.step
        return stepped - self.step if stepped > self.highest else stepped

    def __str__(self) -> str:
        return f"from {self.lowest:.9g} to {self.highest:.9g}"


class Subject(Enum):
    """What is in front of the camera."""

    PARTS = auto()
    STILL_PART = auto()
    CARD = auto()
    LAMPS_OFF = auto()
    COVER = auto()
    TARGET = auto()


@dataclass(frozen=True, slots=True)
class Frame:
    """One exposure. The receiver owns `pixels`: the camera never writes to them again."""

    pixels: Image
    source: str
    """The file it came from, or the camera's name."""
    number: int | None = None
    """Its place in a video, or the camera's frame id."""
    arrived_s: float = field(default_factory=time.perf_counter)
    """When it reached the camera's driver, however much later it was polled. It errs early."""
    trigger: Trigger | None = None
    """Added by the station, under a PLC."""
    frozen: bool = False
    """Set by the station, where a live camera repeats its last frame bit for bit."""
    arrival_uncertainty_s: float = 0.0
    """How much later than `arrived_s` it may have arrived."""
    max_latency_s: float = 0.0
    """How long before `arrived_s` its exposure may have started."""

    @property
    def exposed_s(self) -> float:
        """The earliest time at which its exposure can have started."""
        return self.arrived_s - self.max_latency_s


@dataclass(frozen=True, slots=True)
class MissingFrames:
    """Exposures that took place but cannot be had: lost, incomplete or unreadable."""

    reason: str
    source: str
    count: int = 1
    number: int | None = None
    trigger: Trigger | None = None


@dataclass(frozen=True, slots=True)
class CameraInfo:
    """Plain values only, so that any thread may keep them."""

    name: str
    live: bool
    """Every frame has fresh noise, so two identical ones mean a frozen picture."""
    simulated: bool
    """Anything but a physical camera."""
    self_paced: bool
    """Frames come at the camera's pace; otherwise one comes for each `grab`."""
    settings: dict[str, NodeValue] = field(default_factory=dict)
    """As read back from the device."""
    wired: bool = False
    """Each frame is started by a pulse on the camera's own input."""
    signals: bool = False
    """Its digital outputs give Pass and Ready; it is `Signalling`."""
    file_per_frame: bool = False
    """A frame's source is a file, whose name is the part's."""
    ranges: Mapping[str, Range] = field(default_factory=dict)
    """Of its exposure and gain."""

    @property
    def frame_size(self) -> tuple[int, int] | None:
        """Height and width, where they are known before the first frame."""
        height, width = self.settings.get("Height"), self.settings.get("Width")
        return (height, width) if isinstance(height, int) and isinstance(width, int) else None


class CameraLostError(UserError):
    """The camera is absent, busy or silent. Trying again later may work."""


class EndOfFramesError(Exception):
    """A folder or video has been played to its end."""


class Camera(Protocol):
    """A source of frames. Opened, read and closed by one thread, and may be opened again."""

    def open(self) -> CameraInfo:
        """Connect and start. Raises CameraLostError, or UserError if retrying cannot help."""

    def grab(self, timeout_s: float) -> Frame | MissingFrames | None:
        """The next frame, or None on time-out. Raises CameraLostError or EndOfFramesError."""

    def close(self) -> None:
        """Release everything. Never raises, even when lost or not open."""


@runtime_checkable
class Adjustable(Protocol):
    """A camera that takes a recipe's settings."""

    features: Mapping[str, str]
    """Set at each `open`. One that is taken out again goes back to what it was before."""


@runtime_checkable
class Staged(Protocol):
    """A camera whose subject is put in view by setting it, from any thread."""

    subject: Subject


@runtime_checkable
class Signalling(Protocol):
    """A camera with wired outputs. Both calls raise CameraLostError."""

    def pulse_pass(self) -> None:
        """A pulse that the camera ends by itself."""

    def show_ready(self, ready: bool) -> None:
        """Toggle the Ready output, or with False leave it low."""
