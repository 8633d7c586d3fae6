"""`station init`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from ui.cli import options
from ui.cli.output import show

EXAMPLE = "station init cell-1 && station run cell-1"


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="Created if it does not exist.")],
    as_json: options.Json = False,
) -> None:
    """Write a commented station.yaml and a recipe that run as they are."""
    from station.starter_files import write_starter_files

    files = [str(path) for path in write_starter_files(folder)]
    text = f'Wrote {" and ".join(files)}.\nRun them with: station run "{files[0]}"'
    show(as_json, {"files": files}, text)
