"""Reports on the last shifts, coils and heats: their totals here, and the whole as a file."""

import json
import subprocess
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QAbstractButton

from calibration.errors import UserError
from station.records.coils import newest_coils
from station.records.entry import time_as_text
from station.records.heats import newest_heats
from station.records.replay import yield_to_station
from station.reports.figures import duration, percent
from station.reports.spans import worked_shifts
from station.shifts import keep_shifts
from station.snapshot import Snapshot
from ui.languages.translation import named, worded
from ui.launcher import launcher
from ui.screens.shell import Page, Shell
from ui.widgets.plain import NOTHING, Panel, Reading, Text, button, column, exclusive, row
from ui.widgets.touch_list import Row, TouchList
from ui.widgets.verdict_panel import TONES

Subject = tuple[Row, list[str]]
"""As it is listed, and the options of `station records report` that name it."""
Summary = tuple[dict[str, str], list[Row]]
"""Up to five figures under their captions, and the rows below them."""
_LISTED = 60


class ReportPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shifts = button(self.tr("Shifts"), "command", True)
        self.coils = button(self.tr("Coils"), "command", True)
        self.heats = button(self.tr("Heats"), "command", True)
        self._kinds: dict[
            QAbstractButton, tuple[Callable[[], Iterator[Subject]], Callable[[Any], Summary]]
        ] = {
            self.shifts: (self._shifts, self._shift_summary),
            self.coils: (self._coils, self._coil_summary),
            self.heats: (self._heats, self._heat_summary),
        }
        self.subjects, self.details, self.title = TouchList(), TouchList(), Text(role="value")
        self.details.setSelectionMode(TouchList.SelectionMode.NoSelection)
        self.figures = [Reading("", "number") for _ in range(5)]
        self.make = button(self.tr("Make the report"), "command")
        self.open = button(self.tr("Open in the browser"), "command")
        self.saved = Text(role="caption")
        self._subjects: list[Subject] = []
        self._file, self._busy = "", False
        totals = Panel()
        totals.setLayout(column(self.title, row(*self.figures), self.saved, margin_px=16))
        left = column(row(*self._kinds), (self.subjects, 1), self.make)
        self.setLayout(row((left, 2), (column(totals, (self.details, 1), self.open), 3)))
        exclusive(self, *self._kinds).buttonClicked.connect(self.enter)
        snapshot = self.desk.station.snapshot()
        self.coils.setChecked(snapshot.strip is not None)
        self.heats.setChecked(snapshot.ladle is not None)
        shell.on_touch(self.make, self._make)
        shell.on_touch(self.open, self._open)
        self.title.setText(self.tr("Choose one, then make its report."))

    @property
    def _tab(self) -> QAbstractButton:
        return next(tab for tab in self._kinds if tab.isChecked())

    def enter(self) -> None:
        tab = self._tab

        def newest() -> list[Subject]:
            self.desk.station.recorder.flush()
            return list(islice(self._kinds[tab][0](), _LISTED))

        def show(subjects: list[Subject]) -> None:
            if tab.isChecked():
                self._subjects = subjects
                nothing = [Row(self.tr("None is recorded yet"))]
                self.subjects.show_rows([listed for listed, _ in subjects] or nothing)
                self.subjects.setCurrentRow(0 if subjects else -1)

        self._subjects = []
        self.shell.run(newest, show)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        chosen = self._subjects and self.subjects.chosen is not None
        self.make.setEnabled(bool(chosen) and not self._busy)
        self.make.setText(self.tr("Reading...") if self._busy else self.tr("Make the report"))
        self.open.setEnabled(bool(self._file))
        # A browser would be a way out of the kiosk.
        self.open.setVisible(not self.desk.station.config.kiosk or bool(self.desk.user))

    def _shifts(self) -> Iterator[Subject]:
        shifts = self.desk.station.config.shifts
        for shift in worked_shifts(self.desk.database, shifts):
            since, until = map(shifts.wall_time, (shift.since_ms, shift.until_ms))
            hours = f"{since:%H:%M} \N{EN DASH} {until:%H:%M}"
            options = [f"--shift={shift.name}", f"--day={since.date()}"]
            yield Row(f"{since.date()}  {named(shift.name)}", note=hours), options

    def _coils(self) -> Iterator[Subject]:
        for coil in newest_coils(self.desk.database, _LISTED):
            began = self.desk.station.config.shifts.wall_time(coil.began_ms)
            name, tone = self.tr("Coil {}").format(coil.number), TONES[coil.verdict]
            listed = Row(name, worded(coil.reason), f"{began:%Y-%m-%d %H:%M}", tone)
            yield listed, [f"--coil={coil.number}", f"--until={time_as_text(coil.began_ms + 1)}"]

    def _heats(self) -> Iterator[Subject]:
        for heat in newest_heats(self.desk.database):
            began = self.desk.station.config.shifts.wall_time(heat.began_ms)
            listed = Row(self.tr("Heat {}").format(heat.number), note=f"{began:%Y-%m-%d %H:%M}")
            yield listed, [f"--heat={heat.number}", f"--until={time_as_text(heat.began_ms + 1)}"]

    def _make(self) -> None:
        if self._busy or not self._subjects or self.subjects.chosen is None:
            return
        listed, options = self._subjects[self.subjects.chosen]
        summarise = self._kinds[self._tab][1]

        def show(totals: dict[str, Any]) -> None:
            figures, details = summarise(totals)
            for place, reading in enumerate(self.figures):
                reading.setVisible(place < len(figures))
            for reading, (caption, value) in zip(self.figures, figures.items(), strict=False):
                reading.caption.setText(caption)
                reading.value.setText(value)
            self.details.show_rows(details)
            self.title.setText(listed.headline)
            self._file = totals["out"]
            self.saved.setText(self.tr("Saved as {}").format(self._file))

        self._busy = True
        self.shell.run(lambda: self._report(options), show)

    def _report(self, options: list[str]) -> Any:
        """By another process, at the lowest priority: seconds of work here would drop frames."""
        station, data = self.desk.station, self.desk.database.folder.absolute()
        command = [*launcher(False), "records", "report", *options, "--json"]
        command += [f"--data={data}", f"--out={data / 'exports'}"]
        try:
            station.recorder.flush()
            keep_shifts(station.config.shifts, data)
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as maker:
                yield_to_station(maker.pid)
                totals, told = maker.communicate()
        finally:
            self._busy = False
        if maker.returncode:
            last_line = told.decode(errors="replace").strip().rpartition("\n")[2]
            raise UserError(last_line.removeprefix("Error: "))
        return json.loads(totals)

    def _shift_summary(self, totals: dict[str, Any]) -> Summary:
        coils, failed = totals["coils"], totals["failed"]
        counts = coils or totals
        share = counts["yield"]
        figures = {self.tr("Coils"): f"{coils['count']:,}"} if coils else {}
        figures |= {
            self.tr("Yield"): NOTHING if share is None else percent(share, 2),
            self.tr("Passed"): f"{counts['passed']:,}",
            self.tr("Failed"): f"{counts['failed']:,}",
            self.tr("Not inspected"): f"{counts['not_inspected']:,}",
        }
        rows = [
            Row(name, note=self.tr("{:,} failed, {}").format(count, percent(count / failed)))
            for name, count in totals["failed_by_class"].items()
        ]
        if coils:  # whose verdicts are not their frames'
            rows = self._coil_rows(coils)
        stood = self.tr("alarms: {}, for {}")
        rows += (
            Row(worded(own["title"]), note=stood.format(own["count"], duration(own["seconds"])))
            for own in totals["alarms"].values()
        )
        return figures, rows

    def _coil_rows(self, coils: dict[str, Any]) -> list[Row]:
        lengths = self.tr("{:,.1f} m, of which {:,.2f} m not inspected")
        length = lengths.format(coils["length_m"], coils["not_inspected_m"])
        return [Row(self.tr("Length"), note=length)] + [
            Row(self.tr("Grade {}").format(grade), note=self.tr("coils: {:,}").format(count))
            for grade, count in coils["grades"].items()
        ]

    def _coil_summary(self, totals: dict[str, Any]) -> Summary:
        ungraded = self.tr("Fail") if totals["verdict"] == "fail" else self.tr("None")
        figures = {
            self.tr("Grade"): totals["grade"] or ungraded,
            self.tr("Length"): f"{totals['length_m']:,.1f} m",
            self.tr("Marks"): f"{totals['marks']:,}",
            self.tr("Not inspected"): f"{totals['not_inspected_m']:,.2f} m",
        }
        marks = self.tr("marks: {:,}")
        classes = (Row(name, note=marks.format(n)) for name, n in totals["classes"].items())
        return figures, [Row(worded(totals["reason"])), *classes]

    def _heat_summary(self, totals: dict[str, Any]) -> Summary:
        figures = {
            self.tr("Time"): duration(totals["seconds"]),
            self.tr("Argon"): f"{totals['argon_nl']:,} NL",
            self.tr("In Auto"): duration(totals["modes_s"].get("auto", 0)),
            self.tr("Eye too large"): duration(totals["too_large_s"]),
        }
        return figures, [
            Row(
                named(own["phase"] or NOTHING),
                note=f"{duration(own['seconds'])}, {own['argon_nl']:,} NL",
            )
            for own in totals["phases"]
        ]

    def _open(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._file)):
            self.shell.tell(self.tr("This PC has no browser. Copy {}").format(self._file))
