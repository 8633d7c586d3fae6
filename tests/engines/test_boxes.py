import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from torchvision.ops import batched_nms

from calibration.preprocessing import Preprocessing
from engines.backends.backend import BackendError
from engines.box_findings import box_findings
from engines.boxes import MAX_BOXES, Boxes, suppressed
from engines.datasets.boxes import boxes_of
from engines.datasets.dataset import Labelled
from engines.datasets.orientation import turned, turned_boxes
from engines.training.box_sampler import BoxSampler
from engines.training.unpacking import as_network_sees
from station.teaching.average_precision import average_precisions

CLASSES = ("background", "dent", "stain")


def random_boxes(rng, count):
    """On a coarse grid, so that overlaps tie and fall on the thresholds."""
    starts = 5 * rng.integers(0, 6, (count, 2))
    corners = np.hstack([starts, starts + 5 * rng.integers(2, 9, (count, 2))])
    return Boxes.of(corners, rng.integers(1, 4, count), rng.normal(size=count))


@given(st.integers(0, 10_000), st.sampled_from([0.31, 0.47, 0.71]))
def test_suppression_equals_torchvisions(seed, max_iou):
    boxes = random_boxes(np.random.default_rng(seed), 60)
    kept = batched_nms(
        *map(torch.from_numpy, (boxes.corners, boxes.log_odds, boxes.classes)), max_iou
    )
    assert np.array_equal(suppressed(boxes, max_iou, 60).corners, boxes.corners[kept])


@pytest.mark.parametrize("seed", range(8))
def test_average_precision_equals_pycocotools(seed):
    rng, pairs = np.random.default_rng(seed), []
    for count in (0, 1, 400, *rng.integers(0, 20, 12)):
        labels = random_boxes(rng, rng.integers(6))
        found = Boxes.joined(random_boxes(rng, count), labels.moved(shift=rng.integers(4)))
        pairs.append((labels, Boxes.of(found.corners, found.classes, found.log_odds.round(1))))

    def as_coco(side):
        rows = [
            {"image_id": image, "category_id": int(index), "score": float(score), "iscrowd": 0}
            | {"bbox": [x, y, right - x, bottom - y], "area": 1}
            for image, boxes in enumerate(pair[side] for pair in pairs)
            for (x, y, right, bottom), index, score in zip(
                boxes.corners.tolist(), boxes.classes, boxes.log_odds, strict=True
            )
        ]
        coco = COCO()
        coco.dataset = {
            "images": [{"id": image} for image in range(len(pairs))],
            "categories": [{"id": index} for index in (1, 2, 3)],
            "annotations": [row | {"id": number} for number, row in enumerate(rows, 1)],
        }
        coco.createIndex()
        return coco

    judge = COCOeval(as_coco(0), as_coco(1), "bbox")
    judge.params.iouThrs = np.array([0.5, 0.7])
    judge.evaluate()
    judge.accumulate()
    for min_iou, theirs in zip((0.5, 0.7), judge.eval["precision"][..., 0, -1], strict=True):
        ours = list(average_precisions(pairs, min_iou).values())
        assert 0 < max(ours) < 1
        np.testing.assert_allclose(ours, theirs.mean(axis=0), atol=1e-9)


def test_a_box_is_measured_only_where_it_is_watched():
    boxes = Boxes.of([(10, 20, 50, 30), (70, 0, 90, 9), (0, 0, 100, 60)], [1, 1, 2], [3, 2, 0.1])
    watched = np.zeros((60, 100), np.uint8)
    watched[:, :30] = 255
    findings = box_findings(boxes, 3, watched.shape, CLASSES, watched)
    dent, stain = findings.defects
    assert (dent.class_name, dent.box, dent.area_px) == ("dent", (10, 20, 20, 10), 200)
    assert (dent.length_px, dent.width_px, round(stain.score, 2)) == (20, 10, 0.52)
    assert np.bincount(findings.mask().ravel()).tolist() == [0, 580, 5420]


def test_a_chain_of_boxes_is_one_defect_with_the_surest_ones_score():
    chain = [(10, 20, 50, 30), (40, 20, 90, 30), (60, 22, 70, 28), (90, 20, 130, 30)]
    boxes = Boxes.of([*chain, (10, 50, 20, 60)], [1] * 5, [0.1, 0.2, 3, 0.1, 1])
    found = box_findings(boxes, 3, (60, 131), CLASSES, None).defects
    measures = sorted((d.length_px, d.width_px, d.area_px, round(d.score, 2)) for d in found)
    assert measures == [(10, 10, 100, 0.73), (120, 10, 1200, 0.95)]


def test_more_boxes_than_are_kept_are_an_error_and_not_a_low_count():
    boxes = Boxes.of([(0, 0, 5, 5)] * MAX_BOXES, [1] * MAX_BOXES)
    with pytest.raises(BackendError, match="too many"):
        box_findings(boxes, 1, (9, 9), CLASSES, None)


def one_bright_box():
    mask = np.zeros((140, 300), np.uint8)
    mask[20:60, 200:270] = 2
    return Labelled(mask * 100, mask)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_boxes_turn_with_their_photo(orientation):
    example = one_bright_box()
    upright = turned(example.mask, orientation)
    boxes = turned_boxes(boxes_of(example), orientation, upright.shape)
    assert boxes.corners.tolist() == boxes_of(Labelled(upright, upright)).corners.tolist()


def test_sampled_boxes_stay_on_their_defects():
    example, settings = one_bright_box(), Preprocessing(shrink=2)
    example = as_network_sees(Labelled(example.image, example.mask, boxes_of(example)), settings)
    sampler, seen = BoxSampler([example], settings, np.random.default_rng(0)), 0
    for crop in (sampler.draw(64) for _ in range(60)):
        for left, top, right, bottom in crop.boxes.corners.round().astype(int):
            inside, seen = crop.image[top:bottom, left:right], seen + 1
            assert (inside > crop.image.max() / 4).mean() > 0.85
    assert seen > 40
