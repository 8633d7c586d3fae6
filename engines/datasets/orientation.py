"""Bringing a label into line with a photo that EXIF data turns."""

from pathlib import Path

import numpy as np

from calibration.errors import UserError
from calibration.image_files import read_header
from calibration.pixels import Image
from engines.boxes import Boxes

Size = tuple[int, int]
"""Height and width, in pixels."""

_FIRST_TRANSPOSING = 5
_FLIPPED_AXES = {1: (), 2: (1,), 3: (0, 1), 4: (0,), 5: (), 6: (1,), 7: (0, 1), 8: (0,)}


def turn_needed(label_path: Path, label_size: Size, image_path: Path, image_size: Size) -> int:
    """The EXIF orientation to give a label, which its size shows to be upright or as stored."""
    if label_size == image_size:
        return 1
    if label_size == image_size[::-1]:
        orientation = read_header(image_path).orientation
        if orientation >= _FIRST_TRANSPOSING:
            return orientation
    raise UserError(
        f"{label_path}: made for {label_size[1]} x {label_size[0]} pixels, "
        f"but its image {image_path.name} has {image_size[1]} x {image_size[0]}"
    )


def size_hides_turn(image_path: Path, label_size: Size | None) -> bool:
    """Whether the photo is turned in a way that a label's size cannot confirm."""
    orientation = read_header(image_path).orientation
    telling = label_size is not None and label_size[0] != label_size[1]
    return orientation != 1 and not (orientation >= _FIRST_TRANSPOSING and telling)


def turned(mask: Image, orientation: int) -> Image:
    swapped = mask.T if orientation >= _FIRST_TRANSPOSING else mask
    return np.ascontiguousarray(np.flip(swapped, _FLIPPED_AXES[orientation]))


def turned_boxes(boxes: Boxes, orientation: int, upright: Size) -> Boxes:
    swapped = boxes.transposed() if orientation >= _FIRST_TRANSPOSING else boxes
    flipped = np.isin((1, 0), _FLIPPED_AXES[orientation])
    return swapped.moved(1 - 2 * flipped, flipped * upright[::-1])
