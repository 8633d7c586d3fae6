"""The recipes that an operator or a PLC can choose from."""

from itertools import count
from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import files_under
from calibration.settings_file import load_settings
from engines.model_folder import MANIFEST
from station.inspection.recipe import Product, Recipe, load_product
from station.snapshot import RecipeEntry

_RECIPE_SUFFIXES = frozenset({".yaml", ".yml"})


class RecipeShelf:
    """The recipe that the station starts with, and those in a folder."""

    def __init__(
        self, model: str | None, recipe: Path | None, folder: Path | None, data: Path
    ) -> None:
        if folder is not None and not folder.is_dir():
            raise UserError(f"'recipes': {folder} is not a folder")
        self._model = model
        self.folder = folder or data / "recipes"
        self.first = entry_for(load_product(model, recipe))

    def entries(self) -> list[RecipeEntry]:
        """Read afresh, so that a new file needs no restart."""
        files = files_under(self.folder, _RECIPE_SUFFIXES) if self.folder.is_dir() else []
        paths = (self.first.path, *(file.resolve() for file in files if file.name != MANIFEST))
        entries = map(self._entry, dict.fromkeys(paths))
        return sorted(entries, key=lambda entry: (entry.number is None, entry.number or 0))

    def path_of(self, number: int) -> Path:
        entries = self.entries()
        paths = [entry.path for entry in entries if entry.number == number]
        if len(paths) > 1:
            raise UserError(f"{paths[0]} and {paths[1]} both have the number {number}; change one")
        if not paths:
            known = ", ".join(str(entry.number) for entry in entries if entry.number)
            unread = "".join(f". Not read: {entry.mistake}" for entry in entries if entry.mistake)
            raise UserError(f"no readable recipe has the number {number}, only {known}{unread}")
        return paths[0]

    def free_number(self) -> int:
        taken = {entry.number for entry in self.entries()}
        return next(number for number in count(1) if number not in taken)

    def load(self, path: Path) -> Product:
        """A model given at the start replaces the first recipe's model only."""
        return load_product(self._model if path == self.first.path else None, path)

    def _entry(self, path: Path) -> RecipeEntry:
        unnamed = self.first.name if path == self.first.path else path.stem
        try:
            recipe = load_settings(path, Recipe)
        except UserError as error:
            return RecipeEntry(path, unnamed, None, str(error))
        return RecipeEntry(path, recipe.name or unnamed, recipe.number)


def entry_for(product: Product) -> RecipeEntry:
    return RecipeEntry(product.path.resolve(), product.name, product.recipe.number)
