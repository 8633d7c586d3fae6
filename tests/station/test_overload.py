"""The frame queue and the handshake under load, on a simulated clock."""

import random
import threading
from collections import deque
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np
import pytest

from engines.model import Model
from station.cameras.camera import Frame, MissingFrames
from station.frame_queue import NO_TIME, FrameQueue
from station.snapshot import State
from station.triggers import Trigger
from tests.conftest import wait_until
from tests.plc.test_handshake import PASS, WELL, Bench
from tests.station.rig import running_rig

PIXELS = np.zeros(1, np.uint8)
CONTINUOUS = Trigger(None, 1, 0, 0, 0, 0, 0)


@dataclass
class Run:
    frame_numbers: list = field(default_factory=list)
    dropped_numbers: list = field(default_factory=list)
    latencies_s: list = field(default_factory=list)
    end_s: float = 0


def simulate_stream(arrivals_s, get_duration_s, trigger=None):
    queue, run = FrameQueue(), Run()
    future = deque(Frame(PIXELS, "", n, time_s, trigger) for n, time_s in enumerate(arrivals_s))

    def advance_to(time_s):
        run.end_s = max(run.end_s, time_s)
        while future and future[0].arrived_s <= run.end_s:
            queue.put(future.popleft())

    while len(run.frame_numbers) < len(arrivals_s):
        if queue.wait_for_room(0, max_item_count=1):
            advance_to(future[0].arrived_s)
        item = queue.get(0)
        if isinstance(item, MissingFrames):
            assert item.reason == NO_TIME
            run.dropped_numbers += range(item.number, item.number + item.count)
            run.frame_numbers += range(item.number, item.number + item.count)
            continue
        duration_s = get_duration_s(item.number)
        advance_to(run.end_s + duration_s)
        queue.record_inspection(duration_s)
        run.frame_numbers.append(item.number)
        run.latencies_s.append(run.end_s - item.arrived_s)
    assert run.frame_numbers == list(range(len(arrivals_s)))
    return run


def create_jitter(frame_time_s, fraction=0.2):
    generator = random.Random(1)
    return lambda _: frame_time_s * generator.uniform(1 - fraction, 1 + fraction)


@pytest.mark.parametrize("trigger", [None, CONTINUOUS], ids=["free-running", "continuous"])
@pytest.mark.parametrize("frame_time_s", [0.009, 0.036])
@pytest.mark.parametrize("load_factor", [1.1, 1.5, 4])
def test_overloaded_stream_keeps_throughput_at_low_latency(load_factor, frame_time_s, trigger):
    period_s = frame_time_s / load_factor
    arrivals_s = [n * period_s for n in range(round(300 * load_factor))]
    run = simulate_stream(arrivals_s, create_jitter(frame_time_s), trigger)
    assert len(run.latencies_s) * frame_time_s / run.end_s > 0.97
    assert median(run.latencies_s) < 2.2 * frame_time_s


@pytest.mark.parametrize("frame_time_s", [0.009, 0.015, 0.0175])
@pytest.mark.parametrize("stall_s", [0.1, 0.3])
def test_inspection_stall_drops_no_frame(frame_time_s, stall_s):
    for stalled_number in range(100, 112):  # every phase of a measurement window
        get_duration_s = create_jitter(frame_time_s)
        durations_s = [get_duration_s(n) + stall_s * (n == stalled_number) for n in range(300)]
        run = simulate_stream([n / 54 for n in range(300)], durations_s.__getitem__)
        assert run.dropped_numbers == []


@pytest.mark.parametrize("burst_period_s", [0, 0.004, 0.01])
def test_burst_drops_no_frame(burst_period_s):
    arrivals_s = [n / 54 for n in range(300)] + [2 + n * burst_period_s for n in range(16)]
    assert simulate_stream(sorted(arrivals_s), create_jitter(0.016)).dropped_numbers == []


def test_stall_after_overload_has_ended_drops_no_frame():
    def get_duration_s(number):
        return 0.03 if number < 200 else 0.115 if number == 260 else 0.015

    run = simulate_stream([n / 54 for n in range(400)], get_duration_s)
    assert 190 < max(run.dropped_numbers) < 210


def test_overload_ends_when_the_queue_is_idle():
    queue = FrameQueue()
    for number in range(60):
        queue.put(Frame(PIXELS, "", number, number / 100))
        queue.record_inspection(0.03)
    assert queue.is_overloaded
    while queue.get(0):
        pass
    assert not queue.is_overloaded


def simulate_triggers(period_s, get_duration_s, buffered, waits_for_ready, part_count=150):
    """A PLC with a scan time of 1 ms. Returns the run and the number of missed triggers."""
    bench, queue, run = Bench(buffered), FrameQueue(), Run()
    handshake = bench.machine
    status, due_s, frame, finish_s, duration_s = handshake.output(), 0, None, 0, 0
    while len(run.latencies_s) < part_count:
        bench.health = replace(WELL, is_overloaded=queue.is_overloaded)
        is_due = bench.now_s >= due_s and not bench.plc.trigger
        trigger = is_due and (status.trigger_ready or not waits_for_ready)
        due_s += trigger * period_s
        status = bench.write(trigger=trigger, result_ack=status.result_valid)
        while handshake.requests:
            if isinstance(request := handshake.requests.popleft(), Trigger):
                handshake.acquired(request, bench.now_s)
                queue.put(Frame(PIXELS, "", request.id, bench.now_s, request))
        if frame and bench.now_s >= finish_s:
            assert handshake.judged(frame.trigger, PASS, bench.now_s)
            queue.record_inspection(duration_s)
            run.frame_numbers.append(frame.number)
            run.latencies_s.append(bench.now_s - frame.arrived_s)
            frame = None
        if frame is None and not queue.wait_for_room(0, max_item_count=1):
            frame = queue.get(0)
            assert isinstance(frame, Frame)
            duration_s = get_duration_s(frame.number)
            finish_s = bench.now_s + duration_s - 0.0005
    run.end_s = bench.now_s
    assert run.frame_numbers == list(range(1, part_count + 1))
    return run, handshake.missed_triggers


@pytest.mark.parametrize("waits_for_ready", [True, False])
@pytest.mark.parametrize("load_factor", [1.1, 1.5, 4])
def test_buffered_triggers_get_backpressure_under_overload(load_factor, waits_for_ready):
    run, missed_count = simulate_triggers(
        0.025 / load_factor, create_jitter(0.025), True, waits_for_ready
    )
    assert len(run.latencies_s) * 0.025 / run.end_s > 0.97
    assert median(run.latencies_s) < 2.2 * 0.025
    assert (missed_count == 0) == waits_for_ready


def test_unbuffered_triggers_never_queue():
    run, missed_count = simulate_triggers(0.025 / 1.5, lambda _: 0.025, False, True, 50)
    assert (max(run.latencies_s), missed_count) == (pytest.approx(0.025), 0)


def test_stall_makes_a_buffered_plc_miss_no_trigger():
    _, missed_count = simulate_triggers(1 / 54, lambda n: 0.1 if n == 40 else 0.017, True, False)
    assert missed_count == 0


def test_station_inspects_the_newest_frame_under_overload(clean, monkeypatch):
    """Two frames arrive during each inspection, with timestamps 1 us apart."""
    find, started, release = Model.find, threading.Semaphore(0), threading.Semaphore(0)
    monkeypatch.setattr("station.overload._WINDOW_BUSY_S", 0)
    monkeypatch.setattr("station.overload._WINDOW_INSPECTION_COUNT", 2)
    monkeypatch.setattr(
        Model, "find", lambda *args: started.release() or (release.acquire() and find(*args))
    )
    with running_rig(frame_limit=25) as rig:
        first_s = Frame(clean, "").arrived_s
        frames = (Frame(clean + n, "cam", n, first_s + n / 10**6) for n in range(25))
        rig.camera.script.put(next(frames))
        for _ in range(12):
            assert started.acquire(timeout=30)
            for item in (next(frames), next(frames), None):
                rig.camera.script.put(item)
            wait_until(lambda: rig.camera.script.empty() or rig.station._cell.acquisition.ended)
            release.release()
        release.release(25)
        rig.wait_for(State.FINISHED)
        rows = [stored.row for stored in rig.stored()]
    assert [row["frame"] for row in rows] == list(range(25))
    assert [row["frame"] for row in rows if row["reason"] != NO_TIME][-4:] == [18, 20, 22, 24]
