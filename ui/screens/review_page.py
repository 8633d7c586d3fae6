"""Finding stored results, and exporting them."""

from functools import partial
from pathlib import Path

from station.inspection.result import Verdict
from station.records import search
from station.records.entry import local_time
from station.records.stored_result import StoredResult
from ui.screens.filter_bar import FilterBar
from ui.screens.marking_panel import MarkingPanel
from ui.screens.shell import Page, Shell
from ui.widgets.plain import button, column, row
from ui.widgets.touch_list import Row, TouchList
from ui.widgets.verdict_panel import TONES

PAGE_ROWS, _MOST_ROWS = 50, 5000


class ReviewPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._found: list[StoredResult] = []
        self._search = 0
        self._may_have_more = False
        self.filters, self.results, self.marking = (
            FilterBar(shell),
            TouchList(),
            MarkingPanel(shell),
        )
        self.newest, self.export = (
            button(self.tr("Newest"), "tool"),
            button(self.tr("Export"), "tool"),
        )
        self.setLayout(
            column(
                row((self.filters, 1), self.newest, self.export),
                (row((self.results, 3), (self.marking, 8)), 1),
            )
        )
        self.filters.changed.connect(self.enter)
        self.newest.clicked.connect(self.enter)
        self.export.clicked.connect(self._choose_export)
        self.results.currentRowChanged.connect(self._show_chosen)
        self.results.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.marking.marked.connect(self._note_mark)

    def enter(self) -> None:
        self._search += 1
        self._found = []
        self.results.show_rows(())
        self._fetch()

    def _scrolled(self, position: int) -> None:
        if self._may_have_more and position >= 0.9 * self.results.verticalScrollBar().maximum():
            self._fetch()

    def _fetch(self) -> None:
        self._may_have_more, after = False, self._found[-1] if self._found else None
        fetch = partial(search.page, self.desk.database, self.filters.wanted, PAGE_ROWS, after)
        self.shell.run(fetch, partial(self._add, self._search))

    def _add(self, of_search: int, found: list[StoredResult]) -> None:
        if of_search != self._search:
            return
        first = not self._found
        self._found += found
        self.results.add_rows(map(self._row, found))
        self._may_have_more = len(found) == PAGE_ROWS and len(self._found) < _MOST_ROWS
        if first and found:
            self.results.setCurrentRow(0)
        elif first:
            self.marking.show_nothing(self.tr("No result matches"))

    def _show_chosen(self, place: int) -> None:
        if 0 <= place < len(self._found):
            self.marking.show_result(self._found[place])

    def _note_mark(self, stored: StoredResult) -> None:
        for place in (p for p, other in enumerate(self._found) if other.id == stored.id):
            self._found[place] = stored
            self.results.change_row(place, self._row(stored))

    def _row(self, stored: StoredResult) -> Row:
        verdicts = {
            Verdict.PASS: self.tr("PASS"),
            Verdict.FAIL: self.tr("FAIL"),
            Verdict.NOT_INSPECTED: self.tr("NOT INSPECTED"),
        }
        facts, review = stored.row, stored.review
        part = facts["part"] + (f" / {facts['view']}" if facts["view"] else "")
        note = self.tr("marked") if review else "" if facts["image"] else self.tr("no image")
        detail = f"{local_time(facts['time_ms']):%Y-%m-%d %H:%M:%S}   {facts['recipe']}"
        return Row(f"{verdicts[stored.verdict]}   {part}", detail, note, TONES[stored.verdict])

    def _choose_export(self) -> None:
        wanted = self.filters.wanted

        def wrote_results(written: tuple[Path, int]) -> None:
            self.shell.tell(self.tr("Wrote {1:,} results to {0}").format(*written))

        def wrote_images(written: tuple[Path, dict[str, int]]) -> None:
            text = self.tr(
                "Wrote {labelled} labelled, {good} good, {unlabelled} unlabelled to {path}"
            )
            self.shell.tell(text.format(path=written[0], **written[1]))

        images = self.tr("The marked images, to train on")
        exports = {
            self.tr("As CSV"): (partial(self.desk.export, wanted, "csv"), wrote_results),
            self.tr("As JSON"): (partial(self.desk.export, wanted, "json"), wrote_results),
            images: (partial(self.desk.export_marked, wanted), wrote_images),
        }

        def export(name: str) -> None:
            self.shell.tell(self.tr("Exporting..."))
            self.shell.run(*exports[name])  # type: ignore[arg-type]

        def authorize_and_export(name: str) -> None:
            if name == images and self.desk.users.names():
                self.shell.as_engineer(partial(export, name))
            else:
                export(name)

        question = self.tr("Export the results that match")
        self.shell.choose(question, {name: name for name in exports}, authorize_and_export)
