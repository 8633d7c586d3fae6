"""Writing a draft to its file: whole or not at all, and never without its audit entry."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from calibration.errors import UserError
from calibration.image_files import encode_image, write_atomically
from calibration.settings_file import settings_text
from engines.model_folder import BUNDLED, MANIFEST
from station.editing.draft import Draft
from station.inspection.recipe import Product, Recipe, with_calibration
from station.inspection.recipe_shelf import RecipeShelf
from station.inspection.view import Viewfinder
from station.records import versions
from station.records.database import Database
from station.records.logbook import audit


def belongs_to_model(product: Product) -> bool:
    """A model's own recipe is never overwritten; it is saved as a new one."""
    return product.path.with_name(MANIFEST).exists()


def save_draft(
    draft: Draft, shelf: RecipeShelf, database: Database, user: str | None, as_new: bool = False
) -> Path:
    product, path = draft.product, draft.product.path.resolve()
    as_new = as_new or belongs_to_model(product)
    if as_new:
        draft, path = _as_new_recipe(draft, shelf)
    elif not path.exists() or path.read_bytes() != draft.file_content:
        raise UserError(f"{path} was changed meanwhile; save as a new recipe, or open it again")
    for other in shelf.entries():
        if other.number == draft.recipe.number and other.path != path:
            raise UserError(f"the number {other.number} is taken by {other.name}; choose another")
    recipe = _with_references_written(draft, path.parent)
    versions.keep(product, database.folder)
    version = versions.keep(with_calibration(Product(recipe, product.model, path)), database.folder)
    text = settings_text(recipe, lambda file: _written_from(path, file, product), only_given=True)
    with database.writing() as connection:
        audit(
            connection,
            user,
            "created recipe" if as_new else "saved recipe",
            recipe.name or product.name,
            version=version,
            changes=list(_changes(_plain(product.recipe), _plain(recipe))),
            # With its comments, which the new file does not have.
            file_before=draft.file_content.decode(errors="backslashreplace"),
        )
        write_atomically(path, text.encode(), durable=True)
    return path


def _as_new_recipe(draft: Draft, shelf: RecipeShelf) -> tuple[Draft, Path]:
    product, number = draft.product, draft.recipe.number
    if number in {entry.number for entry in shelf.entries()}:
        number = shelf.free_number()
    # Never named after the user's text, which may hold anything.
    path = (shelf.folder / f"recipe-{number}.yaml").resolve()
    while path.exists():
        path = path.with_stem(f"{path.stem}_")
    model = product.model.path.resolve()
    bundled = model.parent == BUNDLED.resolve()
    name = draft.recipe.name if draft.recipe.name != product.recipe.name else None
    return draft.with_values(
        format=1,
        number=number,
        name=name or f"{product.name} {number}",
        model=model.name if bundled else f"./{_relative(model, path.parent)}",
    ), path


def _with_references_written(draft: Draft, folder: Path) -> Recipe:
    for view, pixels in draft.new_references.items():
        file = _write_picture(folder, encode_image(pixels, ".png"), ".png")
        reference = draft.recipe.view(view).reference
        assert reference is not None
        draft = draft.with_view(view, reference=reference.model_copy(update={"image": file}))
        Viewfinder(draft.recipe.view(view), draft.recipe.image_check).prepare(*pixels.shape[:2])
    return draft.recipe


def _written_from(recipe_path: Path, file: Path, product: Product) -> str:
    if file.resolve().is_relative_to(product.model.path.resolve()):  # which an upgrade may replace
        file = _write_picture(recipe_path.parent, file.read_bytes(), file.suffix)
    return _relative(file, recipe_path.parent)


def _write_picture(folder: Path, content: bytes | memoryview, suffix: str) -> Path:
    """Named by its content, so that no other recipe's picture is replaced."""
    file = folder / f"picture-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
    write_atomically(file, content, durable=True)
    return file


def _relative(path: Path, folder: Path) -> str:
    with suppress(ValueError):  # on another Windows drive
        path = Path(os.path.relpath(path.resolve(), folder))
    return path.as_posix()


def _plain(recipe: Recipe) -> dict[str, Any]:
    return recipe.model_dump(
        mode="json", exclude_none=True, exclude={"model"}, context=lambda p: p.name
    )


def _changes(before: Any, after: Any, key: str = "") -> Iterator[str]:
    if isinstance(before, dict) or isinstance(after, dict):
        before, after = before or {}, after or {}
        for name in before | after:
            yield from _changes(before.get(name), after.get(name), f"{key}.{name}".lstrip("."))
    elif before != after and isinstance(after or before, list):
        yield f"{key} changed"
    elif before != after:
        old, new = ("none" if value is None else value for value in (before, after))
        yield f"{key}: {old} -> {new}"
