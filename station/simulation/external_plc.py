"""Simulated plants that follow the signals of an external PLC, for `station demo --plc`."""

from collections.abc import Callable

from station.cameras.camera import Frame
from station.ladle.plc_words import PER_NL_MIN
from station.plc.signals import PlcBlock
from station.simulation.ladle.cell import LadleCell
from station.simulation.strip.cell import StripCell

type PlcReader = Callable[[], PlcBlock]


class PlcDrivenStrip(StripCell):
    """The web is at StripPosition, so every coil shows the same strip."""

    def __init__(self, read_plc: PlcReader) -> None:
        super().__init__(speed_mm_s=0)
        self._read_plc = read_plc

    def _travel_mm(self) -> float:
        position_mm = self._read_plc().strip_position
        return position_mm if position_mm < 2**31 else 0  # negative: before the coil's head


class PlcDrivenLadle(LadleCell):
    """The ladle follows LadlePresent and PartId, and its eye GasOn and Plug1AppliedSetpoint."""

    def __init__(self, read_plc: PlcReader) -> None:
        super().__init__()
        self._read_plc = read_plc

    def grab(self, timeout_s: float) -> Frame:
        plc = self._read_plc()
        self._setpoint_nl_min = plc.gas_on * plc.plug1_applied_setpoint / PER_NL_MIN
        return super().grab(timeout_s)

    def _clock(self) -> tuple[int, float, int]:
        plc, (_, heat_s, _) = self._read_plc(), super()._clock()
        return plc.part_id, heat_s, int(plc.ladle_present)
