"""Seeded property tests of the mapping from device timestamps to host time."""

import numpy as np
import pytest

from station.cameras.genicam.device_clock import DeviceClock

SEEDS = range(10)
POLL_INTERVAL_S, FRAME_COUNT = 0.001, 600


def simulate_arrivals(rng):
    """Return rows of arrival, last empty poll and fetch time, with stalls from frame 100 on."""
    period_s = rng.uniform(0.005, 0.04)
    arrivals_s = 1000 + period_s * np.arange(FRAME_COUNT)
    now_s = empty_s = arrivals_s[0] - POLL_INTERVAL_S
    rows = []
    for index, arrival_s in enumerate(arrivals_s):
        while now_s < arrival_s:
            empty_s, now_s = now_s, now_s + POLL_INTERVAL_S * rng.uniform(1, 1.5)
        if index >= 100 and rng.random() < 0.02:
            now_s += rng.uniform(0.05, 0.5)
        now_s += 0.0002
        rows.append((arrival_s, empty_s, now_s))
    return np.array(rows)


def simulate_timestamps(rng, arrivals_s):
    """A valid clock: any offset, up to 500 ppm of drift and 1 ms of transfer jitter."""
    exposures_s = arrivals_s - rng.uniform(0, 0.001, len(arrivals_s))
    return rng.uniform(0, 2e9) + exposures_s * (1 + rng.uniform(-5e-4, 5e-4))


def estimate_errors(rows, timestamps_s):
    """Return each stamp minus the true arrival, and its reported uncertainty."""
    clock = DeviceClock()
    stamps_s, uncertainties_s = np.transpose(
        [
            clock.estimate_arrival(device_s, empty_s, fetched_s)
            for device_s, (_, empty_s, fetched_s) in zip(timestamps_s, rows, strict=True)
        ]
    )
    assert (np.diff(stamps_s) >= 0).all()
    return stamps_s - rows[:, 0], uncertainties_s


@pytest.mark.parametrize("seed", SEEDS)
def test_a_valid_clock_dates_buffered_frames_to_milliseconds_and_never_late(seed):
    rows = simulate_arrivals(rng := np.random.default_rng(seed))
    errors_s, uncertainties_s = estimate_errors(rows, simulate_timestamps(rng, rows[:, 0]))
    assert (rows[:, 2] - rows[:, 0]).max() > 0.05
    assert -0.008 < errors_s.min() <= errors_s.max() <= 0
    assert uncertainties_s.max() < 0.015


FAULTS = {
    "absent": lambda rng, times_s: [None] * len(times_s),
    "constant": lambda rng, times_s: 0 * times_s,
    "random": lambda rng, times_s: rng.uniform(0, 10, len(times_s)),
    "fast": lambda rng, times_s: times_s * rng.choice([1.1, 8, 1000]),
    "slow": lambda rng, times_s: times_s / rng.choice([1.1, 8, 1000]),
    "coarse": lambda rng, times_s: np.floor(times_s * 10) / 10,
    "wrap": lambda rng, times_s: times_s % rng.choice([1, 2**32 / 1e9]),
    "reset": lambda rng, times_s: step_clock(rng, times_s, -times_s[0]),
    "step forward": lambda rng, times_s: step_clock(rng, times_s, 37),
}


def step_clock(rng, times_s, step_s):
    return times_s + step_s * (np.arange(len(times_s)) >= rng.integers(100, 400))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_clock_never_dates_a_frame_late_or_understates_the_uncertainty(fault):
    for seed in SEEDS:
        rows = simulate_arrivals(rng := np.random.default_rng(seed))
        timestamps_s = FAULTS[fault](rng, simulate_timestamps(rng, rows[:, 0]))
        errors_s, uncertainties_s = estimate_errors(rows, timestamps_s)
        assert errors_s.max() <= 0, seed
        assert (errors_s + uncertainties_s).min() > -0.004, seed


def poll_promptly(clock, times_s, offset_s):
    return [clock.estimate_arrival(t + offset_s, t - 0.001, t)[0] for t in times_s]


@pytest.mark.parametrize("delay_s", [0.03, 10])
def test_frames_delayed_before_the_driver_keep_their_age(delay_s):
    clock, times_s = DeviceClock(), np.arange(100) * 0.02
    poll_promptly(clock, times_s[:50], offset_s=5)
    for index, time_s in enumerate(times_s[50:64]):
        fetched_s = max(times_s[50] + delay_s + index * 0.002, time_s)
        stamp_s, _ = clock.estimate_arrival(time_s + 5, fetched_s - 0.001, fetched_s)
        assert time_s - 0.005 < stamp_s <= time_s


def test_a_wrap_during_a_pause_is_corrected_within_half_a_second():
    clock, times_s = DeviceClock(), np.arange(50) * 0.02
    poll_promptly(clock, times_s, offset_s=0)
    stamps_s = poll_promptly(clock, times_s + 6, offset_s=-4.3)
    assert (stamps_s <= times_s + 6).all()
    assert stamps_s[25:] == pytest.approx(times_s[25:] + 6, abs=0.002)
