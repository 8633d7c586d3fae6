"""Decoded examples in a temporary file, so that memory does not grow with the data set."""

import math
import mmap
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image, round_up
from engines.boxes import Boxes
from engines.datasets.dataset import Labelled


class Spool(Sequence[Labelled]):
    """An example is mapped only while it is in use; the system's file cache does the rest."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._places: list[tuple[int, tuple[int, ...], Boxes | None]] = []

    def append(self, example: Labelled) -> None:
        offset = self._file.seek(round_up(self._file.tell(), mmap.ALLOCATIONGRANULARITY))
        try:
            self._file.write(example.image.tobytes() + example.mask.tobytes())
            self._file.flush()
        except OSError as error:
            raise UserError(f"{self._folder}: no room to unpack the images: {error}") from error
        self._places.append((offset, example.image.shape, example.boxes))

    def close(self) -> None:
        self._file.close()

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        offset, shape, boxes = self._places[index]
        image_bytes, mask_bytes = math.prod(shape), math.prod(shape[:2])
        size = image_bytes + mask_bytes
        mapped = mmap.mmap(self._file.fileno(), size, access=mmap.ACCESS_READ, offset=offset)
        both: Image = np.frombuffer(mapped, np.uint8)
        image, mask = both[:image_bytes].reshape(shape), both[image_bytes:].reshape(shape[:2])
        return Labelled(image, mask, boxes)
