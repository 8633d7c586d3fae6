"""Copies of every recipe and model that has judged a part, named by what they hold."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from calibration.durable_files import replace_path
from calibration.errors import UserError
from calibration.image_files import write_atomically
from calibration.light.operating_range import OperatingRange
from calibration.settings_file import load_settings, settings_text
from engines.model_folder import MODEL_FILES, RECIPE, ModelFolder, open_model_folder
from station.inspection.recipe import Product, load_product
from station.records.database import RecordsError

_CELL_RANGE = "operating-range.yaml"


def model_version(model: ModelFolder) -> str:
    checks = filter(None, (model.manifest.taught_light, model.manifest.operating_range))
    deciding = [model.fingerprint, model.manifest.classes, *(each.model_dump() for each in checks)]
    return _digest(json.dumps(deciding).encode())


def calibration_version(product: Product) -> str | None:
    return _digest(_read(path)) if (path := product.recipe.calibration) else None


def recipe_version(product: Product) -> str:
    """Changes with anything that decides a verdict, the model included; not with a comment."""
    content = product.recipe.model_dump(
        mode="json", exclude={"model"}, exclude_defaults=True, context=_stored_name
    )
    return _digest(json.dumps([content, model_version(product.model)], sort_keys=True).encode())


def keep(product: Product, data: Path) -> str:
    """Copy the recipe and its model into the data folder, once. Returns the recipe's version."""
    model, version = product.model, recipe_version(product)
    model_place = f"models/{model_version(model)}"

    def write_model(folder: Path) -> None:
        for name in (name for name in MODEL_FILES if (model.path / name).exists()):
            write_atomically(folder / name, model.read(name), durable=True)

    def write_recipe(folder: Path) -> None:
        for path in product.recipe.files():
            write_atomically(folder / _stored_name(path), _read(path), durable=True)
        recipe = product.recipe.model_copy(update={"model": f"../../{model_place}"})
        write_atomically(
            folder / RECIPE, settings_text(recipe, _stored_name).encode(), durable=True
        )

    _write_once(data / "versions" / model_place, write_model)
    _write_once(kept_recipe(data, version).parent, write_recipe)
    return version


def kept_recipe(data: Path, version: str) -> Path:
    return data / "versions" / "recipes" / version / RECIPE


def kept_classes(data: Path, version_of_model: str) -> tuple[str, ...]:
    return open_model_folder(data / "versions" / "models" / version_of_model).manifest.classes


def reload(data: Path, version: str) -> Product:
    return attach_cell_range(load_product(None, kept_recipe(data, version)), data, version)


def save_cell_range(data_directory: Path, version: str, cell_range: OperatingRange) -> None:
    path = kept_recipe(data_directory, version).with_name(_CELL_RANGE)
    write_atomically(path, settings_text(cell_range, None).encode(), durable=True)


def attach_cell_range(product: Product, data_directory: Path, version: str) -> Product:
    """Return `product` with the operating range of its last release, if it has one."""
    path = kept_recipe(data_directory, version).with_name(_CELL_RANGE)
    if not path.exists():
        return product
    try:
        return replace(product, cell_range=load_settings(path, OperatingRange))
    except UserError as error:
        raise UserError(f"{error}. Release {product.name} again") from error


def _write_once(folder: Path, write: Callable[[Path], None]) -> None:
    if folder.exists():
        return
    partial = folder.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        write(partial)
        replace_path(partial, folder, durable=True)
    except OSError as error:
        if not folder.exists():
            raise RecordsError(f"{folder}: cannot be written: {error.strerror}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _stored_name(path: Path) -> str:
    return _digest(_read(path)) + path.suffix.lower()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
