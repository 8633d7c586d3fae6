"""Whatever the PLC's silences, a coil that passes has its true length and every defect."""

from itertools import pairwise

import numpy as np
import pytest

from station.inspection.verdict import Verdict
from station.strip.settings import Grade
from tests.strip.line import Line, boxes, misplacements_mm, motion, steady, strip_setup

ANY = [Grade(name="any")]
SPEED_MM_S, WELDS_MM, SECONDS = 2000, (5000, 10_000), 8


def silent(*spells):
    return lambda r: None if any(a < r.time_s < b for a, b in spells) else r


def at_speed(flaws, tell, set_speed, **more):
    setup = strip_setup(grades=ANY, speed_m_min=120 if set_speed else None)
    moving = motion((0, 0), (0.1, 0), (0.101, 2), (SECONDS + 2, 2))
    return Line(flaws, moving, SECONDS, 10, 0.02, setup=setup, tell=tell, **more)


@pytest.mark.parametrize("set_speed", [False, True], ids=["position", "set speed"])
def test_a_coil_that_passes_has_its_length_and_every_defect(set_speed):
    # At a set speed a weld is known to within the 0.1 s that a message may take.
    slack_mm, passes = (0.1 * SPEED_MM_S + 10 if set_speed else 30), 0
    for seed in range(100):
        rng = np.random.default_rng(seed)
        flaws = boxes(rng.uniform(0, 15_000, 12), 50 + 70 * np.arange(12))
        # Most begin or end near a weld.
        middles_s = rng.choice([2.6, 4, 5.1], 2) + rng.normal(0, 0.25, 2)
        halves_s = np.exp(rng.uniform(np.log(0.02), np.log(1.5), 2))
        tell = silent(*zip(middles_s - halves_s, middles_s + halves_s, strict=True))
        line = at_speed(flaws, tell, set_speed, welds_mm=WELDS_MM, jitter_s=0.002, seed=seed)
        coils = {coil.summary.number: coil for coil in line.run()}
        for number, (head_mm, tail_mm) in enumerate(pairwise((0, *WELDS_MM)), 1):
            if number in coils and (coil := coils[number]).summary.verdict is Verdict.PASS:
                passes += 1
                # The first coil at a set speed is measured from its first frame's far edge.
                extra_mm = 400 * (set_speed and number == 1)
                length_mm = pytest.approx(tail_mm - head_mm + extra_mm, abs=slack_mm)
                assert coil.summary.length_mm == length_mm, seed
                own = flaws[abs(flaws[:, 0] - (head_mm + tail_mm) / 2) < 2500 - slack_mm]
                own[:, 0] += extra_mm - head_mm
                assert (misplacements_mm(coil, own) < slack_mm).all(), seed
    assert 20 < passes < 180


@pytest.mark.parametrize("silence_s", [0.25, 0.4, 0.6, 0.9])
def test_a_tail_that_passes_in_a_silence_costs_the_grade(silence_s):
    line = at_speed(boxes(4800, 300), silent((2.61 - silence_s, 2.61)), False, welds_mm=(5000,))
    assert line.run()[0].summary.grade is None


@pytest.mark.parametrize(("silence_s", "grade"), [(1, "any"), (3, None)])
def test_at_a_set_speed_a_lost_link_costs_the_grade_though_no_frame_is_missing(silence_s, grade):
    [coil] = at_speed(boxes([], []), silent((2, 2 + silence_s)), True).run()
    assert (coil.summary.grade, len(coil.gaps)) == (grade, 0)


def test_at_a_set_speed_a_start_in_a_silence_costs_the_grade():
    def late(reading):
        return silent((0.5, 1.2))(reading._replace(running=1 < reading.time_s < SECONDS))

    [coil] = at_speed(boxes([], []), late, True).run()
    assert coil.summary.reason.startswith("the PLC fell silent")


def test_a_plc_that_writes_only_changes_and_a_slow_heartbeat_is_not_silent():
    def seldom(reading):
        scan = round(reading.time_s / 0.02)
        return reading if scan % 25 == 0 or scan in (6, 131) else None

    line = at_speed(boxes([], []), seldom, True, welds_mm=(5010,))
    assert line.run()[1].summary.grade == "any"


def test_a_defect_that_cannot_be_placed_costs_the_grade_though_its_length_is_seen_again():
    knots = (0, 0), (1, 0), (2, 1), (5, 1), (7, -1), (10, -1), (12, 1), (18, 1), (19, 0), (20, 0)
    line = Line(boxes(2000, 300), motion(*knots), 20, 5, tell=silent((3, 4.5)))
    line.setup = strip_setup(grades=ANY)
    [coil] = line.run()
    assert (len(coil.gaps), coil.summary.grade) == (0, None)


def test_unnumbered_coils_that_change_in_a_silence_do_not_pass_as_one():
    def unnumbered(reading):
        return silent((4.5, 5.2))(reading._replace(number=0))

    line = Line(boxes([], []), *steady(16_000, 2), fps=10, welds_mm=(6000,), tell=unnumbered)
    assert line.run()[0].summary.grade is None
