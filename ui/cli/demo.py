"""`station demo`."""

import logging
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument, Option

from ui.cli import options
from ui.display import has_display

EXAMPLE = "station demo"
_SHORT_RUN_FRAMES = 200
_DEADLINE_MS = 2000
"""The built-in PLC has no reject gate to meet, and the demo must run on a slow or busy PC."""


class Scene(StrEnum):
    PARTS = "parts"
    STRIP = "strip"
    LADLE = "ladle"


_WATCHING_FPS = {Scene.PARTS: 1.5, Scene.STRIP: 15, Scene.LADLE: 10}


def command(
    scene: Annotated[Scene, Argument(help="What the cell inspects.")] = Scene.PARTS,
    plc: Annotated[
        str | None,
        Option(
            metavar="URL",
            help="Your PLC, or `station plc simulate`, drives the cell.  [default: a built-in PLC]",
        ),
    ] = None,
    backend: options.Backend = None,
    fps: Annotated[
        float | None,
        Option(
            metavar="N", help="Frames a second.  [default: slow to watch; up to 54 for a timed run]"
        ),
    ] = None,
    frames: options.Frames = None,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Keep the records here.  [default: not kept]")
    ] = None,
    headless: options.Headless = False,
    language: options.ScreenLanguage = None,
    screenshot: options.Screenshot = None,
    as_json: options.Json = False,
) -> None:
    """Run the whole station on a simulated cell and PLC. Needs no config, camera or GPU."""
    from station.config import CAMERA_RATE_FPS, load_config
    from station.pipeline import Station
    from station.plc.signals import PlcBlock
    from station.simulation import demo_cell
    from ui.cli.running import run_to_end

    window = not headless and has_display()
    if not headless and not window:
        duration = "until Ctrl+C" if plc and frames is None else "for a few seconds"
        logging.getLogger(__name__).warning("No display: running headless %s.", duration)
    if frames is None and (screenshot or not (window or plc)):
        frames = _SHORT_RUN_FRAMES
    has_backpressure = fps is None  # the default rate adapts to the CPU

    def read_plc() -> PlcBlock:
        assert station.link is not None
        return station.link.status.plc

    # At camera rate no eye can follow, so a demo that is there to be watched goes slowly.
    if frames is None and fps is None:
        fps = _WATCHING_FPS[scene]
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        build = {Scene.STRIP: demo_cell.strip, Scene.LADLE: demo_cell.ladle}.get(
            scene, demo_cell.parts
        )
        cell = build(
            Path(scratch),
            frames is None,
            CAMERA_RATE_FPS if fps is None else fps,
            read_plc if plc else None,
        )
        settings = load_config(
            None,
            plc_url=plc or "modbus-server://127.0.0.1:0",
            backend=backend,
            fps=fps,
            deadline_ms=_DEADLINE_MS if has_backpressure and not plc else None,
            data=data or scratch,
            records={} if data else {"max_image_gb": 0.5},
            roles={"first_user_on_screen": True},
            **cell.options,
        )
        station = Station(settings, cell.camera, frames, has_backpressure=has_backpressure)
        if frames is None and scene is Scene.PARTS:
            demo_cell.stock(station)
        own_plc = None if plc else demo_cell.playing_plc(station, cell.program)
        run_to_end(station, window, frames, as_json, screenshot, beside=own_plc, language=language)
