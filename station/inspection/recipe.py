"""A recipe: the model, where to look and what to tolerate, for one product."""

from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import Field

from calibration.errors import UserError
from calibration.light.operating_range import OperatingRange
from calibration.settings_file import FilePath, FormatOne, Settings, load_settings, suggest
from engines.model_folder import RECIPE, ModelFolder, locate_model, open_model_folder
from station.cameras.genicam.settings import NodeText
from station.inspection.areas import Area
from station.inspection.image_check import ImageCheck
from station.inspection.limits import Limits
from station.inspection.reference_view import ReferenceView
from station.inspection.view import View, ViewChanges
from station.ladle.settings import LadleSettings
from station.lighting.calibration_file import Calibration, load_calibration
from station.strip.settings import StripSettings

MAX_VIEWS = 64
_FOR_PARTS_ONLY = (
    "limits",
    "regions",
    "ignore",
    "image_check",
    "reference",
    "views",
    "calibration",
    "strip",
)


class Recipe(Settings):
    format: FormatOne = 1
    number: int = Field(default=1, ge=1, le=32767)
    name: str | None = None
    model: str | None = None
    """A bundled name, or a folder relative to the recipe's file."""
    limits: dict[str, Limits] = {}  # noqa: RUF012
    regions: tuple[Area, ...] = ()
    ignore: tuple[Area, ...] = ()
    image_check: ImageCheck = ImageCheck()
    reference: ReferenceView | None = None
    views: tuple[ViewChanges, ...] = Field(default=(), max_length=MAX_VIEWS)
    """For a part that a PLC shows in turn. What one leaves out is as the recipe itself has it."""
    camera: dict[str, NodeText] = {}  # noqa: RUF012
    """Features, such as ExposureTime, to set while this recipe is loaded."""
    calibration: FilePath | None = None
    ladle: LadleSettings | None = None
    strip: StripSettings | None = None

    @property
    def view_numbers(self) -> list[int | None]:
        return [*range(1, len(self.views) + 1)] or [None]

    def view(self, number: int | None) -> View:
        """Numbered from 1; None for the recipe's own."""
        own = View(regions=self.regions, ignore=self.ignore, reference=self.reference)
        if number is None:
            return own
        view = self.views[number - 1]
        return own.model_copy(update={key: value for key, value in view if value is not None})

    def files(self) -> tuple[Path, ...]:
        """Every file that the recipe refers to, once each. The model is not among them."""
        paths = [self.calibration]
        for view in map(self.view, (None, *self.view_numbers)):
            paths += [area.mask for area in (*view.regions, *view.ignore)]
            if reference := view.reference:
                paths += [reference.image, reference.part.mask if reference.part else None]
        return tuple(dict.fromkeys(path for path in paths if path))


@dataclass(frozen=True)
class Product:
    """A recipe together with the model that it has been checked against."""

    recipe: Recipe
    model: ModelFolder
    path: Path
    calibration: Calibration | None = None
    cell_range: OperatingRange | None = None
    """From the samples on which this version was released."""

    @property
    def mm_per_px(self) -> float | None:
        """In the middle of the frame."""
        scale = self.calibration.scale if self.calibration else None
        return scale.mm_per_px if scale else None

    @property
    def ladle(self) -> LadleSettings | None:
        if self.model.manifest.task != "ladle":
            return None
        return self.recipe.ladle or LadleSettings()

    @property
    def name(self) -> str:
        return self.recipe.name or (self.model.name if self.path.name == RECIPE else self.path.stem)


def load_product(model: str | Path | None = None, recipe_path: Path | None = None) -> Product:
    """A model alone brings its own recipe; given with a recipe, it replaces the recipe's model."""
    return with_calibration(load_uncalibrated(model, recipe_path))


def with_calibration(product: Product, calibration: Calibration | None = None) -> Product:
    """With the one given, or else the one that its recipe names."""
    if calibration is None and product.recipe.calibration:
        try:
            calibration = load_calibration(product.recipe.calibration)
        except UserError as error:
            raise UserError(f"{product.path}: 'calibration': {error}") from error
    product = replace(product, calibration=calibration)
    for name, limits in product.recipe.limits.items():
        if limits.keys_in_mm and product.mm_per_px is None:
            raise UserError(
                f"{product.path}: 'limits.{name}.{limits.keys_in_mm[0]}' is in mm, but there is "
                "no scale. Measure one with `station calibrate scale`, and name its file under "
                "'calibration'"
            )
    return product


def load_uncalibrated(model: str | Path | None, recipe_path: Path | None) -> Product:
    """For making the calibration, which need not exist yet. It cannot judge limits in mm."""
    folder = None if model is None else open_model_folder(model)
    if recipe_path is None:
        if folder is None:
            raise UserError("no model: give --model (for example --model steel) or a recipe")
        recipe_path = folder.path / RECIPE
    recipe = load_settings(recipe_path, Recipe)
    if folder is None:
        if recipe.model is None:
            raise UserError(f"{recipe_path}: 'model' is missing; add it, or give --model")
        try:
            folder = open_model_folder(locate_model(recipe.model, recipe_path.parent))
        except UserError as error:
            raise UserError(f"{recipe_path}: 'model': {error}") from error
    if recipe.ladle and folder.manifest.task != "ladle":
        raise UserError(f"{recipe_path}: 'ladle' needs a ladle model, and {folder.name} is none")
    for key in _FOR_PARTS_ONLY if folder.manifest.task == "ladle" else ():
        if getattr(recipe, key) != Recipe.model_fields[key].default:
            raise UserError(f"{recipe_path}: '{key}' has no meaning for a ladle model; remove it")
    classes = folder.manifest.classes[1:]
    for name in recipe.limits:
        if name not in classes:
            raise UserError(
                f"{recipe_path}: unknown key 'limits.{name}': the model {folder.name} has no such "
                f"class. {suggest(name, classes)}"
            )
    return Product(recipe, folder, recipe_path)
