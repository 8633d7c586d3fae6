"""Signals with their live values, in columns."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from station.plc.signals import Block, Signal
from ui import theme

_ROWS = 12


class SignalTable(QWidget):
    def __init__(self, title: str, columns: int) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._title, self._columns = title, columns
        self.values: dict[Signal, int] = {}
        self._forced: Collection[str] = ()

    def show_signals(
        self, block: Block, signals: Sequence[Signal], forced: Collection[str] = ()
    ) -> None:
        values = {signal: getattr(block, signal.attribute) for signal in signals}
        if (values, forced) != (self.values, self._forced):
            self.values, self._forced = values, forced
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rows = max(_ROWS, -(-len(self.values) // self._columns))
        row_px, column_px = (self.height() - 8) / (rows + 1), (self.width() - 8) / self._columns
        middle = Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            font = painter.font()
            font.setPixelSize(round(min(self.fontInfo().pixelSize() * 0.95, row_px * 0.75)))
            painter.setFont(font)
            place_px = painter.fontMetrics().horizontalAdvance("3.15  ")
            gutter_px = 4 if self._columns == 1 else place_px / 2
            painter.setPen(QColor(theme.QUIET_TEXT))
            painter.drawText(QRectF(12, 4, self.width(), row_px), middle, self._title)
            for place, (signal, value) in enumerate(self.values.items()):
                column, row = divmod(place, rows)
                box = QRectF(
                    6 + column * column_px,
                    4 + (row + 1) * row_px,
                    column_px - gutter_px,
                    row_px - 1,
                )
                forced, high = signal.attribute in self._forced, signal.bit is not None and value
                if forced or high:
                    painter.fillRect(box, theme.NOTICE if forced else theme.EDGE)
                box.adjust(6, 0, -6, 0)
                painter.setPen(QColor(theme.QUIET_TEXT))
                painter.drawText(
                    box, middle, f"{signal.word}" + f".{signal.bit}" * (signal.bit is not None)
                )
                painter.setPen(QColor(theme.TEXT))
                painter.drawText(box.adjusted(place_px, 0, 0, 0), middle, signal.name)
                text = f"0x{value:08X}" if signal.attribute == "test_pattern" else f"{value:d}"
                text = self.tr("forced {}").format(text) if forced else text
                painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, text)
