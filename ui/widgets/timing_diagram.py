"""The handshake's bits over time. Long waits are cut short, so that several handshakes show."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from station.plc.link import Change
from station.plc.signals import PlcBlock, StationBlock
from ui import theme
from ui.widgets.painting import scaled_font

_LINES = (
    *("trigger_ready", "trigger", "trigger_ack", "acquisition_done", "busy"),
    *("result_valid", "pass_", "fail", "result_ack"),
)
_NAMES = {s.attribute: s.name for block in (PlcBlock, StationBlock) for s in block.signals()}
_CHANGES_SHOWN = 21
_LABELLED_S = 0.0005


class TimingDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.changes: Sequence[Change] = ()

    def show_changes(self, changes: Sequence[Change]) -> None:
        if (shown := changes[-_CHANGES_SHOWN:]) != self.changes:
            self.changes = shown
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            painter.setFont(scaled_font(self, 0.85))
            left = painter.fontMetrics().horizontalAdvance("AcquisitionDone") + 24
            row_px = (self.height() - 8) / (len(_LINES) + 1)
            gaps_s = [after.time_s - before.time_s for before, after in pairwise(self.changes)]
            widths = [1 + min(gap_s * 200, 2) for gap_s in gaps_s] + [1]
            scale = (self.width() - left - 12) / sum(widths)
            edges = [left + scale * x for x in accumulate(widths, initial=0)]
            self._paint_gaps(painter, gaps_s, edges, row_px)
            for row, name in enumerate(_LINES):
                from_plc, top = hasattr(PlcBlock, name), 6 + row * row_px
                painter.setPen(QPen(QColor(theme.BLUE if from_plc else theme.TEXT), 2))
                painter.drawText(
                    QRectF(12, top, left, row_px), Qt.AlignmentFlag.AlignVCenter, _NAMES[name]
                )
                points = []
                for change, (start, end) in zip(self.changes, pairwise(edges), strict=False):
                    high = getattr(change.plc if from_plc else change.station, name)
                    y = top + row_px * (0.2 if high else 0.8)
                    points += [QPointF(start, y), QPointF(end, y)]
                    if high:
                        painter.fillRect(
                            QRectF(start, y, end - start, 0.6 * row_px), QColor(255, 255, 255, 30)
                        )
                painter.drawPolyline(points)

    def _paint_gaps(
        self, painter: QPainter, gaps_s: list[float], edges: list[float], row_px: float
    ) -> None:
        top = self.height() - row_px - 2
        painter.setPen(QColor(theme.QUIET_TEXT))
        painter.drawText(
            QRectF(12, top, edges[0], row_px), Qt.AlignmentFlag.AlignVCenter, self.tr("ms between")
        )
        for gap_s, (start, end) in zip(gaps_s, pairwise(edges), strict=False):
            painter.setPen(QColor(theme.RAISED))
            painter.drawLine(QPointF(end, 4), QPointF(end, top))
            if gap_s >= _LABELLED_S:
                painter.setPen(QColor(theme.QUIET_TEXT))
                text = f"{gap_s * 1000:.0f}" if gap_s < 10 else self.tr("{:.0f} s").format(gap_s)
                painter.drawText(
                    QRectF(start, top, end - start, row_px), Qt.AlignmentFlag.AlignCenter, text
                )
