"""A small array of numbers inside a settings file."""

import base64
import math
import zlib
from typing import Annotated, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field, model_validator

from calibration.settings_file import Settings

_MAX_VALUES = 200_000
_VALUE = np.dtype("<f2")


class PackedArray(Settings):
    shape: Annotated[tuple[Annotated[int, Field(ge=1)], ...], Field(min_length=1, max_length=3)]
    float16: str
    """Little-endian, in row order, deflated, in base 64."""

    @classmethod
    def of(cls, values: ArrayLike) -> Self:
        array = np.asarray(values, _VALUE)
        text = base64.b64encode(zlib.compress(array.tobytes())).decode()
        return cls(shape=array.shape, float16=text)

    def unpacked(self) -> NDArray[np.float32]:
        limit = _MAX_VALUES * _VALUE.itemsize
        content = zlib.decompressobj().decompress(base64.b64decode(self.float16), limit)
        return np.frombuffer(content, _VALUE).reshape(self.shape).astype(np.float32)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        try:
            whole = math.prod(self.shape) <= _MAX_VALUES and np.isfinite(self.unpacked()).all()
        except (ValueError, zlib.error):
            whole = False
        if not whole:
            raise ValueError("its numbers are damaged")
        return self
