"""Reported positions against image motion: faults cost the grade, and difficult webs do not."""

import cv2
import numpy as np
import pytest

from tests.strip.line import SCALE
from tests.strip.motion import QUARTER_TURNS, create_fixed_pattern, create_grain, map_line

HEIGHT_PX, VIEW_PX, FAULT_INDEX = 128, 320, 40
INDICES = np.arange(120)
UNTIL_FAULT = np.minimum(INDICES, FAULT_INDEX)
GRAIN = create_grain((HEIGHT_PX, 7919))
GAIN = create_fixed_pattern((HEIGHT_PX, VIEW_PX))
ROWS, COLUMNS = np.indices(GRAIN.shape)
WEBS = {
    "grain": GRAIN,
    "featureless": np.full_like(GRAIN, 128),
    "weave": (128 + 40 * np.sin(ROWS * np.pi / 6) * np.sin(COLUMNS * np.pi / 8))[:, :7904],
    "fine weave": (128 + 40 * np.sin(ROWS * 1.3) * np.sin(COLUMNS * 2 * np.pi / 4.1))[:, :7872],
    "short print": GRAIN[:, :200],
    "long print": GRAIN[:, :420],
    "grain, then featureless": np.where(COLUMNS < 2000, GRAIN, 128),
}


def run_line(web, true_views, reported_views, **options):
    options.setdefault("distort", lambda frame, _: frame * GAIN)
    return map_line(web, VIEW_PX, true_views * VIEW_PX, (reported_views + 0.5) * VIEW_PX, **options)


def assert_accepted(coil):
    """The line ends at speed, so its last view length may be a gap."""
    assert coil.summary.doubt is None
    assert (coil.gaps > coil.summary.length_mm - VIEW_PX * SCALE).all()


def assert_rejected(coil):
    assert coil.summary.grade is None
    assert "check the encoder" in coil.summary.reason


@pytest.mark.parametrize("step", [0.004, 0.02, 0.05, 0.1, 0.5, 0.95, 1.5])
def test_a_stuck_encoder_costs_the_grade(step):
    coil = run_line(GRAIN, step * INDICES, min(step, 0.9) * UNTIL_FAULT)
    assert_rejected(coil)
    assert "position stays at" in coil.summary.reason


def test_an_encoder_that_recovers_leaves_a_gap_only_where_it_was_stuck():
    reported = 0.4 * (UNTIL_FAULT + np.maximum(INDICES - 75, 0))
    coil = run_line(GRAIN, 0.4 * INDICES, reported)
    assert_rejected(coil)
    stuck_mm, view_mm = (0.4 * FAULT_INDEX + 0.5) * VIEW_PX * SCALE, VIEW_PX * SCALE
    start_mm, end_mm = coil.gaps[0]
    assert stuck_mm - 7 * view_mm < start_mm <= stuck_mm < end_mm < stuck_mm + 7 * view_mm


def test_an_encoder_that_is_stuck_at_zero_opens_an_ungraded_coil():
    assert_rejected(map_line(GRAIN, VIEW_PX, 100 * INDICES, 0 * INDICES))


def test_a_tail_that_leaves_the_view_at_position_zero_opens_no_coil():
    assert map_line(GRAIN, VIEW_PX, 8 * UNTIL_FAULT, 0 * INDICES) is None


@pytest.mark.parametrize("has_encoder", [True, False])
@pytest.mark.parametrize("step", [0.02, 0.05, 0.3, 0.9])
def test_length_counted_while_the_web_stands_still_is_not_inspected(has_encoder, step):
    coil = run_line(GRAIN, step * UNTIL_FAULT, step * INDICES, has_encoder=has_encoder)
    assert_rejected(coil)
    start_mm, end_mm = coil.gaps[-1]
    stop_mm = (step * FAULT_INDEX + 1.1) * VIEW_PX * SCALE
    assert stop_mm / 3 < start_mm <= stop_mm
    assert end_mm == coil.summary.length_mm


@pytest.mark.parametrize("has_encoder", [True, False])
@pytest.mark.parametrize(
    ("true_step", "reported_step"), [(0, 0.3), (0.6, 0.3), (0.3, 0.6), (1.3, 0.6), (0.45, 0.9)]
)
def test_a_wrong_speed_costs_the_grade(has_encoder, true_step, reported_step):
    true, reported = true_step * INDICES, reported_step * INDICES
    assert_rejected(run_line(GRAIN, true, reported, has_encoder=has_encoder, jitter_s=0.004))


@pytest.mark.parametrize("moves", QUARTER_TURNS)
def test_each_direction_is_measured(moves):
    assert_accepted(run_line(GRAIN, 0.3 * INDICES, 0.3 * INDICES, moves=moves))
    assert_rejected(run_line(GRAIN, 0.6 * INDICES, 0.3 * INDICES, moves=moves, fps=10))


@pytest.mark.parametrize("web", WEBS)
def test_a_correct_position_is_never_rejected(web):
    rng = np.random.default_rng(0)
    for step in (0.003, 0.05, 0.5, 0.9, 0.97, *rng.uniform(0, 1, 2)):
        travel = step * INDICES[:80]
        coil = run_line(WEBS[web], travel, travel, jitter_s=0.008, has_encoder=step != 0.05)
        assert coil.summary.doubt is None, step


@pytest.mark.parametrize("web", WEBS)
@pytest.mark.parametrize("noise", [2, 15])
def test_a_line_that_stops_vibrates_and_reverses_keeps_its_grade(web, noise):
    travel = np.cumsum(np.interp(np.arange(200), (20, 50, 130, 160), (0.1, 0, 0, -0.02)))
    rng = np.random.default_rng(0)
    vibration, flicker = rng.uniform(-0.008, 0.008, 200), rng.uniform(0.8, 1.2, 200)
    coil = run_line(
        WEBS[web],
        travel + vibration,
        travel,
        noise=noise,
        distort=lambda frame, index: frame * GAIN * flicker[index],
    )
    assert_accepted(coil)


def test_a_position_that_is_wrong_once_is_no_fault():
    assert_accepted(run_line(GRAIN, 0.1 * (INDICES > 20), 0 * INDICES))


def test_a_dirty_window_over_a_web_that_turns_featureless_is_no_stopped_web():
    window = create_grain((HEIGHT_PX, VIEW_PX), seed=1, contrast=4) / 128
    travel = 0.15 * INDICES
    coil = run_line(
        WEBS["grain, then featureless"], travel, travel, distort=lambda frame, _: frame * window
    )
    assert_accepted(coil)


@pytest.mark.parametrize("web", ["grain", "weave"])
@pytest.mark.parametrize("step", [0.2, 0.6])
def test_a_rotated_and_tilted_camera_keeps_the_grade(web, step):
    homography = np.array([[1, 0.03, 0], [-0.03, 1, 5], [0, 4e-4, 1]])

    def distort(frame, _):
        size = (VIEW_PX, HEIGHT_PX)
        return cv2.warpPerspective(frame, homography, size, borderMode=cv2.BORDER_REFLECT)

    travel = step * INDICES
    assert_accepted(run_line(WEBS[web], travel, travel, distort=distort))


@pytest.mark.parametrize("seed", range(6))
def test_shading_and_dust_on_a_featureless_web_are_no_stopped_web(seed):
    gain = create_fixed_pattern((HEIGHT_PX, VIEW_PX), dust_count=20 * seed, seed=seed)
    gain *= create_grain(gain.shape, seed, sigma_px=12, contrast=15) / 128
    travel = 0.4 * INDICES
    assert_accepted(run_line(WEBS["featureless"], travel, travel, distort=lambda f, _: f * gain))
