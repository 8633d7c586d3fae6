import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calibration.errors import UserError
from calibration.settings_file import check_settings
from station.ladle.controller import Controller
from station.ladle.plc_words import signals_of, stand_of
from station.ladle.plug_faults import Gas, PlugFault
from station.ladle.settings import LadleSettings
from station.ladle.state import Mode, Sight, Stand
from station.ladle.view import LadleView
from station.plc.signals import MAX_COUNT, PlcBlock
from station.simulation.ladle.heat import Automatic, Spell, run_heat
from station.simulation.ladle.plant import Traits, Trouble

ONE = LadleSettings()
TWO = LadleSettings(view=LadleView(plugs=((-0.6, 0), (0.6, 0))))
STEP_S = 0.25


class Bench:
    """A PLC that applies each valid set-point at once."""

    def __init__(self, recipe=ONE, auto=True, applied=(200.0, 300.0)):
        self.controller, self.now_s = Controller(recipe), 0.0
        self.applied = list(applied[: recipe.view.plug_count])
        self.blocked, self.bar = None, 4
        self.stand = Stand(True, True, phase=1)
        self.run(3)
        if auto:
            assert self.run(STEP_S, auto_request=True).mode is Mode.AUTO

    def run(self, seconds, area_m2=0.6, doubt=None, merged=False, **changes):
        self.stand = replace(self.stand, **changes)
        for _ in range(round(seconds / STEP_S)):
            self.now_s += STEP_S
            if area_m2 is not None:
                areas = area_m2 if isinstance(area_m2, tuple) else (area_m2,) * len(self.applied)
                self.controller.see(Sight(self.now_s, areas, merged, doubt))
            gas = tuple(Gas(flow, self.blocked or flow, self.bar) for flow in self.applied)
            self.status = self.controller.step(replace(self.stand, gas=gas), self.now_s)
            if self.status.mode.sets_the_flow:
                self.applied = [plug.setpoint_nl_min for plug in self.status.plugs]
        return self.status


def test_it_starts_in_advisory_and_advises_without_a_valid_set_point():
    status = Bench(auto=False).run(20, area_m2=0.3)
    assert (status.mode, status.plugs[0].setpoint_nl_min) == (Mode.ADVISORY, 200)
    assert status.plugs[0].advice_nl_min > 230
    assert not signals_of(status)["plug1_setpoint_valid"]


@pytest.mark.parametrize(
    "blindness", [{"doubt": "smoke", "area_m2": 0}, {"area_m2": None}, {"area_m2": math.nan}]
)
def test_blindness_holds_then_falls_back_and_auto_needs_asking_again(blindness):
    bench = Bench(applied=[400])
    bench.run(5, area_m2=0.4)
    held = bench.applied[0]
    assert (bench.run(15, **blindness).mode, bench.applied) == (Mode.HOLD, [held])
    assert bench.run(3).mode is Mode.AUTO
    assert (bench.run(60, **blindness).mode, bench.applied) == (Mode.FALLBACK, [250])
    assert bench.run(30).mode is Mode.FALLBACK
    bench.controller.ask(Mode.AUTO, bench.now_s)
    assert bench.run(1).mode is Mode.AUTO


def test_gaps_in_the_smoke_do_not_keep_it_from_falling_back():
    bench = Bench()
    for _ in range(12):
        bench.run(1, doubt="smoke")
        bench.run(1, area_m2=0.1)
    assert (bench.status.mode, bench.applied) == (Mode.FALLBACK, [200])


def test_a_request_that_stands_at_the_start_or_through_a_lost_link_is_not_fresh():
    bench = Bench()
    bench.controller.step(None, bench.now_s)
    assert bench.run(10).mode is Mode.ADVISORY
    bench.controller = Controller(ONE)
    assert bench.run(10).mode is Mode.ADVISORY
    bench.run(1, auto_request=False)
    assert bench.run(1, auto_request=True).mode is Mode.AUTO


@pytest.mark.parametrize("bit", ["hold", "bypass"])
def test_the_plc_can_hold_for_as_long_as_it_likes(bit):
    bench = Bench()
    assert (bench.run(100, area_m2=0.1, **{bit: True}).mode, bench.applied) == (Mode.HOLD, [200])
    assert bench.run(1, **{bit: False}).mode is Mode.AUTO


def test_a_freeze_of_the_station_ends_auto():
    bench = Bench()
    bench.now_s += 3
    assert bench.run(5).mode is Mode.ADVISORY


def test_a_bypass_burst_is_not_taken_over():
    bench = Bench()
    bench.run(2, bypass=True)
    bench.applied = [1200]
    assert (bench.run(STEP_S, bypass=False).mode, bench.applied) == (Mode.AUTO, [200])


def test_a_wavering_blockage_is_a_fault_and_its_end_cuts_back_in_hold_too():
    bench = Bench()
    bench.blocked = 10
    for bench.bar in (9.5, 9.7, 9.5, 9.7, 9.5):
        status = bench.run(3)
    assert status.plugs[0].fault
    bench.run(1, hold=True)
    bench.blocked, bench.bar = None, 4
    assert (bench.run(5).mode, bench.applied) == (Mode.HOLD, [140])


def test_no_flow_while_the_gas_is_off_is_no_fault():
    bench = Bench(auto=False)
    bench.blocked = 1
    bench.run(20, gas_on=False)
    assert bench.run(2, gas_on=True).plugs[0].fault is None


def test_each_plug_has_its_own_loop_until_the_eyes_merge():
    bench = Bench(TWO)
    bench.run(10, area_m2=(0.3, 0.9))
    assert bench.applied[0] > 200 > bench.applied[1] - 100
    bench.run(20, area_m2=(1.2, 0.0), merged=True)
    before = bench.applied
    bench.run(20, area_m2=(0.9, 0.0), merged=True)
    assert bench.applied[0] > 1.03 * before[0]
    assert bench.applied[0] / bench.applied[1] == pytest.approx(before[0] / before[1], rel=0.01)


def test_soft_stirring_never_seeks_an_eye():
    bench = Bench(applied=[80])
    status = bench.run(200, area_m2=0, phase=3)
    assert (bench.applied, status.plugs[0].fault) == ([100], None)


def flows_during(course, start_s, end_s):
    return [moment.applied_nl_min[0] for moment in course if start_s <= moment.time_s < end_s]


def heat_with(trouble, start_s, end_s):
    return run_heat(ONE, Automatic(ONE), [Traits()], 0, Spell(trouble, start_s, end_s))


def test_a_blocked_plug_freezes_the_flow_and_it_is_cut_back_when_it_breaks_free():
    course = heat_with(Trouble.BLOCKED, 100, 200)
    [frozen] = set(flows_during(course, 103, 200))
    assert course[2 * 115].fault == PlugFault.BLOCKED
    assert max(flows_during(course, 204, 218)) < 0.75 * frozen


def test_a_leak_stops_the_rise():
    course = heat_with(Trouble.LEAK, 100, 250)
    assert course[2 * 140].fault == PlugFault.LEAK
    assert max(flows_during(course, 100, 250)) < 1.15 * flows_during(course, 99, 100)[0]


def test_a_crust_gets_an_opening_step_of_limited_height_and_length():
    course = heat_with(Trouble.CRUST, -60, 250)
    assert max(flows_during(course, 0, 60)) == 500
    assert (course[2 * 80].fault, max(flows_during(course, 80, 250))) == (PlugFault.NO_EYE, 250)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"min_flow": 300}, "phases.1.*min_flow 300 is above fixed_flow 250"),
        ({"max_flow": 100}, "fixed_flow 250 is above max_flow 100"),
        ({"min_flow": 0}, "phases.1.min_flow"),
        ({"target_m2": 1.5}, "target_m2 must be below too_large_m2"),
        ({"target_m2": 5, "too_large_m2": 6}, "Alloying: target_m2 5 .* more than"),
        ({"too_large_m2": 25}, "too_large_m2 is more than the whole bath"),
        ({"max_flow": "nan"}, "phases.1.max_flow"),
    ],
)
def test_impossible_limits_are_refused_by_name(changes, message):
    with pytest.raises(UserError, match=message):
        check_settings({"phases": {1: ONE.phases[1].model_dump() | changes}}, LadleSettings, "r")


WORDS = st.sampled_from([0, 1, 600, 2500, 9000, MAX_COUNT, 65535])
AREAS = st.sampled_from([0.0, 0.0, 0.3, 0.6, 3.0, -1.0, 1e9, math.nan, math.inf])
EVENTS = st.one_of(
    st.tuples(st.just("see"), AREAS),
    st.tuples(st.just("see"), st.sampled_from([0.0, 0.2, 2.0])),
    st.tuples(st.sampled_from(["smoke", "nothing", "unlinked", "restart"]), st.none()),
    st.tuples(
        st.just("flip"), st.sampled_from(["auto_request"] * 6 + ["gas_on", "hold", "bypass_active"])
    ),
    st.tuples(st.just("stir_phase"), st.integers(1, 4)),
    st.tuples(
        st.sampled_from(["eye_target", "plug1_back_pressure", "plug1_applied_setpoint"]), WORDS
    ),
    st.tuples(st.just("ask"), st.sampled_from([Mode.AUTO, *list(Mode)[:4]])),
)


@settings(max_examples=300)
@given(st.lists(st.tuples(EVENTS, st.sampled_from([1, 6, 25, 50])), min_size=5, max_size=25))
def test_whatever_happens_the_set_point_is_safe(script):
    controller, now_s, asked_s, before = Controller(ONE), 0.0, -99.0, None
    plc = PlcBlock(ladle_present=True, gas_on=True, stir_phase=1, plug1_applied_setpoint=2000)
    opening = [(("see", 0.6), 6), (("flip", "auto_request"), 1)]
    for (event, value), steps in opening + script:
        if event == "flip":
            plc = replace(plc, **{value: not getattr(plc, value)})
            asked_s = now_s if value == "auto_request" and plc.auto_request else asked_s
        elif event == "ask":
            controller.ask(value, now_s)
            asked_s = now_s if value is Mode.AUTO else asked_s
        elif event == "restart":
            controller, before, asked_s = Controller(ONE), None, -99.0
        elif hasattr(plc, event):
            plc = replace(plc, **{event: value})
        for _ in range(steps):
            now_s += 0.5
            area_m2 = value if event == "see" else 0.5
            trusted = event not in ("smoke", "nothing") and 0 <= area_m2 <= 30
            if event != "nothing":
                controller.see(
                    Sight(now_s, (area_m2,), doubt="smoke" if event == "smoke" else None)
                )
            stand = stand_of(replace(plc, plug1_flow_actual=plc.plug1_applied_setpoint))
            status = controller.step(None if event == "unlinked" else stand, now_s)
            signals, flow = signals_of(status), status.plugs[0].setpoint_nl_min
            assert all(
                isinstance(word, int) and 0 <= word <= MAX_COUNT for word in signals.values()
            )
            if status.mode.sets_the_flow:
                check_step(before, status, stand, trusted, asked=now_s - asked_s <= 5.5)
                plc = replace(plc, plug1_applied_setpoint=signals["plug1_flow_setpoint"])
                assert flow > 0
            before = status


def check_step(before, status, stand, trusted, asked):
    flow, phase = status.plugs[0].setpoint_nl_min, status.phase
    if status.mode is Mode.AUTO and (before is None or before.mode is not Mode.AUTO):
        assert asked or before.mode is Mode.HOLD
        held = before.plugs[0].setpoint_nl_min if before.mode is Mode.HOLD else math.inf
        assert flow == min(stand.gas[0].applied_nl_min or phase.min_flow, held)
        return
    last = before.plugs[0].setpoint_nl_min
    # Two steps' worth, where a frame was left out between them.
    assert -30.001 <= flow - last <= (10.001 if trusted and status.mode is Mode.AUTO else 0)
    assert min(last, phase.min_flow) <= flow <= max(last, phase.ceiling_flow)
