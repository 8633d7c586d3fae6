"""`station capture`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.output import progress, show

EXAMPLE = "station capture photos --source sim --frames 10"


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="Files already there are kept.")],
    source: options.Source = None,
    serial: options.Serial = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="A station.yaml whose camera settings apply.")
    ] = None,
    recipe: Annotated[
        Path | None,
        Option(metavar="FILE", help="Its camera settings apply.  [default: the config's]"),
    ] = None,
    frames: Annotated[int, Option(min=1, metavar="N", help="How many frames to save.")] = 20,
    fps: Annotated[
        float, Option(min=0, metavar="N", help="Save at most N a second; 0 saves every frame.")
    ] = 0,
    as_json: options.Json = False,
) -> None:
    """Save raw frames with their camera settings, to label and train on. Needs no model."""
    from calibration.settings_file import load_settings
    from station.cameras.sources import make_camera
    from station.capture import capture
    from station.config import load_config
    from station.inspection.recipe import Recipe

    settings = load_config(config, serial, source=source)
    assert settings.source is not None
    camera = make_camera(settings.source, settings.camera)
    recipe = recipe or settings.recipe
    features = load_settings(recipe, Recipe).camera if recipe else {}
    files: list[str] = []
    with progress("Capturing") as report:
        for path in capture(camera, features, folder, frames, fps, settings.camera_wait_s):
            files.append(str(path))
            report(len(files) / frames)
    if not files:
        raise UserError(f"source {settings.source}: gave no frame that could be saved")
    show(as_json, {"frames": len(files), "files": files}, f"Saved {len(files)} frames in {folder}")
