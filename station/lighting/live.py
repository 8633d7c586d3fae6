"""Light readings kept up to date on a thread of their own, for a screen or a terminal to pull."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calibration.errors import UserError
from calibration.pixels import Image
from station.cameras.camera import CameraInfo, Frame
from station.lighting.meter import Meter
from station.lighting.record import LightRecord

_PERIOD_S = 0.08
_UNWATCHED_S = 2.0


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    pixels: Image
    light: LightRecord
    info: CameraInfo
    taken_s: float


class LiveLight:
    """It runs only while somebody keeps asking for `latest`."""

    def __init__(self, source: Callable[[], tuple[Sequence[Frame], CameraInfo, Meter]]) -> None:
        self._source = source
        self._look: Look | None = None
        self._asked_s = 0.0
        self._thread: threading.Thread | None = None
        self.problem: str | None = None

    def latest(self) -> Look | None:
        self._asked_s = time.perf_counter()
        if self._thread is None or not self._thread.is_alive():
            self._thread = threading.Thread(target=self._run, name="light meter", daemon=True)
            self._thread.start()
        return self._look

    def rest(self) -> None:
        self._asked_s = 0.0

    def _run(self) -> None:
        while (began_s := time.perf_counter()) - self._asked_s < _UNWATCHED_S:
            try:
                frames, info, meter = self._source()
                if self._look is None or frames[-1].pixels is not self._look.pixels:
                    light = meter.read(frames, info)
                    self._look = Look(frames[-1].pixels, light, info, frames[-1].arrived_s)
                self.problem = None
            except UserError as error:
                self.problem = str(error)
            time.sleep(max(began_s + _PERIOD_S - time.perf_counter(), _PERIOD_S / 10))
