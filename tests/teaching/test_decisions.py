"""The choices that training makes, and the figures that it reports."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Labelled
from engines.datasets.survey import DefectFacts, ExampleFacts, Survey
from engines.model_folder import Accuracy
from engines.training.crop_sampler import CropSampler
from engines.training.flip_sampler import FlipSampler
from engines.training.plan import plan_for_defects
from engines.training.spool import Spool
from engines.training.unpacking import as_network_sees
from station.rate import Rate
from station.teaching.budget import learning_s
from station.teaching.evaluation import auroc, evaluate
from station.teaching.thresholds import default_false_reject_percent, threshold_log_odds

peaks = st.lists(st.floats(-10, 11), min_size=1, max_size=150)


@given(peaks, peaks, st.sampled_from([0.01, 0.03, 0.1]))
def test_the_threshold_keeps_to_the_stated_false_rejects(good, defective, share):
    assert np.mean(np.array(good) >= threshold_log_odds(good, defective, share)) <= share


def test_a_few_good_images_get_a_margin_for_those_unseen():
    rng = np.random.default_rng(0)
    thresholds = [threshold_log_odds(list(rng.normal(4, 1, 6)), [], 0.03) for _ in range(300)]
    assert np.mean(rng.normal(4, 1, (100, 1)) >= thresholds) < 0.08  # their maximum gives 0.14


def test_the_default_allows_more_false_rejects_only_where_that_catches_more():
    good = list(np.linspace(0, 10, 100))
    assert default_false_reject_percent(good, [11.0] * 10) == 3
    assert default_false_reject_percent(good, [9.4] * 3 + [11.0] * 7) == 8


def test_the_threshold_moves_into_a_gap_but_not_onto_the_defects():
    assert threshold_log_odds([-3.0] * 50, [4.0] * 50, 0.03) == 2


@given(peaks, peaks)
def test_auroc_is_the_share_of_pairs_in_order(defective, good):
    pairs = np.sign(np.subtract.outer(defective, good))
    assert auroc(defective, good) == pytest.approx((pairs.mean() + 1) / 2, abs=1e-4)


@pytest.mark.parametrize(
    ("count", "total", "bounds"),
    [(0, 20, (0, 0.1611)), (15, 16, (0.7167, 0.9889)), (81, 263, (0.2553, 0.3662))],
)
def test_confidence_bounds(count, total, bounds):
    assert Rate(count, total).bounds == pytest.approx(bounds, abs=1e-4)


@pytest.mark.parametrize(
    ("size", "thickness_px", "distinct", "network", "shrink"),
    [
        ((200, 200), 30, 100, "swift", 1),
        ((460, 1130), 12, 10, "resnet", 2),
        ((1200, 1920), 3, 10, "swift", 1),
        ((1200, 1920), 40, 10, "resnet", 4),
    ],
)
def test_the_data_chooses_network_and_scale(size, thickness_px, distinct, network, shrink):
    example = ExampleFacts(*size, False, (1, 1), (DefectFacts(1, 99, thickness_px),))
    survey = Survey(("background", "a"), (example,) * 100, tuple(np.arange(100) % distinct), 0)
    plan = plan_for_defects(survey, range(100), None)
    assert (plan.network, plan.preprocessing.shrink) == (network, shrink)


def test_a_slow_start_cannot_take_all_of_the_default_time_and_a_given_time_holds(caplog):
    assert learning_s(600, 40, given=False) == learning_s(600, 40, given=True) == 560
    assert (learning_s(600, 900, given=False), caplog.text) == (300, "")
    assert learning_s(600, 580, given=True) == 20
    assert "only 20 s to learn" in caplog.text


def test_a_model_that_catches_little_says_so():
    assert "only 10%" in Accuracy(images=9, iou={}, caught=0.1).warning
    assert Accuracy(images=9, iou={}, caught=0.9).warning is None


def marked(label, level=100):
    mask = np.zeros((200, 300), np.uint8)
    mask[90:110, 140:160] = label
    return Labelled(np.full_like(mask, level) + 50 * np.sign(mask), mask)


def test_a_rare_class_is_drawn_more_than_its_share_and_labels_stay_on_their_defects():
    examples = [marked(1)] * 50 + [marked(2)]
    sampler = CropSampler(examples, range(51), Preprocessing(), np.random.default_rng(0))
    crops = [crop for crop in (sampler.draw(128) for _ in range(400)) if crop.mask.sum() > 100]
    assert np.mean([crop.mask.max() == 2 for crop in crops]) > 0.06
    contrasts = [crop.image[crop.mask > 0].mean() / np.median(crop.image) for crop in crops]
    assert np.median(contrasts) > 1.35


def test_without_augmentation_crops_are_only_flipped():
    image = np.random.default_rng(0).integers(0, 256, (64, 64), np.uint8)
    sampler = FlipSampler(
        [Labelled(image, image // 200)], Preprocessing(), np.random.default_rng(0)
    )
    crops = [sampler.draw(64) for _ in range(40)]
    flips = {image[::down, ::across].tobytes() for down in (1, -1) for across in (1, -1)}
    assert {crop.image.tobytes() for crop in crops} == flips
    assert all(np.array_equal(crop.mask, crop.image // 200) for crop in crops)


def test_places_that_false_alarm_are_drawn_again():
    examples = [marked(1)] + [marked(0)] * 19 + [marked(0, level=0)]
    sampler = CropSampler(examples, range(21), Preprocessing(), np.random.default_rng(0))
    shares = []
    for _ in range(60):
        planes = sampler.batch()[0]
        hard = planes[:, 2::3].mean(axis=(1, 2, 3)) < 5
        sampler.remember((4.0 * hard).tolist())
        shares.append(hard.mean())
    assert np.mean(shares[-20:]) > 0.25  # by chance alone: 0.02


@given(
    st.sampled_from([1, 2, 4]),
    st.integers(9, 40),
    st.integers(9, 40),
    st.sampled_from(["mono", "rgb"]),
)
def test_examples_come_back_from_the_spool_as_they_went_in(
    tmp_path_factory, shrink, height, width, colour
):
    pixels = np.random.default_rng(0).integers(0, 256, (height, width), np.uint8)
    example = as_network_sees(
        Labelled(pixels, pixels % 3), Preprocessing(colour=colour, shrink=shrink)
    )
    spool = Spool(tmp_path_factory.getbasetemp())
    for _ in range(2):
        spool.append(example)
    assert len(list(spool)) == 2
    assert example.mask.shape == (-(-height // shrink), -(-width // shrink))
    assert np.array_equal(spool[1].image, example.image)
    assert np.array_equal(spool[1].mask, example.mask)
    spool.close()


def test_evaluation_matches_classes_by_name_and_counts_the_uninspected(steel, clean, scratched):
    found = np.sign(steel.inspect(scratched).mask())
    examples = [Labelled(scratched, found), Labelled.clean(clean), Labelled.clean(clean * 0)]
    result = evaluate(steel, examples, ("background", "Scratch"))
    assert result.iou == {"background": 1, "inclusion": None, "patch": None, "scratch": 1}
    assert (result.miou, result.caught, result.false_rejects, result.not_inspected) == (
        1,
        1,
        0.5,
        1,
    )
