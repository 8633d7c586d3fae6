"""From a plan and its examples to a trained network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from calibration.pixels import Image, mirror_out
from engines.datasets.dataset import Labelled
from engines.networks.resnet import ResNetSegmenter
from engines.networks.swift import Swift
from engines.networks.with_overview import WithOverview, overview_network
from engines.training.blemish_sampler import BlemishSampler
from engines.training.box_fitting import fit_boxes
from engines.training.box_sampler import BoxSampler
from engines.training.building import build_network, published_loss
from engines.training.crop_sampler import CropSampler
from engines.training.fitting import defect_loss, fit
from engines.training.flip_sampler import FlipSampler
from engines.training.good_only import with_memory_of_good_parts
from engines.training.ladle_sampler import LadleSampler
from engines.training.losses import eye_loss
from engines.training.methods import DUAL_PATH_RCNN, PUBLISHED_SEGMENTERS, SWIFT
from engines.training.overview_sampler import OverviewSampler
from engines.training.plan import Plan
from engines.training.sampler import CROP_PX, Sampler
from engines.training.steel_extras import SteelExtras
from engines.training.steel_sampler import SteelSampler
from engines.training.widening_sampler import WideningSampler

_OVERVIEW_TIME_SHARE = 0.17
_CALIBRATION_CROPS, _WIDE_CALIBRATION_CROPS = 120, 24


@dataclass(frozen=True)
class Lesson:
    plan: Plan
    classes: tuple[str, ...]
    examples: Sequence[Labelled]
    """Already at the plan's scale and colour."""
    groups: Sequence[int]
    held_out_good: Sequence[Image]
    """For scaling a good-only model's scores."""
    seed: int
    checkpoints: Path
    pretrained: Path | None


@dataclass(frozen=True)
class Trained:
    network: nn.Module
    steps: int
    crops: list[Image]
    """In every lighting that it was trained on, for setting the int8 ranges."""


def train(lesson: Lesson, seconds: float, on_progress: Callable[[float], None]) -> Trained:
    rng, settings = np.random.default_rng(lesson.seed), lesson.plan.preprocessing
    torch.manual_seed(lesson.seed)
    if settings.overview:
        return _train_for_steel(lesson, rng, seconds, on_progress)
    plan, checkpoint = lesson.plan, lesson.checkpoints / "detail.checkpoint"
    network = build_network(plan, len(lesson.classes) - 1, lesson.pretrained)
    if plan.ladle:
        ladles = LadleSampler(lesson.examples, settings, rng)
        steps = fit(network, ladles, seconds, checkpoint, on_progress, _ladle_loss)
        return Trained(network, steps, _crops(ladles, ladles.side_px))
    if plan.boxes:
        boxes = BoxSampler(lesson.examples, settings, rng, 16 if plan.network == SWIFT else 8)
        two_stage = plan.network == DUAL_PATH_RCNN
        steps = fit_boxes(network, boxes, seconds, checkpoint, on_progress, two_stage)
        return Trained(network, steps, _crops(boxes, boxes.batch_shapes[-1][1]))
    sampler: Sampler
    if plan.design.has("augmentation"):
        for_defects = WideningSampler if isinstance(network, ResNetSegmenter) else CropSampler
        kind = BlemishSampler if plan.good_only else for_defects
        sampler = kind(lesson.examples, lesson.groups, settings, rng)
    else:
        sampler = FlipSampler(lesson.examples, settings, rng)
    if isinstance(network, ResNetSegmenter):
        network.backbone.requires_grad_(not plan.good_only)
    loss = published_loss(plan) if plan.network in PUBLISHED_SEGMENTERS else defect_loss
    steps = fit(network, sampler, seconds, checkpoint, on_progress, loss)
    if plan.good_only and isinstance(network, ResNetSegmenter):
        network = with_memory_of_good_parts(
            network, lesson.examples, lesson.held_out_good, settings
        )
    if settings.size_px:
        return Trained(network, steps, _whole_images(sampler, settings.size_px))
    return Trained(network, steps, _crops(sampler, plan.tile_px or CROP_PX))


def _train_for_steel(
    lesson: Lesson, rng: np.random.Generator, seconds: float, on_progress: Callable[[float], None]
) -> Trained:
    settings, first = lesson.plan.preprocessing, _OVERVIEW_TIME_SHARE
    extras = SteelExtras(lesson.classes, rng)
    sampler = SteelSampler(lesson.examples, settings, rng, extras)
    detail = Swift(len(lesson.classes) - 1, settings.channels)
    overview = overview_network(settings.channels)
    steps = fit(
        overview,
        OverviewSampler(lesson.examples, settings, rng, extras),
        seconds * first,
        lesson.checkpoints / "overview.checkpoint",
        lambda done: on_progress(done * first),
    )
    steps += fit(
        detail,
        sampler,
        seconds * (1 - first),
        lesson.checkpoints / "detail.checkpoint",
        lambda done: on_progress(first + done * (1 - first)),
    )
    wide = [sampler.draw(4 * CROP_PX).image for _ in range(_WIDE_CALIBRATION_CROPS)]
    return Trained(
        WithOverview(detail, overview, extras.patch_class), steps, _crops(sampler) + wide
    )


def _ladle_loss(_sampler: Sampler, scores: Tensor, labels: Tensor, _judged: Tensor) -> Tensor:
    return eye_loss(scores, labels)


def _whole_images(sampler: Sampler, size_px: tuple[int, int]) -> list[Image]:
    crops = (sampler.draw(CROP_PX).image for _ in range(_WIDE_CALIBRATION_CROPS))
    return [mirror_out(crop, *size_px[::-1]) for crop in crops]


def _crops(sampler: Sampler, side_px: int = CROP_PX) -> list[Image]:
    return [sampler.draw(side_px).image for _ in range(_CALIBRATION_CROPS)]
