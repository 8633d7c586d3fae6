"""The operator's main page: image, verdict, counts, last rejects, start and stop."""

from PySide6.QtWidgets import QGridLayout

from calibration.preprocessing import compensate
from station.snapshot import Judged, Snapshot, State
from ui.screens.shell import Page, Shell
from ui.widgets.counts_panel import CountsPanel
from ui.widgets.image_view import ImageView
from ui.widgets.plain import Text, button, column, exclusive, row
from ui.widgets.reject_strip import RejectStrip
from ui.widgets.two_touch_button import RunButton
from ui.widgets.verdict_panel import VerdictPanel


class InspectionPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._snapshot = self.desk.station.snapshot()
        self._held: Judged | None = None
        self._held_rejects: tuple[Judged, ...] = ()
        self._drawn: tuple[Judged | None, int] | None = None
        self.image, self.verdict = ImageView(), VerdictPanel()
        self.counts, self.rejects = CountsPanel(), RejectStrip()
        self.overlay_view = button(self.tr("Overlay"), "tool", checkable=True)
        self.raw_view = button(self.tr("Raw"), "tool", checkable=True)
        self.compensated_view = button(self.tr("Compensated"), "tool", checkable=True)
        self.zoom_in, self.zoom_out = self.image.zoom_buttons()
        self.fit = button(self.tr("Fit"), "tool")
        self.live = button(self.tr("Back\nto live"), "tool")
        self.run, self.recipes = RunButton(shell.switch), button(self.tr("Recipe"), "command")
        self.capture = button(self.tr("Capture"), "command")
        self._views = exclusive(self, self.overlay_view, self.raw_view, self.compensated_view)
        self._lay_out()
        self._views.buttonClicked.connect(lambda: self.show_snapshot(self._snapshot))
        self.fit.clicked.connect(self.image.fit)
        self.live.clicked.connect(lambda: self._hold(None))
        self.rejects.touched.connect(
            lambda judged: self._hold(None if judged is self._held else judged)
        )
        self.recipes.clicked.connect(shell.recipes_wanted)
        self.capture.clicked.connect(self._capture)

    def enter(self) -> None:
        if self._held:
            self._hold(None)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot, held = snapshot, self._held
        self.run.show_state(snapshot.state)
        self.live.setEnabled(held is not None)
        self.counts.show_snapshot(snapshot)
        # The strip stands still while one is held, so that its neighbours can be looked at too.
        self.rejects.show_rejects(self._held_rejects if held else snapshot.rejects, held)
        self._show_image(held or snapshot.latest)
        if held:  # a live PASS must not stand beside the picture of a reject
            self.verdict.show_result(held.result)
            message = self.tr("HELD: part {}, not live").format(held.part)
            self.image.show_message(message, greyed=False)
        elif snapshot.latest is None or snapshot.stale:
            self.verdict.show_no_result(self._why_no_result())
            self.image.show_if_live(snapshot, "")
        else:
            self.verdict.show_result(snapshot.latest.result)
            lost = snapshot.latest.pixels is None
            self.image.show_message(self.tr("No image for this frame") * lost, greyed=lost)

    def _show_image(self, judged: Judged | None) -> None:
        loaded, drawn = self._snapshot.loaded, (judged, self._views.checkedId())
        if drawn == self._drawn or judged is None or judged.pixels is None:
            return
        self._drawn, pixels = drawn, judged.pixels
        if self.compensated_view.isChecked() and loaded:
            pixels = compensate(pixels, loaded.preprocessing)
        outlined = judged.result if self.overlay_view.isChecked() else None
        self.image.show_frame(pixels, outlined, loaded.classes if loaded else ())

    def _why_no_result(self) -> str:
        hindered = (
            self.tr("not online") if self._snapshot.camera.connected else self.tr("no camera")
        )
        return {
            State.LOADING: self.tr("loading the recipe"),
            State.NOT_READY: self.tr("no recipe is loaded"),
            State.STOPPED: self.tr("inspection is stopped"),
            State.RUNNING: self.tr("waiting for a part") if self._snapshot.online else hindered,
            State.TESTING: self.tr("test mode"),
            State.CALIBRATING: self.tr("the lighting is being set up"),
            State.FINISHED: self.tr("the source has ended"),
        }[self._snapshot.state]

    def _hold(self, judged: Judged | None) -> None:
        if self._held is None:
            self._held_rejects = self._snapshot.rejects
        self._held = judged
        self.image.fit()
        self.show_snapshot(self._snapshot)
        if judged and judged.result.rejected:
            self.image.aim_at(judged.result.rejected[0])

    def _capture(self) -> None:
        self.shell.capture(self._held or (None if self._snapshot.stale else self._snapshot.latest))

    def _lay_out(self) -> None:
        tools = column(*self._views.buttons(), 1, self.zoom_in, self.zoom_out, self.fit)
        commands = row((self.run, 4), (self.recipes, 3), (self.capture, 3))
        side = column((self.verdict, 4), (self.counts, 5), commands)
        caption = Text(self.tr("Last rejects. Touch one to hold it."), "caption")
        history = column(caption, (self.rejects, 1))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addLayout(tools, 0, 0)
        grid.addWidget(self.image, 0, 1)
        grid.addLayout(side, 0, 2, 2, 1)
        grid.addWidget(self.live, 1, 0)
        grid.addLayout(history, 1, 1)
        for place, share in enumerate((0, 70, 30)):
            grid.setColumnStretch(place, share)
        for place, share in enumerate((82, 18)):
            grid.setRowStretch(place, share)
