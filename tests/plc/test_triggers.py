import pytest

from station.triggers import Trigger, TriggerMatcher


def trusted(events, wired=True):
    """Events are a time with T or F and a part. Gives (trigger's part, frame's part) pairs."""
    matcher, pairs = TriggerMatcher(wired), []
    for time_s, kind, part in sorted(events):
        while matcher.overdue(time_s):
            pass
        if kind == "T":
            matcher.announce(Trigger(part, part, 0, 0, time_s, time_s + 0.5, 0))
        elif kind == "missed":
            matcher.lose_step()
        elif (match := matcher.match(time_s, time_s)) and match.trigger and not match.doubt:
            pairs.append((match.trigger.part_id, part))
    return pairs


def line(parts, period_s, frame_after_s):
    return [
        e for n in parts for e in ((n * period_s, "T", n), (n * period_s + frame_after_s, "F", n))
    ]


def test_a_free_running_camera_gives_the_first_frame_exposed_after_the_trigger():
    frames = [(n * 0.02, "F", n) for n in range(10)]
    assert trusted([*frames, (0.05, "T", 1)], wired=False) == [(1, 5)]


def test_after_an_ignored_pulse_one_more_part_is_doubted_and_then_all_is_well():
    events = [e for e in line(range(1, 6), 1, 0.03) if e[1:] != ("F", 2)]
    assert trusted(events) == [(1, 1), (4, 4), (5, 5)]


def test_a_part_that_comes_while_an_ignored_one_waits_is_not_taken_for_it():
    events = [e for e in line(range(1, 7), 0.3, 0.03) if e[1:] not in (("F", 2), ("T", 3))]
    assert trusted([*events, (0.9, "missed", 3)]) == [(1, 1), (5, 5), (6, 6)]


@pytest.mark.parametrize("period_s", [0.1, 0.3, 1])
def test_a_wire_that_fires_before_the_plc_speaks_is_never_trusted(period_s):
    assert trusted(line(range(1, 20), period_s, -0.02)) == []


def test_a_frame_that_comes_after_its_deadline_is_not_given_to_the_next_part():
    events = [(0, "T", 1), (0.6, "T", 2), (0.62, "F", 1), (0.64, "F", 2), *line((3, 4), 1, 0.03)]
    assert trusted(events) == [(4, 4)]
