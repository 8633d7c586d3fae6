"""A quiet chart of the last minutes."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui import theme
from ui.widgets.painting import polygon_of, scaled_font


class Trend(QWidget):
    """It spans the first of `spans_minutes`, and of `tops`, that holds its curves."""

    def __init__(
        self, spans_minutes: Sequence[int], tops: Sequence[float], unit: str, *pens: QPen
    ) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._spans_minutes, self._tops, self._unit, self._pens = spans_minutes, tops, unit, pens
        self._ages_minutes, self._curves = np.zeros(0), np.zeros((len(pens), 0))

    def show_curves(self, ages_s: Sequence[float], *curves: Sequence[float]) -> None:
        """One for each pen, with NaN where it has a gap."""
        self._ages_minutes, self._curves = np.divide(ages_s, 60), np.array(curves, float)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        span = _first_holding(self._spans_minutes, self._ages_minutes.max(initial=0))
        top = _first_holding(self._tops, np.nanmax(self._curves, initial=0))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            painter.setFont(scaled_font(self, 0.85))
            area = self._paint_axes(painter, span, top)
            painter.setClipRect(area.adjusted(0, -2, 2, 2))
            x = area.right() - self._ages_minutes / span * area.width()
            for pen, values in zip(self._pens, self._curves, strict=True):
                points = np.column_stack([x, area.bottom() - values / top * area.height()])
                edges = np.flatnonzero(np.diff(np.isfinite(values), prepend=False, append=False))
                painter.setPen(pen)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, pen.width() == 1)
                for first, after in edges.reshape(-1, 2):
                    painter.drawPolyline(polygon_of(points[first:after]))

    def _paint_axes(self, painter: QPainter, span: float, top: float) -> QRectF:
        """Returns the room that they leave."""
        line_px, side = painter.fontMetrics().height(), Qt.AlignmentFlag
        left_px = painter.fontMetrics().horizontalAdvance("100 % _")
        area = QRectF(self.rect()).adjusted(left_px, 0.8 * line_px, -6, -1.5 * line_px)
        painter.setPen(QColor(theme.QUIET_TEXT))
        for share in (0, 0.5, 1):
            y = round(area.bottom() - share * area.height())
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.EDGE)
            box = QRectF(0, y - line_px / 2, left_px - 8, line_px)
            painter.drawText(box, side.AlignRight, f"{share * top:g}{self._unit}")
        below = QRectF(area.left(), area.bottom() + 0.4 * line_px, area.width(), line_px)
        painter.drawText(below, side.AlignLeft, self.tr("{} min ago").format(span))
        painter.drawText(below, side.AlignRight, self.tr("now"))
        return area


def _first_holding(steps: Sequence[float], value: float) -> float:
    return next((step for step in steps if step >= value), steps[-1])
