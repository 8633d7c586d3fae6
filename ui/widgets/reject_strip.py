"""The last rejects. Touching one holds it on screen while inspection goes on."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from calibration.pixels import Image
from station.ledger import KEPT_REJECTS
from station.snapshot import Judged
from ui import theme
from ui.widgets.painting import draw_elided, scaled_font, scaled_image


class _Tile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.judged: Judged | None = None
        self.held = False
        self.thumbnail = QImage()

    def show_reject(self, judged: Judged | None, held: bool, thumbnail: QImage) -> None:
        self.thumbnail = thumbnail
        if (judged, held) != (self.judged, self.held):
            self.judged, self.held = judged, held
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            judged = self.judged
            if judged is None or judged.pixels is None:
                return
            if self.thumbnail.size() != self.size():
                part = self._round_the_defect(judged, judged.pixels)
                self.thumbnail = scaled_image(part, self.width(), self.height())
            painter.drawImage(0, 0, self.thumbnail)
            painter.setFont(scaled_font(self, 0.8))
            rejected, metrics = judged.result.rejected, painter.fontMetrics()
            name = rejected[0].class_name if rejected else self.tr("not inspected")
            clock = time.strftime("%H:%M:%S", time.localtime(judged.time_s))
            band = QRect(
                0, self.height() - metrics.height() - 4, self.width(), metrics.height() + 4
            )
            painter.fillRect(band, theme.SHADE)
            band.adjust(6, 0, -6, 0)
            middle, clock_px = Qt.AlignmentFlag.AlignVCenter, metrics.horizontalAdvance(clock + " ")
            draw_elided(painter, band.adjusted(0, 0, -clock_px, 0), middle, name)
            painter.drawText(band, middle | Qt.AlignmentFlag.AlignRight, clock)
            if self.held:
                painter.setPen(QPen(QColor(theme.TEXT), 8))
                painter.drawRect(self.rect())

    def _round_the_defect(self, judged: Judged, pixels: Image) -> Image:
        rows, columns = pixels.shape[:2]
        rejected = judged.result.rejected
        x, y, width, height = rejected[0].box if rejected else (0, 0, columns, rows)
        wanted = max(1.3 * width / self.width(), 1.7 * height / self.height(), 0.7)
        scale = min(wanted, columns / self.width(), rows / self.height())
        across, down = max(int(self.width() * scale), 1), max(int(self.height() * scale), 1)
        left = min(max(x + (width - across) // 2, 0), columns - across)
        top = min(max(y + height // 2 - int(down * 0.42), 0), rows - down)
        return pixels[top : top + down, left : left + across]


class RejectStrip(QWidget):
    touched = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = [_Tile() for _ in range(KEPT_REJECTS)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for tile in self.tiles:
            # On the press: by the release, a fast line has moved the tiles on.
            tile.pressed.connect(partial(self._report, tile))
            row.addWidget(tile)

    def _report(self, tile: _Tile) -> None:
        if tile.judged:
            self.touched.emit(tile.judged)

    def show_rejects(self, rejects: Sequence[Judged], held: Judged | None) -> None:
        thumbnails = {tile.judged: tile.thumbnail for tile in self.tiles}  # they only move along
        for place, tile in enumerate(self.tiles):
            judged = rejects[place] if place < len(rejects) else None
            is_held = judged is not None and judged is held
            tile.show_reject(judged, is_held, thumbnails.get(judged, QImage()))
