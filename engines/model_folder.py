"""A model on disk. Nothing in it is code, so loading one runs none."""

import hashlib
import io
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from calibration.errors import UserError
from calibration.light.operating_range import OperatingRange
from calibration.light.taught import TaughtLight
from calibration.preprocessing import Preprocessing
from calibration.settings_file import FormatOne, Settings, load_settings, path_from

BUNDLED = Path(__file__).parent / "models"
MANIFEST = "manifest.yaml"
RECIPE = "recipe.yaml"
NETWORK = "network.onnx"
INT8_GRAPH = "network-int8.xml"
INT8_WEIGHTS = "network-int8.bin"
REFERENCE = "reference.npz"
SECOND_STAGE = "second-stage.npz"
MODEL_FILES = (MANIFEST, RECIPE, NETWORK, INT8_GRAPH, INT8_WEIGHTS, REFERENCE, SECOND_STAGE)
"""All that a model can need in order to run."""
BARE_STEEL, INSIDE_RIM = "bare_steel", "inside_rim"
LADLE_CLASSES = ("background", BARE_STEEL, "obscured")
"""Scored independently. INSIDE_RIM follows them in a model whose data set had that class."""
Task = Literal["segmentation", "anomaly", "ladle", "detection"]
CpuPrecision = Literal["int8", "bf16", "fp32"]
_POOR_CATCH_SHARE = 0.6
_SMALLEST_TILE_PX = 96


class TrainingRecord(Settings):
    data: str
    credit: str | None = None
    pretrained: str | None = None
    images: int
    steps: int
    minutes: float
    seed: int
    steel_extras: bool = False
    rendered_only: bool | None = None
    """True if it has seen no real image."""
    generated_images: int | None = None
    """Among `images`."""
    width: int | None = None
    without: tuple[str, ...] | None = None
    parameters: int | None = None


class Accuracy(Settings):
    """Measured as deployed, on images held out from training."""

    images: int
    miou: float | None = None
    iou: dict[str, float]
    caught: float | None = None
    false_rejects: float | None = None
    map50: float | None = None
    map70: float | None = None

    @property
    def has_low_recall(self) -> bool:
        return self.caught is not None and self.caught < _POOR_CATCH_SHARE

    @property
    def warning(self) -> str | None:
        if not self.has_low_recall:
            return None
        return (
            f"This model caught only {self.caught:.0%} of the defective images held out from "
            "training. Do not rely on it: train for longer, or on more images."
        )


class Manifest(Settings):
    format: FormatOne = 1
    task: Task = "segmentation"
    """An anomaly model has one class, for anything unlike the good parts that it learnt."""
    network: str
    classes: Annotated[tuple[str, ...], Field(min_length=2)]
    """In the order of the mask's indices, so the background comes first."""
    preprocessing: Preprocessing = Preprocessing()
    tiled: bool | None = None
    """True if frames are cut into tiles of the preprocessing's `size_px`, and not resized to it."""
    two_stage: bool | None = None
    """True for a detector whose network only proposes boxes."""
    cpu_precision: CpuPrecision
    taught_light: TaughtLight | None = None
    """A part does not pass in much less."""
    training: TrainingRecord | None = None
    validation: Accuracy | None = None
    operating_range: OperatingRange | None = None
    """A part does not pass outside it."""

    @property
    def engine_size_px(self) -> tuple[int, int] | None:
        """The one width and height that its engine takes, if it does not take any."""
        size_px, shrink = self.preprocessing.size_px, self.preprocessing.shrink
        return size_px and (size_px[0] * shrink, size_px[1] * shrink)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        settings = self.preprocessing
        if self.tiled and min(settings.size_px or (0,)) < _SMALLEST_TILE_PX:
            raise ValueError(f"tiled needs a preprocessing.size_px of {_SMALLEST_TILE_PX} or more")
        if self.task == "detection" and (settings.size_px or settings.overview):
            raise ValueError("a detector takes no preprocessing.size_px or overview")
        if self.two_stage and self.task != "detection":
            raise ValueError("two_stage is for the task detection")
        return self


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything that decides the scores does."""
        settings = self.manifest.preprocessing.model_dump_json(exclude_none=True)
        digest = hashlib.sha256(settings.encode())
        int8 = (INT8_GRAPH, INT8_WEIGHTS) if self.manifest.cpu_precision == "int8" else ()
        for file in (NETWORK, *int8, *[SECOND_STAGE] * bool(self.manifest.two_stage)):
            digest.update(self.read(file))
        digest.update(b"tiled" * bool(self.manifest.tiled))
        return digest.hexdigest()[:16]

    def read(self, file: str) -> bytes:
        try:
            return (self.path / file).read_bytes()
        except OSError as error:
            raise self.damaged(file, str(error.strerror)) from error

    def arrays(self, file: str) -> dict[str, NDArray[Any]]:
        try:
            with np.load(io.BytesIO(self.read(file)), allow_pickle=False) as stored:
                return dict(stored)
        except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise self.damaged(file, "damaged") from error

    def damaged(self, file: str, cause: str) -> UserError:
        return UserError(f"{self.path / file}: {cause}; copy the whole model folder again")


def bundled_names() -> list[str]:
    return sorted(manifest.parent.name for manifest in BUNDLED.glob(f"*/{MANIFEST}"))


def locate_model(name_or_folder: str | Path, relative_to: Path = Path()) -> Path:
    """The folder that a bundled name, or a path as a user wrote it, stands for."""
    folder = path_from(relative_to, name_or_folder)
    if not isinstance(name_or_folder, str) or name_or_folder.lower() not in bundled_names():
        return folder
    bundled = BUNDLED / name_or_folder.lower()
    if (folder / MANIFEST).exists() and not folder.samefile(bundled):
        raise UserError(
            f"'{name_or_folder}' is both a bundled model and a model folder here: "
            f"write ./{name_or_folder} for the folder, or {bundled} for the bundled one"
        )
    return bundled


def open_model_folder(name_or_folder: str | Path) -> ModelFolder:
    folder = locate_model(name_or_folder)
    if folder.is_file() and folder.suffix.lower() in (".yaml", ".yml"):
        raise UserError(f"{folder}: not a model. Give a recipe with --recipe, or a model's folder")
    if not (folder / MANIFEST).is_file():
        raise UserError(
            f"{folder}: not a model. Give a folder that `station train` wrote (it holds "
            f"{MANIFEST}) or a bundled name: {', '.join(bundled_names())}"
        )
    return ModelFolder(folder, load_settings(folder / MANIFEST, Manifest))
