"""The verdict, legible from three metres, told by word and sign as well as by colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout

from station.inspection.result import Result, Verdict
from ui.languages.translation import worded
from ui.widgets.plain import Panel, Text, restyle

TONES = {Verdict.PASS: "pass", Verdict.FAIL: "fail", Verdict.NOT_INSPECTED: "unknown"}
_SIGNS = {  # strokes in a unit square, so that they need no font
    "pass": (((0, 0.55), (0.35, 0.9), (1, 0.1)),),
    "fail": (((0.1, 0.1), (0.9, 0.9)), ((0.9, 0.1), (0.1, 0.9))),
    "unknown": (((0.5, 0), (0.5, 0.6)), ((0.5, 0.97), (0.5, 1))),
}


class _Headline(Text):
    """As large as its box allows."""

    sign = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        strokes = _SIGNS.get(self.sign, ())
        with QPainter(self) as painter:
            font = painter.font()
            font.setBold(True)
            font.setPixelSize(100)
            painter.setFont(font)
            text = painter.fontMetrics().size(0, self.text())
            sign_room = 105 if strokes else 0
            whole = text.width() + sign_room
            scale = min(0.92 * self.width() / max(whole, 1), self.height() / text.height())
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            box = QRectF(sign_room - whole / 2, -text.height() / 2, text.width(), text.height())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(painter.pen().color(), 16, c=Qt.PenCapStyle.RoundCap))
            for stroke in strokes:
                points = [QPointF(8 - whole / 2 + 70 * x, 70 * (y - 0.5)) for x, y in stroke]
                painter.drawPolyline(points)


class VerdictPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.reason = _Headline(wrap=True), Text(role="reason", wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.addWidget(self.headline, 3)
        column.addWidget(self.reason, 2)

    def show_result(self, result: Result) -> None:
        words = {
            Verdict.PASS: self.tr("PASS"),
            Verdict.FAIL: self.tr("FAIL"),
            Verdict.NOT_INSPECTED: self.tr("NOT\nINSPECTED"),
        }
        self._show(words[result.verdict], worded(result.reason), TONES[result.verdict])

    def show_no_result(self, why: str) -> None:
        self._show(self.tr("NO RESULT"), why, "quiet")

    def _show(self, headline: str, reason: str, tone: str) -> None:
        self.headline.sign = tone
        self.headline.setText(headline)
        self.reason.setText(reason)
        restyle(self, "tone", tone)
