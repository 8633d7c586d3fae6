"""A GenICam camera as a source of frames."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from calibration.errors import UserError
from station.cameras.camera import (
    EXPOSURE_NODES_US,
    GAIN_NODES,
    SERIAL_NODE,
    CameraInfo,
    CameraLostError,
    Frame,
    MissingFrames,
)
from station.cameras.genicam.configuration import (
    AUTOMATIC_FEATURES,
    configure,
    estimate_max_latency_s,
)
from station.cameras.genicam.connection import connect
from station.cameras.genicam.driver_errors import DRIVER_ERRORS, describe
from station.cameras.genicam.frame_ids import GapCounter
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.outputs import WiredOutputs
from station.cameras.genicam.pacing import SelfPaced, SoftwareTriggered
from station.cameras.genicam.settings import GenICamSettings
from station.cameras.genicam.stream import Stream


class GenICamCamera:
    """Opened, read and closed by one thread. Opening again returns to the same serial number."""

    def __init__(self, producer: Path | None, settings: GenICamSettings) -> None:
        """With no `producer`, every installed one is asked."""
        self._producer = producer
        self._settings = settings
        self._serial = settings.serial
        self._teardown = ExitStack()
        self._frames: SelfPaced | SoftwareTriggered | None = None
        self._outputs: WiredOutputs | None = None
        self.features: Mapping[str, str] = {}
        self._before_features: dict[str, str] = {}

    def open(self) -> CameraInfo:
        self.close()
        try:
            return self._start()
        except BaseException as error:
            self.close()
            if isinstance(error, DRIVER_ERRORS):
                raise _lost("could not be started", error) from error
            raise

    def grab(self, timeout_s: float) -> Frame | MissingFrames | None:
        if self._frames is None:
            raise CameraLostError("The camera is not open.")
        try:
            return self._frames.grab(timeout_s)
        except DRIVER_ERRORS as error:
            raise _lost("stopped answering", error) from error

    def pulse_pass(self) -> None:
        self._signal(WiredOutputs.pulse_pass)

    def show_ready(self, ready: bool) -> None:
        self._signal(WiredOutputs.toggle_ready if ready else WiredOutputs.rest)

    def close(self) -> None:
        with suppress(UserError):
            self.show_ready(False)
        # Forgotten first: touching a node or buffer of a closed camera crashes the process.
        self._frames = self._outputs = None
        self._teardown.close()

    def _signal(self, action: Callable[[WiredOutputs], None]) -> None:
        try:
            if self._outputs:
                action(self._outputs)
        except DRIVER_ERRORS as error:
            raise _lost("stopped answering", error) from error

    def _with_features(self, nodes: Nodes) -> GenICamSettings:
        """So that no recipe inherits the exposure of the one before."""
        for name in (name for name in self.features if name not in self._settings.nodes):
            # `configure` switches an automatic feature off again, whatever it was before.
            if name not in AUTOMATIC_FEATURES and (value := nodes.read(name)) is not None:
                self._before_features.setdefault(name, str(value))
        # Backwards, since one feature often unlocks the next; and not what never came to change.
        undone = {
            name: value
            for name, value in reversed(self._before_features.items())
            if name not in self.features and str(nodes.read(name)) != value
        }
        wanted = {**undone, **self._settings.nodes, **self.features}
        return self._settings.model_copy(update={"nodes": wanted})

    def _start(self) -> CameraInfo:
        camera, acquirer = connect(self._producer, self._serial, self._teardown)
        self._serial = camera.serial
        name = f"{camera.model} {camera.serial}".strip()
        nodes = Nodes(acquirer.remote_device.node_map)
        read_back = configure(nodes, self._with_features(nodes))
        if self._settings.outputs:
            self._outputs = WiredOutputs(nodes, self._settings.outputs)
        max_latency_s = estimate_max_latency_s(nodes)
        stream = Stream(acquirer, name, self._settings.buffers, read_back, max_latency_s)
        trigger = self._settings.trigger
        if trigger == "software":
            self._frames = SoftwareTriggered(stream, nodes, name)
        else:
            gaps = GapCounter(wrap_skips_zero=camera.transport in ("GEV", "GigEVision"))
            self._frames = SelfPaced(stream, nodes, gaps, free_run=trigger == "free_run")
        identity = {
            "DeviceVendorName": camera.vendor,
            "DeviceModelName": camera.model,
            SERIAL_NODE: camera.serial,
        }
        return CameraInfo(
            name,
            live=True,
            simulated=camera.simulated,
            self_paced=trigger != "software",
            settings={**identity, **read_back},
            wired=trigger == "hardware",
            signals=self._outputs is not None,
            ranges=nodes.ranges((*EXPOSURE_NODES_US, *GAIN_NODES)),
        )


def _lost(what_happened: str, error: Exception) -> CameraLostError:
    return CameraLostError(
        f"The camera {what_happened} ({describe(error)}). Check its power and cable."
    )
