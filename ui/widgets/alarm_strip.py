"""The most urgent alarm, with its cause and what to do. Nothing ever covers it."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from station.alarms import Alarm
from ui.languages.translation import worded
from ui.widgets.plain import Panel, Text, button, restyle


def tone_of(alarm: Alarm) -> str:
    return "" if not alarm.active else "fail" if alarm.kind.stops_inspection else "warning"


def cause_and_action(alarm: Alarm) -> str:
    cause = " ".join(worded(alarm.cause).split()).rstrip(".\N{IDEOGRAPHIC FULL STOP}")
    sentences = QCoreApplication.translate("AlarmStrip", "{cause}. {action}")
    return sentences.format(cause=cause, action=worded(alarm.kind.action))


class AlarmStrip(Panel):
    acknowledged = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.detail, self.count = Text(role="value"), Text(), Text()
        self.acknowledge = button(self.tr("Acknowledge"), "command")
        self.acknowledge.clicked.connect(self._acknowledge_shown)
        self._shown: Alarm | None = None
        lines = QVBoxLayout()
        lines.setSpacing(0)
        lines.addStretch()
        lines.addWidget(self.headline)
        lines.addWidget(self.detail)
        lines.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 3, 3, 3)
        row.setSpacing(16)
        row.addLayout(lines, 1)
        row.addWidget(self.count)
        row.addWidget(self.acknowledge)

    def show_alarms(self, alarms: Sequence[Alarm]) -> None:
        self._shown = alarm = alarms[0] if alarms else None
        unseen = sum(not other.acknowledged for other in alarms)
        self.count.setText(self.tr("{} unacknowledged").format(unseen) if unseen else "")
        self.count.setMinimumWidth(self.count.sizeHint().width())
        self.acknowledge.setEnabled(unseen > 0)
        self.detail.setVisible(alarm is not None)
        if alarm is None:
            self.headline.setText(self.tr("No alarms"))
            restyle(self, "tone", "quiet")
            return
        since = time.strftime("%H:%M:%S", time.localtime(alarm.since_s))
        if not alarm.active:
            headline = self.tr("Cleared: {title} (began {since})")
        elif alarm.kind.stops_inspection:
            headline = self.tr("ALARM {since}   {title}")
        else:
            headline = self.tr("WARNING {since}   {title}")
        self.headline.setText(headline.format(title=worded(alarm.kind.title), since=since))
        self.detail.setText(cause_and_action(alarm))
        restyle(self, "tone", tone_of(alarm))

    def _acknowledge_shown(self) -> None:
        if self._shown:
            self.acknowledged.emit(self._shown.kind)
