"""Repeats and grades."""

import numpy as np
import pytest

from station.inspection.verdict import Verdict
from station.strip.settings import Grade, MarkLimits
from tests.strip.line import Line, boxes, random_boxes, steady, strip_setup


def mapped(flaws, length_mm, **line):
    [coil] = Line(flaws, *steady(length_mm, 4), fps=8, scan_s=0.04, jitter_s=0.002, **line).run()
    return coil


@pytest.mark.parametrize("period_mm", [314, 1885, 4700])
def test_a_roll_is_found_among_random_marks_although_some_prints_are_missing(period_mm):
    rng, length_mm = np.random.default_rng(period_mm), 26 * period_mm + 1000
    prints = boxes(500 + period_mm * np.delete(np.arange(26), [3, 8, 9, 17]), 400)
    coil = mapped(np.vstack([prints, random_boxes(rng, length_mm // 500, length_mm)]), length_mm)
    [repeat] = coil.summary.repeats
    assert repeat.period_mm == pytest.approx(period_mm, rel=0.02)
    assert repeat.count == np.count_nonzero(coil.marks["repeat"]) == 22


def test_every_second_print_does_not_pass_for_the_period():
    turns = np.delete(np.arange(30), [1, 5, 9, 13, 17, 21, 25])
    [repeat] = mapped(boxes(500 + 1000 * turns, 400), 31_000).summary.repeats
    assert repeat.period_mm == pytest.approx(1000, rel=0.02)


def test_a_roll_that_marks_again_is_the_same_repeat_and_another_roll_is_not():
    again = boxes(500 + 600 * np.r_[:14, 50:64], 400)
    coil = mapped(np.vstack([again, boxes(700 + 1500 * np.arange(20), 800)]), 40_000)
    found = sorted((round(r.period_mm, -1), r.count) for r in coil.summary.repeats)
    assert found == [(600, 28), (1500, 20)]
    assert coil.summary.repeating.startswith("inclusion every 600 mm")
    assert mapped(again[:14], 40_000).summary.repeating is None


@pytest.mark.parametrize("lane_mm", [10, 900])
def test_random_marks_have_no_period(lane_mm):
    rng = np.random.default_rng(lane_mm)
    flaws = random_boxes(rng, 400, 80_000)
    flaws[:, 1] = 30 + rng.uniform(0, lane_mm, 400)
    assert mapped(flaws, 80_000).summary.repeats == ()


GRADES = [
    Grade(name="A", max_per_km=250, max_repeats=0, classes={"patch": MarkLimits(max_count=0)}),
    Grade(name="B", max_length_mm=1000, max_area_mm2=9000),
]


@pytest.mark.parametrize(
    ("flaws", "grade", "reason"),
    [
        (boxes([1000, 5000], 100), "A", "within the limits of A"),
        (boxes([1000, 5000, 6100], 100), "B", "not A: marks 300 per km, limit 250"),
        (boxes(1000, 100, kind=2), "B", "not A: patch 1 found, limit 0"),
        (boxes(500 + 600 * np.arange(15), 100), "B", "not A: repeats: 1, limit 0"),
        (boxes(3000, 100, 1500, 2, kind=2), None, "mm long, limit 1,000"),
        (boxes(3000, 200, 100, 100, kind=2), None, "not B: marks 10,000 mm2 in area, limit 9,000"),
    ],
)
def test_a_coil_gets_the_first_grade_that_it_meets(flaws, grade, reason):
    summary = mapped(flaws, 10_000, setup=strip_setup(grades=GRADES)).summary
    assert (summary.grade, summary.verdict) == (grade, Verdict.PASS if grade else Verdict.FAIL)
    assert reason in summary.reason


def test_a_coil_with_a_gap_can_still_fail():
    summary = mapped(boxes(1000, 100), 10_000, blind=lambda time_s: 4 < time_s < 5).summary
    assert (summary.grade, summary.verdict) == (None, Verdict.FAIL)
    assert "not inspected; not A: marks 1 found" in summary.reason
