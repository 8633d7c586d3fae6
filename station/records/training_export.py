"""Marked images as a LabelMe data set that `station train` reads."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from calibration.errors import UserError
from calibration.image_files import UnreadableImageError, write_atomically, write_image
from calibration.pixels import Image
from station.records.entry import local_time
from station.records.review import Mark, Shape
from station.records.stored_result import StoredResult

_KINDS = {Mark.GOOD: "good", Mark.DEFECTIVE: "labelled"}
_SHAPE_TYPES = {1: "point", 2: "line"}


def export_for_training(found: Iterable[StoredResult], folder: Path) -> dict[str, int]:
    """Returns how many are `labelled`, `good`, `unlabelled` and `without_image`."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} already exists; choose a new folder, so that no label is lost")
    counts = Counter(dict.fromkeys(("labelled", "good", "unlabelled", "without_image"), 0))
    for stored in found:
        if (review := stored.review) is None:
            continue
        try:
            pixels = stored.pixels() if stored.image_path else None
        except UnreadableImageError:
            pixels = None
        kind = "without_image" if pixels is None else _KINDS.get(review.mark, "unlabelled")
        counts[kind] += 1
        if pixels is None:
            continue
        # Never from a part's or a class's name, which may hold anything.
        name = f"{local_time(stored.row['time_ms']):%Y%m%d-%H%M%S}-{stored.id}.png"
        path = folder / "good" / name if kind == "good" else folder / name
        write_image(path, pixels)
        if kind == "labelled":
            labels = json.dumps(_labelme(name, pixels, review.shapes), ensure_ascii=False)
            write_atomically(path.with_suffix(".json"), labels.encode())
    if not counts.total():
        raise UserError("no result is marked; mark some on the Review screen first")
    return dict(counts)


def _labelme(name: str, pixels: Image, shapes: Iterable[Shape]) -> dict[str, Any]:
    return {
        "version": "5.0.1",
        "flags": {},
        "shapes": [
            {
                "label": shape.class_name,
                "points": shape.points,
                "group_id": None,
                "shape_type": _SHAPE_TYPES.get(len(shape.points), "polygon"),
                "flags": {},
            }
            for shape in shapes
        ],
        "imagePath": name,
        "imageData": None,
        "imageHeight": pixels.shape[0],
        "imageWidth": pixels.shape[1],
    }
