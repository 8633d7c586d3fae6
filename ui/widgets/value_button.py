"""A button that shows a value under its caption. The value stays text, and never widens it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from ui import theme
from ui.widgets.painting import draw_elided, scaled_font


class ValueButton(QPushButton):
    def __init__(self, caption: str) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(caption)
        self.caption, self.value = caption, ""

    def show_value(self, value: str) -> None:
        self.value = value
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = self.rect().adjusted(10, 0, -10, 0)
        lines = (
            (self.caption, 0.85, theme.QUIET_TEXT, Qt.AlignmentFlag.AlignBottom),
            (self.value, 1.1, theme.TEXT, Qt.AlignmentFlag.AlignTop),
        )
        with QPainter(self) as painter:
            for place, (text, scale, colour, alignment) in enumerate(lines):
                painter.setFont(scaled_font(self, scale, bold=place == 1))
                painter.setPen(QColor(colour if self.isEnabled() else theme.DISABLED_TEXT))
                half = room.adjusted(0, 0, 0, -room.height() // 2)
                draw_elided(painter, half.translated(0, place * half.height() - 2), alignment, text)
