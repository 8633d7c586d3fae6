"""The PLC link: every signal live, the last handshakes, and forcing for commissioning."""

from station.plc.link import NEVER_FORCED
from station.plc.signals import Block, PlcBlock, Signal, StationBlock
from station.snapshot import Snapshot, State
from ui.languages.translation import worded
from ui.screens.shell import Page, Shell
from ui.widgets.plain import Reading, button, column, row
from ui.widgets.signal_table import SignalTable
from ui.widgets.timing_diagram import TimingDiagram
from ui.widgets.touch_list import Row
from ui.widgets.two_touch_button import TwoTouchButton


class LinkPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.from_plc = SignalTable(self.tr("From the PLC"), columns=1)
        self.to_plc = SignalTable(self.tr("To the PLC"), columns=3)
        self.diagram, self.address = TimingDiagram(), Reading(self.tr("Link"))
        self.freeze = button(self.tr("Hold\ndiagram"), "tool", checkable=True)
        self.ladle = button(self.tr("Ladle\nsignals"), "tool", checkable=True)
        self.test, self.force = TwoTouchButton(), button(self.tr("Force a signal"), "command")
        self._forced: dict[str, int] | None = None
        self.setLayout(
            column(
                (row((self.from_plc, 1), (self.to_plc, 3)), 6),
                (self.diagram, 5),
                row(
                    (self.address, 5),
                    (self.freeze, 1),
                    (self.ladle, 1),
                    (self.test, 2),
                    (self.force, 2),
                ),
            )
        )
        self.test.confirmed.connect(self._begin_or_end_test)
        self.force.clicked.connect(self._choose_signal)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        status, link = snapshot.plc, self.desk.station.link
        assert status is not None and link is not None  # noqa: PT018
        self._forced = None if status.forced is None else dict(status.forced)
        self.from_plc.show_signals(status.plc, self._signals(PlcBlock))
        self.to_plc.show_signals(status.station, self._signals(StationBlock), self._forced or ())
        if not self.freeze.isChecked():
            self.diagram.show_changes(link.trace())
        missed = self.tr("   {} triggers missed").format(status.missed_triggers)
        self.address.value.setText(status.url + missed * (status.missed_triggers > 0))
        testing = self._forced is not None
        offer = self.tr("End test mode") if testing else self.tr("Test mode")
        if snapshot.state is State.RUNNING:
            offer = self.tr("Test mode\n(stop first)")
        self.test.offer(offer, testing or snapshot.state is State.STOPPED)
        self.force.setEnabled(testing)

    def _signals(self, block: type[Block]) -> list[Signal]:
        return [s for s in block.signals() if s.is_for_ladle == self.ladle.isChecked()]

    def _begin_or_end_test(self) -> None:
        if self._forced is None:
            self.shell.attempt(lambda: self.shell.as_engineer(lambda: self.desk.force({})))
        else:
            self.desk.end_test()

    def _choose_signal(self) -> None:
        forced = self._forced or {}

        def note(signal: Signal) -> str:
            value = forced.get(signal.attribute)
            return "" if value is None else self.tr("forced {}").format(value)

        signals = (s for s in self._signals(StationBlock) if s.attribute not in NEVER_FORCED)
        rows = {
            signal: Row(signal.name, worded(signal.meaning), note(signal)) for signal in signals
        }
        self.shell.choose(self.tr("Force which signal?"), rows, self._ask_value)

    def _ask_value(self, signal: Signal) -> None:
        def force(text: str) -> None:
            others = {k: v for k, v in (self._forced or {}).items() if k != signal.attribute}
            if text and not text.isdecimal():
                self.shell.tell(self.tr("{} takes a whole number").format(signal.name))
            elif self._forced is not None:
                self.desk.force(others | ({signal.attribute: int(text)} if text else {}))

        if signal.bit is None:
            self.shell.ask(
                self.tr("{}; empty ends the forcing").format(signal.name), force, kind="number"
            )
        else:
            levels = {"1": self.tr("High"), "0": self.tr("Low"), "": self.tr("Not forced")}
            self.shell.choose(signal.name, levels, force)
