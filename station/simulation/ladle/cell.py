"""A ladle stand in real time: the plant, a camera above it, and a PLC that runs heat after heat."""

import time

from station.cameras.camera import CameraInfo, Frame
from station.ladle.plc_words import PER_BAR, PER_NL_MIN
from station.ladle.settings import LadleSettings
from station.ladle.state import Mode
from station.plc.simulator import SimulatedPlc
from station.simulation.ladle.plant import Plug, Traits
from station.simulation.ladle.scene import LadleScene

_PHASE_ENDS_S = {1: 110, 2: 230, 3: 270}
_EMPTY_S, _FIRST_HEAT = 10, 4711
_SMOKES_S = ((55, 67), (150, 180))
"""The first passes during Hold. The second lasts until Fallback."""
_SMOKE_DRIFT_S = 2.0
_AUTO_AFTER_S, _FALLBACK_ENDS_S = 1.0, 190
_SCAN_S = 0.05
_FIXED_FLOWS = {number: phase.fixed_flow for number, phase in LadleSettings().phases.items()}


class LadleCell:
    """It is the camera too. Without a PLC, it blows each phase's fixed flow."""

    def __init__(self, seed: int = 0) -> None:
        self._seed, self._frames = seed, 0
        self.scene = LadleScene(seed, plugs=1, colour=True)
        self._plug = Plug(Traits(), seed)
        for _ in range(30):  # the first heat is under way
            self._plug.step(_FIXED_FLOWS[1], 1)
        self._setpoint_nl_min: float | None = None
        self._began_s = self._stepped_s = time.monotonic()

    def open(self) -> CameraInfo:
        self._began_s = self._stepped_s = time.monotonic()
        return CameraInfo("ladle stand", live=True, simulated=True, self_paced=False)

    def grab(self, timeout_s: float) -> Frame:
        now_s, (heat, heat_s, phase) = time.monotonic(), self._clock()
        own_nl_min = _FIXED_FLOWS.get(phase, 0)
        applied = own_nl_min if self._setpoint_nl_min is None else self._setpoint_nl_min
        self._plug.step(applied, now_s - self._stepped_s)
        self._stepped_s, self._frames = now_s, self._frames + 1
        smoke = max(min(heat_s - start, end - heat_s) / _SMOKE_DRIFT_S for start, end in _SMOKES_S)
        drawn = self.scene.render(
            [self._plug.area_m2],
            now_s - self._began_s,
            heat,
            min(max(smoke, 0), 1),
            present=phase > 0,
        )
        return Frame(drawn.pixels, "sim:ladle", self._frames)

    def close(self) -> None:
        """There is nothing to release."""

    def play_plc(self, plc: SimulatedPlc) -> None:
        """Unlike a real PLC, it applies a set-point although Simulated is set."""
        while not plc.stopping.wait(_SCAN_S):
            (heat, heat_s, phase), gas, seen = self._clock(), self._plug.gas, plc.station
            linked = seen.plc_heartbeat_echo != 0 and plc.hears_station()
            # As an operator would, it asks again once the smoke has gone.
            asks_again = seen.ladle_mode == Mode.FALLBACK and heat_s > _FALLBACK_ENDS_S
            seen = plc.scan(
                part_id=_FIRST_HEAT + heat,
                ladle_present=phase > 0,
                gas_on=phase > 0,
                auto_request=linked and phase > 0 and heat_s > _AUTO_AFTER_S and not asks_again,
                stir_phase=phase,
                plug1_applied_setpoint=round(gas.applied_nl_min * PER_NL_MIN),
                plug1_flow_actual=round(gas.flow_nl_min * PER_NL_MIN),
                plug1_back_pressure=round(gas.pressure_bar * PER_BAR),
            )
            valid = seen.plug1_setpoint_valid and plc.hears_station()
            self._setpoint_nl_min = seen.plug1_flow_setpoint / PER_NL_MIN if valid else None

    def _clock(self) -> tuple[int, float, int]:
        """The heat, the seconds into it, and its phase: 0 while the stand is empty."""
        heat, heat_s = divmod(
            time.monotonic() - self._began_s, max(_PHASE_ENDS_S.values()) + _EMPTY_S
        )
        return int(heat), heat_s, next((n for n, end in _PHASE_ENDS_S.items() if heat_s < end), 0)
