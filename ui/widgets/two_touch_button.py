"""A button for what moves the plant: a brush with a sleeve does nothing."""

import time
from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QPushButton

from station.snapshot import State
from ui.widgets.plain import restyle

_ARMED_MS = 4000
BOUNCE_S = 0.15


class TwoTouchButton(QPushButton):
    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "command")
        self._action, self._armed_s = "", 0.0
        self._armed = QTimer(self, singleShot=True, interval=_ARMED_MS)
        self._armed.timeout.connect(self.disarm)
        self.clicked.connect(self._touched)

    def offer(self, action: str, enabled: bool) -> None:
        """A first touch never carries over to another action."""
        if (action, enabled) != (self._action, self.isEnabled()):
            self._action = action
            self.setEnabled(enabled)
            self.disarm()

    def _touched(self) -> None:
        if not self._armed.isActive():
            self._armed.start()
            self._armed_s = time.monotonic()
            self.setText(self.tr("{}?\nTouch again").format(self._action))
            restyle(self, "armed", True)
        elif time.monotonic() - self._armed_s > BOUNCE_S:
            self.disarm()
            self.confirmed.emit()

    def disarm(self) -> None:
        self._armed.stop()
        self.setText(self._action)
        restyle(self, "armed", False)


class RunButton(TwoTouchButton):
    """Starts or stops inspection, whichever it does not do now."""

    def __init__(self, switch: Callable[[bool], object]) -> None:
        super().__init__()
        self._running = False
        self.confirmed.connect(lambda: switch(not self._running))

    def show_state(self, state: State) -> None:
        self._running = state is State.RUNNING
        action = self.tr("Stop") if self._running else self.tr("Start")
        self.offer(action, self._running or state is State.STOPPED)
