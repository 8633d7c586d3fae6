"""The operator's main page in ladle mode: eye and rim, trends, the mode and why."""

import time
from functools import partial

from PySide6.QtWidgets import QGridLayout

from station.inspection.overlay import class_colour
from station.ladle.runner import LadleSnapshot
from station.ladle.state import Mode, Status
from station.snapshot import Judged, Snapshot
from ui.languages.translation import named, worded
from ui.screens.shell import Page, Shell
from ui.widgets.drawing_view import DrawingView, Figure
from ui.widgets.plain import NOTHING, Panel, Reading, Text, button, column, restyle, row
from ui.widgets.plug_trends import PlugTrends
from ui.widgets.two_touch_button import RunButton, TwoTouchButton

_REDRAW_S = 1.0
_RIM_COLOUR, _EYES_DRAWN = (90, 240, 120), 30
_TONES = {Mode.OFF: "quiet", Mode.AUTO: "pass", Mode.HOLD: "warning", Mode.FALLBACK: "fail"}


class LadlePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._drawn: Judged | None = None
        self._drawn_s = 0.0
        self._names = {
            Mode.OFF: self.tr("Off"),
            Mode.ADVISORY: self.tr("Advisory"),
            Mode.AUTO: self.tr("Auto"),
            Mode.HOLD: self.tr("Hold"),
            Mode.FALLBACK: self.tr("Fallback"),
        }
        self.image, self.mode, self.why = (
            DrawingView(),
            Text(role="headline"),
            Text(role="reason", wrap=True),
        )
        self._mode_panel, facts = Panel(), Panel()
        self._mode_panel.setLayout(row(self.mode, (self.why, 1), margin_px=14))
        names = (
            self.tr("Phase"),
            self.tr("In phase"),
            self.tr("Argon used"),
            self.tr("Eye too large"),
        )
        self.phase, self.timer, self.argon, self.too_large = (Reading(name) for name in names)
        facts.setLayout(
            row(
                (self.phase, 3), (self.timer, 2), (self.argon, 2), (self.too_large, 2), margin_px=10
            )
        )
        self.plugs: list[PlugTrends] = []
        self._trends = QGridLayout()
        self.asks = {mode: TwoTouchButton() for mode in Mode if mode is not Mode.FALLBACK}
        self.run, self.capture = RunButton(shell.switch), button(self.tr("Capture"), "command")
        left = column((self.image, 1), facts)
        right = column(self._mode_panel, (self._trends, 1))
        commands = row(
            (row((self.run, 1), (self.capture, 1), 2), 1),
            (row(*((ask, 1) for ask in self.asks.values())), 1),
        )
        self.setLayout(column((row((left, 1), (right, 1)), 1), commands))
        for mode, ask in self.asks.items():
            ask.confirmed.connect(partial(self._ask, mode))
            for other in set(self.asks.values()) - {ask}:
                ask.pressed.connect(other.disarm)
        self.capture.clicked.connect(lambda: shell.capture(None))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.run.show_state(snapshot.state)
        self._show_image(snapshot)
        if ladle := snapshot.ladle:
            self._show_mode(ladle.status)
            self._show_heat(ladle)

    def _ask(self, mode: Mode) -> None:
        self.shell.attempt(lambda: self.desk.station.ask_ladle_mode(mode, self.desk.user))

    def _show_image(self, snapshot: Snapshot) -> None:
        latest, doubt = snapshot.latest, snapshot.ladle.status.doubt if snapshot.ladle else None
        if latest and latest.pixels is not None and latest is not self._drawn:
            self._drawn, eye = latest, latest.result.eye
            classes = snapshot.loaded.classes if snapshot.loaded else ()
            eyes = latest.result.defects[:_EYES_DRAWN]
            figures = [
                Figure(one.outline, class_colour(one.class_name, classes), "") for one in eyes
            ]
            if eye and eye.rim is not None:
                figures.append(Figure(eye.rim, _RIM_COLOUR, self.tr("rim")))
            self.image.show_frame(latest.pixels, None, classes)
            self.image.show_figures(figures)
        if snapshot.stale and self.image.figures:
            self.image.show_figures(())
        self.image.show_if_live(snapshot, self.tr("NOT MEASURED") if doubt else "")

    def _show_mode(self, status: Status) -> None:
        mode, why = status.mode, worded(status.why)
        advice = [f"{plug.advice_nl_min:.0f}" for plug in status.plugs if plug.advice_nl_min]
        if advice:
            why = self.tr("Try {} NL/min. Not in Auto: {}").format(" / ".join(advice), why)
        elif mode is Mode.AUTO:
            limited = any(plug.at_min or plug.at_max for plug in status.plugs)
            usual = (
                self.tr("the flow is at its limit")
                if limited
                else self.tr("the station sets the flow")
            )
            why = next((worded(plug.fault) for plug in status.plugs if plug.fault), usual)
        self.mode.setText(self._names[mode].upper())
        self.mode.setFixedWidth(self.mode.fontMetrics().horizontalAdvance(self.mode.text() + "  "))
        self.why.setText(why)
        restyle(self._mode_panel, "tone", _TONES.get(mode, ""))
        possible = {
            Mode.OFF: True,
            Mode.ADVISORY: True,
            Mode.AUTO: status.auto_objection is None,
            Mode.HOLD: mode is Mode.AUTO,
        }
        for own, ask in self.asks.items():
            ask.offer(self._names[own], possible[own] and own is not mode)

    def _show_heat(self, ladle: LadleSnapshot) -> None:
        status, in_heat = ladle.status, ladle.heat is not None
        self.phase.value.setText(named(status.phase.name) if status.phase and in_heat else NOTHING)
        self.timer.value.setText(
            "{}:{:02}".format(*divmod(int(status.phase_s), 60)) if in_heat else NOTHING
        )
        self.argon.value.setText(
            self.tr("{:,.0f} NL").format(ladle.argon_nl) if in_heat else NOTHING
        )
        self.too_large.value.setText(
            self.tr("{:.0f} s").format(ladle.too_large_s) if in_heat else NOTHING
        )
        if len(self.plugs) != len(status.plugs):
            self._make_trends(len(status.plugs))
        due = time.monotonic() - self._drawn_s >= _REDRAW_S
        self._drawn_s = time.monotonic() if due else self._drawn_s
        for plug in self.plugs:
            plug.show_status(status)
            if due:
                plug.draw(ladle.trend)

    def _make_trends(self, count: int) -> None:
        for plug in self.plugs:
            plug.area.deleteLater()
            plug.flow.deleteLater()
        self.plugs = []
        for place in range(count):
            number = f" {place + 1}" * (count > 1)
            area, flow = (
                self.tr("Eye{}, m²").format(number),
                self.tr("Flow{}, NL/min").format(number),
            )
            self.plugs.append(
                plug := PlugTrends(place, area, self.tr("Target"), flow, self.tr("Set-point"))
            )
            self._trends.addWidget(plug.area, 0, place)
            self._trends.addWidget(plug.flow, 1, place)
