"""How a coil stands: its grade, or why it has none, and its figures."""

from PySide6.QtCore import Qt

from station.inspection.verdict import Verdict
from station.strip.coil_map import CoilSummary
from ui.languages.translation import worded
from ui.widgets.plain import NOTHING, Panel, Reading, Text, column, restyle, row
from ui.widgets.verdict_panel import TONES


class GradePanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.reason = Text(role="headline"), Text(role="reason", wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(self.headline, (self.reason, 1), margin_px=12))

    def show_coil(self, coil: CoilSummary | None, under_way: bool) -> None:
        if coil is None:
            headline, reason, tone = self.tr("NO COIL"), self.tr("the web has not moved"), "quiet"
        elif not under_way:
            headline, reason, tone = self.outcome(coil), coil.reason, TONES[coil.verdict]
        elif coil.not_inspected_mm or coil.doubt:
            headline, reason, tone = self.tr("NO GRADE"), coil.reason, "unknown"
        elif coil.best_grade:
            headline, reason, tone = self.tr("{} SO FAR").format(coil.best_grade), coil.grading, ""
        else:
            headline, reason, tone = self.tr("FAIL SO FAR"), coil.grading, "fail"
        self.headline.setText(headline)
        self.reason.setText(worded(reason))
        restyle(self, "tone", tone)

    def outcome(self, coil: CoilSummary) -> str:
        if coil.grade:
            return self.tr("GRADE {}").format(coil.grade)
        return self.tr("FAIL") if coil.verdict is Verdict.FAIL else self.tr("NO GRADE")


class CoilFacts(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.number, self.length = Reading(self.tr("Coil")), Reading(self.tr("Length"))
        self.marks, self.missed = Reading(self.tr("Marks")), Reading(self.tr("Not inspected"))
        self.repeats, self.previous = Reading(self.tr("Repeats")), Reading(self.tr("Coil before"))
        upper = (self.number, self.length, self.marks, self.missed)
        for reading in (*upper, self.repeats, self.previous):
            reading.setMinimumWidth(1)
        lower = row((self.repeats, 1), (self.previous, 1))
        self.setLayout(column(row(*((reading, 1) for reading in upper)), lower, margin_px=12))

    def show_coil(self, coil: CoilSummary | None, previous: str) -> None:
        metres = self.tr("{:,.1f} m")
        self.number.value.setText(str(coil.number) if coil else NOTHING)
        self.length.value.setText(metres.format(coil.length_mm / 1000) if coil else NOTHING)
        self.marks.value.setText(f"{coil.marks:,}" if coil else NOTHING)
        missed_m = coil and coil.not_inspected_mm and max(coil.not_inspected_mm / 1000, 0.1)
        self.missed.value.setText(metres.format(missed_m) if coil else NOTHING)
        periods = "; ".join(f"{repeat.period_mm:,.0f}" for repeat in (coil.repeats if coil else ()))
        self.repeats.value.setText(self.tr("every {} mm").format(periods) if periods else NOTHING)
        self.previous.value.setText(previous or NOTHING)
