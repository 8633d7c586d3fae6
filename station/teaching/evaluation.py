"""Accuracy on labelled images, through the deployed backend and the recipe."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image
from engines.boxes import Boxes
from engines.datasets.boxes import boxes_of
from engines.datasets.class_names import folded
from engines.datasets.dataset import Dataset, Labelled
from station.inspection.inspector import Inspector
from station.inspection.result import Verdict
from station.teaching.average_precision import average_precisions
from station.teaching.ladle_lesson import ladle_classes

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Outcome:
    defective: bool
    verdict: Verdict
    peak_log_odds: float | None
    """None if not inspected."""


@dataclass(frozen=True)
class Evaluation:
    """A share of nothing is None."""

    miou: float
    iou: dict[str, float | None]
    caught: float | None
    false_rejects: float | None
    not_inspected: int
    auroc: float | None
    """The chance that a defective image scores above a good one, whatever the threshold."""
    defective_images: int
    good_images: int
    backend: str
    precision: str
    outcomes: tuple[Outcome, ...]
    judges: bool = True
    """False for a ladle model, whose defective images are those with an open eye."""
    map50: float | None = None
    map70: float | None = None
    ap50: dict[str, float] | None = None
    """These three are a detector's. Each class that is labelled has an average precision."""

    def as_json(self) -> dict[str, Any]:
        figures = asdict(replace(self, outcomes=()))
        del figures["outcomes"], figures["judges"]
        if self.ap50 is None:
            del figures["map50"], figures["map70"], figures["ap50"]
        return figures


def part_to_evaluate(dataset: Dataset) -> Dataset:
    """Of a data set with splits of its own, the one furthest from training; and of one that has
    real images, those alone.
    """
    if not (real := tuple(example for example in dataset.examples if not example.generated)):
        _log.warning("Every image is generated, so these figures say nothing about real parts")
    elif left_out := len(dataset.examples) - len(real):
        _log.info("Leaving out %d generated images", left_out)
        dataset = replace(dataset, examples=real)
    for side in ("test", "val"):
        examples = tuple(example for example in dataset.examples if example.split == side)
        if 0 < len(examples) < len(dataset.examples):
            _log.info("Evaluating the data set's own %s split: %d images", side, len(examples))
            return replace(dataset, examples=examples)
    return dataset


def evaluate(
    inspector: Inspector, examples: Iterable[Labelled], labelled_as: tuple[str, ...]
) -> Evaluation:
    """`labelled_as` names the examples' class indices, which are matched to the model's by name."""
    classes, backend = inspector.model.classes, inspector.model.backend
    confusion = np.zeros((len(classes), len(classes)), np.int64)
    outcomes, box_pairs = [], list[tuple[Boxes, Boxes]]()
    for example in examples:
        result = inspector.inspect(example.image)
        found = np.zeros_like(example.mask) if (mask := result.mask()) is None else mask
        marked = (example.mask | found) > 0  # few, so the rest are counted at one go
        truth = _in_model_classes(example.mask[marked], labelled_as, inspector)
        pairs = truth.astype(np.intp) * len(classes) + found[marked]
        confusion += np.bincount(pairs, minlength=confusion.size).reshape(confusion.shape)
        confusion[0, 0] += found.size - len(pairs)
        peak = result.findings.peak_log_odds if result.findings else None
        outcomes.append(Outcome(bool(truth.any()), result.verdict, peak))
        if inspector.model.finds_boxes:
            labels = boxes_of(example)
            known = _in_model_classes(labels.classes.astype(np.uint8), labelled_as, inspector)
            boxes = inspector.model.every_box(example.image) if result.findings else Boxes.of()
            box_pairs.append((Boxes.of(labels.corners, known), boxes))
    shared = np.diag(confusion)
    unions = confusion.sum(axis=0) + confusion.sum(axis=1) - shared
    bad, good = [o for o in outcomes if o.defective], [o for o in outcomes if not o.defective]
    evaluation = Evaluation(
        miou=round(float(np.mean(shared[unions > 0] / unions[unions > 0])), 4),
        iou=dict(zip(classes, map(_share, shared.tolist(), unions.tolist()), strict=True)),
        caught=_share(sum(o.verdict is Verdict.FAIL for o in bad), len(bad)),
        false_rejects=_share(sum(o.verdict is not Verdict.PASS for o in good), len(good)),
        not_inspected=sum(o.verdict is Verdict.NOT_INSPECTED for o in outcomes),
        auroc=auroc(peaks_of(bad), peaks_of(good)),
        defective_images=len(bad),
        good_images=len(good),
        backend=backend.name,
        precision=backend.precision,
        outcomes=tuple(outcomes),
    )
    if inspector.model.finds_boxes:
        ap50, ap70 = (average_precisions(box_pairs, min_iou) for min_iou in (0.5, 0.7))
        map50, map70 = (_share(sum(ap.values()), len(ap)) for ap in (ap50, ap70))
        by_name = {classes[index]: round(value, 4) for index, value in ap50.items()}
        return replace(evaluation, map50=map50, map70=map70, ap50=by_name)
    if not inspector.product.ladle:
        return evaluation
    # A ladle is measured, not judged; and where the model cannot see is no part of its mask.
    iou = {name: evaluation.iou[name] for name in classes[:2]}
    return replace(evaluation, iou=iou, caught=None, false_rejects=None, auroc=None, judges=False)


def peaks_of(outcomes: Iterable[Outcome]) -> list[float]:
    return sorted(o.peak_log_odds for o in outcomes if o.peak_log_odds is not None)


def auroc(defective: Sequence[float], good: Sequence[float]) -> float | None:
    below = np.searchsorted(np.sort(good), defective, "left").sum()
    not_above = np.searchsorted(np.sort(good), defective, "right").sum()
    return _share(int(below + not_above), 2 * len(defective) * len(good))


def _in_model_classes(labels: Image, labelled_as: tuple[str, ...], inspector: Inspector) -> Image:
    classes = inspector.model.classes
    if inspector.product.ladle:
        ladle_classes(labelled_as)  # refuses labels that mean something else
        return np.equal(labels, 1).view(np.uint8)
    if inspector.product.model.manifest.task == "anomaly" or len(classes) == len(labelled_as) == 2:
        return np.sign(labels)
    known = {folded(name): index for index, name in enumerate(classes)}
    for name in (labelled_as[index] for index in np.flatnonzero(np.bincount(labels)).tolist()):
        if folded(name) not in known:
            raise UserError(
                f"the data set has the class '{name}', but the model knows only "
                f"{', '.join(classes[1:])}; name them alike, for masks in classes.txt"
            )
    return np.array([known.get(folded(name), 0) for name in labelled_as], np.uint8)[labels]


def _share(part: float, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
