"""The thin shell round the ladle's controller in a running station: a lock, the records, alarms."""

import threading
import time
from collections import deque
from dataclasses import dataclass
from typing import Any, Self

from station.alarms import AlarmKind
from station.inspection.recipe import Product
from station.inspection.result import Result
from station.ladle.controller import Controller
from station.ladle.heat_log import SAMPLE_S, HeatLog
from station.ladle.plc_words import signals_of, stand_of
from station.ladle.settings import LadleSettings
from station.ladle.state import Mode, Sight, Stand, Status, sight_of
from station.plc.signals import PlcBlock
from station.records.recorder import Recorder

TREND_S = 300
LADLE_ALARMS = (
    AlarmKind.FALLBACK,
    AlarmKind.PLUG_FAULT,
    AlarmKind.BLIND,
    AlarmKind.EYE_TOO_LARGE,
    AlarmKind.UNKNOWN_PHASE,
)
_BLIND_WARNING_S, _TOO_LARGE_CALM_S = 5.0, 10.0


@dataclass(frozen=True, slots=True)
class LadleSnapshot:
    status: Status
    rendered_only: bool
    """Whether the model has seen no real ladle."""
    heat: int | None = None
    heat_s: float = 0.0
    argon_nl: float = 0.0
    too_large_s: float = 0.0
    trend: tuple[tuple[float, Status], ...] = ()
    """Seconds ago, oldest first."""


class LadleRunner:
    """Any thread may call it. It goes on by the PLC link's clock when no frame comes."""

    def __init__(self, settings: LadleSettings, rendered_only: bool, recorder: Recorder) -> None:
        self._controller, self._rendered_only = Controller(settings), rendered_only
        self._recorder, self._lock = recorder, threading.Lock()
        self._log: HeatLog | None = None
        self._new_heat = self._wants_auto = False
        self._trend: deque[tuple[float, Status]] = deque(maxlen=TREND_S)
        self._too_large_s = -_TOO_LARGE_CALM_S
        self.status = self._controller.step(None, time.perf_counter())

    @classmethod
    def for_product(cls, product: Product, recorder: Recorder) -> Self | None:
        training = product.model.manifest.training
        rendered_only = bool(training and training.rendered_only)
        return cls(product.ladle, rendered_only, recorder) if product.ladle else None

    @property
    def heat(self) -> int | None:
        return log.heat if (log := self._log) else None

    def take_new_heat(self) -> bool:
        """True once for each ladle, whose rim must then be found again."""
        with self._lock:
            new, self._new_heat = self._new_heat, False
            return new

    def see(self, result: Result, taken_s: float) -> None:
        with self._lock:
            if self._new_heat:  # it was measured by the last ladle's rim
                sight = Sight(taken_s, doubt="a new ladle")
            else:
                sight = sight_of(result, taken_s)
            self._controller.see(sight)
            if self._log:
                self._log.see(sight)

    def ask(self, mode: Mode) -> None:
        with self._lock:
            self._controller.ask(mode, time.perf_counter())

    def step(self, plc: PlcBlock | None, stopped: str | None, barred: str | None) -> dict[str, Any]:
        """`plc` is None while the link is down. Returns the ladle's signals."""
        stand = stand_of(plc) if plc else None
        with self._lock:
            now_s = time.perf_counter()
            if stand:
                self._follow_heat(stand, now_s)
            self.status = status = self._controller.step(stand, now_s, stopped, barred)
            self._wants_auto = bool(stand and stand.auto_request)
            if not self._trend or now_s - self._trend[-1][0] >= SAMPLE_S:
                self._trend.append((now_s, status))
            if any(plug.too_large for plug in status.plugs):
                self._too_large_s = now_s
            for row in self._log.rows_due(status, now_s) if self._log else ():
                self._recorder.add_heat_sample(row)
        return signals_of(status)

    def alarm_causes(self) -> dict[AlarmKind, str | None]:
        status, now_s = self.status, time.perf_counter()
        faults = [f"plug {n}: {plug.fault}" for n, plug in enumerate(status.plugs, 1) if plug.fault]
        blind_s = min(status.measurement_age_s, status.phase_s)
        blind = status.mode in (Mode.ADVISORY, Mode.HOLD) and blind_s > _BLIND_WARNING_S
        too_large = now_s - self._too_large_s < _TOO_LARGE_CALM_S
        unknown_phase = self._wants_auto and status.mode is Mode.ADVISORY and not status.phase
        limit = f"over {status.phase.too_large_m2:g} m2" if status.phase else None
        return {
            AlarmKind.FALLBACK: status.why if status.mode is Mode.FALLBACK else None,
            AlarmKind.PLUG_FAULT: "; ".join(faults) or None,
            AlarmKind.BLIND: status.doubt if blind else None,
            AlarmKind.EYE_TOO_LARGE: limit if too_large else None,
            AlarmKind.UNKNOWN_PHASE: status.why if unknown_phase else None,
        }

    def snapshot(self) -> LadleSnapshot:
        with self._lock:
            now_s, log = time.perf_counter(), self._log
            trend = tuple((now_s - time_s, status) for time_s, status in self._trend)
            if log is None:
                return LadleSnapshot(self.status, self._rendered_only, trend=trend)
            totals = (log.heat, now_s - log.began_s, log.argon_nl, log.too_large_s)
            return LadleSnapshot(self.status, self._rendered_only, *totals, trend)

    def _follow_heat(self, stand: Stand, now_s: float) -> None:
        if not stand.present:
            self._log = None
        elif self._log is None or self._log.heat != stand.heat:
            self._log, self._new_heat = HeatLog(stand.heat, now_s, time.time()), True
            self._controller.begin_heat()
            self._controller.see(Sight(now_s, doubt="a new ladle"))
