from types import SimpleNamespace

import pytest

from tests.benchmarks.soak import complaints, growth

RECORDS = [(1, "pass"), (2, "fail"), (3, "not_inspected")]
SOUND = [0, 1, 0, 1, 0]


def belt(**changes):
    books = {"raised": {1, 2, 3, 4}, "taken": {1, 2, 3}, "told": dict(RECORDS), "accepted": {1}}
    return SimpleNamespace(**books | changes)


def test_a_trigger_that_never_arrived_is_no_complaint():
    assert complaints(belt(), SOUND, RECORDS, {"frames": 3}) == []


@pytest.mark.parametrize(
    ("books", "records", "expected"),
    [
        (belt(accepted={1, 2}), RECORDS, "passed falsely"),
        (belt(), [*RECORDS, (4, "pass")], "passed falsely"),
        (belt(taken={1, 2, 3, 4}), RECORDS, "not on record"),
        (belt(raised={1, 2}), RECORDS, "never triggered"),
        (belt(), [*RECORDS, RECORDS[1]], "twice"),
        (belt(told={3: "fail"}), RECORDS, "told otherwise"),
    ],
)
def test_the_soak_notices(books, records, expected):
    [found] = complaints(books, SOUND, records, {"frames": len(records)})
    assert expected in found


def test_growth_leaves_out_the_warming_up():
    samples = [(min(100 + 50 * n, 300), 9, 20 + n) for n in range(60)]
    assert growth(samples) == {"MB": (300, 300), "threads": (9, 9), "handles": (34, 74)}
