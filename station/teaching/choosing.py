"""From what was asked and what the data holds to a plan, with the weights that it starts from."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from calibration.errors import UserError
from engines.datasets.survey import Survey
from engines.networks.pretrained import (
    DUAL_PATH_BACKBONE,
    RESNET_BACKBONE,
    WEIGHTS_CREDIT,
    backbone_repository,
    find_weights,
)
from engines.training import plan as plans
from engines.training.methods import DUAL_PATH_RCNN, RESNET, SWIFT
from station.teaching.job import TrainingJob

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Choice:
    plan: plans.Plan
    weights: Path | None = None
    weights_credit: str | None = None


def choose(job: TrainingJob, survey: Survey, training: Sequence[int], boxes_only: bool) -> Choice:
    if job.ladle:
        return Choice(replace(plans.plan_for_ladle(survey, training), design=job.design))
    if job.steel_extras:
        return Choice(plans.plan_for_steel(survey, training))
    if job.good_only:
        plan = plans.plan_for_good_only(survey, training, job.network)
    else:
        boxes = boxes_only and job.design.has("boxes")
        plan = plans.plan_for_defects(survey, training, job.network, boxes)
        plan = plans.as_designed(plan, job.design, boxes_only)
    filters = plan.preprocessing.with_filters(job.design.block_px, job.design.kernel_px)
    plan = replace(plan, preprocessing=filters)
    if plan.network == DUAL_PATH_RCNN:
        return _with_backbone(plan, job.pretrained)
    if plan.network != RESNET:
        return Choice(plan)
    try:
        credit = job.pretrained.name if job.pretrained else WEIGHTS_CREDIT
        return Choice(plan, find_weights(job.pretrained), credit)
    except UserError as error:
        if job.network or job.pretrained:
            raise
        _log.warning("A better model is possible, but %s", error)
        plan = choose(replace(job, network=SWIFT), survey, training, boxes_only).plan
        return Choice(replace(plan, reason="no pretrained weights at hand"))


def _with_backbone(plan: plans.Plan, file: Path | None) -> Choice:
    def chosen(backbone: str) -> Choice:
        repository = backbone_repository(backbone, needed=file is None)
        weights = find_weights(file, repository)
        credit = f"{backbone} from {file.name}" if file else repository
        return Choice(
            replace(plan, design=replace(plan.design, backbone=backbone)), weights, credit
        )

    try:
        return chosen(plan.design.backbone or DUAL_PATH_BACKBONE)
    except UserError as error:
        if plan.design.backbone or file:
            raise
        _log.warning("Using the backbone %s, because %s", RESNET_BACKBONE, error)
        return chosen(RESNET_BACKBONE)
