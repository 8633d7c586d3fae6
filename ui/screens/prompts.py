"""Questions. They take a page's place, so that they never cover the status or an alarm."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from ui.widgets.plain import Text, button, column, row
from ui.widgets.touch_list import Row, TouchList

TextKind = Literal["text", "password", "number"]
_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_.:")
_SHIFTED = ("!@#$%&*+=?", "QWERTYUIOP", "ASDFGHJKL/", "ZXCVBNM(),")
_DIGITS = ("789", "456", "123", "0.-")
_MAX_LENGTH = 200


class TextPrompt(QWidget):
    """With keys on the screen; a real keyboard or a barcode reader works too."""

    answered = Signal(str)
    cancelled = Signal()

    def __init__(self, question: str, text: str, kind: TextKind) -> None:
        super().__init__()
        self.question, self.field = Text(question, "value"), QLineEdit(text, maxLength=_MAX_LENGTH)
        if kind == "password":
            self.field.setEchoMode(QLineEdit.EchoMode.Password)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.selectAll()
        self._lines = _DIGITS if kind == "number" else _LETTERS
        self.keys = [[self._key("") for _ in line] for line in self._lines]
        self.shift, space = self._key(self.tr("Shift")), self._key(self.tr("Space"))
        erase, cancel, self.ok = map(
            self._key, (self.tr("Erase"), self.tr("Cancel"), self.tr("OK"))
        )
        self.shift.setCheckable(True)
        last = (
            (erase, cancel, self.ok)
            if kind == "number"
            else (self.shift, space, erase, cancel, self.ok)
        )
        keys = [row(*line) for line in (*self.keys, last)]
        side = 1 if kind == "number" else 0
        self.setLayout(row(side, (column(self.question, self.field, *keys), 1), side))
        for y, line in enumerate(self.keys):
            for x, key in enumerate(line):
                key.clicked.connect(partial(self._type, y, x))
        self.shift.toggled.connect(self._label_keys)
        space.clicked.connect(lambda: self.field.insert(" "))
        erase.clicked.connect(self.field.backspace)
        cancel.clicked.connect(self.cancelled)
        for signal in (self.ok.clicked, self.field.returnPressed):
            signal.connect(lambda: self.answered.emit(self.field.text()))
        self.setFocusProxy(self.field)
        self._label_keys(False)

    def _key(self, text: str) -> QPushButton:
        key = button(text, "command")
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        return key

    def _label_keys(self, shifted: bool) -> None:
        if self._lines is not _DIGITS:
            self._lines = _SHIFTED if shifted else _LETTERS
        for keys, line in zip(self.keys, self._lines, strict=True):
            for key, character in zip(keys, line, strict=True):
                key.setText(character.replace("&", "&&"))

    def _type(self, y: int, x: int, _checked: bool = False) -> None:
        self.field.insert(self._lines[y][x])
        self.shift.setChecked(False)


class ChoicePrompt(QWidget):
    answered = Signal(int)
    cancelled = Signal()

    def __init__(self, question: str, choices: Sequence[Row]) -> None:
        super().__init__()
        self.question, self.choices = Text(question, "value"), TouchList()
        self.cancel = button(self.tr("Cancel"), "command")
        self.choices.show_rows(choices)
        self.setLayout(row(1, (column(self.question, (self.choices, 1), self.cancel), 2), 1))
        self.choices.clicked.connect(lambda index: self.answered.emit(index.row()))
        self.cancel.clicked.connect(self.cancelled)
