"""What the `station calibrate` commands share: options, the camera, the file and the prompts."""

import getpass
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from typer import Option

from calibration.errors import UserError

if TYPE_CHECKING:
    from calibration.pixels import Box
    from station.inspection.recipe import Product
    from station.lighting.bench import Bench
    from station.lighting.workbench import Workbench

DEFAULT_FILE = Path("calibration.json")
CalibrationFile = Annotated[
    Path | None,
    Option(
        "--out",
        metavar="FILE",
        help=f"The calibration to make or add to.  [default: the recipe's, or {DEFAULT_FILE}]",
    ),
]
Author = Annotated[str | None, Option(metavar="NAME", help="[default: this PC's user]")]
Dark = Annotated[
    Path | None,
    Option(metavar="DIR", help="Frames with the lens covered.  [default: dark/ in the source]"),
]
Defect = Annotated[
    str | None, Option(metavar="X,Y,W,H", help="A box round a defect: its contrast to noise.")
]
Exposure = Annotated[float | None, Option(metavar="US", help="In place of the recipe's.")]
Gain = Annotated[float | None, Option(metavar="N", help="In the camera's own unit.")]


@dataclass
class Calibrating:
    workbench: "Workbench"
    path: Path
    product: "Product | None"

    @classmethod
    def on(
        cls, product: "Product | None", out: Path | None, author: str | None, uses_file: bool = True
    ) -> Self:
        from station.lighting.calibration_file import load_calibration
        from station.lighting.workbench import Workbench

        named = product.recipe.calibration if product else None
        path = out or named or DEFAULT_FILE
        if path.suffix.lower() != ".json":
            raise UserError(f"{path}: end a calibration's name in .json")
        earlier = load_calibration(path) if (uses_file or named) and path.exists() else None
        workbench = Workbench(earlier, author or _user())
        if product:
            workbench.meter.preprocessing = product.model.manifest.preprocessing
        return cls(workbench, path, product)

    @classmethod
    def for_recipe(
        cls,
        config: Path | None,
        model: str | None,
        recipe: Path | None,
        out: Path | None,
        author: str | None,
    ) -> Self:
        from station.config import config_at_hand
        from station.inspection.recipe import load_uncalibrated

        if recipe is None and model is None:
            settings = config_at_hand(config)
            model, recipe = settings.model, settings.recipe
        return cls.on(load_uncalibrated(model, recipe), out, author)

    def save(self) -> tuple[dict[str, object], str]:
        """What was written, for JSON and in words."""
        report, dropped = self.workbench.save(self.path), self.workbench.dropped
        lines = [f"Saved {self.path}, with the report {report}"]
        if dropped:
            lines.append(f"The camera's settings have changed. Measure again: {', '.join(dropped)}")
        named = self.product.recipe.calibration if self.product else None
        if named is None or named.resolve() != self.path.resolve():
            lines.append(self._how_to_use())
        files = {"calibration": str(self.path), "report": str(report), "dropped": dropped}
        return dict(files), "\n".join(lines)

    def _how_to_use(self) -> str:
        from engines.model_folder import BUNDLED

        if self.product is None or self.product.path.is_relative_to(BUNDLED):
            return "To use it, name it in the recipe under 'calibration'."
        recipe, path = self.product.path, self.path.resolve()
        with suppress(ValueError):  # on another of Windows' drives
            path = Path(os.path.relpath(path, recipe.resolve().parent))
        return f"To use it, add this line to {recipe}:\ncalibration: {path.as_posix()}"


@dataclass
class CalibratingSource(Calibrating):
    bench: "Bench"
    source: Path
    camera_hint: str = ""

    def save(self) -> tuple[dict[str, object], str]:
        files, text = super().save()
        return files, f"{text}\n{self.camera_hint}".rstrip()

    def set_camera(self, exposure_us: float | None, gain: float | None, find: bool = False) -> None:
        from station.lighting.bench import CameraBench

        if exposure_us is None and gain is None and not find:
            return
        if not isinstance(self.bench, CameraBench):
            raise UserError(f"{self.source}: files have no exposure or gain to set")
        self.bench.set(exposure_us, gain)
        if find:
            self.bench.find_exposure()
        features = ", ".join(f"{name}: {text}" for name, text in self.bench.features.items())
        hint = f"To run with these settings, put in the recipe: camera: {{{features}}}"
        self.camera_hint = hint if features else "The exposure is right as it is."

    def folder_beside(self, name: str) -> Path | None:
        folders = self.source.iterdir() if self.source.is_dir() else ()
        return next((f for f in folders if f.name.casefold() == name and f.is_dir()), None)

    def ask(self, request: str) -> bool:
        """Whether the camera now sees that. Files cannot, nor a camera that nobody is at."""
        from station.lighting.bench import CameraBench

        if not isinstance(self.bench, CameraBench):
            return False
        if self.bench.is_staged:
            return True
        if sys.stdin.isatty():
            print(f"{request}, then press Enter.", end=" ", file=sys.stderr, flush=True)
            sys.stdin.readline()
        return sys.stdin.isatty()


@contextmanager
def calibrating(
    config: Path | None,
    source: str | None,
    serial: str | None,
    recipe: Path | None,
    out: Path | None,
    author: str | None,
    uses_file: bool = True,
    model: str | None = None,
) -> Iterator[CalibratingSource]:
    from station.config import load_config
    from station.inspection.recipe import load_uncalibrated
    from station.lighting.bench import open_bench

    settings = load_config(config, serial, source=source, recipe=recipe, model=model)
    has_recipe = settings.model or settings.recipe
    product = load_uncalibrated(settings.model, settings.recipe) if has_recipe else None
    work = Calibrating.on(product, out, author, uses_file)
    with open_bench(settings, product.recipe.camera if product else {}) as bench:
        yield CalibratingSource(
            work.workbench, work.path, product, bench, Path(settings.source or "")
        )


def box_from(text: str) -> "Box":
    try:
        x, y, width, height = map(int, text.split(","))
    except ValueError as error:
        raise UserError(f"--defect {text}: write it as X,Y,W,H, such as 410,220,60,40") from error
    return x, y, width, height


def _user() -> str:
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return "unknown"
