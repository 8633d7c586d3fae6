"""A data set: a folder of images and labels, in whichever format it turns out to hold."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from calibration.errors import UserError
from calibration.image_files import read_image
from calibration.pixels import Image
from engines.boxes import Boxes
from engines.datasets.class_names import BACKGROUND, DEFECT, MAX_CLASSES, folded, merge_classes
from engines.datasets.json_labels import read_json_labels
from engines.datasets.label_files import Problems, warn_about
from engines.datasets.labelme import read_embedded_image
from engines.datasets.layout import Layout, Split
from engines.datasets.masks import read_masks
from engines.datasets.orientation import size_hides_turn
from engines.datasets.reading import Label, Reading
from engines.datasets.shapes import Drawing
from engines.datasets.split_lists import read_split_lists
from engines.datasets.voc import read_voc
from engines.datasets.yolo import read_yolo

GOOD_IMAGES = "good images"
GENERATED = ".generated"
"""In the name of every image that `station synthesize` makes."""


@dataclass(frozen=True, slots=True)
class Labelled:
    image: Image
    mask: Image
    """A class index per pixel, 0 for background."""
    boxes: Boxes | None = None
    """If it was labelled with boxes or polygons, which may touch in the mask: one for each."""

    @classmethod
    def clean(cls, image: Image) -> "Labelled":
        return cls(image, np.zeros(image.shape[:2], np.uint8))


@dataclass(frozen=True, slots=True)
class Example:
    image_path: Path
    """The label file itself, where the image is embedded in it."""
    label: Label | None
    name: str
    """The image's path inside the data set."""
    split: Split | None = None
    """The data set's own choice, if it makes one."""

    @property
    def generated(self) -> bool:
        return GENERATED in self.image_path.stem.casefold()

    @property
    def is_good(self) -> bool:
        """In good/, or labelled as having no defect."""
        return self.label is None or all(folded(name) == BACKGROUND for name in self.label.names)


@dataclass(frozen=True)
class Dataset:
    folder: Path
    classes: tuple[str, ...]
    """The background first."""
    examples: tuple[Example, ...]
    format: str
    boxes_only: bool = False
    unlabelled: tuple[Path, ...] = ()
    """Images with no label. They are not among the examples."""

    @property
    def name(self) -> str:
        """Enough of its path to recognise it, and no more: manifests and reports get shared."""
        return "/".join(self.folder.resolve().parts[-2:])

    def load(self, example: Example) -> Labelled:
        """Decode one example, upright. Any thread may call it. Raises UserError."""
        path, label = example.image_path, example.label
        image = read_embedded_image(path) if label and label.path == path else read_image(path)
        if label is None:
            return Labelled.clean(image)
        size = (len(image), image.shape[1])
        mask = label.rasterise(path, size, self._index_of)
        boxes = label.boxes(path, size, self._index_of) if isinstance(label, Drawing) else None
        return Labelled(image, mask, boxes)

    @cached_property
    def _index_of(self) -> dict[str, int]:
        return {folded(name): index for index, name in enumerate(self.classes)}


def open_dataset(folder: Path) -> Dataset:
    """Pair images with labels, keeping no pixels. Raises UserError, listing every fault."""
    return _open(folder, plain_is_good=False)


def open_good_images(folder: Path) -> Dataset:
    """As `open_dataset`, but a folder with no labels at all is taken as good images."""
    return _open(folder, plain_is_good=True)


def _open(folder: Path, plain_is_good: bool) -> Dataset:
    problems = Problems()
    layout = Layout(folder, problems)
    reading = _read_labels(layout, problems)
    splits = read_split_lists(layout, problems) | reading.splits
    good = {path for path in layout.images if layout.is_good(path)}
    # Beside a good/ folder, the other images are there because they are not known to be good.
    if plain_is_good and reading.format == GOOD_IMAGES and not good:
        good = set(layout.images)
    bare = good - reading.labels.keys()
    examples = [
        Example(
            path,
            reading.labels.get(path),
            path.relative_to(folder).as_posix(),
            splits.get(path) or layout.split(path),
        )
        for path in (*reading.labels, *(p for p in layout.images if p in bare))
    ]
    problems += [
        f"{example.image_path}: is in good/, but {example.label.path} marks a defect on it"
        for example in examples
        if example.label and example.image_path in good and not example.is_good
    ]
    drawings = [label for label in reading.labels.values() if isinstance(label, Drawing)]
    dataset = Dataset(
        folder,
        _classes(layout, reading),
        tuple(examples),
        reading.format,
        boxes_only={shape.kind for drawing in drawings for shape in drawing.shapes} == {"box"},
        unlabelled=tuple(p for p in layout.images if p not in reading.labels and p not in good),
    )
    if problems:
        # No survey will follow, so the faults that only decoding shows are gathered here.
        for example in examples:
            with problems.of(example.image_path):
                dataset.load(example)
        problems.raise_any()
    if not examples:
        raise UserError(
            f"{folder}: no labelled images. A data set has images/ and masks/, or LabelMe, COCO, "
            "YOLO or Pascal VOC files; images with no defect go in good/"
        )
    warn_about(dataset.unlabelled, "Left out, having no label (good images go in good/)")
    if reading.format in ("COCO", "Pascal VOC"):
        _warn_of_hidden_turns(reading)
    return dataset


def _read_labels(layout: Layout, problems: Problems) -> Reading:
    """The format that labels the most images; of equals, the one with the finest outlines."""

    def fullest(readings: list[Reading]) -> Reading:
        return max(readings, key=lambda reading: len(reading.labels) + len(reading.problems))

    masks, (labelme, coco) = read_masks(layout), read_json_labels(layout, problems)
    readings = [masks, labelme, coco, read_yolo(layout), read_voc(layout)]
    host = fullest([reading for reading in readings if reading is not labelme])
    # The station exports marked images as LabelMe, to join a data set of any format.
    if host.labels and labelme.labels and host.labels.keys().isdisjoint(labelme.labels):
        host.labels |= labelme.labels
        host.problems += labelme.problems
        readings.remove(labelme)
    chosen = fullest(readings)
    if not chosen.labels and not chosen.problems:
        return Reading(GOOD_IMAGES)
    problems += chosen.problems
    for other in (reading for reading in readings if reading is not chosen):
        files = [*dict.fromkeys(label.path for label in other.labels.values()), *other.problems]
        warn_about(files, f"The folder is read as {chosen.format}, so not as {other.format}")
    return chosen


def _classes(layout: Layout, reading: Reading) -> tuple[str, ...]:
    used: defaultdict[str, list[Path]] = defaultdict(list)
    for label in reading.labels.values():
        for name in label.names:
            used[name].append(label.path)
    listed = [name for names in layout.class_lists.values() for name in names]
    classes = merge_classes(reading.classes or listed, used)
    if len(classes) > MAX_CLASSES:
        raise UserError(
            f"{layout.folder}: has {len(classes) - 1} defect classes, limit {MAX_CLASSES - 1}"
        )
    return classes if len(classes) > 1 else (BACKGROUND, DEFECT)


def _warn_of_hidden_turns(reading: Reading) -> None:
    """Tools that write these formats differ on whether they show a photo upright."""
    doubtful = []
    for image, label in reading.labels.items():
        with suppress(UserError):  # loading reports an unreadable image
            if isinstance(label, Drawing) and label.shapes and size_hides_turn(image, label.size):
                doubtful.append(image)
    warn_about(
        doubtful, "Turned by EXIF data; their labels are taken as drawn on the upright photo"
    )
