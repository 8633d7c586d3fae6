"""Lighting readings against their limits, for one set-up or several."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from station.lighting.checks import Check
from ui import theme
from ui.languages.translation import worded
from ui.widgets.painting import draw_elided, scaled_font
from ui.widgets.plain import NOTHING

_NAME_SHARE, _VALUE_SHARE, _LIMIT_SHARE = 1.0, 1.0, 0.95


class CheckTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.rows: Mapping[Check, Sequence[Check | None]] = {}
        self._heads: Sequence[str] = ()

    def show_checks(
        self, rows: Mapping[Check, Sequence[Check | None]], heads: Sequence[str] = ()
    ) -> None:
        self.rows, self._heads = rows, heads
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        values = max(len(self._heads), 1)
        shares = [_NAME_SHARE, *[_VALUE_SHARE] * values, _LIMIT_SHARE]
        lines = [[("", None), *((head, False) for head in self._heads)]] if self._heads else []
        for head, checks in self.rows.items():
            cells = ((c.value, c.failed) if c and c.value else (NOTHING, None) for c in checks)
            lines.append([(worded(head.name), None), *cells, (worded(head.limit), None)])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            height = (self.height() - 8) / max(len(lines), 1)
            unit = (self.width() - 12) / sum(shares)
            for line, cells_of_line in enumerate(lines):
                for place, (text, failed) in enumerate(cells_of_line):
                    left = 6 + unit * sum(shares[:place])
                    box = QRectF(left, 4 + line * height, unit * shares[place], height)
                    self._paint_cell(painter, box, text, failed)

    def _paint_cell(self, painter: QPainter, box: QRectF, text: str, failed: bool | None) -> None:
        """`failed` is None for a caption. A failure is inverted, and so reads in grey too."""
        painter.setFont(scaled_font(self, 0.9 if failed is None else 1, bold=failed is not None))
        if failed:
            painter.fillRect(box.adjusted(0, 2, -6, -2), theme.TEXT)
        colour = theme.QUIET_TEXT if failed is None else theme.DARK_TEXT if failed else theme.TEXT
        painter.setPen(QColor(colour))
        text = f"! {text}" if failed else text
        draw_elided(painter, box.adjusted(6, 0, -4, 0), Qt.AlignmentFlag.AlignVCenter, text)
