import pytest

from station.cameras.genicam.frame_ids import GapCounter


@pytest.mark.parametrize(
    ("gige", "ids", "lost"),
    [
        (False, [7, 8, 11, 12], [0, 0, 2, 0]),
        (True, [65535, 1], [0, 0]),
        (True, [65534, 2], [0, 2]),
        (False, [65535, 0], [0, 0]),
        (False, [65535, 1], [0, 1]),
        (True, [65535, 65536, 65538], [0, 0, 1]),
        (False, [500, 1, 3], [0, 0, 1]),
        (False, [100_000, 1], [0, 0]),
        (False, [0, 0, 0], [0, 0, 0]),
    ],
)
def test_gaps_across_wraps_and_restarts(gige, ids, lost):
    gaps = GapCounter(wrap_skips_zero=gige)
    assert [gaps.lost_before(frame_id) for frame_id in ids] == lost


def test_a_frame_reported_already_is_left_out_of_the_next_gap_only():
    gaps = GapCounter(wrap_skips_zero=True)
    gaps.lost_before(1)
    gaps.note_frame_without_id()
    assert [gaps.lost_before(5), gaps.lost_before(7)] == [2, 1]
