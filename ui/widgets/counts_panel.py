"""How the shift is going: its counts, and the reject rate over time."""

import time

from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGridLayout

from station.snapshot import Snapshot
from station.tally import TREND_PARTS, TREND_SECONDS
from ui import theme
from ui.languages.translation import named
from ui.widgets.plain import NOTHING, Panel, Reading, Text, restyle
from ui.widgets.trend import Trend

_REDRAW_S = 1.0
_LONGEST_LARGE = len("99,999")
_SCALE_TOPS_PERCENT = (2, 10, 20, 50, 100)
_SPANS_MINUTES = (1, 2, 4, TREND_SECONDS // 60)


class CountsPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.passed = Reading(self.tr("Passed"), "number")
        self.failed = Reading(self.tr("Failed"), "number")
        self.not_inspected = Reading(self.tr("Not inspected"), "number")
        self.shift, self._trend_title = Text(role="caption"), Text(role="caption")
        self._plot = Trend(_SPANS_MINUTES, _SCALE_TOPS_PERCENT, " %", QPen(QColor(theme.TEXT)))
        self._drawn_s = 0.0
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 10, 16, 8)
        grid.addWidget(self.shift, 0, 0, 1, 3)
        for column, reading in enumerate((self.passed, self.failed, self.not_inspected)):
            grid.addWidget(reading, 1, column)
            grid.setColumnStretch(column, (5, 4, 4)[column])
        grid.addWidget(self._trend_title, 2, 0, 1, 3)
        grid.addWidget(self._plot, 3, 0, 1, 3)
        grid.setRowStretch(3, 1)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        shift, counts = snapshot.shift, snapshot.shift.counts
        self.shift.setText(self.tr("Shift {}, since {}").format(named(shift.name), shift.start))
        texts = [f"{count:,}" for count in (counts.passed, counts.failed, counts.not_inspected)]
        large = len(texts[0]) <= _LONGEST_LARGE and max(map(len, texts[1:])) < _LONGEST_LARGE
        for reading, text in zip(
            (self.passed, self.failed, self.not_inspected), texts, strict=True
        ):
            reading.value.setText(text)
            restyle(reading.value, "role", "number" if large else "value")
        trend = [point for point in snapshot.trend if point[0] <= TREND_SECONDS]
        rate = f"{100 * trend[-1][1]:.1f} %" if trend else NOTHING
        title = self.tr("Reject rate over the last {} parts: {}")
        self._trend_title.setText(title.format(TREND_PARTS, rate))
        if time.monotonic() - self._drawn_s >= _REDRAW_S:
            self._drawn_s = time.monotonic()
            self._plot.show_curves([age_s for age_s, _ in trend], [100 * s for _, s in trend])
