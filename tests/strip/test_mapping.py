"""Places, joins, gaps and the ends of coils, on a line whose truth is known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from station.inspection.areas import Area
from station.inspection.recipe import Recipe
from station.inspection.verdict import Verdict
from station.strip.coil import MAX_MARKS_IN_FRAME, Coil
from station.strip.mapper import Mapper
from station.strip.mark import Mark
from station.strip.mark_table import MarkTable
from station.strip.passage import Reading
from station.strip.settings import Grade
from station.strip.spans import Spans
from station.strip.web_view import Shot, WebView
from tests.strip.line import (
    VIEW_MM,
    Line,
    boxes,
    misplacements_mm,
    motion,
    steady,
    strip_setup,
)

NONE = boxes([], [])
LATE = {"scan_s": 0.02, "jitter_s": 0.002, "fps": 20}


def spread(length_mm, count=20):
    return boxes(np.linspace(150, length_mm - 150, count), 50 + np.arange(count) * 211 % 850)


@pytest.mark.parametrize("moves", ["left", "right", "up", "down"])
def test_each_defect_is_one_mark_within_a_hundredth_of_a_frame(moves):
    flaws = spread(20_000)
    [coil] = Line(flaws, *steady(20_000, 4), setup=strip_setup(moves=moves), **LATE).run()
    assert len(coil.marks) == len(flaws)
    assert misplacements_mm(coil, flaws).max() < VIEW_MM / 100
    assert (coil.summary.length_mm, coil.summary.not_inspected_mm) == (
        pytest.approx(20_000, abs=2),
        0,
    )


def test_the_cameras_delay_is_taken_off():
    def earlier(reading):
        return reading._replace(time_s=reading.time_s - 0.03)

    flaws, setup = spread(20_000), strip_setup(camera_delay_ms=30)
    [told], [untold] = (
        Line(flaws, *steady(20_000, 4), setup=own, tell=earlier, fps=20).run()
        for own in (setup, strip_setup())
    )
    assert misplacements_mm(told, flaws).max() < 3 < 100 < misplacements_mm(untold, flaws).max()


def test_a_defect_over_many_seams_is_one_mark_of_its_whole_size():
    [coil] = Line(boxes(10_000, 300, 2500, 8), *steady(20_000, 4), fps=7, jitter_s=0.002).run()
    [mark] = coil.marks
    assert mark["length_mm"] == pytest.approx(2500, abs=20)
    assert mark["area_mm2"] == pytest.approx(2500 * 8, rel=0.02)


def test_neighbours_within_the_slack_stay_apart():
    [coil] = Line(boxes([9000, 9025], 300), *steady(20_000, 4), **LATE).run()
    assert len(coil.marks) == 2


def sighting(start_mm, end_mm, left_mm, right_mm, kind=1, **cuts):
    area_mm2 = (end_mm - start_mm) * (right_mm - left_mm)
    box = (start_mm, end_mm, left_mm, right_mm)
    return Mark(*box, kind, area_mm2, end_mm - start_mm, 1, 1, 0, 0, area_mm2, **cuts)


def test_the_arms_of_one_defect_and_a_tip_of_another_class_are_joined():
    table = MarkTable()
    arms = [sighting(0, 50, 0, 10, end_cut=True), sighting(0, 50, 90, 100, end_cut=True)]
    table.add([*arms, sighting(40, 50, 500, 520, kind=2, end_cut=True)], 5, 10)
    table.add([sighting(0, 200, 0, 100), sighting(40, 300, 498, 522, kind=3)], 5, 10)
    assert table.standing()[["class_index", "end_mm"]].tolist() == [(1, 200), (3, 300)]


def test_specks_on_a_blot_are_part_of_it_but_a_scratch_through_it_is_not():
    table, blot = MarkTable(), sighting(0, 150, 0, 120, kind=2)
    table.add([sighting(0, 8, 50, 70, end_cut=True)], 5, 10)
    for left_mm in (10, 40, 116):
        table.add(
            [blot, sighting(90, 96, left_mm, left_mm + 6), sighting(-90, 200, 80, 81, 3)], 5, 10
        )
    assert (table.standing()["class_index"].tolist(), len(table)) == ([2, 3], 3)


@settings(max_examples=12)
@given(st.lists(st.sampled_from([0, 0, -1, 1, 2, 3]), min_size=2, max_size=5))
def test_stopping_and_backing_up_count_nothing_twice(speeds):
    speeds = [3, 3, *speeds, 3, 3, 3, 0]
    moving = motion((0, 0), (1, 0), *((3 + 2 * n, v) for n, v in enumerate(speeds)), (30, 0))
    seconds = 2 * len(speeds) + 2
    flaws = spread(moving(seconds), 30)
    [coil] = Line(flaws, moving, seconds, **LATE).run()
    assert (len(coil.marks), coil.summary.not_inspected_mm) == (30, 0)


def test_a_defect_that_stands_in_view_costs_few_images():
    line = Line(boxes(800, 300), motion((0, 0), (1, 0), (2, 1), (3, 0), (9, 0)), 9, fps=20)
    [coil] = line.run(finish=False)
    assert coil.marks["result_id"][0] in line.kept
    assert len(line.kept) <= 2


def test_a_line_too_fast_for_the_camera_leaves_gaps_and_no_grade():
    moving, seconds = steady(60_000, 6)
    [coil] = Line(NONE, moving, seconds, fps=6).run()
    unseen_mm = (np.diff(moving(np.arange(0.2, seconds, 1 / 6))) - VIEW_MM).clip(0).sum()
    summary = coil.summary
    assert summary.not_inspected_mm == pytest.approx(unseen_mm, rel=0.01)
    assert (summary.grade, summary.verdict) == (None, Verdict.NOT_INSPECTED)
    assert summary.reason.endswith("not inspected; at best A")


def test_a_gap_that_is_gone_over_again_is_inspected():
    knots = (0, 0), (1, 0), (2, 1), (5, 1), (7, -1), (10, -1), (12, 1), (18, 1), (19, 0), (20, 0)
    blind = {"blind": lambda time_s: 3 < time_s < 4.5, "fps": 10}
    [once] = Line(NONE, motion(*knots), 6, **blind).run()
    [twice] = Line(NONE, motion(*knots), 20, **blind).run()
    assert (once.summary.grade, len(once.gaps)) == (None, 1)
    assert (twice.summary.grade, twice.summary.verdict) == ("A", Verdict.PASS)


@pytest.mark.parametrize("blind_s", [(0, 3), (3.5, 4.5), (6, 99), (0, 99)])
def test_a_head_middle_or_tail_without_frames_is_not_inspected(blind_s):
    [coil] = Line(
        NONE, *steady(10_000, 2), fps=10, blind=lambda time_s: blind_s[0] < time_s < blind_s[1]
    ).run()
    assert coil.summary.length_mm == pytest.approx(10_000, abs=2)
    assert coil.summary.not_inspected_mm > 1000
    assert coil.summary.grade is None


def test_a_coil_whose_end_nobody_saw_has_no_grade():
    def silent(reading):
        return None if 4 < reading.time_s < 8.5 else reading

    [closed] = Line(NONE, *steady(10_000, 2), fps=10).run(finish=False)
    [cut_off] = Line(
        NONE,
        *steady(10_000, 2),
        fps=10,
        tell=lambda r: r if r.time_s < 4 or r.number == 100 else None,
    ).run()
    [heard_again] = Line(NONE, *steady(10_000, 2), fps=10, tell=silent).run()
    assert [coil.summary.grade for coil in (closed, cut_off, heard_again)] == [None] * 3
    assert [coil.summary.finished for coil in (closed, cut_off, heard_again)] == [
        False,
        False,
        True,
    ]


def test_marks_beside_a_weld_go_to_their_own_coil():
    flaws = boxes([9950, 10_050, 10_400], [100, 300, 500])
    first, second = Line(flaws, *steady(20_000, 4), welds_mm=(10_000,), fps=8).run()
    assert [len(coil.marks) for coil in (first, second)] == [1, 2]
    assert second.marks["start_mm"].tolist() == pytest.approx([45, 395], abs=6)
    for coil in (first, second):
        assert (coil.summary.length_mm, len(coil.gaps)) == (pytest.approx(10_000, abs=6), 0)


@pytest.mark.parametrize("fault", [{"position_mm": 0}, {"position_mm": 70_000}, {"number": 0}])
def test_a_torn_value_does_not_end_the_coil(fault):
    def torn(reading):
        return reading._replace(**fault) if 5 < reading.time_s < 5.03 else reading

    [coil] = Line(NONE, *steady(10_000, 2), fps=10, tell=torn).run()
    assert (coil.summary.grade, round(coil.summary.length_mm, -1)) == ("A", 10_000)


def test_a_position_set_back_begins_a_coil_and_a_leap_forward_is_a_gap():
    def unnumbered(reading):
        return reading._replace(number=0)

    def leaping(reading):
        leaps = reading.time_s > 5 and reading.number == 1
        return reading._replace(position_mm=reading.position_mm + 30_000 * leaps)

    both = Line(NONE, *steady(20_000, 3), welds_mm=(8000,), fps=10, tell=unnumbered).run()
    assert [round(coil.summary.length_mm, -2) for coil in both] == [8000, 12_000]
    [coil] = Line(NONE, *steady(10_000, 2), fps=10, tell=leaping).run()
    assert coil.summary.not_inspected_mm == pytest.approx(30_000, abs=VIEW_MM + 200)


def test_a_set_speed_places_marks_and_follows_the_plcs_coils():
    flaws, setup = boxes([3000, 7000, 9000], 300), strip_setup(speed_m_min=120)
    line = Line(flaws, lambda time_s: (time_s - 0.2) * 2000 + VIEW_MM, 6, 20, setup=setup)
    line.welds_mm = (8000,)
    first, second = line.run()
    assert misplacements_mm(first, flaws[:2]).max() < VIEW_MM / 100
    assert first.summary.length_mm == pytest.approx(8000, abs=25)
    assert second.marks["start_mm"].tolist() == pytest.approx([995], abs=25)
    assert [(len(coil.gaps), coil.summary.finished) for coil in (first, second)] == [(0, True)] * 2


def test_a_frame_with_more_marks_than_the_map_takes_is_not_inspected():
    count = MAX_MARKS_IN_FRAME + 10
    crowd = boxes(2000, np.arange(count) * 8 + 10, 4, 1)
    setup = strip_setup(grades=[Grade(name="any")])
    [coil] = Line(crowd, *steady(4000, 1), fps=4, setup=setup).run()
    assert coil.summary.grade is None
    assert coil.gaps[0, 0] < 2000 < coil.gaps[0, 1]


def test_only_the_watched_part_of_a_frame_covers_the_web():
    recipe = Recipe(regions=[Area(box=(100, 200, 1700, 800))], ignore=[Area(box=(0, 0, 1920, 400))])
    assert WebView(strip_setup(recipe), 1200, 1920).length_mm == 300


@given(st.lists(st.tuples(st.integers(-20, 220), st.integers(1, 30)), max_size=20))
def test_spans_and_their_stored_changes_leave_the_same_gaps_as_counting_does(added):
    spans, stored, seen = Spans(), {}, np.zeros(200, bool)
    for start, length in added:
        spans.add(start, start + length)
        stored |= dict(spans.take_changed())
        seen[max(start, 0) : max(start + length, 0)] = True
    for own in (spans, Spans(stored.items())):
        gaps = [mm for start, end in own.gaps(200) for mm in range(int(start), int(end))]
        assert gaps == np.flatnonzero(~seen).tolist()


def test_a_frame_with_an_uncertain_time_covers_no_length():
    mapper = Mapper(lambda passage, setup: Coil(1, passage.number, 0, setup))
    mapper.use(strip_setup())
    for tick in range(500):
        mapper.hear(Reading(tick / 100, 1, 10 * tick, running=True))
    for time_s, uncertainty_s in ((0.6, 0.001), (1.2, 0.3), (1.8, 0.001)):
        mapper.see(Shot(time_s, (1200, 1920), [], 1, time_uncertainty_s=uncertainty_s))
    assert mapper.coils[0].map(0).gaps.tolist() == [pytest.approx([600, 1200])]
