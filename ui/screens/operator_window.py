"""The window: status and alarms on top at all times, and one page below."""

import time

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from station.desk import Desk
from station.language import Language
from station.language_choice import remember_language, wanted_language
from station.pipeline import Station
from station.snapshot import Snapshot, State
from ui import theme
from ui.display import NO_CHINESE_FONT_NOTE
from ui.languages.translation import worded
from ui.screens.coil_page import CoilPage
from ui.screens.inspection_page import InspectionPage
from ui.screens.ladle_page import LadlePage
from ui.screens.shell import Page, Shell
from ui.widgets.alarm_strip import AlarmStrip
from ui.widgets.plain import Text, button, column, row
from ui.widgets.status_strip import StatusStrip

_SIGNS_OF_LIFE = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_DOUBLE_TOUCH_S, _DOUBLE_TOUCH_PX = 0.4, 60


class OperatorWindow(QWidget):
    def __init__(self, station: Station, language: Language | None = None) -> None:
        super().__init__()
        self.setWindowTitle("vision-station")
        self.setProperty("role", "page")
        self.desk = Desk(station)
        self.shell = Shell(self.desk, self)
        self.shell.language_chosen.connect(self._change_language)
        self.shell.recipes_wanted.connect(self._show_recipes)
        self._pressed_at, self._page_changed_s = QPointF(), 0.0
        self.shell.stack.currentChanged.connect(self._note_page_change)
        self._frame = column()
        # Or a window once made large could not shrink again, its text having grown with it.
        self._frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._frame)
        self.setMinimumSize(1200, 680)
        self._unit = 0.0
        self._home: type[Page] = InspectionPage
        wanted = language or wanted_language(station.config)
        self._lacks_font = self.shell.fonts[wanted] is None
        self._build(Language.ENGLISH if self._lacks_font else wanted)

    def _build(self, language: Language) -> None:
        shell, desk = self.shell, self.desk
        shell.speak(language)
        self.status, self.alarms, self.banner = StatusStrip(), AlarmStrip(), Text(role="notice")
        self.live, self.menu = (
            button(self.tr("Live"), "command"),
            button(self.tr("Menu"), "command"),
        )
        top = row((self.alarms, 1), self.live, self.menu)
        self._content = QWidget()
        self._content.setLayout(
            column(self.status, top, self.banner, shell.notice, (shell.stack, 1), margin_px=9)
        )
        self._frame.addWidget(self._content)
        self.inspection = shell.open(InspectionPage)
        self.alarms.acknowledged.connect(lambda kind: desk.station.acknowledge(kind, desk.user))
        self.live.clicked.connect(lambda: shell.open(self._home))
        self.menu.clicked.connect(self._show_menu)

    def _change_language(self, language: Language) -> None:
        before, self._lacks_font = self._content, False
        self._build(language)
        before.hide()
        before.deleteLater()
        self._apply_style()
        self._show_menu()
        self.show_snapshot(self.desk.station.snapshot())
        self.shell.attempt(lambda: remember_language(self.desk.station.config, language))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.banner.setText("   |   ".join(self._notes(snapshot)))
        self.banner.setVisible(bool(self.banner.text()))
        self.status.show_snapshot(snapshot, self.desk.user)
        self.alarms.show_alarms(snapshot.alarms)
        at_home = type(self.shell.front) is self._home and self.shell.prompt is None
        if snapshot.loaded and snapshot.state is not State.LOADING:
            usual = CoilPage if snapshot.strip else InspectionPage
            self._home = LadlePage if snapshot.ladle else usual
        front = self.shell.front
        if (at_home or front is self.inspection) and type(front) is not self._home:
            self.shell.open(self._home)
        self.shell.front.show_snapshot(snapshot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (unit := round(theme.unit_for(event.size()), 2)) != self._unit:
            self._unit = unit
            self._apply_style()

    def _apply_style(self) -> None:
        family = self.shell.fonts[self.shell.language]
        self.setStyleSheet(theme.style_sheet(self._unit, family or ""))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE:
            self.desk.touch()
        if not (isinstance(event, QMouseEvent) and event.type() in _PRESSES):
            return False
        # The second half of a double touch must not land on whatever the first has uncovered.
        before, self._pressed_at = self._pressed_at, event.position()
        near = (self._pressed_at - before).manhattanLength() < _DOUBLE_TOUCH_PX
        return near and time.monotonic() - self._page_changed_s < _DOUBLE_TOUCH_S

    def _note_page_change(self) -> None:
        self._page_changed_s = time.monotonic()

    def _notes(self, snapshot: Snapshot) -> list[str]:
        info, loaded, notes = snapshot.camera.info, snapshot.loaded, []
        if snapshot.state is State.TESTING:
            notes.append(self.tr("TEST MODE: signals may be forced, and the PLC sees not Online"))
        if info and info.simulated:
            notes.append(self.tr("SIMULATION: the frames are not from a real camera"))
        elif loaded and not loaded.released:
            notes.append(self.tr("This recipe is not released for production"))
        if snapshot.ladle and snapshot.ladle.rendered_only and not (loaded and loaded.released):
            notes.append(self.tr("The model has seen rendered ladles only"))
        if loaded and loaded.backend_note:
            notes.append(worded(loaded.backend_note))
        return [*notes, NO_CHINESE_FONT_NOTE] if self._lacks_font else notes

    def _show_menu(self) -> None:
        from ui.screens.menu_page import MenuPage  # with every other page, which the start spares

        self.shell.open(MenuPage)

    def _show_recipes(self) -> None:
        from ui.screens.recipe_page import RecipePage

        self.shell.open(RecipePage)
