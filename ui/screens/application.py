"""Qt's event loop round the operator's window. It pulls snapshots, and may skip frames."""

import os
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from calibration.errors import UserError
from station.ladle.runner import LadleSnapshot
from station.language import Language
from station.pipeline import Station
from station.snapshot import State
from station.unattended.escaping import escape_message
from ui.display import QT_LIBRARIES_FIX
from ui.screens.operator_window import OperatorWindow

REFRESH_MS, _SLOWEST_REFRESH_MS, _SHARE_OF_A_CORE = 100, 400, 0.1


def refresh_interval_ms(redraw_s: float) -> int:
    """Huge or crowded frames are shown less often, since inspection needs the processor more."""
    return min(max(round(1000 * redraw_s / _SHARE_OF_A_CORE), REFRESH_MS), _SLOWEST_REFRESH_MS)


class KioskLatch(QObject):
    """Only an engineer closes the window. A signal, or the system's shutdown, still ends it."""

    def __init__(self, window: OperatorWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.Close or self._window.desk.user:
            return False
        application = QApplication.instance()
        if isinstance(application, QApplication) and application.isSavingSession():
            return False
        event.ignore()
        self._window.shell.tell(self.tr("Only an engineer who is logged in can close the station."))
        return True


class OperatorApplication:
    def __init__(self, station: Station, visible: bool, language: Language | None = None) -> None:
        qInstallMessageHandler(_report)
        arguments = ["station"] if visible else ["station", "-platform", "offscreen"]
        self._qt = QApplication(arguments)
        self._qt.setStyle("Fusion")
        self._station = station
        self._last_ladle: LadleSnapshot | None = None
        self._window = OperatorWindow(station, language)
        if visible and station.config.kiosk:
            self._window.installEventFilter(KioskLatch(self._window))
            self._window.showFullScreen()
        elif self._qt.platformName() == "offscreen":
            self._window.resize(1600, 1000)
            self._window.show()
        else:
            self._window.resize(self._qt.primaryScreen().availableSize())
            self._window.showMaximized()
        # The first paint is slow and holds the GIL, so it comes before any frame does.
        self._window.show_snapshot(station.snapshot())
        self._qt.processEvents()

    def run(
        self, interrupted: threading.Event, stay_when_finished: bool, screenshot: Path | None
    ) -> None:
        """Return when the window is closed, `interrupted` is set or the frames have ended."""
        timer, used_s = QTimer(interval=REFRESH_MS), time.thread_time()

        def refresh() -> None:
            nonlocal used_s
            before_s, used_s = used_s, time.thread_time()
            timer.setInterval(refresh_interval_ms(used_s - before_s))
            snapshot = self._station.snapshot()
            finished = snapshot.state is State.FINISHED
            if interrupted.is_set() or (finished and (self._is_broken() or not stay_when_finished)):
                self._qt.exit()
            else:
                self._window.show_snapshot(snapshot)
                self._last_ladle = snapshot.ladle

        timer.timeout.connect(refresh)
        timer.start()
        self._qt.exec()
        timer.stop()
        if screenshot:
            self._save_screenshot(screenshot)
        self._window.close()

    def _is_broken(self) -> bool:
        """The process must then end, so that whatever keeps it running starts it again."""
        try:
            self._station.raise_if_broken()
        except Exception:
            return True
        return False

    def _save_screenshot(self, path: Path) -> None:
        snapshot = self._station.snapshot()
        if snapshot.state is State.FINISHED:  # as it stood when the last verdict came
            snapshot = replace(
                snapshot,
                state=State.RUNNING,
                online=True,
                stale=False,
                ladle=self._last_ladle or snapshot.ladle,
            )
        self._window.show_snapshot(snapshot)
        self._qt.processEvents()
        if not self._window.grab().save(str(path)):
            raise UserError(f"--screenshot {path}: cannot be written")


def _report(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    if kind is QtMsgType.QtFatalMsg:  # Qt aborts on return
        advice = f"Check DISPLAY, or use --headless. {QT_LIBRARIES_FIX}"
        print(
            f"Error: Qt cannot go on: {message.splitlines()[0]}\n{advice}",
            file=sys.stderr,
            flush=True,
        )
        os._exit(2)
    if "propagateSizeHints" not in message:
        print(escape_message(message), file=sys.stderr)
