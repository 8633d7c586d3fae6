import random

import numpy as np
import pytest

from calibration.errors import UserError
from station.ladle.settings import LadleSettings, Tuning
from station.ladle.step_test import read_step_test
from station.ladle.tuning import fit_step_test, proposal
from station.simulation.ladle.heat import Automatic, run_heat
from station.simulation.ladle.plant import Plug, Traits
from tests.conftest import json_lines, station

TRAITS = Traits(2.0, 1.1, 120, 1, dead_s=6, flow_lag_s=1, eye_lag_s=9, heave=0.08)


def logged(traits=TRAITS, levels=(200, 450, 300, 550, 200, 400), seed=0):
    plug, rows = Plug(traits, seed), []
    for second in range(-60, 90 * len(levels)):
        flow = levels[max(second, 0) // 90]
        rows.append((second, flow, round(plug.area_m2, 3)))
        for _ in range(4):
            plug.step(flow, 0.25)
    return rows[60:]


def written(path, header="time,flow,area", row="{0},{1},{2}", rows=None, encoding="utf-8"):
    lines = [
        header,
        *(
            row.format(*values) if isinstance(row, str) else row(*values)
            for values in rows or logged()
        ),
    ]
    path.write_text("\r\n".join(lines), encoding, newline="")
    return path


def test_the_fit_finds_the_plant_and_its_gains_hold_the_target(tmp_path):
    [found] = json_lines(
        station("ladle", "tune", written(tmp_path / "t.csv"), "--json", cwd=tmp_path)
    )
    assert found["fit"]["dead_s"] == pytest.approx(7, abs=2)
    assert found["fit"]["lag_s"] == pytest.approx(9, abs=2.5)
    assert TRAITS.steady_area_m2(found["flow_at_target"]["2"]) == pytest.approx(1.3, rel=0.05)
    assert "<polyline" in (tmp_path / found["plot"]).read_text("utf-8")
    recipe = LadleSettings(tuning=Tuning(**found["tuning"]))
    course = run_heat(recipe, Automatic(recipe), [TRAITS], 1)
    assert max(abs(moment.mean_areas_m2[0] / 1.3 - 1) for moment in course[840:1200]) < 0.1


@pytest.mark.parametrize("seed", range(4))
def test_gains_proposed_for_a_heaving_plant_are_calm(tmp_path, seed):
    traits = Traits.drawn(random.Random(seed))
    test = read_step_test(
        written(tmp_path / "t.csv", rows=logged(traits, (350, 600, 450, 700, 350, 550))), 1
    )
    recipe = LadleSettings(
        tuning=Tuning(**proposal(fit_step_test(test), LadleSettings())["tuning"])
    )
    course = run_heat(recipe, Automatic(recipe), [traits], seed)
    assert max(abs(moment.mean_areas_m2[0] / 1.3 - 1) for moment in course[900:1200]) < 0.25


def clock(second, flow, area):
    second += 86_300
    time = f"{second // 3600 % 24:02}:{second // 60 % 60:02}:{second % 60:02}"
    return f"{area}\t02.01.2027 {time}\t{flow}\t"


@pytest.mark.parametrize(
    "form",
    [
        {
            "encoding": "utf-8-sig",
            "header": "Step test 7,,\r\n\r\nTime (s), Flow (NL/min), Eye area (m²)",
        },
        {
            "header": "TIME;FLOW;AREA m²",
            "row": lambda *v: ";".join(map(str, v)).replace(".", ","),
            "encoding": "cp1252",
        },
        {"header": "time,flow,area\r\n[s],[NL/min],[m²]"},
        {"header": "面积\t时间\t流量\t", "row": clock},
        {
            "header": "time_s,target_m2,applied_nl_min,flow_nl_min,area_m2",
            "row": '"{0}",1,{1},0,{2}',
        },
    ],
)
def test_a_spreadsheets_forms_read_the_same(tmp_path, form):
    plain, saved = (read_step_test(written(tmp_path / "t.csv", **own), 1) for own in ({}, form))
    for first, second in zip(vars(plain).values(), vars(saved).values(), strict=True):
        assert np.array_equal(first, second)


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"header": "a,b,c"}, "needs a header"),
        ({"header": "time (min),flow,area"}, "convert the column"),
        ({"header": "time,flow (Nm3/h),area"}, "convert the column"),
        ({"header": "time,flow,area\r\nmin,NL/min,m2"}, "convert the column 'time min'"),
        ({"header": "time;flow;area", "row": "{0};1.050;0,5"}, "line 2: '1.050' could hold"),
        ({"header": "time;flow;area", "row": "{0};1,050;0.5"}, "line 2: '1,050' could hold"),
        ({"header": "time,flow 1,flow 2,area"}, "could both be"),
        ({"row": "{0},{1},0,5"}, "line 2: too many cells"),
        ({"row": "{0},open,{2}"}, "line 2: 'open'"),
        ({"rows": logged()[::-1]}, "backwards"),
        ({"rows": logged(levels=(300, 300))}, "hardly changes"),
        ({"rows": logged(levels=(50, 100))}, "hardly ever seen open"),
        (
            {"rows": [(t, 300 + 200 * (t // 90 % 2), 1 + t % 7 / 10) for t in range(400)]},
            "does not follow",
        ),
    ],
)
def test_a_log_that_cannot_be_fitted_says_why(tmp_path, form, message):
    with pytest.raises(UserError, match=message):
        fit_step_test(read_step_test(written(tmp_path / "t.csv", **form), 1))
