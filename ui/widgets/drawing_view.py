"""An image that a finger can draw on."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from station.inspection.areas import Outline
from ui import theme
from ui.widgets.image_view import ImageView
from ui.widgets.outliner import Outliner

_TAP_PX = 12


class Figure(NamedTuple):
    outline: Outline
    colour: tuple[int, int, int]
    label: str
    filled: bool = False


class DrawingView(ImageView):
    stroked = Signal(object)
    """With rows of x, y in the frame's pixels."""
    tapped = Signal(float, float)

    def __init__(self) -> None:
        super().__init__()
        self.tool: Literal["move", "box", "line", "freehand"] = "move"
        self.figures: Sequence[Figure] = ()
        self._stroke: list[QPointF] = []

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self.figures = figures
        self.update()

    def frame_px(self, screen_px: float) -> int:
        return max(round(screen_px / self._to_screen().m11()), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._stroke = [event.position()]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._stroke.append(event.position())
        if self.tool == "move":
            super().mouseMoveEvent(event)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        stroke, self._stroke = [*self._stroke, event.position()], []
        self.update()
        if self._pixels is None:
            return
        to_frame = self._to_screen().inverted()[0]
        points = np.array([to_frame.map(point).toTuple() for point in stroke])
        if self.tool != "move":
            self.stroked.emit(
                points.clip(0, np.subtract(self._pixels.shape[1::-1], 1)).astype(np.int32)
            )
        elif all((point - stroke[0]).manhattanLength() < _TAP_PX for point in stroke):
            self.tapped.emit(*points[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._pixels is None or not self._stroke:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.TEXT), 3))
            if self.tool == "box":
                painter.drawRect(QRectF(self._stroke[0], self._stroke[-1]))
            elif self.tool == "line":
                painter.drawLine(self._stroke[0], self._stroke[-1])
            elif self.tool == "freehand":
                painter.drawPolyline(self._stroke)

    def _draw_outlines(self, outliner: Outliner) -> None:
        super()._draw_outlines(outliner)
        for outline, colour, label, filled in self.figures:
            outliner.draw(outline, QPen(QColor(*colour), 2), label, filled)
