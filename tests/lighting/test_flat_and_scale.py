import cv2
import numpy as np
import pytest
from cv2 import aruco

from calibration.errors import UserError
from calibration.flat_field import FlatCorrection, make_flat_field, measure_dark
from calibration.light.readings import measure_light
from calibration.scale import fit_scale
from calibration.targets import draw_target, find_target
from engines.defect import Defect
from station.lighting.correction import in_mm
from tests.lighting.scenes import HEIGHT, WIDTH, checkerboard, photographed, through_lens, vignetted


@pytest.mark.parametrize("tint", [1, np.array([1, 0.8, 0.6])])
def test_a_flat_field_evens_fresh_frames_at_another_level(tint):
    card = vignetted(200) if np.isscalar(tint) else vignetted(200)[..., None] * tint
    dark_grey = measure_dark(photographed(card * 0, 4, dark=14))
    flat = make_flat_field(photographed(card, dark=14), dark_grey)
    correction = FlatCorrection(flat.gain.unpacked(), dark_grey, HEIGHT, WIDTH)
    fresh = correction.apply(photographed(card / 2, 1, noise=0.3, dark=14, seed=9)[0])
    assert measure_light([fresh]).uniformity > 0.99 > 0.8 > flat.uniformity_before
    assert np.abs(fresh / card.mean(axis=(0, 1)) - 0.5).max() < 0.025  # to the very corners


def test_the_cards_grain_is_not_printed_on_parts():
    grain = 1 + np.random.default_rng(1).normal(0, 0.03, (HEIGHT, WIDTH))
    flat = make_flat_field(photographed(vignetted() * grain))
    part = photographed(vignetted(), 1, noise=0)[0]
    assert FlatCorrection(flat.gain.unpacked(), 0, HEIGHT, WIDTH).apply(part).std() < 0.7


def _stained(frames):
    for frame in frames:
        frame[200:230, 300:330] //= 2
    return frames


@pytest.mark.parametrize(
    ("frames", "cause"),
    [
        (lambda: photographed(vignetted(300)), "saturated"),
        (lambda: photographed(vignetted(5)), "black"),
        (lambda: photographed(vignetted(), 15), "too few flat frames: 15"),
        (lambda: photographed(vignetted(), 1) * 16, "copies"),
        (lambda: photographed(vignetted(), 15) + _stained(photographed(vignetted(), 1)), "moves"),
        (lambda: _stained(photographed(vignetted())), "edges or marks"),
        (lambda: photographed(vignetted(200, 0.95)), "nearly black"),
        (lambda: [*photographed(vignetted()), np.zeros((50, 50), np.uint8)], "mixed sizes"),
    ],
)
def test_bad_flats_are_refused_by_their_cause(frames, cause):
    with pytest.raises(UserError, match=cause):
        make_flat_field(frames())


def test_lit_frames_are_no_dark_frames():
    with pytest.raises(UserError, match="not dark"):
        measure_dark(photographed(vignetted(), 4))


def _foreign_charuco(columns, rows, dictionary, legacy):
    board = aruco.CharucoBoard((columns, rows), 1, 0.6, aruco.getPredefinedDictionary(dictionary))
    board.setLegacyPattern(legacy)
    return board.generateImage((columns * 60, rows * 60))


@pytest.mark.parametrize(
    ("board", "seen_px", "turn_deg", "distortion"),
    [
        (checkerboard(14, 9), 71.3, 3, 0.05),
        (checkerboard(10, 7), 33.7, 40, 0),
        (draw_target(27, 17, 60), 83.1, -7, 0.08),  # which the frame cuts off
        (_foreign_charuco(11, 8, aruco.DICT_5X5_100, False), 80.2, 170, -0.03),
        (_foreign_charuco(9, 6, aruco.DICT_6X6_250, True), 101.5, 12, 0),
    ],
    ids=["checkerboard", "small", "ours", "5x5", "legacy"],
)
def test_scale_and_distortion(board, seen_px, turn_deg, distortion):
    frame = through_lens(board, 60, seen_px, turn_deg, distortion)
    corners, squares = find_target(frame)
    scale = fit_scale(corners, squares * 5, 5, *frame.shape)
    assert scale.mm_per_px == pytest.approx(5 / seen_px, rel=0.001)
    assert scale.distortion == pytest.approx(distortion, abs=0.003)


def test_a_defect_in_a_corner_is_measured_without_the_lens():
    frame = through_lens(checkerboard(16, 10), 60, 70, 0, 0.1)
    corners, squares = find_target(frame)
    scale = fit_scale(corners, squares * 5, 5, *frame.shape)
    bar = np.full((600, 960), 255, np.uint8)
    bar[60:84, 60:180] = 0  # 10 x 2 mm
    seen = np.less(through_lens(bar, 60, 70, 0, 0.1), 114).astype(np.uint8)
    outline = cv2.findContours(seen, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0][0][:, 0]
    defect = Defect("bar", outline, cv2.boundingRect(outline), int(seen.sum()), 0, 0, 1)
    (measured,) = in_mm([defect], scale, *frame.shape)
    assert (measured.length_mm, measured.area_mm2) == pytest.approx((10, 20), rel=0.015)
    assert defect.area_px * scale.mm_per_px**2 < 18


@pytest.mark.parametrize("turn_deg", [3, 8, 12, 15])
def test_a_checkerboard_that_the_frame_cuts_off_never_gives_its_diagonals(turn_deg):
    frame = through_lens(checkerboard(24, 18), 60, 40, turn_deg, 0, (640, 400))
    corners, squares = find_target(frame)
    assert fit_scale(corners, squares * 10, 10, 400, 640).mm_per_px == pytest.approx(0.25, 0.002)


def test_a_target_too_small_to_be_sure_is_refused():
    squares = np.indices((3, 3)).reshape(2, -1).T.astype(float)
    seen = 300 + 24 * squares + np.random.default_rng(0).normal(0, 0.3, squares.shape)
    with pytest.raises(UserError, match="Use a larger one"):
        fit_scale(seen, squares * 6, 6, 600, 800)


def test_no_target(clean):
    with pytest.raises(UserError, match="target not found"):
        find_target(clean)
