"""The review's filters, each one touch and one answer."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from station.inspection.result import Verdict
from station.records import search
from station.records.search import Filter, parse_time
from ui.screens.shell import Shell
from ui.widgets.plain import button, row
from ui.widgets.value_button import ValueButton

_TYPED = -1


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self.wanted = shell, Filter()
        captions = (
            self.tr("Time"),
            self.tr("Part"),
            self.tr("Verdict"),
            self.tr("Class"),
            self.tr("Recipe"),
        )
        self.time, self.part, self.verdict, self.class_name, self.recipe = values = [
            *map(ValueButton, captions)
        ]
        self.marked = button(self.tr("Marked\nonly"), "tool", checkable=True)
        self.setLayout(row(*((value, 1) for value in values), self.marked))
        self._all, database = self.tr("All"), shell.desk.database
        self._verdicts = {
            None: self._all,
            Verdict.FAIL: self.tr("Fail"),
            Verdict.NOT_INSPECTED: self.tr("Not inspected"),
            Verdict.PASS: self.tr("Pass"),
        }
        for value in values:
            value.show_value(self._all)
        shell.on_touch(self.time, self._choose_time)
        shell.on_touch(self.part, self._ask_part)
        shell.on_touch(self.verdict, lambda: self._choose(self.verdict, "verdict", self._verdicts))
        shell.on_touch(
            self.class_name,
            lambda: self._choose_name(self.class_name, "class_name", search.class_names(database)),
        )
        shell.on_touch(
            self.recipe,
            lambda: self._choose_name(self.recipe, "recipe", search.recipe_names(database)),
        )
        self.marked.toggled.connect(lambda marked: self._set(None, "", marked=marked))

    def _set(self, widget: ValueButton | None, text: str, **changes: Any) -> None:
        self.wanted = replace(self.wanted, **changes)
        if widget:
            widget.show_value(text)
        self.changed.emit()

    def _choose(self, widget: ValueButton, key: str, choices: dict[Any, str]) -> None:
        self._shell.choose(
            widget.caption, choices, lambda value: self._set(widget, choices[value], **{key: value})
        )

    def _choose_name(self, widget: ValueButton, key: str, names: list[str]) -> None:
        self._choose(widget, key, {None: self._all} | dict(zip(names, names, strict=True)))

    def _ask_part(self) -> None:
        def search_for(text: str) -> None:
            self._set(self.part, text.strip() or self._all, part=text.strip() or None)

        self._shell.ask(self.tr("Part. Empty for all."), search_for, self.wanted.part or "")

    def _choose_time(self) -> None:
        spans = {
            0: self._all,
            1: self.tr("Last hour"),
            8: self.tr("Last 8 hours"),
            24: self.tr("Last 24 hours"),
            168: self.tr("Last 7 days"),
            _TYPED: self.tr("From, until..."),
        }
        now = datetime.now().astimezone()

        def ask_until(since: datetime) -> None:
            def span(text: str) -> None:
                until = parse_time(text)
                self._set(
                    self.time,
                    f"{since:%m-%d %H:%M} - {until:%m-%d %H:%M}",
                    since=since,
                    until=until,
                )

            self._shell.ask(self.tr("Until"), span, f"{since + timedelta(days=1):%Y-%m-%d %H:%M}")

        def chosen(hours: int) -> None:
            if hours == _TYPED:
                self._shell.ask(
                    self.tr("From"),
                    lambda text: ask_until(parse_time(text)),
                    f"{now:%Y-%m-%d} 00:00",
                )
            else:
                since = now - timedelta(hours=hours) if hours else None
                self._set(self.time, spans[hours], since=since, until=None)

        self._shell.choose(self.time.caption, spans, chosen)
