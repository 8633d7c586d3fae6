"""One plug: its eye against the target, and its flow against the set-point."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from station.ladle.runner import TREND_S
from station.ladle.state import Status
from ui import theme
from ui.widgets.plain import NOTHING, Panel, Reading, column, row
from ui.widgets.trend import Trend

_AREA_TOPS_M2, _FLOW_TOPS_NL_MIN = (0.4, 1, 2, 3, 4, 8, 30), (200, 400, 600, 800, 1200, 3000)


class _Pair(Panel):
    """A measured value in white, and what it aims at in dashed blue."""

    def __init__(self, measured: str, aim: str, tops: Sequence[float]) -> None:
        super().__init__()
        self.measured, self.aim = Reading(measured, "number"), Reading(aim, "number")
        self.aim.value.setStyleSheet(f"color: {theme.BLUE}")
        pens = QPen(QColor(theme.TEXT), 2), QPen(QColor(theme.BLUE), 2, Qt.PenStyle.DashLine)
        self.trend = Trend(range(1, TREND_S // 60 + 1), tops, "", *pens)
        readings = row((self.measured, 1), (self.aim, 1))
        self.setLayout(column(readings, (self.trend, 1), margin_px=10))


class PlugTrends:
    def __init__(
        self, place: int, area_name: str, target_name: str, flow_name: str, setpoint_name: str
    ) -> None:
        self._place = place
        self.area = _Pair(area_name, target_name, _AREA_TOPS_M2)
        self.flow = _Pair(flow_name, setpoint_name, _FLOW_TOPS_NL_MIN)

    def show_status(self, status: Status) -> None:
        plug = status.plugs[self._place]
        self.area.measured.value.setText(NOTHING if plug.area_m2 is None else f"{plug.area_m2:.2f}")
        below = "\N{LESS-THAN OR EQUAL TO} " if status.phase and status.phase.soft else ""
        self.area.aim.value.setText(f"{below}{status.target_m2:.2f}" if status.phase else NOTHING)
        self.flow.measured.value.setText(f"{plug.gas.flow_nl_min:.0f}")
        self.flow.aim.value.setText(
            f"{plug.setpoint_nl_min:.0f}" if status.mode.sets_the_flow else NOTHING
        )

    def draw(self, trend: Sequence[tuple[float, Status]]) -> None:
        ages_s, statuses = [age_s for age_s, _ in trend], [status for _, status in trend]
        plugs = [status.plugs[self._place] for status in statuses]
        areas = [math.nan if plug.area_m2 is None else plug.area_m2 for plug in plugs]
        self.area.trend.show_curves(
            ages_s, areas, [status.target_m2 or math.nan for status in statuses]
        )
        pairs = zip(plugs, statuses, strict=True)
        setpoints = [p.setpoint_nl_min if s.mode.sets_the_flow else math.nan for p, s in pairs]
        self.flow.trend.show_curves(ages_s, [plug.gas.flow_nl_min for plug in plugs], setpoints)
