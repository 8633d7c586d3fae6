import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.defect import Defect
from station.inspection.limits import Limits, judge


def scratch(length_px=212, width_px=5, score=0.9):
    outline, area_px = np.zeros((1, 2), np.int32), int(length_px * width_px)
    return Defect("scratch", outline, (0, 0, 1, 1), area_px, length_px, width_px, score)


@pytest.mark.parametrize(
    ("limits", "defects", "reason"),
    [
        ({}, [], None),
        ({}, [scratch(2, 1)], "scratch 2 x 1 px, none allowed"),
        ({"max_length_px": 40}, [scratch(50), scratch()], "scratch 212 px long, limit 40"),
        ({"max_length_px": 40}, [scratch(40)], None),
        ({"max_length_px": 40}, [scratch(40.3)], "scratch 40.3 px long, limit 40"),
        ({"max_width_px": 4}, [scratch()], "scratch 5 px wide, limit 4"),
        ({"max_area_px": 500}, [scratch()], "scratch 1060 px in area, limit 500"),
        ({"max_count": 2}, [scratch(), scratch()], None),
        ({"max_count": 0}, [scratch()], "scratch: 1 found, limit 0"),
        (
            {"max_total_area_px": 2000},
            [scratch(), scratch()],
            "scratch: 2120 px in total area, limit 2000",
        ),
        ({"min_score": 0.95}, [scratch()], None),
        ({"min_score": 0.8}, [scratch()], "scratch 212 x 5 px, none allowed"),
        ({"min_area_px": 50, "max_count": 1}, [scratch(), scratch(4)], None),
    ],
)
def test_each_limit_and_its_reason(limits, defects, reason):
    breach = judge(defects, {"scratch": Limits(**limits)})
    assert (breach and breach.reason) == reason


def test_a_class_without_limits_rejects_at_any_size():
    assert judge([scratch(1, 1, 0.51)], {"patch": Limits(max_count=9)})


scratches = st.builds(scratch, st.integers(1, 99), st.integers(1, 9), st.floats(0.5, 1))
bounds = st.none() | st.integers(0, 200)


@given(
    st.lists(scratches),
    scratches,
    st.builds(
        Limits, max_length_px=bounds, max_count=bounds, max_total_area_px=bounds, min_area_px=bounds
    ),
)
def test_one_more_defect_never_turns_a_reject_into_a_pass(defects, extra, limits):
    before, after = (judge(these, {"scratch": limits}) for these in (defects, [*defects, extra]))
    assert after or not before
