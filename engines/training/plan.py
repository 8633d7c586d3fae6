"""The choices that the data makes for the engineer: network, input scale and colour."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np

from calibration.preprocessing import SHRINK_FACTORS, Preprocessing
from engines.backends.backend import SIZE_MULTIPLE_PX
from engines.datasets.survey import ExampleFacts, Survey
from engines.model_folder import CpuPrecision, Manifest, Task
from engines.training.methods import DUAL_PATH_RCNN, METHODS, RESNET, SEPARABLE_UNET, SWIFT, Design

TILE_PX = 224
_RAW = {"block_compensation": False, "median_kernel_px": 1}
_LADLE_SIZE_PX = (224, 224)
_THINNEST_PX = 4
"""A defect this thick still fills a cell of the scores."""
_THIN_PERCENTILE = 10
_SHORTEST_SIDE_PX = 192
_ENOUGH_DISTINCT_DEFECTS = 100
_RESNET_MAX_PIXELS = 600_000
"""About what it can do at camera rate on two cores."""


@dataclass(frozen=True)
class Plan:
    network: str
    preprocessing: Preprocessing
    reason: str
    good_only: bool = False
    ladle: bool = False
    design: Design = field(default_factory=Design)
    boxes: bool = False
    """Whether it finds boxes, and not outlines."""
    tile_px: int | None = None

    @property
    def deployed(self) -> Preprocessing:
        """`preprocessing` is for training, which sees crops and never tiles."""
        tile = {"size_px": (self.tile_px, self.tile_px)} if self.tile_px else {}
        return self.preprocessing.model_copy(update=tile)

    def manifest(self, classes: tuple[str, ...], cpu_precision: CpuPrecision) -> Manifest:
        task: Task = "ladle" if self.ladle else "anomaly" if self.good_only else "segmentation"
        return Manifest(
            task="detection" if self.boxes else task,
            network=self.network,
            classes=classes,
            preprocessing=self.deployed,
            tiled=bool(self.tile_px) or None,
            two_stage=self.network == DUAL_PATH_RCNN or None,
            cpu_precision=cpu_precision,
        )

    def __str__(self) -> str:
        shrink = self.preprocessing.shrink
        scale = "full resolution" if shrink == 1 else f"1/{shrink} resolution"
        if size_px := self.preprocessing.size_px:
            scale = f"resized to {size_px[0]} x {size_px[1]}"
        scale += f" in tiles of {self.tile_px} px" if self.tile_px else ""
        network = f"{self.network} for boxes" if self.boxes else self.network
        return f"{network}, {self.preprocessing.colour}, {scale}: {self.reason}"


def plan_for_defects(
    survey: Survey, training: Sequence[int], network: str | None, boxes: bool = False
) -> Plan:
    """`network` is the user's choice, if any."""
    examples = [survey.examples[index] for index in training]
    thicknesses: defaultdict[int, list[float]] = defaultdict(list)
    groups: defaultdict[int, set[int]] = defaultdict(set)
    for index, example in zip(training, examples, strict=True):
        # The thickest of each class in the image: the others are often crumbs of its outline.
        by_thickness = sorted(example.defects, key=lambda defect: defect.thickness_px)
        for label, defect in {defect.class_index: defect for defect in by_thickness}.items():
            thicknesses[label].append(defect.thickness_px)
            groups[label].add(survey.groups[index])
    thin_px = min(np.percentile(values, _THIN_PERCENTILE) for values in thicknesses.values())
    shrink = max(n for n in _shrinks_that_fit(examples) if n == 1 or thin_px / n >= _THINNEST_PX)
    rarest = min(map(len, groups.values()))
    if network:
        reason = "the network that was asked for"
    elif rarest >= _ENOUGH_DISTINCT_DEFECTS:
        network, reason = SWIFT, f"every class has {rarest} or more distinct examples"
    elif boxes:
        network = SWIFT
        reason = f"the quickest for boxes (--network {RESNET} may need fewer examples)"
    elif _typical_pixels(examples) / shrink**2 > _RESNET_MAX_PIXELS:
        network = SWIFT
        reason = f"the images are large (--network {RESNET} is slower, but needs fewer examples)"
    else:
        network = RESNET
        reason = f"a class has only {rarest} distinct examples, so it starts from ImageNet features"
    return Plan(network, _preprocessing(examples, shrink), reason)


def as_designed(plan: Plan, design: Design, boxes_only: bool) -> Plan:
    """A plan for defects, with what the user chose and what its network needs."""
    method, two_stage = METHODS[plan.network], plan.network == DUAL_PATH_RCNN
    settings = plan.preprocessing
    if two_stage or not design.has("preprocessing"):  # ImageNet's features are of raw images
        settings = settings.model_copy(update=_RAW)
    if design.resize_px:
        settings = settings.model_copy(update={"size_px": design.resize_px, "shrink": 1})
    return replace(
        plan,
        preprocessing=settings,
        design=design,
        boxes=two_stage or (boxes_only and "boxes" in method.parts and design.has("boxes")),
        tile_px=TILE_PX if method.tiled and not design.resize_px else None,
    )


def plan_for_steel(survey: Survey, training: Sequence[int]) -> Plan:
    preprocessing = _preprocessing([survey.examples[index] for index in training], shrink=1)
    with_overview = preprocessing.model_copy(update={"overview": True})
    return Plan(SWIFT, with_overview, "with an overview for large stains")


def plan_for_ladle(survey: Survey, training: Sequence[int]) -> Plan:
    preprocessing = _preprocessing([survey.examples[index] for index in training], shrink=1)
    # Compensation would flatten the eye, and a median at this size would round its outline.
    plain = {"size_px": _LADLE_SIZE_PX, **_RAW}
    preprocessing = preprocessing.model_copy(update=plain)
    return Plan(SEPARABLE_UNET, preprocessing, "for bare steel in a ladle", ladle=True)


def plan_for_good_only(survey: Survey, training: Sequence[int], network: str | None) -> Plan:
    examples = [survey.examples[index] for index in training]
    preprocessing = _preprocessing(examples, shrink=1)
    if network != SWIFT:
        typical_px = np.median([(e.width_px, e.height_px) for e in examples], axis=0)
        scale = min(np.sqrt(_RESNET_MAX_PIXELS / typical_px.prod()), 1)
        multiples = np.rint(typical_px * scale / SIZE_MULTIPLE_PX).clip(2, 256).astype(int)
        size_px = tuple((multiples * SIZE_MULTIPLE_PX).tolist())
        preprocessing = preprocessing.model_copy(update={"size_px": size_px})
    return Plan(network or RESNET, preprocessing, "learning from good parts alone", True)


def _shrinks_that_fit(examples: Sequence[ExampleFacts]) -> list[int]:
    side_px = median(min(example.height_px, example.width_px) for example in examples)
    return [n for n in SHRINK_FACTORS if n == 1 or side_px / n >= _SHORTEST_SIDE_PX]


def _typical_pixels(examples: Sequence[ExampleFacts]) -> float:
    return median(example.height_px * example.width_px for example in examples)


def _preprocessing(examples: Sequence[ExampleFacts], shrink: int) -> Preprocessing:
    colour = any(example.has_colour for example in examples)
    return Preprocessing(colour="rgb" if colour else "mono", shrink=shrink)
