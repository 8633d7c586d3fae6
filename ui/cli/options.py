"""Options that mean the same in every command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from calibration.errors import UserError
from engines.backends.choice import BackendChoice
from station.language import Language

if TYPE_CHECKING:
    from station.records.database import Database

_MODEL_HELP = "A bundled name (steel, camshaft, ladle) or a model folder."
_SOURCE_HELP = "A folder, a video, a .cti producer file, genicam, sim, sim:camshaft or sim:ladle."
CAMERA_SIZE = "1920x1200"


def _language(text: str) -> Language:
    try:
        return Language(text)
    except ValueError:
        raise UserError(f"--language {text}: give {' or '.join(Language)}") from None


def _recipe(path: Path | None) -> Path | None:
    if path:
        from station.config import CONFIG_FILE

        if path.is_dir() or path.name == CONFIG_FILE:
            raise UserError(f"--recipe {path}: name a recipe's file, or use --config or --model")
    return path


Json = Annotated[bool, Option("--json", help="Print only JSON on standard output.")]
Backend = Annotated[
    BackendChoice | None,
    Option(case_sensitive=False, help="One asked for by name never falls back.  [default: auto]"),
]
ModelArgument = Annotated[str, Argument(metavar="MODEL", help=_MODEL_HELP)]
Model = Annotated[str | None, Option("--model", metavar="MODEL", help=_MODEL_HELP)]
Recipe = Annotated[
    Path | None,
    Option(
        metavar="FILE", callback=_recipe, help="Limits and regions.  [default: the model's own]"
    ),
]
Dataset = Annotated[
    Path, Argument(metavar="DATASET", help="Masks, LabelMe, COCO, YOLO or Pascal VOC.")
]
Source = Annotated[str | None, Option(metavar="SRC", help=_SOURCE_HELP)]
Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="The data folder.  [default: the config's, or this user's own]"),
]
Config = Annotated[
    Path | None,
    Option("--config", metavar="FILE", help="A station.yaml.  [default: the one here, if any]"),
]
Plc = Annotated[
    str | None,
    Option(metavar="URL", help="modbus-server://, modbus://, opcua-server://, s7:// or enip://."),
]
Serial = Annotated[str | None, Option(metavar="S", help="Picks among several cameras.")]
Frames = Annotated[int | None, Option(min=1, metavar="N", help="Stop after N frames.")]
Headless = Annotated[bool, Option("--headless", help="Open no window.")]
Screenshot = Annotated[
    Path | None, Option(metavar="FILE", help="Save a picture of the screen at the end.")
]
ScreenLanguage = Annotated[
    Language | None,
    Option(parser=_language, metavar="en|zh-CN", help="Of the screens.  [default: as last chosen]"),
]
Size = Annotated[str, Option(metavar="WxH", help="The frame size in pixels.")]


def height_and_width(size: str) -> tuple[int, int]:
    from station.inspection.image_check import size_fault

    width, _, height = size.lower().partition("x")
    if not (width.strip().isdecimal() and height.strip().isdecimal()):
        raise UserError(f"--size {size}: write it as width x height, for example {CAMERA_SIZE}")
    if fault := size_fault(int(height), int(width)):
        raise UserError(f"--size {size}: {fault}")
    return int(height), int(width)


def check_html_name(option: str, path: Path | None) -> None:
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{option} {path}: end the name in .html")


def data_folder(data: Path | None, config: Path | None) -> Path:
    if data is not None:
        return data
    from station.config import config_at_hand

    return config_at_hand(config).data_folder


def open_database(data: Path | None, config: Path | None, create: bool = False) -> "Database":
    from station.records.database import Database

    return Database(data_folder(data, config), create)
