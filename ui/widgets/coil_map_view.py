"""A coil from above: along it to the right, across it downwards. Touch a mark, or drag."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from station.inspection.overlay import class_colour
from station.reports.axes import span_axis
from station.strip.coil_map import CoilMap
from station.strip.map_picture import MapWindow, gap_columns, marks_picture
from station.strip.mark import Mark
from ui import theme
from ui.widgets.painting import scaled_font

_SHORTEST_MM, _SHORTEST_COIL_MM = 1000.0, 10_000.0
_DRAG_PX, _LABELLED_REPEATS = 12, 8


class CoilMapView(QWidget):
    touched = Signal(object)
    """With the nearest mark, or None if none is within a finger's reach."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.coil: CoilMap | None = None
        self.chosen: Mark | None = None
        self._span_mm: float | None = None
        """None for the whole coil."""
        self._end_mm: float | None = None
        """None to follow the coil's end."""
        self._pressed: tuple[QPointF, float] | None = None
        self._dragged = False

    def show_coil(self, coil: CoilMap | None) -> None:
        if coil is not self.coil:
            if coil and self.coil and coil.summary.id != self.coil.summary.id:
                self._end_mm = None
            self.coil = coil
            self.update()

    def choose(self, mark: Mark | None) -> None:
        self.chosen = mark
        self.update()

    def zoom_by(self, factor: float) -> None:
        """About the chosen mark, if there is one."""
        window = self.shown()
        span_mm = max((window.end_mm - window.start_mm) / factor, _SHORTEST_MM)
        if self.chosen:
            self._end_mm = self.chosen.along_mm + span_mm / 2
        elif self._end_mm is not None:
            self._end_mm = (window.start_mm + window.end_mm + span_mm) / 2
        self._span_mm = span_mm
        if span_mm >= self._length_mm():
            self.fit()
        self.update()

    def fit(self) -> None:
        self._span_mm = None
        self.follow()

    def follow(self) -> None:
        self._end_mm = None
        self.update()

    def shown(self) -> MapWindow:
        length_mm, area = self._length_mm(), self._area()
        span_mm = min(self._span_mm or length_mm, length_mm)
        end_mm = min(max(length_mm if self._end_mm is None else self._end_mm, span_mm), length_mm)
        width_mm = (self.coil and self.coil.summary.width_mm) or 1000
        return MapWindow(end_mm - span_mm, end_mm, width_mm, area.width(), area.height())

    def point_of(self, mark: Mark) -> QPointF:
        window = self.shown()
        x, y = window.x(mark.along_mm), window.y(mark.across_mm)
        return QPointF(x, y) + QPointF(self._area().topLeft())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragged = (event.position(), self.shown().end_mm), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self._span_mm:
            moved_px = event.position().x() - self._pressed[0].x()
            self._dragged |= abs(moved_px) > _DRAG_PX
            if self._dragged:
                end_mm = self._pressed[1] - moved_px * self._span_mm / self._area().width()
                self._end_mm = end_mm if end_mm < self._length_mm() else None
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.coil and not self._dragged:
            point = event.position() - QPointF(self._area().topLeft())
            reach_px = 2 * self.fontMetrics().height()
            self.touched.emit(self.shown().nearest(self.coil.marks, point.x(), point.y(), reach_px))
        self._pressed = None

    def paintEvent(self, event: QPaintEvent) -> None:
        area, window = self._area(), self.shown()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            painter.fillRect(area, theme.IMAGE_BACKGROUND)
            painter.setFont(scaled_font(self, 0.85))
            painter.setPen(theme.QUIET_TEXT)
            if self.coil is None:
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.tr("No coil yet"))
            elif not area.isEmpty():
                self._paint_legend(painter, self.coil)
                painter.translate(area.topLeft())
                self._paint_axes(painter, window)
                painter.setClipRect(0, 0, area.width(), area.height())
                self._paint_coil(painter, self.coil, window)

    def _length_mm(self) -> float:
        return max(self.coil.summary.length_mm if self.coil else 0, _SHORTEST_COIL_MM)

    def _area(self) -> QRect:
        metrics = self.fontMetrics()
        line_px = metrics.height()
        left_px = metrics.horizontalAdvance("1,000 mm")
        return self.rect().adjusted(left_px, line_px * 3 // 2, -line_px, -line_px * 5 // 4)

    @cached_property
    def _hatching(self) -> QBrush:
        """Stripes, so that it reads without colour too."""
        tile = QImage(12, 12, QImage.Format.Format_RGB32)
        for x, y in np.ndindex(12, 12):
            tile.setPixelColor(x, y, QColor(theme.ORANGE if (x + y) % 12 < 3 else "#54391a"))
        return QBrush(tile)

    def _paint_legend(self, painter: QPainter, coil: CoilMap) -> None:
        classes, metrics = coil.summary.classes, painter.fontMetrics()
        counts = np.bincount(coil.marks["class_index"], minlength=len(classes)).tolist()
        entries = [(self._hatching, self.tr("not inspected"))] + [
            (QBrush(QColor(*class_colour(name, classes))), f"{name} {count:,}")
            for name, count in zip(classes, counts, strict=True)
            if count
        ]
        left, size_px, height_px = self._area().left(), metrics.ascent(), self._area().top()
        for brush, text in entries:
            painter.fillRect(left, (height_px - size_px) // 2, size_px, size_px, brush)
            box = QRect(left + size_px * 3 // 2, 0, metrics.horizontalAdvance(text) + 2, height_px)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
            left = box.right() + 2 * size_px

    def _paint_axes(self, painter: QPainter, window: MapWindow) -> None:
        line_px, flags = painter.fontMetrics().height(), Qt.AlignmentFlag
        room = window.width_px * 12 / line_px
        for metres, text in span_axis(
            window.start_mm / 1000, window.end_mm / 1000, room, "m"
        ).labels:
            x = round(window.x(metres * 1000))
            painter.fillRect(x, 0, 1, window.height_px + 4, theme.RAISED)
            box = QRect(
                0, window.height_px + 4, painter.fontMetrics().horizontalAdvance(text) + 4, line_px
            )
            box.moveLeft(min(x - box.width() // 2, window.width_px + line_px - box.width()))
            painter.drawText(box, flags.AlignCenter, text)
        for across_mm, text in span_axis(0, window.width_mm, 0, "mm").labels:
            y = round(window.y(across_mm))
            painter.fillRect(-4, y, window.width_px + 4, 1, theme.RAISED)
            box = QRect(-208, y - line_px // 2, 200, line_px)
            painter.drawText(box, flags.AlignRight | flags.AlignVCenter, text)

    def _paint_coil(self, painter: QPainter, coil: CoilMap, window: MapWindow) -> None:
        size_px = self.fontMetrics().height() // 3
        beyond_px = round(window.x(coil.summary.length_mm))
        if beyond_px < window.width_px:
            painter.fillRect(beyond_px, 0, window.width_px, window.height_px, theme.PANEL)
        for left, width in gap_columns(coil.gaps, window):
            painter.fillRect(left, 0, width, window.height_px, self._hatching)
        painter.drawImage(0, 0, _as_image(marks_picture(coil, window, size_px)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        labelled: list[QRectF] = []
        for repeat in sorted(coil.summary.repeats, key=lambda r: -r.count)[:_LABELLED_REPEATS]:
            first_px, last_px = window.x(repeat.first_mm), window.x(repeat.last_mm)
            if last_px < 0 or first_px > window.width_px:
                continue
            first_px, last_px = max(first_px, -50), min(last_px, window.width_px + 50)
            lane = QRectF(first_px, window.y(repeat.across_mm), last_px - first_px, 0)
            lane.adjust(-1.5 * size_px, -1.5 * size_px, 1.5 * size_px, 1.5 * size_px)
            painter.setPen(QPen(QColor(theme.TEXT), 1))
            painter.drawRoundedRect(lane, size_px, size_px)
            text = self.tr("every {:,.0f} mm").format(repeat.period_mm)
            box = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(0, 0, 10, 0)
            top = lane.top() - box.height() - 2 if lane.top() > box.height() else lane.bottom() + 2
            box.moveTo(min(max(lane.left(), 0), window.width_px - box.width()), top)
            if not any(map(box.intersects, labelled)):
                labelled.append(box)
                painter.fillRect(box, theme.IMAGE_BACKGROUND)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        if self.chosen:
            painter.setPen(QPen(QColor(theme.TEXT), 3))
            middle = self.point_of(self.chosen) - QPointF(self._area().topLeft())
            painter.drawEllipse(middle, 2.5 * size_px, 2.5 * size_px)


def _as_image(rgba: NDArray[np.uint8]) -> QImage:
    height, width = rgba.shape[:2]
    layout = QImage.Format.Format_RGBA8888_Premultiplied
    return QImage(rgba.data, width, height, rgba.strides[0], layout)
