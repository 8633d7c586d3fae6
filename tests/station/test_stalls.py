"""A stall in continuous running raises an alarm, and its gap counts as dropped frames."""

import threading
import time

import numpy as np
import pytest

from engines.model import Model
from station.alarms import AlarmKind
from station.cameras.camera import Frame, MissingFrames
from station.stream_gaps import StreamGapCounter
from tests.conftest import wait_until
from tests.plc.test_cell import cell
from tests.station.rig import OnDemandCamera, running_rig


def count_missed(period_s, poll_times_s):
    gaps = StreamGapCounter(period_s, 0.25, 0)
    return sum(gaps.record_poll(time_s, 1) for time_s in poll_times_s)


@pytest.mark.parametrize("period_s", [0, 0.02])
@pytest.mark.parametrize(("stall_s", "expected"), [(0.1, 0), (0.4, 20), (10, 500)])
def test_gap_counts_the_frames_of_a_stall(period_s, stall_s, expected):
    times_s = [n * 0.02 + stall_s * (n >= 50) for n in range(100)]
    assert count_missed(period_s, times_s) == expected


def test_source_slower_than_its_period_has_no_gap():
    assert count_missed(1 / 54, [n * 0.4 for n in range(50)]) == 0


def test_camera_that_is_polled_and_sends_nothing_has_no_gap():
    gaps = StreamGapCounter(0, 0.25, 0)
    assert not any(gaps.record_poll(n / 10, not 5 < n < 60) for n in range(100))


def test_frames_that_the_camera_buffered_or_lost_are_counted_once():
    gaps = StreamGapCounter(0, 1, 0)
    assert [gaps.record_poll(time_s, 1) for time_s in (0, 0.02, 10.02)] == [0, 0, 499]
    buffered, fresh = (Frame(np.zeros(1), "", arrived_s=time_s) for time_s in (0.04, 10.03))
    assert gaps.deduct_counted(buffered, 10.02) is None
    assert gaps.deduct_counted(MissingFrames("lost", "", 501), 10.03).count == 3
    assert gaps.deduct_counted(fresh, 10.03) is fresh


@pytest.fixture
def advance_clock(monkeypatch):
    """To the station, a step of its clock is the same as SIGSTOP followed by SIGCONT."""
    perf_counter, steps_s = time.perf_counter, []
    monkeypatch.setattr(time, "perf_counter", lambda: perf_counter() + sum(steps_s))
    return steps_s.append


def get_counts(rig):
    return rig.station.snapshot().counts


def assert_gap_is_reported(rig, expected_count):
    wait_until(lambda: get_counts(rig).dropped >= 0.25 * expected_count)
    assert get_counts(rig).dropped < 1.5 * expected_count
    assert AlarmKind.STALLED in [alarm.kind for alarm in rig.station.snapshot().alarms]
    wait_until(lambda: len(rig.stored()) >= 0.25 * expected_count)


def test_process_freeze_without_a_plc(clean, advance_clock):
    with running_rig(camera=OnDemandCamera(clean), fps=5, deadline_ms=5000) as rig:
        wait_until(lambda: get_counts(rig).frames >= 3)
        advance_clock(60)
        assert_gap_is_reported(rig, 300)


def test_process_freeze_with_run_continuous(clean, advance_clock):
    with cell(OnDemandCamera(clean, simulated=True), fps=5, deadline_ms=5000) as rig:
        rig.plc.wait("3 results", lambda status: status.trigger_id >= 3, run_continuous=True)
        advance_clock(60)
        assert_gap_is_reported(rig, 300)
        assert rig.plc.scan().fail


def test_inspection_stall_with_run_continuous(clean, advance_clock, monkeypatch):
    find, has_stalled, may_resume = Model.find, threading.Event(), threading.Event()
    with cell(OnDemandCamera(clean, simulated=True), fps=5, deadline_ms=5000) as rig:
        rig.plc.wait("3 results", lambda status: status.trigger_id >= 3, run_continuous=True)
        monkeypatch.setattr(
            Model, "find", lambda *args: has_stalled.set() or (may_resume.wait() and find(*args))
        )
        assert has_stalled.wait(30)
        advance_clock(11)
        rig.plc.wait("the stall", lambda status: not status.online)
        time.sleep(0.3)  # the camera thread sees that streaming has ended
        advance_clock(49)
        may_resume.set()
        assert_gap_is_reported(rig, 300)


def test_stop_is_no_gap(clean, advance_clock):
    with running_rig(camera=OnDemandCamera(clean), fps=5) as rig:
        wait_until(lambda: get_counts(rig).frames >= 3)
        rig.station.stop()
        wait_until(lambda: rig.station._cell.acquisition._gaps is None)
        advance_clock(60)
        frame_count = get_counts(rig).frames
        rig.station.start()
        wait_until(lambda: get_counts(rig).frames >= frame_count + 2)
        assert get_counts(rig).dropped < 100
