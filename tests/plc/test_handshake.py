from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from station.plc.handshake import Handshake, Health, PassResolution, RecipeRequest
from station.plc.results import Answer, VerdictCode
from station.plc.signals import MAX_COUNT, PlcBlock
from station.triggers import Trigger

WELL = Health(alive=True, online=True, active_recipe=1)
PASS, FAIL = Answer(VerdictCode.PASS), Answer(VerdictCode.FAIL, 2, 1)


class Bench:
    def __init__(self, buffered=False, first=None):
        self.machine, self.health, self.now_s = Handshake(0.5, buffered, 1), WELL, 0.0
        self.plc = first or PlcBlock(trigger_enable=True)
        self.write()

    def wait(self, seconds):
        for _ in range(ticks := int(seconds / 0.05) + 1):
            self.now_s += seconds / ticks
            self.machine.advance(self.health, self.now_s)
        return self.machine.output()

    def write(self, beat=True, **changes):
        self.wait(0.001)
        self.plc = replace(self.plc, plc_heartbeat=self.plc.plc_heartbeat + beat, **changes)
        self.machine.receive(self.plc, True, self.now_s)
        return self.machine.output()

    def pulse(self, bit, **changes):
        self.write(**{bit: True}, **changes)
        return self.write(**{bit: False})

    def part(self, part_id, answer):
        self.pulse("trigger", part_id=part_id)
        return self.answer(self.machine.requests.popleft(), answer)

    def answer(self, trigger, answer):
        self.machine.judged(self.machine.acquired(trigger, self.now_s), answer, self.now_s)
        return self.machine.output()


def test_a_result_stands_until_acknowledged_and_the_next_trigger_waits_for_the_fall():
    bench = Bench()
    shown = bench.part(70_000, FAIL)
    assert (shown.verdict, shown.fail, shown.part_id, shown.defect_class) == (2, True, 70_000, 2)
    assert not bench.write().trigger_ready
    cleared = bench.write(result_ack=True)
    assert not any((cleared.result_valid, cleared.fail, cleared.verdict, cleared.trigger_ready))
    assert bench.write(result_ack=False).trigger_ready


def test_a_late_pass_is_never_shown():
    bench = Bench()
    bench.pulse("trigger")
    assert (bench.wait(0.6).verdict, bench.machine.output().acquisition_done) == (3, True)
    bench.pulse("result_ack")
    assert not bench.answer(bench.machine.requests.popleft(), PASS).result_valid


def test_a_trigger_that_may_have_waited_through_a_freeze_has_that_much_less_time():
    bench = Bench()
    bench.now_s += 0.8
    shown = bench.part(1, PASS)
    assert (shown.verdict, shown.processing_time > 8000) == (3, True)


def test_recipe_done_falls_even_if_its_request_was_dropped_early():
    bench = Bench()
    bench.pulse("recipe_load")
    bench.machine.recipe_finished(loaded=True)
    assert (bench.wait(0.5).recipe_done, bench.wait(0.6).recipe_done) == (True, False)


def test_a_trigger_while_not_ready_is_latched_and_never_queued():
    bench = Bench()
    bench.part(1, PASS)
    assert not bench.write(trigger=True).trigger_ack
    shown = bench.pulse("result_ack")
    assert (shown.missed_trigger, shown.trigger_id, shown.busy) == (True, 1, False)
    assert not bench.pulse("error_reset").missed_trigger


def test_a_trigger_that_is_high_at_the_start_or_after_a_silence_is_no_edge():
    bench = Bench(first=PlcBlock(trigger_enable=True, trigger=True))
    assert bench.write().trigger_id == 0
    bench.write(trigger=False)
    bench.wait(3)
    assert bench.write(trigger=True).trigger_id == 0


def test_a_heartbeat_alone_does_not_show_the_commands_low():
    machine = Handshake(0.5, False, 1)
    machine.advance(WELL, 0)
    machine.receive(PlcBlock(plc_heartbeat=1), False, 0)
    machine.receive(PlcBlock(plc_heartbeat=1, trigger_enable=True, trigger=True), True, 0)
    assert machine.output().trigger_id == 0


def test_a_silent_plc_loses_its_pass_for_good():
    bench = Bench()
    assert bench.part(1, PASS).pass_
    assert not bench.wait(2.1).pass_
    assert (bench.write().verdict, bench.write().fail) == (3, True)


def test_eight_results_wait_in_order_and_a_ninth_trigger_overruns():
    bench = Bench(buffered=True)
    for part_id in range(1, 9):
        bench.part(part_id, PASS)
    shown = bench.pulse("trigger")
    assert (shown.result_overrun, shown.results_queued, shown.trigger_id) == (True, 7, 8)
    assert [bench.pulse("result_ack").part_id for _ in range(7)] == list(range(2, 9))


def test_a_recipe_waits_for_the_part_under_way_and_a_failed_one_leaves_it_not_ready():
    bench = Bench(buffered=True)
    bench.pulse("trigger")
    assert bench.write(recipe_load=True, recipe_request=5).recipe_busy
    bench.answer(bench.machine.requests.pop(), PASS)
    assert list(bench.machine.requests) == [RecipeRequest(5)]
    bench.machine.recipe_finished(loaded=False)
    shown = bench.write(recipe_load=False)
    assert (shown.recipe_failed, shown.trigger_ready, shown.result_recipe) == (True, False, 1)


def test_continuous_running_latches_a_reject_even_during_an_acknowledgement():
    bench = Bench()
    bench.write(run_continuous=True, strip_position=500)
    bench.answer(None, FAIL)
    bench.write(strip_position=600)
    shown = bench.answer(None, PASS)
    assert (shown.fail, shown.pass_, shown.verdict, shown.defect_position) == (True, False, 1, 500)
    bench.write(result_ack=True)
    bench.answer(None, FAIL)
    assert (bench.write(result_ack=False).fail, bench.write().reject_count) == (True, 2)
    bench.pulse("result_ack")
    assert bench.answer(None, PASS).pass_
    assert bench.wait(0.6).verdict == 3  # the frames have stopped


@pytest.mark.parametrize(
    ("previous", "heartbeat", "is_restart"),
    [
        (500, 1, True),
        (500, 0, True),
        (20_000, 3, True),
        (500, 513, False),
        (MAX_COUNT, 1, False),
        (65_535, 0, False),
        (1, 0, False),
    ],
)
def test_heartbeat_going_back_is_a_plc_restart(previous, heartbeat, is_restart):
    handshake = Handshake(0.5, False, 1)
    for value in (previous, heartbeat):
        handshake.receive(PlcBlock(plc_heartbeat=value), True, 0)
    assert handshake.interruption_count == is_restart


def test_each_pass_is_resolved_once():
    bench = Bench(buffered=True)
    for part_id, answer in enumerate((PASS, FAIL, PASS, PASS)):
        bench.part(part_id, answer)
    bench.pulse("result_ack")
    bench.wait(2.1)
    for _ in range(3):
        bench.write()
        bench.pulse("result_ack")
    acknowledged, *withdrawn = bench.machine.pass_resolutions
    assert acknowledged == PassResolution(1)
    assert [(it.trigger_id, bool(it.withdrawal_reason)) for it in withdrawn] == [
        (3, True),
        (4, True),
    ]


def test_ids_wrap_to_one():
    bench = Bench()
    bench.machine._trigger_id = MAX_COUNT
    assert bench.part(1, PASS).result_id == 1


def test_the_heartbeat_stops_with_the_processing_loop():
    bench = Bench()
    bench.health = replace(WELL, alive=False)
    assert {bench.wait(0.2).heartbeat for _ in range(5)} == {1}
    assert not any((bench.write().online, bench.write().trigger_ready))


BITS = [
    *["trigger", "result_ack"] * 4,
    "trigger_enable",
    "recipe_load",
    "error_reset",
    "run_continuous",
]
STEPS = st.one_of(
    st.tuples(st.sampled_from(["flip", "flip", "flip unheard"]), st.sampled_from(BITS)),
    st.tuples(st.just("pulse"), st.sampled_from(["trigger", "result_ack"])),
    st.tuples(st.sampled_from(["judge", "frame"]), st.sampled_from([PASS, PASS, FAIL])),
    st.tuples(st.just("wait"), st.sampled_from([0.02, 0.3, 0.6, 2.5])),
    st.tuples(st.sampled_from(["online", "recipe"]), st.booleans()),
)


@settings(max_examples=400)
@given(st.booleans(), st.lists(STEPS, min_size=20, max_size=120))
def test_whatever_a_plc_does_each_trigger_gets_one_result_and_only_inspected_parts_pass(
    buffered, steps
):
    bench, accepted, under_way, passed, results = Bench(buffered), [], [], set(), []
    machine = bench.machine

    def observe():
        while machine.requests:
            if isinstance(request := machine.requests.popleft(), Trigger):
                accepted.append((request.id, request.part_id))
                under_way.append(request)
        shown = machine.output()
        result = (shown.result_id, shown.part_id)
        if shown.pass_:
            assert result in passed
            assert (shown.result_valid, shown.fail, shown.verdict) == (True, False, 1)
            assert machine.plc_alive
        assert shown.fail or shown.verdict < 2
        assert not (shown.trigger_ready and (shown.recipe_busy or shown.recipe_failed))
        if shown.result_valid and result in accepted and results[-1:] != [result]:
            results.append(result)

    for number, (step, value) in enumerate(steps, 1):
        if step.startswith("flip"):
            bench.write(step == "flip", part_id=number, **{value: not getattr(bench.plc, value)})
        elif step == "pulse":
            for level in (True, False):
                bench.write(part_id=number, **{value: level})
                observe()
        elif step == "frame" and (ticket := machine.acquired(None, bench.now_s)):
            under_way.append(ticket)
        elif step == "judge" and under_way:
            trigger = under_way.pop(0)
            machine.judged(trigger, value, bench.now_s)
            if value is PASS and (trigger.id is None or bench.now_s <= trigger.deadline_s):
                passed.add((trigger.id or machine.output().trigger_id, trigger.part_id))
        elif step == "wait":
            bench.wait(value)
        elif step == "online":
            bench.health = replace(WELL, online=value)
        elif step == "recipe":
            machine.recipe_finished(value)
        observe()
    bench.wait(1)
    for level in (False, True) * 12:
        observe()
        bench.write(result_ack=level, run_continuous=False)
    assert results == accepted
