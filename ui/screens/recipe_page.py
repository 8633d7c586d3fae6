"""Choosing a recipe: to load it, to edit it, or to release it."""

from calibration.errors import UserError
from station.snapshot import RecipeEntry, Snapshot, State
from ui.screens.editor_page import EditorPage
from ui.screens.inspection_page import InspectionPage
from ui.screens.release_page import ReleasePage
from ui.screens.shell import Page, Shell
from ui.widgets.plain import Text, button, column, row
from ui.widgets.touch_list import Row, TouchList


class RecipePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._recipes: list[tuple[RecipeEntry, str | None, bool]] = []
        self.choices, self.hint = TouchList(), Text(wrap=True)
        self.edit, self.release = (
            button(self.tr("Edit"), "command"),
            button(self.tr("Check and\nrelease"), "command"),
        )
        self.load = button(self.tr("Load"), "command")
        commands = row((self.hint, 3), (self.edit, 1), (self.release, 1), (self.load, 1))
        self.setLayout(column((self.choices, 1), commands))
        shell.on_touch(self.load, self._load_chosen)
        shell.on_touch(self.edit, self._edit_chosen)
        shell.on_touch(self.release, self._release_chosen)

    def enter(self) -> None:
        self.shell.run(self.desk.recipes, self._list)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        idle, chosen = (
            snapshot.state in (State.STOPPED, State.NOT_READY),
            self.choices.chosen is not None,
        )
        self.load.setEnabled(idle and chosen)
        self.edit.setEnabled(chosen)
        self.release.setEnabled(chosen)
        if snapshot.state is State.RUNNING:
            self.hint.setText(self.tr("To load another recipe, stop inspection first."))
        else:
            self.hint.setText(
                self.tr("Touch a recipe. One that is not released needs an engineer.")
            )

    def _list(self, recipes: list[tuple[RecipeEntry, str | None, bool]]) -> None:
        self._recipes, loaded = recipes, self.desk.station.snapshot().loaded
        rows = []
        for entry, version, released in recipes:
            state = self.tr("Released") if released else self.tr("Not released")
            detail = (
                f"{state}   {version}"
                if version
                else self.tr("It has a mistake; loading it says which")
            )
            note = ""
            if loaded and loaded.recipe.path == entry.path:
                note = (
                    self.tr("in use")
                    if loaded.version == version
                    else self.tr("an older version is in use")
                )
            rows.append(Row(f"{entry.number or '?'}   {entry.name}", detail, note))
        self.choices.show_rows(rows)

    def _chosen(self) -> tuple[RecipeEntry, bool]:
        entry, _, released = self._recipes[self.choices.currentRow()]
        return entry, released

    def _load_chosen(self) -> None:
        entry, released = self._chosen()

        def load() -> None:
            self.desk.choose_recipe(entry.path)
            self.shell.open(InspectionPage)

        if released:
            load()
        else:
            self.shell.as_engineer(load)

    def _edit_chosen(self) -> None:
        path = self._chosen()[0].path

        def edit() -> None:
            draft = self.desk.open_draft(path)
            self.shell.open(EditorPage).edit(draft, then=lambda: self.shell.open(RecipePage))

        self.shell.as_engineer(edit)

    def _release_chosen(self) -> None:
        path = self._chosen()[0].path

        def begin() -> None:
            product = self.desk.station.shelf.load(path)
            if product.ladle:
                raise UserError(self.tr("a ladle recipe is released with `station ladle validate`"))
            self.shell.open(ReleasePage).begin(product)

        self.shell.as_engineer(begin)
