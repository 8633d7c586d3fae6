"""The lighting page: its tabs, and the hand-over of the camera."""

import time

from PySide6.QtWidgets import QStackedWidget

from station.lighting.lighting_desk import LightingDesk
from station.simulation.part_camera import PartCamera
from station.snapshot import Snapshot, State
from ui.languages.translation import worded
from ui.screens.lighting.compare_tab import CompareTab
from ui.screens.lighting.filters_tab import FiltersTab
from ui.screens.lighting.live_tab import LiveTab
from ui.screens.lighting.simulated_cell import SimulatedCell
from ui.screens.lighting.steps_tab import StepsTab
from ui.screens.lighting.tab import Tab
from ui.screens.shell import Page, Shell
from ui.widgets.plain import button, column, exclusive, row
from ui.widgets.two_touch_button import TwoTouchButton

_STALE_AFTER_S = 2.0


class LightingPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        earlier = shell.earlier(LightingPage)
        self.lighting: LightingDesk
        self.lighting = lighting = earlier.lighting if earlier else LightingDesk(self.desk)
        self.live, self.filters = LiveTab(shell, lighting), FiltersTab(shell, lighting)
        self.steps, self.compare = StepsTab(shell, lighting), CompareTab(shell, lighting)
        names = {
            self.live: self.tr("Readings"),
            self.filters: self.tr("Filters"),
            self.steps: self.tr("Steps"),
            self.compare: self.tr("Compare"),
        }
        self.tabs = {tab: button(name, "tool", checkable=True) for tab, name in names.items()}
        self._stack, self._state = QStackedWidget(), State.LOADING
        self._front: Tab = self.live
        for tab, choice in self.tabs.items():
            self._stack.addWidget(tab)
            choice.clicked.connect(lambda _, tab=tab: self._choose(tab))
        self.simulator, self.run = button(self.tr("Simulated\ncell"), "tool"), TwoTouchButton()
        self.run.setProperty("role", "tool")
        side = column(*self.tabs.values(), 1, self.simulator, self.run)
        self.setLayout(row(side, (self._stack, 1)))
        exclusive(self, *self.tabs.values())
        camera = self.desk.station.staged
        self.simulator.setVisible(isinstance(camera, PartCamera))
        if isinstance(camera, PartCamera):
            self._cell = SimulatedCell(self.live, camera)
            shell.on_touch(self.simulator, self._cell.choose)
        self.run.confirmed.connect(self._switch)

    def leave(self) -> None:
        self.lighting.live.rest()
        self.lighting.finish()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._state = state = snapshot.state
        actions = {
            State.RUNNING: self.tr("Stop"),
            State.STOPPED: self.tr("Start"),
            State.CALIBRATING: self.tr("Finish"),
        }
        self.run.offer(actions.get(state, self.tr("Start")), state in actions)
        look, tab = self.lighting.live.latest(), self._front
        if look and look is not tab.look:
            tab.look = look
            tab.show_look(look)
        stale = look is None or time.perf_counter() - look.taken_s > _STALE_AFTER_S
        why = worded(self.lighting.live.problem or "") or self.tr("waiting for a frame")
        for image in (self.live.image, self.filters.views["raw"], self.steps.image):
            image.show_message(self.tr("Not live: {}").format(why) if stale else "", greyed=stale)

    def _choose(self, tab: Tab) -> None:
        self._front = tab
        self._stack.setCurrentWidget(tab)
        tab.enter()

    def _switch(self) -> None:
        self.lighting.finish()
        if self._state is not State.CALIBRATING:
            self.shell.switch(self._state is State.STOPPED)
