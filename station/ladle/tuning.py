"""Fits how a ladle's eye follows its flow, and proposes gains from that."""

from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from calibration.errors import UserError
from station.ladle.settings import LadleSettings
from station.ladle.step_test import StepTest
from station.reports.charts import Chart, Line, write_plots

_GRID_S = 0.5
_DEAD_TIMES_S, _LAGS_S = np.arange(0, 20.1, 1), np.geomspace(1, 40, 17)
_POWERS = np.linspace(0.6, 1.6, 6)
_LEAST_STEP_SHARE, _LEAST_EXPLAINED = 0.1, 0.25
_LOOP_GAIN, _INTEGRAL_GAIN = 0.2, 0.75
Series = NDArray[np.float64]


@dataclass(frozen=True)
class Fit:
    """area = k x max(0, flow - opening) ** power, after a dead time and a first-order lag."""

    k: float
    opening_nl_min: float
    power: float
    dead_s: float
    lag_s: float
    explained: float
    """The share of the area's variance; the rest is mostly heaving."""
    areas_m2: Series = field(repr=False)

    def flow_for(self, area_m2: float) -> float:
        return float(self.opening_nl_min + (area_m2 / self.k) ** (1 / self.power))


def fit_step_test(test: StepTest) -> Fit:
    seen = ~np.isnan(test.areas_m2)
    flows, areas = test.flows_nl_min, test.areas_m2[seen]
    if np.ptp(flows) < _LEAST_STEP_SHARE * max(flows.max(), 1):
        raise UserError(
            "the flow hardly changes; step it by a third or more, and hold each level for 90 s"
        )
    if len(areas) < 30 or areas.max() < 0.02:
        raise UserError(
            "the eye is hardly ever seen open; repeat the test at higher flows, in a clear view"
        )
    grid_s = np.arange(0, test.times_s[-1] + _GRID_S, _GRID_S)
    held = flows[test.times_s.searchsorted(grid_s, "right") - 1]
    samples = np.rint(test.times_s[seen] / _GRID_S).astype(int).clip(0, len(grid_s) - 1)
    levels = np.unique(np.rint(flows / (_LEAST_STEP_SHARE * flows.max())), return_counts=True)[1]
    # Two levels fix a straight line, and no more.
    powers = _POWERS if (levels > 0.05 * len(flows)).sum() > 2 else np.ones(1)
    shapes = list(product(np.linspace(0, 0.9 * flows.max(), 37), powers))
    weights = np.ones_like(areas)
    for _ in range(2):  # a large eye heaves more, so the second pass trusts it less
        (opening, power), dead_s, lag_s, k, curve = _best(held, shapes, samples, areas, weights)
        weights = 1 / (curve[samples] + 0.3 * areas.mean()) ** 2
    explained = 1 - float(np.var(areas - curve[samples]) / max(np.var(areas), 1e-12))
    if explained < _LEAST_EXPLAINED:
        raise UserError(
            f"the area does not follow the flow (the fit explains {max(explained, 0):.0%} of it); "
            "use larger and longer steps, and check the plug"
        )
    return Fit(
        k,
        float(opening),
        float(power),
        dead_s,
        lag_s,
        explained,
        np.interp(test.times_s, grid_s, curve),
    )


def proposal(fit: Fit, settings: LadleSettings) -> dict[str, Any]:
    """Gains for the phase whose area answers most strongly, so that the others are calmer."""
    flows = {number: fit.flow_for(phase.target_m2) for number, phase in settings.phases.items()}
    held = [flow for number, flow in flows.items() if not settings.phases[number].soft]
    response = max(
        fit.power * flow / (flow - fit.opening_nl_min) for flow in held or flows.values()
    )
    delay_s = fit.dead_s + fit.lag_s + settings.tuning.filter_s
    return {
        "fit": {
            key: float(f"{value:.3g}") for key, value in vars(fit).items() if key != "areas_m2"
        },
        "tuning": {
            "proportional": round(_LOOP_GAIN / response, 3),
            "integral_per_s": max(round(min(_INTEGRAL_GAIN / (response * delay_s), 0.05), 4), 1e-4),
        },
        "flow_at_target": {number: round(flow) for number, flow in flows.items()},
        "beyond_limits": [
            number
            for number, phase in settings.phases.items()
            if flows[number] < phase.min_flow or (flows[number] > phase.max_flow and not phase.soft)
        ],
    }


def in_words(proposal: dict[str, Any]) -> list[str]:
    curve = "Area = {k:g} x (flow - {opening_nl_min:g}) ^ {power:g}; "
    curve += "dead time {dead_s:g} s, lag {lag_s:g} s."
    flows = ", ".join(f"phase {n}: {flow}" for n, flow in proposal["flow_at_target"].items())
    gains = ", ".join(f"{key}: {value}" for key, value in proposal["tuning"].items())
    return [
        (curve + " It explains {explained:.0%} of the area's variance.").format(**proposal["fit"]),
        f"The targets need, in NL/min: {flows}.",
        *(
            f"Phase {number} cannot reach it within its limits."
            for number in proposal["beyond_limits"]
        ),
        f"For the recipe, under ladle:  tuning: {{{gains}}}",
    ]


def write_fit(path: Path, test: StepTest, fit: Fit, proposal: dict[str, Any]) -> None:
    areas = [Line("measured", test.areas_m2, "faint"), Line("fit", fit.areas_m2)]
    flows = [Line("applied", test.flows_nl_min)]
    charts = [Chart("Area, m2", test.times_s, areas), Chart("Flow, NL/min", test.times_s, flows)]
    write_plots(path, "Ladle step test", in_words(proposal), {"The fit": charts})


def _best(
    flows: Series, shapes: list[Any], samples: NDArray[Any], areas: Series, weights: Series
) -> tuple[Any, float, float, float, Series]:
    """Every combination is tried, with k by least squares. The test starts from a steady eye."""
    steady = np.array([np.maximum(flows - opening, 0) ** power for opening, power in shapes]).T
    lead, least_cost = round(_DEAD_TIMES_S[-1] / _GRID_S), np.inf
    for lag_s in _LAGS_S:
        keep, lagged = np.exp(-_GRID_S / lag_s), np.concatenate([steady[[0] * lead], steady])
        for step in range(lead + 1, len(lagged)):
            lagged[step] += keep * (lagged[step - 1] - lagged[step])
        squares = lagged**2
        for dead_s in _DEAD_TIMES_S:
            places = samples + lead - round(dead_s / _GRID_S)
            shared = np.bincount(places, weights * areas, len(lagged)) @ lagged
            own = np.bincount(places, weights, len(lagged)) @ squares + 1e-12
            shape = int(np.argmax(shared**2 / own))
            if (cost := -(shared[shape] ** 2) / own[shape]) < least_cost:
                k, first = shared[shape] / own[shape], lead - round(dead_s / _GRID_S)
                curve = k * lagged[first : first + len(flows), shape]
                least_cost = cost
                best = (shapes[shape], float(dead_s), float(lag_s), float(k), curve)
    return best
