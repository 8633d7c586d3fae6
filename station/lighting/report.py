"""One calibration, or several side by side, as an HTML page."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from station.lighting.calibration_file import Calibration
from station.lighting.pictures import heat_map
from station.lighting.summary import facts, side_by_side
from station.lighting.watch import Margin
from station.reports.axes import HALF_PX, Axis, rising_axis, span_axis
from station.reports.page import Report, image_address

_HEAT_MAP_SHRINK = 4


def report_path(calibration: Path) -> Path:
    return calibration.with_name(f"{calibration.stem}-report.html")


def write_report(calibrations: Mapping[str, Calibration], out: Path) -> Path:
    columns = [_column(name, calibration) for name, calibration in calibrations.items()]
    content = {"columns": columns, "readings": side_by_side(list(calibrations.values()))}
    return Report("calibration", "calibration.html", {}, content).write(out)


def _column(name: str, calibration: Calibration) -> dict[str, Any]:
    column = {"name": name, "calibration": calibration, "facts": facts(calibration), "plots": []}
    plots = _margin_plots(calibration.margin) if calibration.margin else []
    if light := calibration.light:
        size = (calibration.camera.height, calibration.camera.width)
        column["heat_map"] = image_address(heat_map(light, *size, _HEAT_MAP_SHRINK))
        shares = 100 * light.histogram.unpacked()
        grey = span_axis(0, len(shares) - 1, HALF_PX)
        plots.insert(0, _plot("Pixels at each grey level", grey, np.arange(len(shares)), shares))
    return column | {"plots": plots}


def _margin_plots(margin: Margin) -> list[dict[str, Any]]:
    plots = []
    for curve in margin.curves():
        x = span_axis(curve.steps[0], curve.steps[-1], HALF_PX)
        plot = _plot(f"Verdicts changed: {curve.title}", x, curve.steps, curve.changed_percent)
        plots.append(plot | {"safe": [x.place(end) for end in curve.safe]})
    return plots


def _plot(title: str, x: Axis, steps: Any, percents: Any) -> dict[str, Any]:
    y = rising_axis(max(max(percents), 1), unit="%")
    points = zip(x.place(np.array(steps)), y.place(np.array(percents)), strict=True)
    line = " ".join(f"{across:.1f},{down:.1f}" for across, down in points)
    return {"title": title, "x": x, "y": y, "line": line, "safe": None}
