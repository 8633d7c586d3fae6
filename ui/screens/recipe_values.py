"""The editor's values: a recipe's name, number and camera settings, and each class's limits."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from station.editing.draft import Draft, key_in_mm
from station.inspection.limits import Limits
from ui.screens.shell import Shell
from ui.widgets.plain import NOTHING
from ui.widgets.value_button import ValueButton


class RecipeValues(QWidget):
    changed = Signal(object)
    """With the new draft."""

    def __init__(self, shell: Shell, view: ValueButton) -> None:
        super().__init__()
        self._shell, self.chosen_class = shell, ""
        self._draft: Draft
        self.name, self.number = ValueButton(self.tr("Name")), ValueButton(self.tr("Number"))
        self.camera = ValueButton(self.tr("Camera settings"))
        self.class_name = ValueButton(self.tr("Limits of class"))
        self._captions = {
            "min_score": self.tr("Counts from score"),
            "min_area_px": self.tr("Counts from area, px"),
            "max_length_px": self.tr("Max length, px"),
            "max_width_px": self.tr("Max width, px"),
            "max_area_px": self.tr("Max area, px"),
            "max_count": self.tr("Max count"),
            "max_total_area_px": self.tr("Max total area, px"),
        }
        self.limits = {key: ValueButton(caption) for key, caption in self._captions.items()}
        self._captions |= {
            "min_area_mm2": self.tr("Counts from area, mm²"),
            "max_length_mm": self.tr("Max length, mm"),
            "max_width_mm": self.tr("Max width, mm"),
            "max_area_mm2": self.tr("Max area, mm²"),
            "max_total_area_mm2": self.tr("Max total area, mm²"),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        own = (self.name, self.number, self.camera, view, self.class_name)
        for place, value in enumerate((*own, *self.limits.values())):
            grid.addWidget(value, *divmod(place, 2))
        shell.on_touch(self.name, partial(self._ask_value, self.name, "name"))
        shell.on_touch(self.number, partial(self._ask_value, self.number, "number"))
        shell.on_touch(self.camera, self._choose_feature)
        shell.on_touch(self.class_name, self._choose_class)
        for key, widget in self.limits.items():
            shell.on_touch(widget, partial(self._ask_limit, key))

    def show_draft(self, draft: Draft) -> None:
        self._draft, recipe = draft, draft.recipe
        self.name.show_value(recipe.name or draft.product.name)
        self.number.show_value(str(recipe.number))
        self.camera.show_value(", ".join(f"{k} {v}" for k, v in recipe.camera.items()) or NOTHING)
        self.class_name.show_value(self.chosen_class)
        for key_in_px, widget in self.limits.items():
            key = draft.limit_key(self.chosen_class, key_in_px)
            widget.caption, text = self._captions[key], self._limit(key) or NOTHING
            if key != key_in_mm(key) and (also := self._limit(key_in_mm(key))):
                widget.caption += " / mm²" if "area" in key else " / mm"
                text += f" / {also}"
            widget.show_value(text)

    def _limit(self, key: str) -> str:
        value = getattr(self._draft.recipe.limits.get(self.chosen_class, Limits()), key)
        return "" if value is None else f"{value:.10g}"

    def _ask_value(self, widget: ValueButton, key: str) -> None:
        def change(text: str) -> None:
            self.changed.emit(self._draft.with_values(**{key: text}))

        self._shell.ask(widget.caption, change, widget.value, "text" if key == "name" else "number")

    def _ask_limit(self, key_in_px: str) -> None:
        def change(text: str) -> None:
            self.changed.emit(self._draft.with_limit(self.chosen_class, key, text.strip() or None))

        key = self._draft.limit_key(self.chosen_class, key_in_px)
        question = self.tr("{}: {}. Empty for none.").format(self.chosen_class, self._captions[key])
        self._shell.ask(question, change, self._limit(key), "number")

    def _choose_feature(self) -> None:
        features = self._draft.recipe.camera

        def change(name: str, text: str) -> None:
            given = {k: v for k, v in (features | {name: text.strip()}).items() if v}
            self.changed.emit(self._draft.with_values(camera=given))

        def ask(name: str) -> None:
            question = self.tr("{}. Empty leaves it as the station has it.").format(name)
            self._shell.ask(question, partial(change, name), features.get(name, ""))

        names = {
            name: f"{name}   {features.get(name, '')}"
            for name in ("ExposureTime", "Gain", *features)
        }
        self._shell.choose(self.camera.caption, names, ask)

    def _choose_class(self) -> None:
        def look_at(name: str) -> None:
            self.chosen_class = name
            self.show_draft(self._draft)

        names = self._draft.product.model.manifest.classes[1:]
        self._shell.choose(self.class_name.caption, {name: name for name in names}, look_at)
