"""Frame stamps after a stall, on both real producers: TLSimu has timestamps and viky has none."""

import time

import pytest
from genicam import gentl

from station.cameras.camera import Frame
from station.cameras.genicam.stream import Stream
from station.triggers import Trigger, TriggerMatcher
from tests.cameras.test_genicam_camera import SMALL, bench, raising, wait_until  # noqa: F401

BUFFER_COUNT = 12


def fill_buffers(bench):  # noqa: F811
    """Stop polling until every buffer is filled. Return the time by which they were."""
    data_stream = bench.acquirer.data_streams[0]
    wait_until(lambda: data_stream.num_awaiting_delivery == BUFFER_COUNT)
    return time.perf_counter()


@pytest.mark.parametrize("producer", ["viky", "tlsimu"])
def test_buffered_frames_are_stamped_before_a_later_trigger(bench, producer):  # noqa: F811
    getattr(bench, f"open_{producer}")(buffers=BUFFER_COUNT)
    deadline_s = time.perf_counter() + 0.4
    wait_until(lambda: bench.next(Frame).arrived_s > deadline_s)
    trigger_s = fill_buffers(bench)
    time.sleep(0.05)
    frames = [bench.next(Frame) for _ in range(BUFFER_COUNT)]
    assert max(frame.arrived_s for frame in frames) < trigger_s
    assert all(frame.exposed_s < frame.arrived_s for frame in frames)
    wait_until(lambda: bench.next(Frame).exposed_s > trigger_s)


@pytest.mark.parametrize("unit", ["nanoseconds", "ticks"])
def test_device_timestamps_reach_the_clock_in_seconds(bench, monkeypatch, unit):  # noqa: F811
    timestamps_s = []
    monkeypatch.setattr(
        "station.cameras.genicam.device_clock.DeviceClock.estimate_arrival",
        lambda _, device_s, earliest_s, latest_s: timestamps_s.append(device_s) or (0.0, 0.0),
    )
    if unit == "ticks":
        unavailable = property(raising(gentl.NotAvailableException()))
        monkeypatch.setattr(gentl.Buffer, "timestamp_ns", unavailable)
        monkeypatch.setattr(gentl.Buffer, "timestamp", 250_000_000)
        monkeypatch.setattr(gentl.Device, "timestamp_frequency", property(lambda _: 125_000_000))
    else:
        monkeypatch.setattr(gentl.Buffer, "timestamp_ns", 2_000_000_000)
    bench.open_tlsimu()
    bench.next(Frame)
    assert timestamps_s == [2.0]


def test_a_fetch_that_times_out_unchecked_does_not_prove_an_empty_queue(bench, monkeypatch):  # noqa: F811
    bench.open_viky(buffers=BUFFER_COUNT)
    trigger_s = fill_buffers(bench)
    fetch, results = Stream._fetch, [None]
    monkeypatch.setattr(Stream, "_fetch", lambda self: results.pop() if results else fetch(self))
    assert bench.next(Frame).arrived_s < trigger_s


def test_a_software_triggered_frame_is_stamped_after_its_request(bench):  # noqa: F811
    bench.open_tlsimu(trigger="software", nodes=SMALL)
    bench.next(Frame)
    time.sleep(0.05)
    requested_s = time.perf_counter()
    assert requested_s <= bench.next(Frame).arrived_s <= time.perf_counter()


def test_free_run_skips_every_frame_that_may_have_been_exposed_before_the_trigger():
    matcher = TriggerMatcher(wired=False)
    matcher.announce(Trigger(1, 1, 0, 0, accepted_s=10.0, deadline_s=11.0, settings_checksum=0))
    arrivals_s = [9.9, 10.001, 10.02, 10.04, 10.06]
    matches = [matcher.match(arrived_s, arrived_s - 0.055) for arrived_s in arrivals_s]
    assert [match is not None for match in matches] == [False] * 4 + [True]
