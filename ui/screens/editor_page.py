"""The recipe editor: areas drawn on the image, and limits with their effect on recent parts."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from station.editing.draft import AreaKind, Draft
from station.editing.saving import belongs_to_model
from station.editing.strokes import area_of
from station.inspection.areas import Area, WatchedPixels
from station.inspection.result import Result
from station.snapshot import Snapshot
from ui.screens.recipe_values import RecipeValues
from ui.screens.shell import Page, Shell
from ui.widgets.drawing_view import DrawingView, Figure
from ui.widgets.plain import NOTHING, Panel, Text, button, column, exclusive, row
from ui.widgets.value_button import ValueButton

_COLOURS = {"regions": (90, 240, 120), "ignore": (190, 170, 255), "part": (0, 229, 255)}
_UNDO_STEPS = 100


class EditorPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._drafts: list[Draft] = []
        self._recent: list[Result] = []
        self._frame: Image | None = None
        self._judged: Result | None = None
        """What the recipe found on that frame."""
        self._view: int | None = None
        self.view = ValueButton(self.tr("View"))
        self.values = RecipeValues(shell, self.view)
        if earlier := shell.earlier(EditorPage):
            self._drafts, self._view = earlier._drafts, earlier._view
            self._frame, self._judged = earlier._frame, earlier._judged
            self.values.chosen_class = earlier.values.chosen_class
        self._leave: Callable[[], object] = lambda: None
        self.image, self.effect = DrawingView(), Text(wrap=True)
        self.image.measured = True
        self._area_names: dict[AreaKind, str] = {
            "regions": self.tr("Region"),
            "ignore": self.tr("Ignore"),
            "part": self.tr("Part"),
        }
        self.pan = button(self.tr("Move"), "tool", checkable=True)
        self.tools = {kind: button(name, "tool", True) for kind, name in self._area_names.items()}
        self.freehand = button(self.tr("Freehand"), "tool", checkable=True)
        self.picture = button(self.tr("Picture"), "tool")
        self.clear, self.undo = button(self.tr("Clear"), "tool"), button(self.tr("Undo"), "tool")
        self.save = button(self.tr("Save"), "command")
        self.save_new, panel = button(self.tr("Save as new"), "command"), Panel()
        panel.setLayout(column(self.effect, margin_px=10))
        drawing = column(self.pan, *self.tools.values(), self.freehand, 1, self.undo)
        tools = (self.picture, self.clear, *self.image.zoom_buttons())
        below = row(*tools, 1, (self.save_new, 2), (self.save, 2))
        self.setLayout(
            row(drawing, (column((self.image, 1), below), 2), (column(self.values, (panel, 1)), 1))
        )
        exclusive(self, self.pan, *self.tools.values()).buttonClicked.connect(self._pick_tool)
        self.freehand.toggled.connect(self._pick_tool)
        self.image.stroked.connect(lambda stroke: shell.attempt(lambda: self._add_area(stroke)))
        self.values.changed.connect(lambda draft: shell.attempt(lambda: self._change(draft)))
        shell.on_touch(self.undo, self._undo)
        shell.on_touch(self.picture, self._choose_picture)
        shell.on_touch(self.clear, self._choose_what_to_clear)
        shell.on_touch(self.view, self._choose_view)
        shell.on_touch(self.save, partial(self._save, False))
        shell.on_touch(self.save_new, partial(self._save, True))

    @property
    def draft(self) -> Draft:
        return self._drafts[-1]

    def edit(self, draft: Draft, then: Callable[[], object]) -> None:
        """Unsaved changes to the same file, left by a log-out or an alarm, are taken up again."""
        self._leave = then
        left = self._drafts and self.draft.changed and self.draft
        if left and (left.product.path, left.file_content) == (
            draft.product.path,
            draft.file_content,
        ):
            self.shell.tell(self.tr("These changes are not saved yet. Undo takes them back."))
        else:
            self._drafts, self._recent = [draft], []
            self.values.chosen_class = draft.product.model.manifest.classes[1]
            self._view, snapshot = draft.recipe.view_numbers[0], self.desk.station.snapshot()
            latest, loaded = snapshot.latest, snapshot.loaded
            in_use = loaded and loaded.recipe.path.resolve() == draft.product.path.resolve()
            self._frame = latest.pixels if latest else None
            self._judged = latest.result if latest and in_use else None
        self._show()
        self.shell.run(lambda: self.desk.recent_parts(draft), self._note_recent)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if self.desk.user is None:  # or anyone could change what the engineer later saves
            self._leave()

    def _note_recent(self, recent: list[Result]) -> None:
        self._recent = recent
        self._show()

    def _change(self, draft: Draft) -> None:
        self._drafts = [self._drafts[0], *self._drafts[1:][-_UNDO_STEPS:], draft]
        self._show()

    def _undo(self) -> None:
        self._drafts.pop()
        self._show()

    def _show(self) -> None:
        draft, recipe = self.draft, self.draft.recipe
        self.values.show_draft(draft)
        self.view.show_value(f"{self._view} / {len(recipe.views)}" if recipe.views else NOTHING)
        self.view.setEnabled(bool(recipe.views))
        self.undo.setEnabled(len(self._drafts) > 1)
        self.save.setEnabled(draft.changed and not belongs_to_model(draft.product))
        self._show_effect()
        self._show_areas()

    def _show_effect(self) -> None:
        effect = self.draft.effect_on(self._recent)
        text = self.tr(
            "Of the last {parts} parts, {failed} fail with these limits.\n"
            "Rejects that would pass: {newly_passed}\nPasses that would fail: {newly_failed}"
        )
        none = self.tr("No recent part was judged by this model.")
        self.effect.setText(text.format(**asdict(effect)) if effect.parts else none)

    def _show_areas(self) -> None:
        view, reference = self.draft.recipe.view(self._view), None
        # Only a frame tells how far the reference's file is reduced.
        if self._frame is not None:
            reference = self.draft.reference_pixels(self._view, self._frame)
        pixels = self._frame if reference is None else reference
        found = self.draft.judge(self._judged) if self._judged and reference is None else None
        self.image.show_frame(pixels, found, self.draft.product.model.manifest.classes)
        hint = self.tr("No image yet: touch Picture") if pixels is None else ""
        self.image.show_message(
            self.tr("Reference view") if reference is not None else hint, pixels is None
        )
        part = [view.reference.part] if view.reference and view.reference.part else []
        self.tools["part"].setEnabled(view.reference is not None)
        areas: dict[AreaKind, Sequence[Area]] = {
            "regions": view.regions,
            "ignore": view.ignore,
            "part": part,
        }
        self.image.show_figures(
            [
                Figure(outline, _COLOURS[kind], self._area_names[kind], filled=kind == "ignore")
                for kind, members in areas.items()
                for area in WatchedPixels(members, ()).outlines.regions
                for outline in area
            ]
        )

    def _pick_tool(self) -> None:
        moves, freehand = self.pan.isChecked(), self.freehand.isChecked()
        self.image.tool = "move" if moves else "freehand" if freehand else "box"

    def _add_area(self, stroke: NDArray[np.int32]) -> None:
        kind = next(kind for kind, tool in self.tools.items() if tool.isChecked())
        if area := area_of(stroke, as_box=self.image.tool == "box"):
            self._change(self.draft.with_area(self._view, kind, area))

    def _choose_picture(self) -> None:
        def taken(as_reference: bool, pixels: Image) -> None:
            self._frame, self._judged = pixels, None
            if as_reference:
                self._change(self.draft.with_reference(self._view, pixels))
            self._show()

        def take(as_reference: bool) -> None:
            self.shell.run(
                lambda: self.desk.take_frame_for(self.draft.recipe)[0].pixels,
                partial(taken, as_reference),
            )

        choices = {True: self.tr("The reference: a good part is in place")}
        if self._frame is None or self.draft.recipe.view(self._view).reference is None:
            choices[False] = self.tr("Only to draw on")
        self.shell.choose(self.tr("Take a picture now, as"), choices, take)

    def _choose_what_to_clear(self) -> None:
        def clear(what: str) -> None:
            if what == "reference":
                self._change(self.draft.without_reference(self._view))
            else:
                self._change(self.draft.with_view(self._view, **{what: ()}))

        choices = {
            "regions": self.tr("The regions: look everywhere"),
            "ignore": self.tr("The ignored areas"),
            "reference": self.tr("The reference: an empty fixture may then pass"),
        }
        self.shell.choose(self.tr("Clear"), choices, clear)

    def _choose_view(self) -> None:
        def look_at(view: int) -> None:
            self._view = view
            self._show()

        views = {view: str(view) for view in range(1, len(self.draft.recipe.views) + 1)}
        self.shell.choose(self.view.caption, views, look_at)

    def _save(self, as_new: bool) -> None:
        def saved(path: Path) -> None:
            self._drafts = self._drafts[:1]
            self._leave()
            self.shell.tell(
                self.tr("Saved {}. It takes effect once it is loaded.").format(path.name)
            )

        draft = self.draft
        self.shell.as_engineer(lambda: self.shell.run(lambda: self.desk.save(draft, as_new), saved))
