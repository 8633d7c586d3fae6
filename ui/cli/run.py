"""`station run`."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ui.cli import options
from ui.display import has_display

EXAMPLE = "station run --source sim --model steel --frames 600 --headless --json"


def command(
    config: Annotated[
        Path | None, Argument(metavar="[CONFIG]", help="A station.yaml, or its folder.")
    ] = None,
    source: options.Source = None,
    serial: options.Serial = None,
    model: options.Model = None,
    recipe: options.Recipe = None,
    data: options.Data = None,
    plc: options.Plc = None,
    commissioning: Annotated[
        bool | None,
        Option(
            "--commissioning/--no-commissioning",
            help="Let a simulated or file source give the PLC a Pass. Never in production.",
        ),
    ] = None,
    backend: options.Backend = None,
    fps: Annotated[
        float | None,
        Option(metavar="N", help="Pace of files or sim; 0 is as fast as possible.  [default: 54]"),
    ] = None,
    frames: options.Frames = None,
    headless: options.Headless = False,
    kiosk: Annotated[
        bool | None, Option("--kiosk/--no-kiosk", help="Full screen; only an engineer closes it.")
    ] = None,
    resume: Annotated[
        bool | None,
        Option(
            "--resume/--no-resume",
            help="With the last run's recipe, and stopped if it was.  [default: if it was cut off]",
        ),
    ] = None,
    language: options.ScreenLanguage = None,
    screenshot: options.Screenshot = None,
    as_json: options.Json = False,
) -> None:
    """Run the cell. Options override the config; with --source and --model none is needed."""
    from station.cameras.sources import SIMULATED, is_genicam, make_camera
    from station.config import load_config
    from station.pipeline import Station
    from station.unattended.log_files import log_path, logging_to
    from station.unattended.memory import Memory
    from ui.cli.running import run_to_end

    settings = load_config(
        config,
        serial,
        plc,
        data=data,
        source=source,
        model=model,
        recipe=recipe,
        backend=backend,
        fps=fps,
        kiosk=kiosk,
        commissioning=commissioning,
    )
    assert settings.source is not None
    with logging_to(log_path(settings.data_folder)):
        camera = make_camera(settings.source, settings.camera, repeat=frames is not None)
        memory = Memory(settings.data_folder, model, recipe, resume)
        window = not headless and has_display()
        if not headless and not window:
            logging.getLogger(__name__).warning("No display: running headless. Ctrl+C stops.")
        # Files that play once must all be inspected, unless the user asked for a rate.
        is_file_source = not (settings.source in SIMULATED or is_genicam(settings.source))
        has_fixed_rate = frames or settings.plc.url or "fps" in settings.model_fields_set
        has_backpressure = is_file_source and not has_fixed_rate
        station = Station(settings, camera, frames, memory, has_backpressure)
        run_to_end(station, window, frames, as_json, screenshot, memory=memory, language=language)
