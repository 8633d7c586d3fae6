"""`station synthesize`: from a data set to a new one, of generated defects."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.image_files import write_atomically, write_image
from calibration.pixels import Image, with_channels
from calibration.preprocessing import Preprocessing
from calibration.settings_file import save_settings
from engines.datasets.dataset import GENERATED, Labelled
from engines.datasets.generated import RECORD, GenerationRecord
from engines.datasets.layout import CONTACT_SHEET
from engines.training.spool import Spool
from station.inspection.overlay import class_colour
from station.teaching.budget import learning_s
from station.teaching.job import TrainingJob
from station.teaching.material import gather
from station.teaching.work_folder import WorkFolder

_WIDTH, _S_PER_IMAGE, _SHORTEST_FIT_S, _DEFAULT_MINUTES = 16, 0.35, 2.0, 5
_SHEET_IMAGES, _SHEET_COLUMNS, _GAP_PX, _TITLE_PX, _PAPER = 18, 3, 8, 40, 28
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SynthesisJob:
    dataset: Path
    out: Path
    count: int = 200
    minutes: float | None = None
    seed: int = 0


def synthesize(job: SynthesisJob, on_progress: Callable[[float], None]) -> GenerationRecord:
    """The generator never sees the images that training with the same data would validate on."""
    started_s, as_training = time.monotonic(), TrainingJob(job.dataset, job.out, seed=job.seed)
    as_training.check()
    work = WorkFolder(job.out)
    material = gather(as_training)
    classes, colour = material.dataset.classes, any(e.has_colour for e in material.survey.examples)
    settings = Preprocessing(colour="rgb" if colour else "mono")
    work.begin(material.fingerprint("synthesize", job.seed))
    from engines.training.generating import DefectGenerator  # slow to import

    with closing(Spool(work.path)) as examples:
        for seen in material.as_seen(material.training, settings):
            examples.append(seen)
        generator = DefectGenerator(examples, settings, len(classes) - 1, _WIDTH, job.seed)
        minutes, painting_s = job.minutes or _DEFAULT_MINUTES, job.count * _S_PER_IMAGE
        other_s = time.monotonic() - started_s + painting_s
        seconds = max(learning_s(minutes * 60, other_s, job.minutes is not None), _SHORTEST_FIT_S)
        first = seconds / (seconds + painting_s)
        checkpoint = work.path / "generator.checkpoint"
        steps = generator.train(seconds, checkpoint, lambda done: on_progress(done * first))
        shown, count = list[Labelled](), 0
        for count, made in enumerate(generator.images(job.count), 1):
            for folder, pixels in (("images", made.image), ("masks", made.mask)):
                write_image(work.result / folder / f"{count:05}{GENERATED}.png", pixels)
            shown += [made] * (count <= _SHEET_IMAGES)
            on_progress(first + (1 - first) * count / job.count)
    if not count:
        raise UserError(f"{job.dataset}: no generated defect was visible; check its labels")
    if count < job.count:
        _log.warning("Only %d generated defects were visible enough to keep", count)
    write_atomically(work.result / "classes.txt", "\n".join([*classes, ""]).encode())
    write_image(work.result / CONTACT_SHEET, _contact_sheet(shown, classes))
    record = GenerationRecord(
        data=material.dataset.name,
        images=count,
        steps=steps,
        minutes=minutes,
        seed=job.seed,
        held_out=tuple(e.name for e in material.part(material.validation).examples),
    )
    save_settings(work.result / RECORD, record, "Generated images: train on them, never validate.")
    work.finish()
    return record


def _contact_sheet(examples: Sequence[Labelled], classes: Sequence[str]) -> Image:
    """Each image plain, and beside it with its label's outline."""
    side_px, rows = len(examples[0].mask), -(-len(examples) // _SHEET_COLUMNS)
    across_px, down_px = 2 * side_px + 2 + _GAP_PX, side_px + _GAP_PX
    size = (_TITLE_PX + rows * down_px, _GAP_PX + _SHEET_COLUMNS * across_px, 3)
    sheet = np.full(size, _PAPER, np.uint8)
    title = "GENERATED, not real parts. Each image is shown plain, then with its label."
    cv2.putText(sheet, title, (_GAP_PX, 27), 0, 0.65, (235, 235, 235), 1, cv2.LINE_AA)
    for number, example in enumerate(examples):
        plain = with_channels(example.image, 3)
        marked = plain.copy()
        for index, name in enumerate(classes[1:], 1):
            own = (example.mask == index).view(np.uint8)
            outlines, _ = cv2.findContours(own, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
            cv2.polylines(marked, outlines, True, class_colour(name, classes))
        row, column = divmod(number, _SHEET_COLUMNS)
        place = sheet[_TITLE_PX + row * down_px :, _GAP_PX + column * across_px :][:side_px]
        place[:, :side_px], place[:, side_px + 2 : 2 * side_px + 2] = plain, marked
    return sheet
