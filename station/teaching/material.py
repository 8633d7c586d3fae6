"""A data set that has been checked, and divided into what teaches and what validates."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from calibration.errors import UserError
from calibration.preprocessing import Preprocessing
from engines.datasets.dataset import Dataset, Labelled, open_dataset, open_good_images
from engines.datasets.generated import with_generated
from engines.datasets.loading import load_examples
from engines.datasets.split import split
from engines.datasets.survey import Survey, survey
from engines.training.unpacking import as_network_sees
from station.teaching.job import TrainingJob

MIN_GOOD_IMAGES = 8
_VALIDATION_IMAGES, _VALIDATION_SHARES = 60, (0.1, 0.2)
_GOOD_IMAGES, _MOST_GOOD_SHARE = 50, 0.3
_SAMPLE_IMAGES = 45
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Material:
    dataset: Dataset
    survey: Survey
    """Of the real examples alone, which come first."""
    training: list[int]
    validation: list[int]

    @property
    def generated(self) -> range:
        """They are trained on too, but decide nothing."""
        return range(len(self.survey.examples), len(self.dataset.examples))

    @property
    def validates_good(self) -> bool:
        return any(not self.survey.examples[index].defects for index in self.validation)

    def part(self, indices: Sequence[int]) -> Dataset:
        return replace(self.dataset, examples=tuple(self.dataset.examples[i] for i in indices))

    def as_seen(self, indices: Sequence[int], settings: Preprocessing) -> Iterator[Labelled]:
        return (as_network_sees(example, settings) for example in load_examples(self.part(indices)))

    def some_as_seen(self, indices: Sequence[int], settings: Preprocessing) -> Iterator[Labelled]:
        return self.as_seen(indices[:: len(indices) // _SAMPLE_IMAGES + 1], settings)

    def fingerprint(self, *options: object) -> str:
        """Of all that a checkpoint depends on."""
        names = [example.name for example in self.part([*self.training, *self.generated]).examples]
        facts = (options, self.dataset.classes, names, self.survey.examples)
        return hashlib.sha256(repr(facts).encode(errors="backslashreplace")).hexdigest()

    def megapixels(self, indices: Sequence[int]) -> float:
        facts = (self.survey.examples[index] for index in indices)
        return sum(example.height_px * example.width_px for example in facts) / 1e6


def gather(job: TrainingJob) -> Material:
    whole = (open_good_images if job.good_only else open_dataset)(job.dataset)
    whole = with_generated(whole, job.generated) if job.generated else whole
    dataset = replace(whole, examples=tuple(e for e in whole.examples if not e.generated))
    generated = [e for e in whole.examples if e.generated and not job.good_only]
    if not dataset.examples:
        raise UserError(
            f"{job.dataset}: holds only generated images, which are never validated on; "
            f"use: station train REAL_IMAGES --generated {job.dataset}"
        )
    if all(example.split == "test" for example in dataset.examples):
        raise UserError(f"{job.dataset}: holds only test images, which are never trained on")
    _log.info("Checking %d images (%s)", len(dataset.examples), dataset.format)
    facts = survey(dataset)
    _log.info("%s", facts.summary())
    least, most = _VALIDATION_SHARES
    share = min(max(_VALIDATION_IMAGES / len(dataset.examples), least), most)
    good = sum(not example.defects for example in facts.examples)
    # The threshold rests on them, unless they are all that there is to learn from.
    good_share = min(max(_GOOD_IMAGES / max(good, 1), share), _MOST_GOOD_SHARE)
    training, validation = split(
        dataset, facts, share, job.seed, None if job.good_only else good_share
    )
    defective = {index for index in training if facts.examples[index].defects}
    if job.good_only:  # defects are only measured with
        training = [index for index in training if index not in defective]
        validation = sorted([*validation, *defective])
        good = sum(not facts.examples[index].defects for index in training + validation)
        if good < MIN_GOOD_IMAGES:
            raise UserError(
                f"{job.dataset}: --good-only needs at least {MIN_GOOD_IMAGES} defect-free images "
                f"(20 to 200 is best), but found {good}; put them in good/"
            )
    elif job.is_for_ladle(dataset.classes) and not defective:
        raise UserError(f"{job.dataset}: no image to train on has any bare steel labelled")
    elif not defective:
        raise UserError(
            f"{job.dataset}: no image to train on has a defect; see station train --good-only"
        )
    # Parts so alike that they form one group still need something held out.
    has_good = any(not facts.examples[index].defects for index in validation)
    if not validation or (job.good_only and not has_good):
        if len(training) < 2:
            raise UserError(
                f"{job.dataset}: at least 2 images are needed, one of them to check with"
            )
        _log.warning("The images are near-duplicates of each other, so validation will flatter")
        kept = min(defective, default=None)
        spare = [index for index in training if index != kept]
        held = set(spare[:: round(1 / share)])
        training, validation = [i for i in training if i not in held], sorted([*validation, *held])
    _log.info("Training on %d images, validating on %d", len(training), len(validation))
    if generated:
        _log.info("%d generated images join the training", len(generated))
    dataset = replace(dataset, examples=(*dataset.examples, *generated))
    return Material(dataset, facts, training, validation)
