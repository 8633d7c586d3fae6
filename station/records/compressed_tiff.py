"""Lossless TIFF: horizontal differencing, then Deflate with Huffman coding only.

Sensor noise has no repeated strings, so this is both smaller and faster than libtiff's
Deflate, whose strategy neither Pillow nor OpenCV exposes.
"""

import struct
import zlib

import numpy as np
from PIL import TiffImagePlugin as Tiff

from calibration.pixels import Image

_DEFLATE, _HORIZONTAL_DIFFERENCING, _BLACK_IS_ZERO, _RGB = 8, 2, 1, 2


def encode_compressed_tiff(pixels: Image) -> bytes:
    differences = np.array(pixels, order="C")
    differences[:, 1:] -= pixels[:, :-1]
    compressor = zlib.compressobj(1, strategy=zlib.Z_HUFFMAN_ONLY)
    strip = compressor.compress(differences.data) + compressor.flush()
    (height, width), channel_count = pixels.shape[:2], 1 if pixels.ndim == 2 else 3
    directory = Tiff.ImageFileDirectory_v2()
    directory.update(
        {
            Tiff.IMAGEWIDTH: width,
            Tiff.IMAGELENGTH: height,
            Tiff.BITSPERSAMPLE: (8,) * channel_count,
            Tiff.COMPRESSION: _DEFLATE,
            Tiff.PHOTOMETRIC_INTERPRETATION: _BLACK_IS_ZERO if channel_count == 1 else _RGB,
            Tiff.STRIPOFFSETS: 0,  # Pillow adds the offset of the directory's end
            Tiff.SAMPLESPERPIXEL: channel_count,
            Tiff.ROWSPERSTRIP: height,
            Tiff.STRIPBYTECOUNTS: len(strip),
            Tiff.PREDICTOR: _HORIZONTAL_DIFFERENCING,
        }
    )
    header = b"II" + struct.pack("<HI", 42, 8)
    return header + directory.tobytes(len(header)) + strip
