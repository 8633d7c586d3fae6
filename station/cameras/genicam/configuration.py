"""Bringing a camera into the state that the settings ask for, whatever state it was left in."""

from collections.abc import Collection
from contextlib import suppress

from calibration.errors import UserError
from station.cameras.camera import AUTOMATICS, EXPOSURE_NODES_US, GAIN_NODES, NodeValue
from station.cameras.genicam.driver_errors import DRIVER_ERRORS
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.settings import GenICamSettings

# The names ending in Abs are those of cameras older than SFNC 2.
_FRAME_RATE_NODES_HZ = (
    *("AcquisitionFrameRate", "AcquisitionFrameRateAbs", "AcquisitionResultingFrameRate"),
    *("ResultingFrameRate", "ResultingFrameRateAbs"),
)
_TRIGGER_NODES = ("AcquisitionMode", "TriggerSelector", "TriggerMode", "TriggerSource")
_REPORTED_NODES = (
    *("Width", "Height", "OffsetX", "OffsetY", "PixelFormat"),
    *GAIN_NODES,
    *AUTOMATICS,
    *EXPOSURE_NODES_US,
    *_FRAME_RATE_NODES_HZ,
    *_TRIGGER_NODES,
    "TriggerActivation",
)
# What starts one frame, in order of preference.
_FRAME_TRIGGERS = ("FrameStart", "ExposureStart", "AcquisitionStart")
_GIGABIT_BYTES_PER_S = 125e6
# Features that change the image from frame to frame, with the selector that each depends on.
AUTOMATIC_FEATURES = {
    "ExposureAuto": "ExposureTimeSelector",
    "GainAuto": "GainSelector",
    "BlackLevelAuto": "BlackLevelSelector",
    **dict.fromkeys(("GainAutoBalance", "BlackLevelAutoBalance", "BalanceWhiteAuto")),
    **dict.fromkeys(("ColorTransformationAuto", "FocusAuto", "ApertureAuto", "IrisAuto")),
}


def configure(nodes: Nodes, settings: GenICamSettings) -> dict[str, NodeValue]:
    """Apply the settings, and return what the camera made of them."""
    _unlock(nodes)
    # Before the nodes, since the trigger mode decides which are writable; and after them, since
    # a command such as UserSetLoad overwrites it.
    _set_trigger(nodes, settings)
    # Likewise: an automatic feature locks the value that it controls.
    _disable_automatic_features(nodes, requested=())
    for name, text in settings.nodes.items():
        nodes.write(name, text)
        if nodes.is_command(name):
            _disable_automatic_features(nodes, requested=settings.nodes)
    _set_trigger(nodes, settings)

    read = {name: nodes.read(name) for name in (*_REPORTED_NODES, *settings.nodes)}
    for name in _TRIGGER_NODES:
        if name in settings.nodes and read[name] != settings.nodes[name]:
            raise UserError(
                f"Camera node {name}: {settings.nodes[name]} contradicts `trigger: "
                f"{settings.trigger}`. Remove the node, and set `trigger` and `trigger_line`."
            )
    # Commands and write-only nodes cannot be read, so they appear as written.
    return {**settings.nodes, **{name: value for name, value in read.items() if value is not None}}


def frame_period_s(nodes: Nodes) -> float:
    """The longest time that the camera says a frame takes now; 0 if it does not say."""
    exposures_s = [value / 1e6 for value in _positive(nodes, EXPOSURE_NODES_US)]
    periods_s = [1 / value for value in _positive(nodes, _FRAME_RATE_NODES_HZ)]
    return max(exposures_s + periods_s, default=0.0)


def estimate_max_latency_s(nodes: Nodes) -> float:
    """Bound the time from the start of an exposure to the frame's arrival in the driver.

    It allows for a camera that reads the sensor out, no slower than its link, and only then
    transmits. A camera that reports no link speed is assumed to have Gigabit Ethernet, or the
    faster link that its frame rate implies.
    """
    link_rates = _positive(nodes, ("DeviceLinkSpeed",)) or [
        megabits * 1e6 / 8 for megabits in _positive(nodes, ("GevLinkSpeed",))
    ]
    payload_bytes = max(_positive(nodes, ("PayloadSize",)), default=0)
    stream_rate = payload_bytes * min(_positive(nodes, _FRAME_RATE_NODES_HZ), default=0)
    bytes_per_s = min(link_rates, default=max(_GIGABIT_BYTES_PER_S, stream_rate))
    if nodes.read("DeviceLinkThroughputLimitMode") != "Off":
        bytes_per_s = min([bytes_per_s, *_positive(nodes, ("DeviceLinkThroughputLimit",))])
    transfer_s = payload_bytes / bytes_per_s
    return max(_positive(nodes, EXPOSURE_NODES_US), default=0) / 1e6 + 2 * transfer_s


def _disable_automatic_features(nodes: Nodes, requested: Collection[str]) -> None:
    """Switch off each one that is not in `requested`, for every entry of its selector."""
    for name, selector in AUTOMATIC_FEATURES.items():
        if name in requested:
            continue
        _switch_off(nodes, name)
        if selector and nodes.is_writable(selector) and (selected := nodes.read(selector)):
            for entry in nodes.entries(selector):
                nodes.ensure(selector, entry)
                _switch_off(nodes, name)
            nodes.ensure(selector, str(selected))


def _switch_off(nodes: Nodes, name: str) -> None:
    """Raise UserError if the feature is on and the camera refuses to switch it off."""
    if nodes.read(name) not in (None, False, "Off"):
        nodes.write(name, "Off")


def _positive(nodes: Nodes, names: tuple[str, ...]) -> list[float]:
    values = map(nodes.read, names)
    return [value for value in values if isinstance(value, int | float) and value > 0]


def _unlock(nodes: Nodes) -> None:
    """A camera whose last user crashed may still be streaming, with its format locked."""
    if nodes.is_writable("AcquisitionStop"):
        with suppress(*DRIVER_ERRORS):  # Some refuse when already stopped.
            nodes.execute("AcquisitionStop")
    _ensure_if_present(nodes, "TLParamsLocked", "0")


def _set_trigger(nodes: Nodes, settings: GenICamSettings) -> None:
    _ensure_if_present(nodes, "AcquisitionMode", "Continuous")
    # Each selector has a mode of its own, and any that is left on holds frames back.
    selectors = nodes.entries("TriggerSelector")
    for selector in selectors:
        _ensure_if_present(nodes, "TriggerSelector", selector)
        if nodes.is_writable("TriggerMode"):
            _ensure_if_present(nodes, "TriggerMode", "Off")
    if frame_trigger := next((name for name in _FRAME_TRIGGERS if name in selectors), None):
        _ensure_if_present(nodes, "TriggerSelector", frame_trigger)
    _ensure_if_present(nodes, "TriggerMode", "Off")
    if settings.trigger == "free_run":
        return

    if "On" not in nodes.entries("TriggerMode"):
        raise UserError("The camera has no trigger. Set `trigger: free_run`.")
    source = "Software" if settings.trigger == "software" else settings.trigger_line
    nodes.ensure("TriggerSource", source)
    nodes.write("TriggerMode", "On")


def _ensure_if_present(nodes: Nodes, name: str, text: str) -> None:
    if nodes.read(name) is not None:
        nodes.ensure(name, text)
