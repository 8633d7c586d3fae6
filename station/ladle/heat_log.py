"""A heat's course, one row a second for each plug. Time is an argument."""

from statistics import fmean
from typing import Any

from station.ladle.state import Sight, Status

SAMPLE_S = 1.0


class HeatLog:
    def __init__(self, heat: int, now_s: float, epoch_s: float) -> None:
        self.heat, self.began_s = heat, now_s
        self._began_ms, self._sampled_s = round(epoch_s * 1000), now_s
        self._seen_m2: list[tuple[float, ...]] = []
        self.argon_nl = self.too_large_s = 0.0

    def see(self, sight: Sight) -> None:
        if sight.doubt is None:
            self._seen_m2.append(sight.areas_m2)

    def rows_due(self, status: Status, now_s: float) -> list[dict[str, Any]]:
        if (seconds := now_s - self._sampled_s) < SAMPLE_S:
            return []
        self._sampled_s, seen_m2, self._seen_m2 = now_s, self._seen_m2, []
        self.argon_nl += sum(plug.gas.flow_nl_min for plug in status.plugs) * seconds / 60
        self.too_large_s += seconds * any(plug.too_large for plug in status.plugs)
        return [
            {
                "began_ms": self._began_ms,
                "elapsed_ms": round((now_s - self.began_s) * 1000),
                "plug": place + 1,
                "heat": self.heat,
                "seconds": round(seconds, 3),
                "mode": status.mode.name.lower(),
                "why": status.why,
                "phase": status.phase.name if status.phase else "",
                "target_m2": status.target_m2,
                # Unfiltered, so that tuning finds the ladle's lag and not the filter's.
                "area_m2": round(fmean(areas[place] for areas in seen_m2), 4) if seen_m2 else None,
                "setpoint_nl_min": round(plug.setpoint_nl_min, 1),
                "applied_nl_min": plug.gas.applied_nl_min,
                "flow_nl_min": plug.gas.flow_nl_min,
                "pressure_bar": plug.gas.pressure_bar,
                "too_large": plug.too_large,
                "fault": plug.fault or "",
            }
            for place, plug in enumerate(status.plugs)
        ]
