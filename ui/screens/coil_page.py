"""The operator's main page for strip and fabric: the image, the coil's grade, and its map."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from calibration.pixels import Image
from station.records import coils
from station.records.entry import local_time
from station.records.stored_result import StoredResult
from station.snapshot import Judged, Snapshot
from station.strip.coil_map import CoilMap, CoilSummary
from station.strip.mark import Mark
from station.strip.runner import StripSnapshot
from ui.languages.translation import worded
from ui.screens.shell import Page, Shell
from ui.widgets.coil_map_view import CoilMapView
from ui.widgets.grade_panel import CoilFacts, GradePanel
from ui.widgets.image_view import ImageView
from ui.widgets.plain import button, column, row
from ui.widgets.touch_list import Row
from ui.widgets.two_touch_button import RunButton
from ui.widgets.verdict_panel import TONES

_LISTED_COILS = 200


class CoilPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._drawn: Judged | None = None
        self._held: CoilMap | None = None
        """The coil that stays on the screen, while a mark is open or it was chosen."""
        self.image, self.map = ImageView(), CoilMapView()
        self.grade, self.facts = GradePanel(), CoilFacts()
        self.zoom_in, self.zoom_out, self.whole, self.live = (
            button(self.tr("Zoom in"), "tool"),
            button(self.tr("Zoom out"), "tool"),
            button(self.tr("Whole\ncoil"), "tool"),
            button(self.tr("Back\nto live"), "tool"),
        )
        self.run, self.recipes = RunButton(shell.switch), button(self.tr("Recipe"), "command")
        self.coils = button(self.tr("Coils"), "command")
        commands = row((self.run, 1), (self.recipes, 1), (self.coils, 1))
        side = column((self.grade, 1), self.facts, commands)
        for tool in (self.zoom_in, self.zoom_out, self.whole, self.live):
            tool.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        tools = row(column(self.zoom_in, self.zoom_out), column(self.whole, self.live))
        self.setLayout(
            column((row((self.image, 11), (side, 10)), 6), (row((self.map, 1), tools), 5))
        )
        self.zoom_in.clicked.connect(lambda: self.map.zoom_by(4))
        self.zoom_out.clicked.connect(lambda: self.map.zoom_by(1 / 4))
        self.whole.clicked.connect(self.map.fit)
        self.live.clicked.connect(self.enter)
        self.map.touched.connect(self._open_mark)
        self.recipes.clicked.connect(shell.recipes_wanted)
        newest = partial(coils.newest_coils, self.desk.database, _LISTED_COILS)
        self.coils.clicked.connect(lambda: shell.run(newest, self._offer_coils))

    def enter(self) -> None:
        self.map.follow()
        self._hold(None)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        strip = snapshot.strip or StripSnapshot()
        self.run.show_state(snapshot.state)
        for newer in (strip.previous, strip.coil):
            if newer and self._held and newer.summary.id == self._held.summary.id:
                self._held = newer
        coil, before = self._held or strip.coil, strip.previous and strip.previous.summary
        summary, is_newest = coil.summary if coil else None, coil is strip.coil
        self.live.setEnabled(self._held is not None)
        self.map.show_coil(coil)
        self.grade.show_coil(summary, is_newest and strip.under_way)
        previous = f"{before.number}: {self.grade.outcome(before)}" if before and is_newest else ""
        self.facts.show_coil(summary, previous)
        if self._held is None:
            self._show_live_image(snapshot)

    def _show_live_image(self, snapshot: Snapshot) -> None:
        latest, classes = snapshot.latest, snapshot.loaded.classes if snapshot.loaded else ()
        if latest and latest.pixels is not None and latest is not self._drawn:
            self._drawn = latest
            self.image.show_frame(latest.pixels, latest.result, classes)
        why = ""
        if latest and latest.result.findings is None:
            why = self.tr("NOT INSPECTED: {}").format(worded(latest.result.reason))
        self.image.show_if_live(snapshot, why)

    def _hold(self, coil: CoilMap | None, mark: Mark | None = None) -> None:
        self._held, self._drawn = coil, None
        self.map.choose(mark)
        self.image.fit()
        self.image.show_frame(None, None, ())
        if coil:
            hint = self.tr("HELD: coil {}. Touch a mark").format(coil.summary.number)
            self.image.show_message(self._title(coil, mark) if mark else hint, greyed=False)
        self.show_snapshot(self.desk.station.snapshot())

    def _title(self, coil: CoilMap, mark: Mark) -> str:
        name = coil.summary.classes[mark.class_index]
        text = self.tr("HELD: {} at {:,.2f} m, {:,.0f} mm long")
        return text.format(name, mark.along_mm / 1000, mark.length_mm)

    def _open_mark(self, mark: Mark | None) -> None:
        if mark and (coil := self.map.coil):
            self._hold(coil, mark)
            self.shell.run(partial(self._fetch, mark), partial(self._show_mark, coil, mark))

    def _fetch(self, mark: Mark) -> tuple[StoredResult, Image] | None:
        stored = coils.frame_of(self.desk.database, mark)
        if not (stored and stored.image_path):  # it may still be on its way
            self.desk.station.recorder.flush()
            stored = coils.frame_of(self.desk.database, mark)
        return (stored, stored.pixels()) if stored and stored.image_path else None

    def _show_mark(
        self, coil: CoilMap, mark: Mark, found: tuple[StoredResult, Image] | None
    ) -> None:
        if mark is not self.map.chosen:
            return
        if found is None:
            gone = self.tr("{}. Its image is not stored").format(self._title(coil, mark))
            self.image.show_message(gone, greyed=False)
            return
        result = found[0].result()
        self.image.show_frame(found[1], result, coil.summary.classes)
        if defect := coils.defect_of(result, mark):
            self.image.aim_at(defect)
            sizes = zip(found[1].shape[1::-1], defect.box[2:], strict=True)
            self.image.zoom_by(min(4, *(frame_px / (2 * own_px) for frame_px, own_px in sizes)))

    def _offer_coils(self, found: list[CoilSummary]) -> None:
        def open_coil(coil: CoilSummary) -> None:
            self.map.fit()
            self.shell.run(partial(coils.read_map, self.desk.database, coil), self._hold)

        rows = {
            coil: Row(
                f"{coil.number}   {self.grade.outcome(coil)}",
                f"{local_time(coil.began_ms):%Y-%m-%d %H:%M}   {coil.recipe}   "
                + worded(coil.reason),
                self.tr("{:,.0f} m, marks: {:,}").format(coil.length_mm / 1000, coil.marks),
                TONES[coil.verdict],
            )
            for coil in found
        }
        self.shell.choose(self.tr("Which coil?"), rows, open_coil)
