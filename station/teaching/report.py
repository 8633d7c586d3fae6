"""The accuracy report: one HTML file that needs nothing else to open."""

import math
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import cv2
import numpy as np

from calibration.pixels import Image, with_channels
from engines.datasets.dataset import Dataset, Example
from station.inspection.inspector import Inspector
from station.inspection.result import Verdict
from station.rate import Rate
from station.reports.axes import HALF_PX, Axis, rising_axis
from station.reports.page import image_address, write_page
from station.teaching.evaluation import Evaluation, Outcome, peaks_of

REPORT = "report.html"
_PICTURES = 6
_PICTURE_PX, _CLOSEST_PX = 320, 160
_LABEL_COLOUR, _FOUND_COLOUR = (90, 240, 120), (255, 110, 235)
_CURVE_POINTS = 400
_CAUGHT_AXIS = rising_axis(100, 260, "%")
_REJECTED_AXIS = Axis(0, 10, HALF_PX, [(n**0.5, f"{n} %") for n in (0, 1, 5, 10, 25, 50, 100)])
"""Square roots of percentages, which spread out the low rates, where the choice is made."""


def write_report(
    path: Path,
    inspector: Inspector,
    dataset: Dataset,
    evaluation: Evaluation,
    notes: Sequence[str] = (),
    warnings: Sequence[str] = (),
) -> None:
    """`evaluation` is that of the data set's examples, in their order."""
    pairs = list(zip(dataset.examples, evaluation.outcomes, strict=True))
    # An image that was not inspected is the worst of either kind.
    bad = sorted((p for p in pairs if p[1].defective), key=lambda p: _peak(p[1], -math.inf))
    good = sorted((p for p in pairs if not p[1].defective), key=lambda p: -_peak(p[1], math.inf))
    bad.sort(key=lambda pair: pair[1].verdict is Verdict.FAIL)
    good.sort(key=lambda pair: pair[1].verdict is Verdict.PASS)
    caught = Rate(sum(o.verdict is Verdict.FAIL for _, o in bad), len(bad))
    false_rejects = Rate(sum(o.verdict is not Verdict.PASS for _, o in good), len(good))
    write_page(
        path,
        "accuracy.html",
        model=inspector.product.model,
        data=dataset.name,
        boxes_only=dataset.boxes_only,
        today=date.today().isoformat(),
        evaluation=evaluation,
        notes=notes,
        warnings=warnings,
        caught=caught,
        false_rejects=false_rejects,
        axes=(_REJECTED_AXIS, _CAUGHT_AXIS),
        point=_point,
        curve=_curve(peaks_of(o for _, o in bad), peaks_of(o for _, o in good)),
        misses=[_picture(inspector, dataset, example) for example, _ in bad[:_PICTURES]],
        false_alarms=[_picture(inspector, dataset, example) for example, _ in good[:_PICTURES]],
    )


def _point(false_rejects: float, caught: float) -> tuple[float, float]:
    x, y = _REJECTED_AXIS.place((100 * false_rejects) ** 0.5), _CAUGHT_AXIS.place(100 * caught)
    return round(x, 1), round(y, 1)


def _peak(outcome: Outcome, if_not_inspected: float) -> float:
    return if_not_inspected if outcome.peak_log_odds is None else outcome.peak_log_odds


def _curve(defective: Sequence[float], good: Sequence[float]) -> list[tuple[float, float]]:
    """False rejects and caught, as the threshold falls through every score. Both come sorted."""
    if not defective or not good:
        return []
    thresholds = np.sort([*defective, *good])[::-1]
    thresholds = thresholds[:: len(thresholds) // _CURVE_POINTS + 1]
    rejected, caught = (1 - np.searchsorted(p, thresholds) / len(p) for p in (good, defective))
    return [(0, 0), *zip(rejected.tolist(), caught.tolist(), strict=True), (1, 1)]


def _picture(inspector: Inspector, dataset: Dataset, example: Example) -> dict[str, object]:
    labelled = dataset.load(example)
    result = inspector.inspect(labelled.image)
    found = np.zeros_like(labelled.mask) if (mask := result.mask()) is None else mask
    window = _square_round(labelled.mask if labelled.mask.any() else found)
    scale = _PICTURE_PX / max(found[window].shape)
    size = [max(round(side * scale), 1) for side in found[window].shape[::-1]]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    plain = cv2.resize(with_channels(labelled.image[window], 3), size, interpolation=method)
    marked = plain.copy()
    for pixels, colour in ((labelled.mask, _LABEL_COLOUR), (found, _FOUND_COLOUR)):
        outlines, _ = cv2.findContours(pixels[window], cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        scaled = [((outline + 0.5) * scale).astype(np.int32) for outline in outlines]
        cv2.polylines(marked, scaled, True, colour, 1, cv2.LINE_AA)
    return {
        "name": example.name,
        "verdict": result.verdict.value,
        "reason": result.reason,
        "score": result.score,
        "address": image_address(np.hstack([plain, marked])),
    }


def _square_round(mask: Image) -> tuple[slice, slice]:
    """A square round what is marked, or the whole image if nothing is."""
    left, top, width, height = cv2.boundingRect(mask)
    side = max(int(1.4 * max(width, height)), _CLOSEST_PX) if width else max(mask.shape)
    y, x = (
        max(min(start + (extent - side) // 2, size - side), 0)
        for start, extent, size in zip((top, left), (height, width), mask.shape, strict=True)
    )
    return slice(y, y + side), slice(x, x + side)
