"""Fixtures that open a station's window."""

from contextlib import ExitStack
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage

from tests.station.rig import running_rig
from ui.screens.operator_window import OperatorWindow


def pixels_of(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[..., :3].astype(int)


class Screen:
    """A station's window, and a finger."""

    def __init__(self, rig, qtbot):
        self._rig, self._qtbot = rig, qtbot
        self.window = OperatorWindow(rig.station)
        self.page, self.shell, self.desk = (
            self.window.inspection,
            self.window.shell,
            self.window.desk,
        )
        qtbot.addWidget(self.window)
        self.window.resize(1280, 800)
        self.window.show()
        self.refresh()

    def __getattr__(self, name):
        return getattr(self._rig, name)

    def refresh(self):
        self._qtbot.waitUntil(lambda: not self.shell.jobs, timeout=60_000)
        self.window.show_snapshot(replace(self.station.snapshot(), stale=False))
        self._qtbot.wait(1)

    def touch(self, widget, **where):
        assert widget.isVisible()
        self._qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, **where)
        self.refresh()

    def touch_twice(self, widget):
        self.touch(widget)
        self._qtbot.wait(200)
        self.touch(widget)

    def open(self, tile):
        self.touch(self.window.menu)
        self.touch(getattr(self.shell.front, tile))
        return self.shell.front

    def type(self, *answers):
        for text in answers:
            self.shell.prompt.field.setText(text)
            self.touch(self.shell.prompt.ok)

    def pick(self, text, rows=None):
        rows = rows or self.shell.prompt.choices
        item = rows.item(next(n for n, row in enumerate(rows.rows) if text in row.headline))
        rows.scrollToItem(item)
        self.touch(rows.viewport(), pos=rows.visualItemRect(item).center())

    def draw(self, view, *frame_points):
        first, *others = (
            view._to_screen().map(QPointF(*point)).toPoint() for point in frame_points
        )
        self._qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=first)
        for point in others:
            self._qtbot.mouseMove(view, point)
        self._qtbot.mouseRelease(view, Qt.MouseButton.LeftButton, pos=others[-1])
        self.refresh()


@pytest.fixture
def open_screen(qtbot):
    with ExitStack() as stack:
        yield lambda **settings: Screen(stack.enter_context(running_rig(**settings)), qtbot)


@pytest.fixture
def screen(open_screen):
    return open_screen()
