import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.backends.backend import BackendError, merged_scores
from engines.defect import Piece, measure_defects
from engines.findings import find_defects

CLASSES = ("background", "patch", "scratch")


def background(rows=40, columns=60):
    return np.full((2, rows, columns), -5, np.float32)


def measured(pixels):
    peaks = np.ones(pixels.shape, np.float32)
    return measure_defects([Piece("a", (0, 0), pixels)], peaks, *map(np.arange, pixels.shape))


@given(st.integers(0, 10_000), st.floats(0.05, 0.95))
def test_areas_and_boxes_equal_those_of_connected_components(seed, density):
    pixels = (np.random.default_rng(seed).random((24, 32)) < density).astype(np.uint8)
    defects = measured(pixels)
    stats = cv2.connectedComponentsWithStats(pixels, connectivity=8)[2][1:]
    assert sorted([*d.box, d.area_px] for d in defects) == sorted(stats.tolist())


@given(st.integers(0, 10_000), st.integers(16, 130), st.integers(16, 130))
def test_the_mask_equals_enlarging_every_score(seed, height, width):
    rng = np.random.default_rng(seed)
    scores = background(-(-height // 4), -(-width // 4))
    scores[1] = cv2.GaussianBlur(rng.normal(-3, 12, scores.shape[1:]), (0, 0), 1.5)
    findings = find_defects(scores, (height, width), CLASSES)
    expected = cv2.resize(scores[1], None, fx=4, fy=4)[:height, :width] > 0
    assert np.array_equal(findings.mask(), expected * 2)
    assert sum(defect.area_px for defect in findings.defects) == expected.sum()


def test_the_strips_of_a_full_frame_leave_no_seam():
    scores = background(300, 480)
    scores[1] = cv2.GaussianBlur(np.random.default_rng(0).normal(-1, 12, (300, 480)), (0, 0), 1.5)
    expected = cv2.resize(scores[1], None, fx=4, fy=4) > 0
    assert np.array_equal(find_defects(scores, (1200, 1920), CLASSES).mask(), expected * 2)


@given(st.integers(0, 10_000))
def test_scattered_defects_are_measured_where_they_lie(seed):
    rng, scores = np.random.default_rng(seed), background(75, 100)
    for y, x in rng.integers((75, 100), size=(4, 2)):
        scores[1, y : y + rng.integers(1, 6), x : x + rng.integers(1, 6)] = 4
    watched = cv2.circle(np.zeros((298, 399), np.uint8), (200, 150), 170, 255, -1)
    findings = find_defects(scores, watched.shape, CLASSES, watched)
    expected = (cv2.resize(scores[1], None, fx=4, fy=4)[:298, :399] > 0).view(np.uint8)
    assert np.array_equal(findings.mask(), expected * 2)
    stats = cv2.connectedComponentsWithStats(expected & watched, connectivity=8)[2][1:]
    assert sorted([*d.box, d.area_px] for d in findings.defects) == sorted(stats.tolist())
    assert all(cv2.boundingRect(d.outline) == d.box for d in findings.defects)


@given(st.integers(0, 10_000))
def test_touching_classes_share_no_pixel(seed):
    noise = np.random.default_rng(seed).normal(-1, 30, (30, 30, 2)).astype(np.float32)
    scores = np.ascontiguousarray(cv2.GaussianBlur(noise, (0, 0), 2).transpose(2, 0, 1))
    findings = find_defects(scores, (120, 120), CLASSES)
    for index in (1, 2):
        area_px = sum(d.area_px for d in findings.defects if d.class_name == CLASSES[index])
        assert area_px == (findings.mask() == index).sum()
    assert all(defect.score > 0.5 for defect in findings.defects)


def test_length_and_width_follow_a_slanted_scratch():
    pixels = np.zeros((200, 200), np.uint8)
    cv2.fillPoly(pixels, [np.rint(cv2.boxPoints(((100, 100), (149, 9), 30))).astype(np.int32)], 1)
    [defect] = measured(pixels)
    assert (defect.length_px, defect.width_px) == pytest.approx((150, 10), abs=1.5)


def test_each_defect_has_its_own_score():
    scores = background()
    scores[0, 5:10, 5:10], scores[0, 5:10, 40:45] = 1, 6
    defects = sorted(find_defects(scores, (160, 240), CLASSES).defects, key=lambda d: d.box)
    assert [defect.score for defect in defects] == pytest.approx([0.731, 0.9975], abs=1e-3)


def test_a_scratch_across_a_patch_stays_a_scratch_but_a_doubtful_rim_does_not():
    scores = background()
    scores[0, 10:30, 10:30], scores[1, 10, 10:30] = 6, 6.5
    assert {d.class_name for d in find_defects(scores, (160, 240), CLASSES).defects} == {"patch"}
    scores[1, 20, 5:55] = 12
    names = [d.class_name for d in find_defects(scores, (160, 240), CLASSES).defects]
    assert names.count("scratch") == 1


@pytest.mark.parametrize("poison", [np.nan, np.inf, -np.inf])
def test_a_score_that_is_not_a_number_is_an_error(poison):
    scores = background()
    scores[1, 3, 3] = poison
    with pytest.raises(BackendError):
        find_defects(scores, (160, 240), CLASSES)


def test_the_overview_only_adds_and_its_nan_gets_through():
    overview = background(10, 15)
    assert np.array_equal(merged_scores([background(), overview], 160, 240), background())
    overview[0, 2:6, 2:6] = 9
    assert merged_scores([background(), overview], 160, 240)[:, 15, 15].tolist() == [9, -5]
    overview[1, 0, 0] = np.nan
    assert np.isnan(merged_scores([background(), overview], 160, 240)).any()
