"""Frames onto the disk at camera rate.

Compression costs several inspections, so it happens later, when the CPU is idle.
"""

import io
import os
from functools import lru_cache
from pathlib import Path

import numpy as np
import PIL.Image

from calibration.pixels import Image


def write_plain_tiff(path: Path, pixels: Image) -> None:
    """It is on the disk when this returns."""
    with path.open("wb") as file:
        file.write(_header(pixels.shape))
        file.write(np.ascontiguousarray(pixels).data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # few are read again, and caching them takes time
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@lru_cache(maxsize=64)
def _header(shape: tuple[int, ...]) -> bytes:
    """All that comes before the pixels, which an encoder would copy several times over."""
    blank = np.zeros(shape, np.uint8)
    PIL.Image.fromarray(blank).save(stream := io.BytesIO(), "TIFF")
    return stream.getvalue()[: -blank.nbytes]
