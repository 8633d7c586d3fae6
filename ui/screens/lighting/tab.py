"""What the lighting page's tabs share."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray
from PySide6.QtWidgets import QWidget

from calibration.errors import UserError
from calibration.light.contrast import mark_defect
from station.lighting.lighting_desk import LightingDesk
from station.lighting.live import Look
from ui.screens.shell import Shell
from ui.widgets.drawing_view import Figure

_MARK_COLOUR = (0, 229, 255)


class Tab(QWidget):
    def __init__(self, shell: Shell, lighting: LightingDesk) -> None:
        super().__init__()
        self.shell, self.lighting = shell, lighting
        self.look: Look | None = None

    def enter(self) -> None:
        """It was chosen."""

    def show_look(self, look: Look) -> None:
        """Called for each new look, while it is in front."""

    def do[ValueT](self, work: Callable[[], ValueT], then: Callable[[ValueT], object] = id) -> None:
        """As an engineer, and off this thread."""
        if self.shell.jobs:
            raise UserError(self.tr("the last step is still running"))
        self.shell.as_engineer(partial(self.shell.run, work, then))

    def ask_number(
        self, question: str, then: Callable[[float], object], now: float | None = None
    ) -> None:
        def answered(text: str) -> None:
            try:
                number = float(text)
            except ValueError:
                number = -1
            if not 0 <= number < np.inf:
                raise UserError(self.tr("'{}' is not a number from 0 up").format(text))
            then(number)

        self.shell.ask(question, answered, "" if now is None else f"{now:.6g}", "number")

    def mark_defect(self, stroke: NDArray[np.int32]) -> None:
        """A mere touch takes the mark away."""
        x, y, width, height = cv2.boundingRect(stroke[[0, -1]])
        meter = self.lighting.workbench.meter
        meter.defect = None
        if self.look and max(width, height) > 2:
            meter.defect = mark_defect(self.look.pixels, (x, y, width, height))

    def marked_defect(self) -> list[Figure]:
        if (defect := self.lighting.workbench.meter.defect) is None:
            return []
        x, y, width, height = defect.box
        corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.int32)
        return [Figure(corners + np.array([x, y], np.int32), _MARK_COLOUR, "")]
