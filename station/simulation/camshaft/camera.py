"""The camshaft cell as a camera."""

from calibration.pixels import Image
from station.simulation.camshaft.cell import CamshaftCell, Kind
from station.simulation.part_camera import PartCamera


class CamshaftCamera(PartCamera):
    """Now and then it shows the empty fixture."""

    def __init__(
        self, defective_share: float = 0.05, absent_share: float = 0.01, seed: int = 0
    ) -> None:
        super().__init__("camshaft cell", "sim:camshaft", defective_share, seed)
        self._absent_share = absent_share
        self._cell: CamshaftCell | None = None

    def _build_cell(self) -> Image:
        self._cell = self._cell or CamshaftCell(self._seed)
        return self._cell.light

    def _photograph(self, number: int, defective: bool, early: bool, noisy: bool) -> Image:
        assert self._cell is not None, "grab before open"
        absent = not early and self._rng.random() < self._absent_share
        kind = Kind.ABSENT if absent else Kind.RIGHT
        return self._cell.part(number, defective, kind=kind, noisy=noisy).pixels
