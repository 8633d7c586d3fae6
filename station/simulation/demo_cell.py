"""The demo's cell, besides its camera: a PLC on the real Modbus link, recipes and samples."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from calibration.image_files import write_image
from calibration.settings_file import save_settings
from station.cameras.camera import Camera
from station.editing import known_samples
from station.editing.draft import Draft
from station.editing.saving import save_draft
from station.inspection.recipe import Recipe, load_product
from station.ladle.settings import LadleSettings
from station.pipeline import Station
from station.plc.ports import open_port
from station.plc.signals import PlcBlock
from station.plc.simulator import SimulatedPlc
from station.simulation.camshaft.camera import CamshaftCamera
from station.simulation.camshaft.cell import CamshaftCell
from station.strip.settings import Grade, MarkLimits, StripSettings

type Program = Callable[[SimulatedPlc, float], None]
"""Given the frame rate, it runs until its PLC is stopping."""
type PlcReader = Callable[[], PlcBlock] | None
"""Returns the signals of an external PLC, which the plant then follows."""
_STARTUP_SCAN_S = 0.02
_WATCHED_SHARES = (0.35, 0.04)
"""Of defective parts, and of empty fixtures."""
_SAMPLES = 8
_TOLERATED_STAIN_PX = 6000
_STRIP_MM_S, _STEP_SHARE = 8000, 0.3
"""The line runs slower where a frame would take it on by more than this share of the view."""
_GRADES = (
    Grade(name="A", max_per_km=200, max_repeats=0, classes={"patch": MarkLimits(max_count=3)}),
    Grade(name="B", max_per_km=500, max_repeats=0),
    Grade(name="C", max_per_km=800),
)


@dataclass(frozen=True)
class DemoCell:
    camera: Camera
    options: dict[str, Any]
    """For the station's config."""
    program: Program


def parts(_scratch: Path, watched: bool, _fps: float, _read_plc: PlcReader = None) -> DemoCell:
    camera = CamshaftCamera(*_WATCHED_SHARES) if watched else CamshaftCamera(absent_share=0)
    options = {"source": "sim:camshaft", "model": "camshaft", "commissioning": True}
    return DemoCell(camera, options, lambda plc, fps: plc.feed(1 / fps if fps else 0))


def ladle(scratch: Path, watched: bool, _fps: float, read_plc: PlcReader = None) -> DemoCell:
    from station.simulation.external_plc import PlcDrivenLadle
    from station.simulation.ladle.cell import LadleCell

    cell, path = PlcDrivenLadle(read_plc) if read_plc else LadleCell(), scratch / "ladle.yaml"
    recipe = Recipe(
        format=1, name="Ladle", model="ladle", ladle=LadleSettings(view=cell.scene.view)
    )
    save_settings(path, recipe, only_given=True)
    return DemoCell(
        cell,
        {"source": "sim:ladle", "recipe": path, "commissioning": True},
        lambda plc, _: cell.play_plc(plc),
    )


def strip(scratch: Path, watched: bool, fps: float, read_plc: PlcReader = None) -> DemoCell:
    from station.simulation.external_plc import PlcDrivenStrip
    from station.simulation.strip.cell import StripCell
    from station.simulation.strip.web import MM_PER_PX, VIEW_MM

    speed_mm_s = min(_STRIP_MM_S, _STEP_SHARE * VIEW_MM * fps) or _STRIP_MM_S
    cell = PlcDrivenStrip(read_plc) if read_plc else StripCell(speed_mm_s)
    settings = StripSettings(moves="left", mm_per_px=MM_PER_PX, grades=_GRADES)
    limits, path = load_product("steel").recipe.limits, scratch / "strip.yaml"
    recipe = Recipe(format=1, name="Cold strip", model="steel", limits=limits, strip=settings)
    save_settings(path, recipe, only_given=True)
    return DemoCell(
        cell,
        {"source": "sim", "recipe": path, "commissioning": True},
        lambda plc, _: cell.play_plc(plc),
    )


@contextmanager
def playing_plc(station: Station, program: Program) -> Iterator[None]:
    """Send the heartbeat from the start, and run `program` once the station is Online."""
    assert station.link is not None
    settings = station.config.plc.model_copy(update={"url": station.link.status.url})
    with closing(open_port(settings)) as port:
        plc = SimulatedPlc(port, settings.word_order)

        def run_plc() -> None:
            while not plc.scan().online:
                if plc.stopping.wait(_STARTUP_SCAN_S):
                    return
            program(plc, station.config.fps)

        thread = threading.Thread(target=run_plc, name="demo PLC", daemon=True)
        thread.start()
        try:
            yield
        finally:
            plc.stopping.set()
            thread.join(1)


def stock(station: Station) -> None:
    """A second recipe and known samples, so that editing and releasing can be tried."""
    shelf, database = station.shelf, station.recorder.database
    if len(shelf.entries()) > 1:
        return
    draft = Draft.of(shelf.load(shelf.first.path)).with_values(name="Camshaft, stains allowed")
    save_draft(draft.with_limit("stain", "max_area_px", _TOLERATED_STAIN_PX), shelf, database, None)
    cell, entries = CamshaftCell(), shelf.entries()
    for number in range(2 * _SAMPLES):
        good = number < _SAMPLES
        pixels = cell.part(number, not good).pixels
        for entry in entries:
            samples = known_samples.samples_of(database.folder, entry.number or 0)
            folder = known_samples.sample_folder(samples, good, None)
            write_image(folder / f"{number + 1}.bmp", pixels)
