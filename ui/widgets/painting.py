"""Arrays and text as a QPainter takes them."""

from typing import Any

import cv2
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from calibration.pixels import Image, resized


def scaled_image(pixels: Image, width: int, height: int) -> QImage:
    """Brought to the screen's size and layout by OpenCV, which lets other threads run meanwhile."""
    if width >= 2 * pixels.shape[1]:
        scaled = cv2.resize(pixels, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    else:
        scaled = resized(pixels, width, height)
    bgra = cv2.cvtColor(scaled, cv2.COLOR_GRAY2BGRA if scaled.ndim == 2 else cv2.COLOR_RGB2BGRA)
    return QImage(bgra.data, width, height, QImage.Format.Format_RGB32)


def polygon_of(points: NDArray[Any]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points.tolist()])


def scaled_font(widget: QWidget, scale: float, bold: bool = False) -> QFont:
    font = widget.font()
    font.setPixelSize(round(widget.fontInfo().pixelSize() * scale))
    font.setBold(bold)
    return font


def draw_elided(painter: QPainter, room: QRect | QRectF, side: Qt.AlignmentFlag, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
    painter.drawText(room, side, shown)
