"""A strip line in real time: coils welded end to end, a camera, and a PLC with an encoder."""

import time
from itertools import accumulate

import numpy as np

from station.cameras.camera import CameraInfo, Frame
from station.plc.simulator import SimulatedPlc
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX
from station.simulation.strip.web import StripWeb

FIRST_COIL = 7301
_COILS_MM = (15_000, 160_000, 120_000)
"""They come round again. On the second a roll is damaged, and the lamp fails for a while."""
_WELDS_MM = (0, *accumulate(_COILS_MM))
_DENTED_MM, _DARK_MM = (45_000, 100_000), (115_000, 120_000)
_SPEED_SHARES = {0: 0, 2: 1, 45: 1, 49: 0, 51: 0, 52: -0.2, 54: -0.2, 55: 0, 57: 0}
"""By the second, round and round: the line runs, stops, backs up and stops."""
_SCAN_S, _LEAD_IN_S = 0.01, 0.3


class StripCell:
    """It is the camera too."""

    def __init__(self, speed_mm_s: float, seed: int = 0) -> None:
        self.web = StripWeb(seed)
        self._times_s = np.linspace(0, max(_SPEED_SHARES), 20_000)
        shares = np.interp(self._times_s, list(_SPEED_SHARES), list(_SPEED_SHARES.values()))
        self._travels_mm = np.cumsum(shares) * self._times_s[1] * speed_mm_s
        self._began_s, self._frames, self._reach_mm = float("inf"), 0, 0.0

    def open(self) -> CameraInfo:
        size = {"Width": WIDTH_PX, "Height": HEIGHT_PX}
        return CameraInfo(
            "strip line", live=True, simulated=True, self_paced=False, settings={**size}
        )

    def grab(self, timeout_s: float) -> Frame:
        arrived_s = time.perf_counter()  # before rendering, whose duration varies with the load
        travel_mm, self._frames = self._travel_mm(), self._frames + 1
        round_mm = travel_mm % _WELDS_MM[-1]
        pixels = self.web.photograph(travel_mm, _DENTED_MM[0] < round_mm < _DENTED_MM[1])
        self._reach_mm = max(self._reach_mm, travel_mm)
        if _DARK_MM[0] < self._reach_mm % _WELDS_MM[-1] < _DARK_MM[1]:
            pixels >>= 5
        return Frame(pixels, "sim:strip", self._frames, arrived_s)

    def close(self) -> None:
        """There is nothing to release."""

    def play_plc(self, plc: SimulatedPlc) -> None:
        coil = 0
        while not plc.stopping.wait(_SCAN_S):
            if plc.station.busy:
                self._began_s = min(self._began_s, time.perf_counter() + _LEAD_IN_S)
            travel_mm = self._travel_mm()
            coil += travel_mm >= head_mm(coil + 1)
            plc.scan(
                run_continuous=True,
                result_ack=plc.station.fail,
                part_id=FIRST_COIL + coil,
                strip_position=round(travel_mm - head_mm(coil)) % 2**32,
            )

    def _travel_mm(self) -> float:
        rounds, time_s = divmod(max(time.perf_counter() - self._began_s, 0), self._times_s[-1])
        return float(
            rounds * self._travels_mm[-1] + np.interp(time_s, self._times_s, self._travels_mm)
        )


def head_mm(coil: int) -> float:
    """Where on the endless strip a coil begins, counting coils from 0."""
    rounds, place = divmod(coil, len(_COILS_MM))
    return rounds * _WELDS_MM[-1] + _WELDS_MM[place]
