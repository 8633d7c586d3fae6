"""Labels and panels. Users' text is never read as markup, and never stretches the layout."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

NOTHING = "\N{EN DASH}"
BESIDE_BUTTON_PX = 10
LayoutPart = QWidget | QLayout | tuple[QWidget | QLayout, int] | int
"""Alone, with its share of the spare room, or a number for empty space with that share."""


class Text(QLabel):
    """One line that ends in an ellipsis when space runs out, or several when it wraps."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if wrap:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2, 0)  # or rounding elides text that just fits

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0 if self.wordWrap() else super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, room.width()
        )
        if self.wordWrap() or shown == self.text():
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                painter.drawText(room, self.alignment(), shown)


class Panel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")


class Reading(QWidget):
    """A value under its caption."""

    def __init__(self, caption: str, role: str = "value") -> None:
        super().__init__()
        self.caption, self.value = Text(caption, "caption"), Text(role=role)
        lines = column(1, self.caption, self.value, 1)
        lines.setSpacing(0)
        self.setLayout(lines)


def button(text: str, role: str, checkable: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setCheckable(checkable)
    return made


def exclusive(parent: QWidget, *buttons: QAbstractButton) -> QButtonGroup:
    """One of these is always chosen, at first the first."""
    group = QButtonGroup(parent)
    for member in buttons:
        group.addButton(member)
    buttons[0].setChecked(True)
    return group


def row(*parts: LayoutPart, margin_px: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin_px)


def column(*parts: LayoutPart, margin_px: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin_px)


def _filled(layout: QBoxLayout, parts: tuple[LayoutPart, ...], margin_px: int) -> QBoxLayout:
    layout.setContentsMargins(margin_px, margin_px, margin_px, margin_px)
    for part in parts:
        member, share = part if isinstance(part, tuple) else (part, 0)
        if isinstance(member, int):
            layout.addStretch(member)
        elif isinstance(member, QLayout):
            layout.addLayout(member, share)
        else:
            layout.addWidget(member, share)
    return layout


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        for part in (widget, *widget.findChildren(QLabel)):
            part.style().unpolish(part)
            part.style().polish(part)
        widget.update()
