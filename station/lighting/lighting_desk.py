"""What people do on the lighting screen. Anyone may look; changing anything takes an engineer."""

import time
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from calibration.errors import UserError
from station.cameras.camera import CameraInfo, Frame, Subject
from station.desk import Desk
from station.editing.draft import Draft
from station.editing.known_samples import samples_of
from station.inspection.recipe import Product
from station.lighting.bench import CameraBench
from station.lighting.calibration_file import Calibration, load_calibration
from station.lighting.live import LiveLight
from station.lighting.margin_images import read_margin_images
from station.lighting.meter import Meter
from station.lighting.report import write_report
from station.lighting.target_sheet import write_target
from station.lighting.workbench import Workbench
from station.snapshot import State

SETUPS = ("A", "B")
_STILL_FRAMES, _PASSING_FRAMES = 16, 30
_CAMERA_IS_FREE = (State.STOPPED, State.NOT_READY, State.CALIBRATING)


class LightingDesk:
    """Its methods raise UserError, and most take a while.

    Unsaved work is kept for as long as the same version of the recipe is loaded.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk, self._station, self._data = desk, desk.station, desk.database.folder
        self._version: str | None = None
        self._workbench = Workbench(None, "")
        self._bench: CameraBench | None = None
        self.live = LiveLight(self._frames_to_read)

    @property
    def workbench(self) -> Workbench:
        loaded = self._station.snapshot().loaded
        if loaded and loaded.version != self._version:
            self._version, self._bench = loaded.version, None
            self._workbench = Workbench(loaded.calibration, "")
            self._workbench.meter.preprocessing = loaded.preprocessing
        return self._workbench

    def bench(self) -> CameraBench:
        """Take the camera from inspection, set as it was last left here."""
        self.workbench.author = self._desk.engineer("set up the lighting")
        earlier, bench = self._bench, self._station.lend_camera()
        self._bench = bench
        if earlier and earlier is not bench:
            bench.adjust(earlier.features)
        return bench

    def finish(self) -> None:
        """Give the camera back to inspection, with parts in view again."""
        self._station.take_camera_back(self._desk.user)
        if staged := self._station.staged:
            staged.subject = Subject.PARTS

    def take_dropped(self) -> list[str]:
        dropped, self._workbench.dropped = self._workbench.dropped, []
        return dropped

    def set_camera(self, exposure_us: float | None = None, gain: float | None = None) -> None:
        self.bench().set(exposure_us, gain)
        self.workbench.meter.start_afresh()

    def find_exposure(self) -> float:
        exposure_us = self.bench().find_exposure()
        self.workbench.meter.start_afresh()
        return exposure_us

    def take_lamp_off(self) -> None:
        self.workbench.take_lamp_off(bench := self.bench())
        bench.present(Subject.STILL_PART)

    def take_light(self) -> None:
        frames, info = (bench := self.bench()).burst(_STILL_FRAMES), bench.info
        workbench = self.workbench
        workbench.keep_light(workbench.read_light(frames, info), info, frames[-1].pixels)

    def take_margin(self, from_samples: bool, on_progress: Callable[[float], None]) -> None:
        bench, product = self.bench(), self._product()
        self.workbench.fit_to(bench)
        if from_samples:
            samples = samples_of(self._data, product.recipe.number)
            if not samples.is_dir():
                raise UserError("this recipe has no known samples; add some under Recipes")
            images, info = read_margin_images(samples, product.recipe)
        elif product.recipe.views:
            raise UserError("a recipe with several views needs its known samples for this")
        else:
            bench.present(Subject.PARTS)
            images, info = {None: [f.pixels for f in bench.burst(_PASSING_FRAMES)]}, bench.info
        self.workbench.take_margin(product, images, info, self._station.config.backend, on_progress)

    def keep_setup(self, name: str) -> None:
        """The light as it is now, to compare. The calibration in hand stays as it is."""
        frames, info = (bench := self.bench()).burst(_STILL_FRAMES), bench.info
        light = self.workbench.read_light(frames, info)
        setup = Workbench(None, self.workbench.author)
        setup.keep_light(light, info, frames[-1].pixels)
        self._setup_path(name).unlink(missing_ok=True)
        setup.save(self._setup_path(name))

    def setups(self) -> dict[str, Calibration]:
        paths = {name: self._setup_path(name) for name in SETUPS}
        return {name: load_calibration(path) for name, path in paths.items() if path.exists()}

    def export_comparison(self) -> Path:
        if not (setups := self.setups()):
            raise UserError("keep a set-up first")
        return write_report(setups, self._desk.export_path("lighting.html"))

    def export_target(self, square_mm: float) -> Path:
        write_target(path := self._desk.export_path("target.pdf"), square_mm)
        return path

    def save(self) -> Path:
        """To a new file, which the recipe then names along with the camera's settings."""
        bench, workbench = self.bench(), self.workbench
        workbench.fit_to(bench)
        draft = Draft.of(self._product())
        name = f"{datetime.now():%Y%m%d-%H%M%S}.json"
        workbench.save(path := (self._station.shelf.folder / "calibrations" / name).resolve())
        recipe = self._desk.save(draft.with_values(calibration=path, camera=bench.features))
        self._station.take_camera_back(self._desk.user, recipe)
        return recipe

    def _setup_path(self, name: str) -> Path:
        return self._data / "lighting" / f"set-up-{name}.json"

    def _product(self) -> Product:
        if loaded := self._station.snapshot().loaded:
            return self._station.shelf.load(loaded.recipe.path)
        raise UserError("no recipe is loaded")

    def _frames_to_read(self) -> tuple[Sequence[Frame], CameraInfo, Meter]:
        """While parts are being inspected, their frames; a trigger must never wait for ours."""
        snapshot, meter = self._station.snapshot(), self.workbench.meter
        info, latest = snapshot.camera.info, snapshot.latest
        if info and info.live and snapshot.state in _CAMERA_IS_FREE:
            (first, _), (second, info) = (self._station.take_frame() for _ in range(2))
            return [first, second], info, meter
        if info is None or latest is None or latest.pixels is None:
            raise UserError("no frame yet")
        arrived_s = time.perf_counter() - snapshot.latest_age_s
        return [Frame(latest.pixels, info.name, arrived_s=arrived_s)], info, meter
