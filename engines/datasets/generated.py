"""Generated images. Their names mark them, so that they stay marked wherever they are copied."""

from dataclasses import replace
from pathlib import Path

from calibration.errors import UserError
from calibration.settings_file import FormatOne, Settings, load_settings
from engines.datasets.class_names import folded
from engines.datasets.dataset import Dataset, open_dataset

RECORD = "generated.yaml"


class GenerationRecord(Settings):
    format: FormatOne = 1
    data: str
    images: int
    steps: int
    minutes: float
    seed: int
    held_out: tuple[str, ...]
    """The real images that the generator never saw, and so the only fair ones to validate on."""


def with_generated(real: Dataset, folder: Path) -> Dataset:
    """Both as one data set, which validates on the real images that the generator did not see."""
    made = open_dataset(folder)
    if not all(example.generated for example in made.examples):
        raise UserError(f"--generated {folder}: give a folder that `station synthesize` wrote")
    if strangers := set(map(folded, made.classes)) - set(map(folded, real.classes)):
        raise UserError(
            f"--generated {folder}: has the class '{min(strangers)}', which {real.folder} lacks"
        )
    unseen = set(load_settings(folder / RECORD, GenerationRecord).held_out)
    if unseen.isdisjoint(example.name for example in real.examples):
        raise UserError(
            f"--generated {folder}: {real.folder} has none of the images that the generator held "
            "out, so nothing is fair to validate on. Undo any renaming, or synthesize again"
        )
    examples = tuple(
        e if e.split == "test" else replace(e, split="val" if e.name in unseen else "train")
        for e in real.examples
    )
    known = {example.image_path.resolve() for example in examples}  # if it lies inside the other
    added = (e for e in made.examples if e.image_path.resolve() not in known)
    return replace(real, examples=(*examples, *added))
