"""From a camera's bytes to 8-bit mono or RGB."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image


class ShortBufferError(Exception):
    """The bytes do not hold an image of the stated size."""


@dataclass(frozen=True, slots=True)
class _Packing:
    """Samples come in groups of whole bytes, least significant bit first."""

    group_bytes: int
    top_byte_bits: tuple[int, ...]
    """For each sample of a group, the bit at which its eight highest bits start."""


@dataclass(frozen=True, slots=True)
class _Format:
    packing: _Packing
    channels: int = 1
    to_rgb: int | None = None


_BYTES = _Packing(1, (0,))
_PACKING_BY_DEPTH = {
    "8": _BYTES,
    **{str(bits): _Packing(2, (bits - 8,)) for bits in (10, 12, 14, 16)},
    # GigE Vision's own packing keeps the low bits of both samples in the middle byte.
    "10Packed": _Packing(3, (0, 16)),
    "12Packed": _Packing(3, (0, 16)),
    "10p": _Packing(5, (2, 12, 22, 32)),
    "12p": _Packing(3, (4, 16)),
}
# OpenCV's two-letter names start at the second row and column, which swaps red and blue.
_DEMOSAIC_BY_FILTER = {
    "Mono": None,
    "BayerRG": cv2.COLOR_BayerRGGB2RGB,
    "BayerGR": cv2.COLOR_BayerGRBG2RGB,
    "BayerGB": cv2.COLOR_BayerGBRG2RGB,
    "BayerBG": cv2.COLOR_BayerBGGR2RGB,
}
_COLOUR_FORMATS = {
    "RGB8": _Format(_BYTES, 3),
    "BGR8": _Format(_BYTES, 3, cv2.COLOR_BGR2RGB),
    "RGBa8": _Format(_BYTES, 4, cv2.COLOR_RGBA2RGB),
    "BGRa8": _Format(_BYTES, 4, cv2.COLOR_BGRA2RGB),
}
_FORMATS = {
    **{
        colour_filter + depth: _Format(packing, to_rgb=demosaic)
        for colour_filter, demosaic in _DEMOSAIC_BY_FILTER.items()
        for depth, packing in _PACKING_BY_DEPTH.items()
    },
    **_COLOUR_FORMATS,
    **{f"{name.upper()}Packed": layout for name, layout in _COLOUR_FORMATS.items()},
}


def require_supported(pixel_format: str) -> None:
    if pixel_format not in _FORMATS:
        raise UserError(
            f"The camera's pixel format {pixel_format} is not supported. Set the node PixelFormat "
            f"to one of {', '.join(_COLOUR_FORMATS)}, or to {', '.join(_DEMOSAIC_BY_FILTER)} "
            f"followed by {', '.join(_PACKING_BY_DEPTH)} (for example Mono8)."
        )


def decode(
    data: bytes | memoryview, pixel_format: str, width: int, height: int, padding_bytes: int = 0
) -> Image:
    """A new array of each sample's eight highest bits. `padding_bytes` follow every row."""
    require_supported(pixel_format)
    if min(width, height) < 1:
        raise ShortBufferError(f"an empty image of {width} x {height}")
    layout = _FORMATS[pixel_format]
    samples = width * layout.channels
    # Without padding, a packed row may start in the middle of a byte: treat them all as one row.
    rows, columns = (height, samples) if padding_bytes else (1, height * samples)
    shape = (height, width) if layout.channels == 1 else (height, width, layout.channels)
    image = _top_bytes(data, layout.packing, rows, columns, padding_bytes).reshape(shape)
    if layout.to_rgb is not None:
        return cast(Image, cv2.cvtColor(image, layout.to_rgb))
    return image.copy() if layout.packing is _BYTES else image


def _top_bytes(
    data: bytes | memoryview, packing: _Packing, rows: int, columns: int, padding_bytes: int
) -> Image:
    """A view of `data` if its samples are bytes already, otherwise a new array."""
    group = len(packing.top_byte_bits)
    stride_bytes = -(-columns * packing.group_bytes // group) + padding_bytes
    needed_bytes = rows * stride_bytes - padding_bytes
    if len(data) < needed_bytes:
        raise ShortBufferError(f"{len(data):,} bytes where the image needs {needed_bytes:,}")
    strides = (stride_bytes, packing.group_bytes)
    if packing is _BYTES:
        return np.ndarray((rows, columns), np.uint8, data, strides=strides)

    image = np.empty((rows, columns), np.uint8)
    for place, bit in enumerate(packing.top_byte_bits[:columns]):
        target = image[:, place::group]
        offset, shift = divmod(bit, 8)
        source: np.ndarray = np.ndarray(
            target.shape, "<u2" if shift else "u1", data, offset, strides
        )
        if shift:
            np.right_shift(source, shift, out=target, casting="unsafe")
        else:
            target[...] = source
    return image
