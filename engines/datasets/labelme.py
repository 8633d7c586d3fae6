"""LabelMe: one JSON file per image, in the coordinates of the upright photo."""

import base64
import binascii
from functools import partial
from pathlib import Path
from typing import Any

from calibration.errors import UserError
from calibration.image_files import read_image
from calibration.pixels import Image, with_channels
from engines.datasets.label_files import read_json
from engines.datasets.layout import Layout
from engines.datasets.reading import Reading
from engines.datasets.shapes import Drawing, Kind, Region, Shape, make_shape, recorded_size

_KINDS: dict[str, Kind] = {
    "polygon": "polygon",
    "rectangle": "box",
    "oriented_rectangle": "polygon",
    "rotation": "polygon",
    "circle": "circle",
    "line": "line",
    "linestrip": "line",
    "point": "points",
    "points": "points",
    "mask": "bitmap",
}


def add_labelme(reading: Reading, layout: Layout, path: Path, content: dict[str, Any]) -> None:
    if not isinstance(content["shapes"], list):
        raise ValueError("'shapes' is not a list")
    shapes = tuple(_shape(path, shape) for shape in content["shapes"])
    size = recorded_size(content.get("imageHeight"), content.get("imageWidth"))
    written = content.get("imagePath") or ""
    image = layout.image_of(path, written)
    # The embedded picture is surely the right one; a namesake in another folder may not be.
    if content.get("imageData") and (image is None or not layout.are_together(image, path)):
        image = image if image and _shows(path, image) else path
    reading.add(image, Drawing(path, shapes, size))


def read_embedded_image(path: Path) -> Image:
    return _decode(path, read_json(path)["imageData"])


def _shows(path: Path, image_path: Path) -> bool:
    """Whether a file is the embedded picture, which LabelMe may have compressed again."""
    embedded, image = (
        with_channels(i, 1) for i in (read_embedded_image(path), read_image(image_path))
    )
    return embedded.shape == image.shape and bool(abs(embedded.astype("i2") - image).mean() < 4)


def _shape(path: Path, entry: dict[str, Any]) -> Shape:
    written = entry.get("shape_type") or "polygon"
    if written not in _KINDS:
        raise ValueError(f"unknown shape_type '{written}'; known: {', '.join(_KINDS)}")
    decode = partial(_bitmap, path, str(entry["mask"])) if written == "mask" else None
    return make_shape(entry["label"], _KINDS[written], entry["points"], decode)


def _bitmap(path: Path, encoded: str) -> Region:
    return with_channels(_decode(path, encoded), 1) > 0


def _decode(path: Path, encoded: str) -> Image:
    try:
        return read_image(path, base64.b64decode(encoded))
    except (binascii.Error, ValueError, TypeError, UserError) as error:
        raise UserError(f"{path}: an image embedded in it is damaged") from error
