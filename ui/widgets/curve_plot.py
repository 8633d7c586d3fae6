"""A small curve under its title, cheap enough to redraw ten times a second."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui import theme
from ui.widgets.painting import polygon_of, scaled_font


class CurvePlot(QWidget):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.title, self.points = title, np.zeros((0, 2))
        self._ends: Sequence[str] = ("", "")
        self._band: QRectF | None = None

    def show_curve(
        self,
        x: ArrayLike,
        shares: ArrayLike,
        ends: Sequence[str],
        good_x: Sequence[float] | None = None,
        good_above: float | None = None,
    ) -> None:
        """`shares` of the height, with a label at each end. What is good is shaded."""
        along = np.asarray(x, float)
        first, span = along[0], max(along[-1] - along[0], 1e-9)
        self.points, self._ends = np.column_stack([(along - first) / span, shares]), ends
        left, right = (np.asarray(good_x) - first) / span if good_x else (0, 1)
        shaded = good_x or good_above is not None
        self._band = QRectF(left, 0, right - left, 1 - (good_above or 0)) if shaded else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            painter.setFont(scaled_font(self, 0.85))
            painter.setPen(QColor(theme.QUIET_TEXT))
            room, line_px = (
                QRectF(self.rect()).adjusted(10, 4, -10, -4),
                painter.fontMetrics().height() * 1.2,
            )
            side = Qt.AlignmentFlag
            painter.drawText(room, side.AlignTop, self.title)
            painter.drawText(room, side.AlignBottom, self._ends[0])
            painter.drawText(room, side.AlignBottom | side.AlignRight, self._ends[1])
            room.adjust(0, line_px + 2, 0, -line_px)
            painter.fillRect(room, theme.IMAGE_BACKGROUND)
            if band := self._band:
                left = room.x() + band.x() * room.width()
                size = (band.width() * room.width(), band.height() * room.height())
                painter.fillRect(QRectF(left, room.y(), *size), theme.RAISED)
            places = self.points * (room.width(), -room.height()) + (room.x(), room.bottom())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.BLUE), 2 if len(places) < 64 else 1))
            painter.drawPolyline(polygon_of(places))
