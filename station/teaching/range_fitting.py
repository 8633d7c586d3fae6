"""Derives an operating range from images that are known to be usable."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calibration.light.image_faults import SEVERITIES, FaultSimulator
from calibration.light.operating_range import (
    FrameQuality,
    ImageFault,
    OperatingRange,
    WindowClassifier,
    measure_shading,
)
from calibration.light.window_features import WINDOW_PX, compute_features
from calibration.pixels import Image, mirror_out
from station.inspection.image_check import GLANCE_BLOCK_PX, Glance
from station.inspection.range_check import exclude_defects, measure_areas
from station.teaching.perceptron import fit_perceptron, merge_perceptrons

MIN_FAULT_INDEX = 3
"""Milder severities lie within the variation of ordinary parts, so they are never refused."""
_PATCH_PX = 3 * WINDOW_PX
_WINDOW_STARTS_PX = (WINDOW_PX // 2, 3 * WINDOW_PX // 2)
_PIXELS_PER_PATCH, _PATCHES_PER_IMAGE_RANGE, _MAX_PATCH_COUNT = 1200, (40, 250), 24_000
_UNCHANGED, _TOLERATED, _GRADUAL = 0.35, 0.5, 0.86
"""Cumulative fractions of the patches. The rest get a fault that replaces the image."""
_WIDE_VIEW_PX = 700
_FOLD_COUNT = 3
_REFUSED_FRACTIONS = np.array([0.01, 0.004, 0.004])
"""By level, under one fold's classifier. The merged one is steadier, and refuses far fewer."""
_MIN_LOG_ODDS = np.array([-0.8, 1, 2])
"""The lowest limits for a frame, a band and a block: a small region needs more evidence."""
_SAMPLING_MARGIN_LOG_ODDS = 4
_REFUSED_FRACTION_OF_NEAR_MISSES, _MIN_NEAR_MISS_LOG_ODDS = 0.04, -2
_MIN_SHADING_LIMIT, _SHADING_MARGIN = 0.1, 1.3


class RangeSample(NamedTuple):
    image: Image
    """As the model gets it."""
    watched: Image | None
    defects: Image | None
    """Nonzero on its defects; None for a good part."""
    group: int
    """Near-duplicates share one."""


def subsample_evenly[ItemT](items: Sequence[ItemT], max_count: int) -> Sequence[ItemT]:
    return items[:: -(-len(items) // max_count) or 1]


def fit_operating_range(
    samples: Iterable[RangeSample], sample_count: int, severities: Mapping[ImageFault, float]
) -> OperatingRange:
    """Fit a range that admits `samples`, at least 2, and refuses faults from `severities` up.

    The limits come from each sample's score under a classifier that has not seen its group.
    """
    rng = np.random.default_rng(0)
    simulator = FaultSimulator(rng)
    qualities, shadings, groups, features, labels = [], [], [], [], []
    for sample in samples:
        glance = Glance(sample.image, sample.watched)
        qualities.append([*measure_areas(sample.image, glance), *_measure_crop(sample, rng)])
        unmarked = glance
        if sample.defects is not None:
            unmarked = Glance(glance.grey, exclude_defects(sample.watched, sample.defects))
        shadings.append(measure_shading(unmarked.blocks, unmarked.blocks_watched))
        groups.append(sample.group)
        count = int(np.clip(glance.grey.size / _PIXELS_PER_PATCH, *_PATCHES_PER_IMAGE_RANGE))
        count = min(count, _MAX_PATCH_COUNT // sample_count + 1)
        patches = _sample_patches(glance, sample.defects, count, rng)
        labeled = [_degrade_patch(patch, severities, simulator, rng) for patch in patches]
        features.append(compute_features(_cut_windows([patch for patch, _ in labeled])))
        labels.append(np.repeat([label for _, label in labeled], len(_WINDOW_STARTS_PX) ** 2))
    folds = _assign_folds(groups)
    window_folds = np.repeat(folds, list(map(len, labels)))
    inputs, targets = np.concatenate(features), np.concatenate(labels)
    means = inputs.mean(axis=0).astype(np.float16).astype(np.float32)
    inputs -= means
    perceptrons = [
        fit_perceptron(inputs[window_folds != fold], targets[window_folds != fold], rng)
        for fold in range(folds.max() + 1)
    ]
    by_fold = [merge_perceptrons(means, [perceptron]) for perceptron in perceptrons]
    scores = [
        np.max([_compute_level_maxima(quality, by_fold[fold]) for quality in views], axis=0)
        for views, fold in zip(qualities, folds, strict=True)
    ]
    frame, band, block, near_miss = _estimate_limits(np.array(scores)).round(2).tolist()
    measured = [shading for shading in shadings if shading is not None]
    max_shading = max(_SHADING_MARGIN * max(measured), _MIN_SHADING_LIMIT) if measured else None
    return OperatingRange(
        severities=dict(severities),
        max_log_odds=(frame, band, block),
        max_near_miss_log_odds=min(near_miss, frame),
        max_shading=max_shading and round(max_shading, 3),
        classifier=merge_perceptrons(means, perceptrons),
    )


def _measure_crop(sample: RangeSample, rng: np.random.Generator) -> list[FrameQuality]:
    """Measure a region that a recipe might set, if the sample is a wide view without one."""
    image, (height, width) = sample.image, sample.image.shape[:2]
    if sample.watched is not None or height * width <= _WIDE_VIEW_PX**2:
        return []
    points = np.argwhere(sample.defects[::4, ::4]) * 4 if sample.defects is not None else ()
    size = np.array([height, width]) // 3
    center = rng.choice(points) if len(points) else rng.integers((height, width))
    top, left = (center - size // 2).clip(0, (height, width) - size)
    return [FrameQuality(image[top : top + size[0], left : left + size[1]], None)]


def _sample_patches(
    glance: Glance, defects: Image | None, count: int, rng: np.random.Generator
) -> Iterator[Image]:
    """Yield squares centered on watched pixels, mirrored where they leave the image.

    Without a region, half lie near the defects: that is where the part is, in a wide view.
    """
    gray, mask = glance.grey, glance.blocks_watched
    gray = mirror_out(gray, *(max(side_px, _PATCH_PX) for side_px in gray.shape))
    padded = np.pad(gray, _PATCH_PX // 2, mode="symmetric")
    max_center = np.subtract(gray.shape, WINDOW_PX)
    centers = rng.integers(WINDOW_PX, max_center, (count, 2))
    if mask is not None:
        centers = (
            GLANCE_BLOCK_PX * rng.choice(np.argwhere(mask == mask.max()), count)
            + GLANCE_BLOCK_PX // 2
        )
    elif defects is not None and gray.size > _WIDE_VIEW_PX**2 and defects[::2, ::2].any():
        near = 2 * rng.choice(np.argwhere(defects[::2, ::2]), count // 2)
        centers[: len(near)] = near + rng.integers(-_PATCH_PX, _PATCH_PX, near.shape)
    for top, left in centers.clip(WINDOW_PX, max_center):
        yield np.array(padded[top : top + _PATCH_PX, left : left + _PATCH_PX], np.uint8)


def _degrade_patch(
    patch: Image,
    severities: Mapping[ImageFault, float],
    simulator: FaultSimulator,
    rng: np.random.Generator,
) -> tuple[Image, int]:
    """Return `patch` unchanged or with a random fault, and its class."""
    draw, faults = rng.random(), list(ImageFault)
    if draw < _UNCHANGED:
        return patch, 0
    if draw >= _GRADUAL:
        index = min(len(SEVERITIES) + int(rng.integers(4)), len(faults) - 1)
        # The edge of what replaces it may cross the windows, so up to a quarter of each remains.
        top, left, bottom, right = rng.integers(_WINDOW_STARTS_PX[0] + WINDOW_PX // 4, size=4)
        inside = slice(top, _PATCH_PX - bottom), slice(left, _PATCH_PX - right)
        patch[inside] = simulator.replace_image(patch, faults[index])[inside]
        return patch, 1 + index
    index = int(rng.integers(len(SEVERITIES)))
    steps = SEVERITIES[fault := faults[index]]
    onset = int(np.searchsorted(steps, severities.get(fault, steps[MIN_FAULT_INDEX])))
    # Recall may drop anywhere after the step before the onset, so that step is a fault too.
    if draw < _TOLERATED:
        return simulator.degrade_image(patch, fault, steps[rng.integers(max(onset - 2, 1))]), 0
    start = max(onset - 1, MIN_FAULT_INDEX)
    position = start + (len(steps) - 1 - start) * rng.random() ** 1.5
    severity = float(np.interp(position, range(len(steps)), steps))
    return simulator.degrade_image(patch, fault, severity), 1 + index


def _cut_windows(patches: Sequence[Image]) -> Image:
    spans = [slice(start, start + WINDOW_PX) for start in _WINDOW_STARTS_PX]
    return np.array([patch[y, x] for patch in patches for y in spans for x in spans])


def _assign_folds(groups: Sequence[int]) -> NDArray[np.intp]:
    """Keep each group in one fold, unless there are too few groups for that."""
    distinct, indices = np.unique(groups, return_inverse=True)
    return (indices if len(distinct) >= 3 * _FOLD_COUNT else np.arange(len(groups))) % _FOLD_COUNT


def _compute_level_maxima(quality: FrameQuality, classifier: WindowClassifier) -> list[float]:
    logits = classifier.compute_logits(quality.features)
    log_odds, levels = quality.compute_log_odds(logits), quality.regions.levels
    return [float(log_odds[levels == level].max(initial=log_odds[0])) for level in range(3)]


def _estimate_limits(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the limit of each level's column in `scores`, then the frame's for a near miss.

    A level's limit is its upper quantile, extrapolated along an exponential tail.
    """
    ordered, count = np.sort(scores, axis=0), len(scores)
    tail_count = min(max(count // 20, 4), count - 1)
    start = ordered[-tail_count - 1]
    scale = np.median(ordered[-tail_count:] - start, axis=0) / np.log(2)
    quantiles = start + scale * np.log(tail_count / count / _REFUSED_FRACTIONS)
    margin = _SAMPLING_MARGIN_LOG_ODDS / np.sqrt(count)
    limits = np.minimum(quantiles, ordered[-1] + margin).clip(_MIN_LOG_ODDS + margin)
    near_miss = np.quantile(ordered[:, 0], 1 - _REFUSED_FRACTION_OF_NEAR_MISSES)
    return np.append(limits, max(near_miss, _MIN_NEAR_MISS_LOG_ODDS + margin))
