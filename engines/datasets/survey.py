"""The check before training: every example decoded once, measured, and compared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median_low

import cv2
import numpy as np
from rich.cells import cell_len

from calibration.pixels import Image
from engines.datasets.class_names import folded, likely_typos
from engines.datasets.dataset import Dataset, Example
from engines.datasets.label_files import warn_about
from engines.datasets.loading import map_examples
from engines.datasets.near_duplicates import Fingerprint, fingerprint, group

_COLOUR_SPREAD, _COLOURED_SHARE = 8, 1e-4
"""Grey saved as RGB and compressed has channels that differ, but by less than this."""
_SIZES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class DefectFacts:
    """One connected region of one class."""

    class_index: int
    area_px: int
    thickness_px: float
    """The diameter of the largest circle that fits in it."""


@dataclass(frozen=True, slots=True)
class ExampleFacts:
    height_px: int
    width_px: int
    has_colour: bool
    class_areas_px: tuple[int, ...]
    """By class index, the background first."""
    defects: tuple[DefectFacts, ...]


@dataclass(frozen=True)
class Survey:
    classes: tuple[str, ...]
    examples: tuple[ExampleFacts, ...]
    """In the data set's order, as are `groups`."""
    groups: tuple[int, ...]
    """Near-duplicates share a number."""
    unlabelled_images: int

    def summary(self) -> str:
        rows = [("Class", "Images", "Defects", "Area px (min/median/max)", "Thickness px")]
        for index, name in enumerate(self.classes[1:], 1):
            defects = [d for e in self.examples for d in e.defects if d.class_index == index]
            images = sum(example.class_areas_px[index] > 0 for example in self.examples)
            areas = _range([defect.area_px for defect in defects])
            thicknesses = _range([defect.thickness_px for defect in defects])
            rows.append((name, str(images), str(len(defects)), areas, thicknesses))
        rows.append(("(good)", str(sum(not e.defects for e in self.examples)), "", "", ""))
        rows.append(("(unlabelled)", str(self.unlabelled_images), "", "", ""))
        sizes = Counter((example.width_px, example.height_px) for example in self.examples)
        shown = [f"{w} x {h} ({count})" for (w, h), count in sizes.most_common(_SIZES_SHOWN)]
        rest = f" and {len(sizes) - len(shown)} more" if len(sizes) > len(shown) else ""
        coloured = sum(example.has_colour for example in self.examples)
        return (
            f"{_table(rows)}\nSizes: {', '.join(shown)}{rest}\n{len(self.examples)} images, "
            f"{coloured} in colour, in {len(set(self.groups))} groups of near-duplicates"
        )


def survey(dataset: Dataset) -> Survey:
    """Raises UserError, listing every file that cannot be used."""
    _warn_of_typos(dataset)
    facts, fingerprints = zip(*map_examples(partial(_measure, dataset), dataset), strict=True)
    return Survey(dataset.classes, facts, group(fingerprints), len(dataset.unlabelled))


def _measure(dataset: Dataset, example: Example) -> tuple[ExampleFacts, Fingerprint]:
    labelled = dataset.load(example)
    mask = labelled.mask
    left, top, width, height = cv2.boundingRect(mask)
    marked = mask[top : top + height, left : left + width]
    areas_px = np.bincount(marked.ravel(), minlength=len(dataset.classes)).tolist()
    areas_px[0] += mask.size - marked.size
    present = (index for index, area_px in enumerate(areas_px) if index and area_px)
    defects = tuple(defect for index in present for defect in _defects(marked, index))
    colour = _has_colour(labelled.image)
    facts = ExampleFacts(mask.shape[0], mask.shape[1], colour, tuple(areas_px), defects)
    return facts, fingerprint(labelled.image, mask)


def _defects(mask: Image, index: int) -> list[DefectFacts]:
    region = np.pad(mask == index, 1)
    count, owners, stats, _ = cv2.connectedComponentsWithStats(region.view(np.uint8))
    depths = cv2.distanceTransform(region.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    radii_px = np.zeros(count, np.float32)
    np.maximum.at(radii_px, owners[region].astype(np.intp), depths[region])
    # Depth is measured to the centre of the first pixel outside, half a pixel too far.
    return [
        DefectFacts(index, int(area_px), round(2 * float(radius_px) - 1, 1))
        for area_px, radius_px in zip(stats[1:, cv2.CC_STAT_AREA], radii_px[1:], strict=True)
    ]


def _has_colour(image: Image) -> bool:
    if image.ndim == 2:
        return False
    red, green, blue = cv2.split(image)
    spread = cv2.max(cv2.absdiff(red, green), cv2.absdiff(blue, green))
    return bool(np.count_nonzero(spread > _COLOUR_SPREAD) > _COLOURED_SHARE * spread.size)


def _warn_of_typos(dataset: Dataset) -> None:
    for pair in likely_typos(dataset.classes[1:]):
        names = (dataset.classes[index + 1] for index in pair)
        files = {name: _files_marking(dataset, name) for name in names}
        rare, usual = sorted(files, key=lambda name: len(files[name]))
        warn_about(
            files[rare], f"'{rare}' may be a typo for '{usual}'; it stays a class of its own"
        )


def _files_marking(dataset: Dataset, name: str) -> list[str]:
    return [
        f"{example.name} ({example.label.path.name})"
        for example in dataset.examples
        if example.label and folded(name) in map(folded, example.label.names)
    ]


def _range(values: Sequence[float]) -> str:
    return f"{min(values):.0f}/{median_low(values):.0f}/{max(values):.0f}" if values else "-"


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
    lines = []
    for name, *numbers in rows:
        cells = (cell.rjust(width) for cell, width in zip(numbers, widths[1:], strict=True))
        lines.append("  ".join([name + " " * (widths[0] - cell_len(name)), *cells]).rstrip())
    return "\n".join(lines)
