"""`station train`: from a data set to a model folder that is ready to deploy."""

import logging
import os
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import cv2

from calibration.light.taught import TaughtLight, cell_greys
from calibration.pixels import Image, mirror_out, with_channels
from calibration.settings_file import save_settings
from engines.datasets.dataset import Labelled
from engines.datasets.loading import load_examples
from engines.model_folder import MANIFEST, Accuracy, Manifest, TrainingRecord
from engines.training.plan import Plan
from engines.training.spool import Spool
from station.inspection.inspector import load_inspector
from station.teaching.box_threshold import write_box_recipe
from station.teaching.budget import finishing_s, learning_s
from station.teaching.choosing import choose
from station.teaching.evaluation import Evaluation, evaluate
from station.teaching.job import TrainingJob
from station.teaching.ladle_lesson import ladle_classes, steel_is_darker, write_ladle_recipe
from station.teaching.material import Material, gather
from station.teaching.operating_range import derive_operating_range
from station.teaching.report import REPORT, write_report
from station.teaching.thresholds import write_recipe
from station.teaching.work_folder import WorkFolder

GOOD_ONLY_CLASSES = ("background", "anomaly")
_SHORTEST_FIT_S = 2.0
_log = logging.getLogger(__name__)


def train_model(job: TrainingJob, on_progress: Callable[[float], None]) -> Evaluation | None:
    """The deployed model's accuracy on held-out images; None in `torchrun`'s other processes."""
    started_s, rank = time.monotonic(), int(os.environ.get("RANK", 0))
    job.check()
    work = WorkFolder(job.out)
    material = gather(job)
    job = replace(job, ladle=job.is_for_ladle(material.dataset.classes))
    job.check()  # again, now that the data has settled that
    choice = choose(job, material.survey, material.training, material.dataset.boxes_only)
    plan, settings = choice.plan, choice.plan.preprocessing
    classes = GOOD_ONLY_CLASSES if job.good_only else material.dataset.classes
    classes = ladle_classes(classes) if job.ladle else classes
    darker = bool(job.ladle) and steel_is_darker(material.some_as_seen(material.training, settings))
    _log.info("Network: %s", plan)
    from engines.training import devices, export, trainer  # slow to import

    if rank == 0:
        work.begin(material.fingerprint(job.seed, job.pretrained, plan))
    # Joining waits for the first process, so the others find the work folder ready.
    with devices.process_group(), closing(Spool(work.path)) as examples:
        good_greys, defective_greys = list[Image](), list[Image]()
        for seen in material.as_seen([*material.training, *material.generated], settings):
            greys = cell_greys(with_channels(seen.image, 1))
            (defective_greys if seen.mask.any() else good_greys).append(greys)
            examples.append(Labelled(~seen.image, seen.mask) if darker else seen)
        groups = [*(material.survey.groups[i] for i in material.training), *material.generated]
        good = [i for i in material.validation if not material.survey.examples[i].defects]
        good_ones = [e.image for e in material.some_as_seen(good * job.good_only, settings)]
        lesson = trainer.Lesson(
            plan, classes, examples, groups, good_ones, job.seed + rank, work.path, choice.weights
        )
        budget_s = job.budget_minutes * 60
        other_s = time.monotonic() - started_s + finishing_s(plan, material, budget_s)
        seconds = learning_s(budget_s, other_s, given=job.minutes is not None)
        trained = trainer.train(lesson, max(seconds, _SHORTEST_FIT_S), on_progress)
    if rank:
        return None
    _log.info("Exporting, and checking the deployed model")
    checks = (
        _to_check_export_on(example, plan)
        for example in material.some_as_seen(material.validation, settings)
    )
    held_out = (~image if darker else image for image in checks)
    exported = export.export(trained.network, plan, trained.crops, held_out, work.result)
    record = TrainingRecord(
        data=material.dataset.name,
        credit=job.credit,
        pretrained=choice.weights_credit,
        images=len(examples),
        steps=trained.steps,
        minutes=job.budget_minutes,
        seed=job.seed,
        steel_extras=job.steel_extras,
        rendered_only=job.rendered or None,
        generated_images=len(material.generated) or None,
        width=plan.design.width_for(plan.network) or None,
        without=plan.design.without or None,
        parameters=exported.parameters,
    )
    light = None if job.ladle else TaughtLight.of(good_greys, defective_greys)
    manifest = plan.manifest(classes, exported.precision)
    manifest = manifest.model_copy(update={"training": record, "taught_light": light})
    save_settings(work.result / MANIFEST, manifest)
    if job.ladle:
        notes = write_ladle_recipe(work.result, darker)
    else:
        notes = _set_threshold(job, plan, material, work.result)
        _log.info("Deriving the operating range")
        operating_range = derive_operating_range(work.result, material, job.steel_extras)
        manifest = manifest.model_copy(update={"operating_range": operating_range})
        save_settings(work.result / MANIFEST, manifest)
    evaluation = _validate(job, material, manifest, work.result, notes)
    work.finish()
    return evaluation


def _to_check_export_on(example: Labelled, plan: Plan) -> Image:
    """The image; or for a tiled network, the tile at its defects."""
    if not plan.tile_px:
        return example.image
    left, top = (max(n - plan.tile_px // 4, 0) for n in cv2.boundingRect(example.mask)[:2])
    return mirror_out(example.image[top:, left:], plan.tile_px, plan.tile_px)


def _set_threshold(job: TrainingJob, plan: Plan, material: Material, folder: Path) -> list[str]:
    """Write the recipe, and return the report's notes on it."""
    held_out = load_examples(material.part(material.validation))
    if plan.boxes and not material.validates_good and job.false_reject_percent is None:
        how_set = write_box_recipe(folder, held_out)
    else:
        how_set = write_recipe(folder, held_out, job.false_reject_percent, job.seed)
    _log.info("%s", how_set)
    return [
        "These images were held out from training, but the threshold was set on them, so the "
        "false rejects are optimistic. Confirm them on new images with station evaluate.",
        how_set,
    ]


def _validate(
    job: TrainingJob, material: Material, manifest: Manifest, folder: Path, notes: Sequence[str]
) -> Evaluation:
    """Measure and report the model as it will be deployed."""
    held_out = material.part(material.validation)
    with load_inspector(folder) as inspector:
        evaluation = evaluate(inspector, load_examples(held_out), held_out.classes)
        iou = {name: value for name, value in evaluation.iou.items() if value is not None}
        accuracy = Accuracy(
            images=len(held_out.examples),
            miou=evaluation.miou if evaluation.defective_images else None,
            iou=iou if evaluation.defective_images else {},
            caught=evaluation.caught,
            false_rejects=evaluation.false_rejects,
            map50=evaluation.map50,
            map70=evaluation.map70,
        )
        warnings = [text for text in (accuracy.warning, _untaught(job, material)) if text]
        for warning in warnings:
            _log.warning("WARNING: %s", warning)
        write_report(folder / REPORT, inspector, held_out, evaluation, notes, warnings)
    save_settings(folder / MANIFEST, manifest.model_copy(update={"validation": accuracy}))
    return evaluation


def _untaught(job: TrainingJob, material: Material) -> str | None:
    examples = (material.survey.examples[index] for index in material.training)
    taught = {0, *(defect.class_index for example in examples for defect in example.defects)}
    names = [name for index, name in enumerate(material.dataset.classes) if index not in taught]
    if job.good_only or not names:
        return None
    return f"No training image shows {', '.join(names)}, so the model cannot find that."
