"""A list for fingers: a headline, a note on its right and a detail below, as plain text."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QScroller,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ui import theme
from ui.widgets.painting import draw_elided

_STRIPES = {"fail": theme.RED, "unknown": theme.ORANGE, "warning": theme.YELLOW}


class Row(NamedTuple):
    headline: str
    detail: str = ""
    note: str = ""
    tone: str = ""


class _RowPainter(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        row, box = Row(*index.data(Qt.ItemDataRole.UserRole)), option.rect.adjusted(0, 0, 0, -2)
        chosen, size_px = option.state & QStyle.StateFlag.State_Selected, option.font.pixelSize()
        painter.save()
        painter.fillRect(box, theme.TEXT if chosen else theme.PANEL)
        if row.tone in _STRIPES:
            painter.fillRect(
                QRect(box.left(), box.top(), size_px // 3, box.height()), _STRIPES[row.tone]
            )
        box.adjust(size_px * 3 // 4, box.height() // 10, -size_px // 2, -box.height() // 10)
        upper = box.adjusted(0, 0, 0, -box.height() // 2) if row.detail else box

        def write(text: str, room: QRect, main: bool, side: Qt.AlignmentFlag) -> int:
            font = option.font
            font.setPixelSize(round(size_px * (1.1 if main else 0.9)))
            font.setBold(main)
            painter.setFont(font)
            painter.setPen(
                QColor(theme.DARK_TEXT if chosen else theme.TEXT if main else theme.QUIET_TEXT)
            )
            line = " ".join(text.splitlines())
            draw_elided(painter, room, side | Qt.AlignmentFlag.AlignVCenter, line)
            return painter.fontMetrics().horizontalAdvance(line)

        note_px = write(row.note, upper, False, Qt.AlignmentFlag.AlignRight)
        write(row.headline, upper.adjusted(0, 0, -note_px - 8, 0), True, Qt.AlignmentFlag.AlignLeft)
        write(row.detail, upper.translated(0, upper.height()), False, Qt.AlignmentFlag.AlignLeft)
        painter.restore()


class TouchList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.rows: list[Row] = []

    def show_rows(self, rows: Iterable[Row]) -> None:
        """A change keeps the place that was scrolled to, and the same rows keep the choice too."""
        rows = list(rows)
        if rows[: len(self.rows)] != self.rows:
            position = self.verticalScrollBar().value()
            self.rows = []
            self.clear()
            self.add_rows(rows)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(position)
        else:
            self.add_rows(rows[len(self.rows) :])

    def add_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.rows.append(row)
            self.addItem(QListWidgetItem())
            self.change_row(len(self.rows) - 1, row)

    def change_row(self, place: int, row: Row) -> None:
        self.rows[place] = row
        self.item(place).setData(Qt.ItemDataRole.UserRole, list(row))
        self.item(place).setData(Qt.ItemDataRole.AccessibleTextRole, " ".join(row[:3]))

    @property
    def chosen(self) -> int | None:
        return self.currentRow() if self.selectedItems() else None
