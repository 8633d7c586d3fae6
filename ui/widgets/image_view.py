"""A frame with its outlines, with zoom and pan down to single pixels."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from calibration.pixels import Image
from engines.defect import Defect
from station.inspection.result import Result
from station.snapshot import Snapshot
from ui import theme
from ui.widgets.outliner import Outliner
from ui.widgets.painting import scaled_font, scaled_image
from ui.widgets.plain import button

_MAX_SCREEN_PX_PER_PIXEL = 48


class ImageView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._pixels: Image | None = None
        self._scaled: tuple[tuple[QRect, QSize], QImage] | None = None
        """The part last shown and its size, so that a finger or a message does not scale anew."""
        self._outlined: Result | None = None
        self._classes: Sequence[str] = ()
        self._zoom, self._centre = 1.0, QPointF(0.5, 0.5)
        self._dragged_from = QPointF()
        self.message, self.greyed = "", False
        self.measured = False
        """Whether labels give each defect's size and score."""

    def show_frame(
        self, pixels: Image | None, outlined: Result | None, classes: Sequence[str]
    ) -> None:
        if pixels is not self._pixels:
            self._scaled = None
        self._pixels, self._outlined, self._classes = pixels, outlined, classes
        self.update()

    def show_message(self, message: str, greyed: bool) -> None:
        if (message, greyed) != (self.message, self.greyed):
            self.message, self.greyed = message, greyed
            self.update()

    def show_if_live(self, snapshot: Snapshot, message: str) -> None:
        """A frame that is not live turns grey, and shows its age instead."""
        age_s = snapshot.latest_age_s
        if snapshot.latest is None:
            message = self.tr("No image yet")
        elif snapshot.stale:
            seconds, minutes = self.tr("{:.0f} s"), self.tr("{:.0f} min")
            age = seconds.format(age_s) if age_s < 120 else minutes.format(age_s / 60)
            message = self.tr("Not live: last frame {} ago").format(age)
        self.show_message(message, greyed=snapshot.latest is None or snapshot.stale)

    def zoom_buttons(self) -> tuple[QPushButton, QPushButton]:
        zoom_in, zoom_out = button(self.tr("Zoom in"), "tool"), button(self.tr("Zoom out"), "tool")
        zoom_in.clicked.connect(lambda: self.zoom_by(2))
        zoom_out.clicked.connect(lambda: self.zoom_by(0.5))
        return zoom_in, zoom_out

    def zoom_by(self, factor: float) -> None:
        if self._pixels is not None:
            closest = self._zoom * _MAX_SCREEN_PX_PER_PIXEL / self._to_screen().m11()
            self._zoom = max(min(self._zoom * factor, closest), 1)
            self.update()

    def fit(self) -> None:
        self._zoom = 1
        self.update()

    def aim_at(self, defect: Defect) -> None:
        """Where the next zoom goes, unless the operator has already chosen."""
        if self._pixels is not None and self._zoom == 1:
            (x, y, width, height), shape = defect.box, self._pixels.shape
            self._centre = QPointF((x + width / 2) / shape[1], (y + height / 2) / shape[0])

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.25 ** (event.angleDelta().y() / 120))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged_from = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pixels is not None:
            middle = QRectF(self.rect()).center() - (event.position() - self._dragged_from)
            centre = self._to_screen().inverted()[0].map(middle)
            height, width = self._pixels.shape[:2]
            self._centre = QPointF(centre.x() / width, centre.y() / height)
            self._dragged_from = event.position()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.IMAGE_BACKGROUND)
            if self._pixels is not None:
                self._paint_pixels(painter, self._pixels)
                if self.greyed:
                    painter.fillRect(self.rect(), QColor(70, 74, 80, 200))
                outliner = Outliner(painter, self._to_screen(), QRectF(self.rect()))
                self._draw_outlines(outliner)
                outliner.write_labels()
            if self.message:
                self._paint_message(painter)

    def _to_screen(self) -> QTransform:
        assert self._pixels is not None
        height, width = self._pixels.shape[:2]
        scale = self._zoom * min(self.width() / width, self.height() / height)

        def offset(room: int, length: float, centre: float) -> float:
            if length <= room:
                return (room - length) / 2
            return min(max(room / 2 - centre * length, room - length), 0)

        left = offset(self.width(), width * scale, self._centre.x())
        top = offset(self.height(), height * scale, self._centre.y())
        return QTransform(scale, 0, 0, scale, left, top)

    def _paint_pixels(self, painter: QPainter, pixels: Image) -> None:
        to_screen, density = self._to_screen(), self.devicePixelRatioF()
        seen = to_screen.inverted()[0].mapRect(QRectF(self.rect())).toAlignedRect()
        seen &= QRect(0, 0, pixels.shape[1], pixels.shape[0])
        target = to_screen.mapRect(QRectF(seen)).toRect()
        if target.isEmpty():
            return
        size = target.size() * density
        if self._scaled is None or self._scaled[0] != (seen, size):
            part = pixels[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
            self._scaled = (seen, size), scaled_image(part, size.width(), size.height())
        painter.drawImage(target, self._scaled[1])

    def _draw_outlines(self, outliner: Outliner) -> None:
        if self._outlined and not self.greyed:
            outliner.draw_result(self._outlined, self._classes, self.measured)

    def _paint_message(self, painter: QPainter) -> None:
        painter.setFont(scaled_font(self, 1.6 if self.greyed else 1, bold=True))
        box = painter.fontMetrics().boundingRect(self.message).adjusted(0, 0, 40, 18)
        box.moveCenter(self.rect().center())
        if not self.greyed:
            box.moveTop(10)
        painter.fillRect(box, theme.BACKGROUND if self.greyed else theme.NOTICE)
        painter.setPen(theme.TEXT)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.message)
