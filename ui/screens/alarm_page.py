"""The alarms that stand, their history, and the audit trail."""

import time
from typing import Any

from station.alarms import Alarm, AlarmKind
from station.records.logbook import alarm_history, audit_trail, details_as_text
from station.snapshot import Snapshot
from ui.languages.translation import audited, worded
from ui.screens.shell import Page, Shell
from ui.widgets.alarm_strip import cause_and_action, tone_of
from ui.widgets.plain import Text, button, column, exclusive, row
from ui.widgets.touch_list import Row, TouchList

_ENTRIES_SHOWN = 300
_ACTIONS_ON_NO_NAME = (
    *("started", "stopped", "marked", "unmarked", "pass withdrawn", "asked for ladle mode"),
    *("images gap", "records gap", "opened", "closed"),
)
"""Their subjects are the station's words. Those of the others are users' names for things."""


class AlarmPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        names = (self.tr("Alarms now"), self.tr("Alarm history"), self.tr("Audit trail"))
        self.now, self.history, self.audit = tabs = [
            button(name, "command", True) for name in names
        ]
        self.entries, self.hint = TouchList(), Text()
        self.acknowledge = button(self.tr("Acknowledge all"), "command")
        self._alarms: tuple[Alarm, ...] = ()
        self.setLayout(
            column(row(*tabs), (self.entries, 1), row((self.hint, 2), (self.acknowledge, 1)))
        )
        exclusive(self, *tabs).buttonClicked.connect(self.enter)
        self.acknowledge.clicked.connect(self._acknowledge_shown)

    def enter(self) -> None:
        self.entries.show_rows(())
        if self.now.isChecked():
            return self.show_snapshot(self.desk.station.snapshot())
        tab = self.audit if self.audit.isChecked() else self.history
        read, as_row = (
            (audit_trail, self._audit_row)
            if tab is self.audit
            else (alarm_history, self._event_row)
        )

        def newest() -> list[dict[str, Any]]:
            self.desk.station.recorder.flush()
            return list(read(self.desk.database, _ENTRIES_SHOWN))

        def show(entries: list[dict[str, Any]]) -> None:
            if tab.isChecked():
                self.entries.show_rows(map(as_row, entries))
                self.hint.setText(self.tr("The newest {}.").format(len(entries)))

        return self.shell.run(newest, show)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._alarms = snapshot.alarms
        unseen = any(not alarm.acknowledged for alarm in snapshot.alarms)
        self.acknowledge.setEnabled(unseen and self.now.isChecked())
        if self.now.isChecked():
            self.entries.show_rows(map(self._alarm_row, snapshot.alarms))
            advice = self.tr("Acknowledging silences an alarm; only its cause clears it.")
            self.hint.setText(advice if snapshot.alarms else self.tr("No alarms."))

    def _acknowledge_shown(self) -> None:
        for alarm in self._alarms:
            self.desk.station.acknowledge(alarm.kind, self.desk.user)

    def _alarm_row(self, alarm: Alarm) -> Row:
        kind, since = alarm.kind, time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(alarm.since_s))
        level = self.tr("ALARM") if kind.stops_inspection else self.tr("WARNING")
        seen = self.tr("acknowledged") if alarm.acknowledged else self.tr("UNACKNOWLEDGED")
        state = level if alarm.active else self.tr("Cleared")
        headline = self._headline(f"{state} {kind:d}", worded(kind.title))
        return Row(headline, cause_and_action(alarm), f"{seen}   {since}", tone_of(alarm))

    def _event_row(self, entry: dict[str, Any]) -> Row:
        kind = AlarmKind.__members__.get(entry["alarm"].upper())
        events = {
            "raised": self.tr("Raised"),
            "cleared": self.tr("Cleared"),
            "acknowledged": self.tr("Acknowledged"),
        }
        by = entry["user"] or (self.tr("operator") if entry["event"] == "acknowledged" else "")
        title = worded(kind.title) if kind else entry["alarm"]
        headline = self._headline(events[entry["event"]], title)
        return Row(headline, worded(entry["cause"]), _by_and_when(by, entry))

    def _audit_row(self, entry: dict[str, Any]) -> Row:
        action, subject = audited(entry["action"]), entry["subject"]
        if entry["action"] in _ACTIONS_ON_NO_NAME or subject == "an unknown name":
            subject = audited(subject)
        details = (details_as_text({key: value}) for key, value in entry["details"].items())
        return Row(
            self._headline(action[:1].upper() + action[1:], subject),
            "; ".join(audited(detail) for detail in details if detail),
            _by_and_when(entry["user"] or "", entry),
        )

    def _headline(self, what: str, subject: str) -> str:
        return self.tr("{what}: {subject}").format(what=what, subject=subject)


def _by_and_when(by: str, entry: dict[str, Any]) -> str:
    return f"{by}   {entry['time'][:19].replace('T', ' ')}"
