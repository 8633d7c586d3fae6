"""COCO: one JSON file for many images, with polygons, run-length masks or boxes."""

import math
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from calibration.pixels import MAX_PIXELS
from engines.datasets.class_names import checked_name
from engines.datasets.layout import Layout, split_named
from engines.datasets.orientation import Size
from engines.datasets.reading import Reading
from engines.datasets.shapes import Drawing, Region, Shape, make_shape, recorded_size

OTHER_TASKS = ("captions_", "person_keypoints_", "panoptic_", "stuff_", "image_info_")
"""How the files start that COCO and CVAT put beside `instances_*.json`."""


def add_coco(reading: Reading, layout: Layout, path: Path, content: dict[str, Any]) -> None:
    names = _category_names(content)
    reading.classes += names.values()
    by_image: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for annotation in content["annotations"]:
        by_image[str(annotation["image_id"])].append(annotation)
    ids = {str(entry["id"]) for entry in content["images"]}
    if len(ids) < len(content["images"]):
        raise ValueError("two images share an id")
    for unknown in sorted(by_image.keys() - ids):
        reading.problems.append(
            f"{path}: annotations refer to image {unknown}, which is not listed"
        )
    split = layout.split(path) or split_named(path.stem)
    for entry in content["images"]:
        with reading.problems.of(f"{path}, image {entry.get('file_name', entry['id'])}"):
            size = recorded_size(entry.get("height"), entry.get("width"))
            shapes = [s for a in by_image[str(entry["id"])] for s in _shapes(a, names, size)]
            if shapes and size is None:
                size = next((_size_of(s) for s in shapes if s.kind == "bitmap"), None)
            image = layout.image_named(path, entry["file_name"], split)
            reading.add(image, Drawing(path, tuple(shapes), size))
            if image and split:
                reading.splits[image] = split


def _category_names(content: dict[str, Any]) -> dict[str, str]:
    categories = content["categories"]
    if len({str(category["id"]) for category in categories}) < len(categories):
        raise ValueError("two categories share an id")
    used = {str(annotation["category_id"]) for annotation in content["annotations"]}
    # Roboflow lists the project itself first, as the parent of the real classes.
    parents = {c.get("supercategory") for c in categories if c.get("supercategory") != c["name"]}
    return {
        str(category["id"]): checked_name(category["name"])
        for category in categories
        if str(category["id"]) in used or category["name"] not in parents
    }


def _shapes(annotation: dict[str, Any], names: dict[str, str], size: Size | None) -> list[Shape]:
    if (name := names.get(str(annotation["category_id"]))) is None:
        raise ValueError(f"category {annotation['category_id']} is not listed in 'categories'")
    outline = annotation.get("segmentation")
    if outline and isinstance(outline, dict):
        height, width = map(int, outline["size"])
        if (size and size != (height, width)) or not 0 < height * width <= MAX_PIXELS:
            raise ValueError(f"a mask of {width} x {height} pixels does not fit the image")
        counts = outline["counts"]
        runs = np.array(_unpacked(counts) if isinstance(counts, str) else counts, np.int64)
        if runs.ndim != 1 or (runs < 0).any() or sum(runs.tolist()) != height * width:
            raise ValueError(f"a mask's run lengths do not add up to {width} x {height} pixels")
        decode = partial(_expanded, runs.astype(np.int32), (height, width))
        return [make_shape(name, "bitmap", [0, 0, width, height], decode)]
    if outline and any(outline):
        parts = outline if isinstance(outline[0], list) else [outline]
        if all(len(part) == 2 for part in parts):  # one polygon, written as pairs
            parts = [parts]
        return [make_shape(name, "polygon", part) for part in parts if part]
    return [_box(name, annotation)]


def _size_of(bitmap: Shape) -> Size:
    return int(bitmap.points[1, 1]), int(bitmap.points[1, 0])


def _box(name: str, annotation: dict[str, Any]) -> Shape:
    if len(annotation["bbox"]) != 4:
        raise ValueError(f"'{name}' has neither a segmentation nor a bbox of four numbers")
    left, top, width, height = map(float, annotation["bbox"])
    # CVAT's turned boxes: degrees clockwise about the centre.
    if angle := math.radians(float((annotation.get("attributes") or {}).get("rotation") or 0)):
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)
        turn = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
        return make_shape(name, "polygon", corners @ turn + (left + width / 2, top + height / 2))
    return make_shape(name, "box", [left, top, left + width, top + height])


def _unpacked(text: str) -> list[int]:
    """Run lengths from their text form: five bits a character, and differences from the fourth."""
    runs: list[int] = []
    value = shift = 0
    for letter in text:
        bits = ord(letter) - ord("0")
        if not 0 <= bits < 64 or shift > 35:
            raise ValueError("a mask's 'counts' text is damaged")
        value |= (bits & 31) << shift
        shift += 5
        if not bits & 32:
            value -= (1 << shift) if bits & 16 else 0
            runs.append(value + (runs[-2] if len(runs) > 2 else 0))
            value = shift = 0
    return runs


def _expanded(runs: Any, size: Size) -> Region:
    """Runs alternate, background first, and go down the columns."""
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(size, order="F")
