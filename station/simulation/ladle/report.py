"""The ladle's trials in words and charts."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from station.ladle.state import Mode
from station.reports.charts import Chart, Line, write_plots
from station.simulation.ladle.heat import STEP_S, Moment
from station.simulation.ladle.trials import SETTLE_S, Trials

_PILOTS = {"controller": "Controller", "operator": "Operator model", "fixed_flow": "Fixed flow"}
_PLOTTED_PHASES = 60


def in_words(trials: Trials) -> list[str]:
    figures = trials.figures
    lines = [
        f"Simulated: {figures['heats']} heats on random plants, {figures['unstable']} unstable."
    ]
    if figures["settled"] is not None:
        lines.append(
            f"Within 10 % of target after {SETTLE_S:g} s: {figures['settled']:.1%} of phases "
            f"on the next minute's mean, and {figures['stayed']:.1%} at every moment from then on."
        )
    each = "{name}: area error {area_error:.1%} ({late_area_error:.1%} after 120 s), "
    each += "{argon_nl} NL of argon, eye too large for {too_large_s} s."
    lines += (each.format(name=name, **figures[key]) for key, name in _PILOTS.items())
    for name, blind in figures["blind"].items():
        modes, cause = ", ".join(blind["modes"]), name.replace("_", " ")
        lines.append(
            f"60 s of {cause}: the set-point rose by {blind['rise_nl_min']}; modes {modes}."
        )
    each = "Through images: area error {area_error:.1%}, {blind_share_when_clear:.1%} falsely blind"
    lines += (
        (each + ", rise in smoke {rise_in_smoke_nl_min}.").format(**seen)
        for seen in figures["rendered"]
    )
    return lines


def write_report(trials: Trials, path: Path) -> None:
    sections: dict[str, Sequence[Chart]] = {}
    if trials.errors:
        shares = 100 * (1 + np.array(trials.errors))
        times_s = np.arange(shares.shape[1]) * STEP_S
        band = [Line("within 10 %", np.full(len(times_s), level), "aim") for level in (90, 110)]
        some = [Line("each phase", own.clip(0, 200), "faint") for own in shares[:_PLOTTED_PHASES]]
        middle = [
            Line("5, 50 and 95 % of phases", own)
            for own in np.percentile(shares, [5, 50, 95], axis=0).clip(0, 200)
        ]
        sections["All plants"] = [
            Chart("Area, % of target", times_s, [*lines, *band]) for lines in (some, middle)
        ]
    sections |= {name: _charts(course) for name, course in trials.examples.items()}
    write_plots(path, "Simulated ladle heats", in_words(trials), sections)


def _charts(course: Sequence[Moment]) -> list[Chart]:
    times_s, spans = [moment.time_s for moment in course], []
    for name, group in groupby(
        course, lambda m: m.fault or ("" if m.mode is Mode.AUTO else m.mode.name.title())
    ):
        if name and len(moments := list(group)) > 1:
            spans.append((moments[0].time_s, moments[-1].time_s, name.partition(":")[0]))
    areas = [
        Line("as seen", [moment.areas_m2[0] for moment in course], "faint"),
        Line("without heaving", [moment.mean_areas_m2[0] for moment in course]),
        Line("target", [moment.phase.target_m2 for moment in course], "aim"),
    ]
    flows = [
        Line("actual", [moment.flows_nl_min[0] for moment in course], "faint"),
        Line("set-point", [moment.applied_nl_min[0] for moment in course]),
        Line("fixed flow", [moment.phase.fixed_flow for moment in course], "aim"),
    ]
    return [Chart("Area, m2", times_s, areas, spans), Chart("Flow, NL/min", times_s, flows, spans)]
