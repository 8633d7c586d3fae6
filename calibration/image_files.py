"""Reading and writing image files, as 8-bit mono or RGB."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import PIL.Image
import PIL.ImageFile
import simplejpeg
from PIL import ExifTags, ImageOps

from calibration.durable_files import create_directory, replace_path, sync_file
from calibration.errors import UserError
from calibration.pixels import MAX_PIXELS, Image

IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".tif", ".tiff"})
PICTURE_SUFFIXES = IMAGE_SUFFIXES | {
    ".avif",
    ".dng",
    ".gif",
    ".heic",
    ".jp2",
    ".pgm",
    ".ppm",
    ".raw",
    ".webp",
}
"""With those that are not read: such a file is reported as not inspected, never passed over."""
_FORMATS = ("PNG", "JPEG", "BMP", "TIFF")
_JPEG_FORMATS = ("JPEG", "MPO")

# MAX_PIXELS is checked below, before decoding, with a clearer message.
PIL.Image.MAX_IMAGE_PIXELS = None


class UnreadableImageError(UserError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} {cause}")
        self.cause = cause


class Header(NamedTuple):
    orientation: int
    """As EXIF numbers them: 1 is upright, 5 to 8 swap width and height."""
    lossy: bool
    palette: list[int]
    """Red, green and blue of each entry in turn; empty if the file has none."""
    has_alpha: bool


def read_header(path: Path) -> Header:
    with _opened(path) as picture:
        return Header(
            _orientation(picture),
            picture.format in _JPEG_FORMATS,
            (picture.getpalette() or []) if picture.mode == "P" else [],
            picture.mode in ("LA", "RGBA"),
        )


def read_alpha(path: Path) -> Image:
    with _opened(path) as picture:
        return np.asarray(_upright(picture).getchannel("A"))


def read_image(path: Path | str, content: bytes | None = None) -> Image:
    """Decode a file, turned as its EXIF data says. Alpha is dropped; 16 bits keep their top 8.

    `content` is an image embedded in the file at `path`, to decode in its place.
    """
    path = Path(path)
    with _opened(path, content) as stored:
        if stored.format in _JPEG_FORMATS and _orientation(stored) == 1:  # spares it a copy
            return _jpeg_pixels(stored)
        picture = _upright(stored)
        if picture.mode.startswith("I;16"):
            samples = np.asarray(picture)
            if samples.max() < 2**12:  # black, or a 10- or 12-bit camera's: nothing says which
                cause = "is 16-bit but uses at most 12; scale it to the full range, or to 8 bits"
                raise UnreadableImageError(path, cause)
            return np.asarray(samples >> 8, np.uint8)
        if picture.mode in ("I", "F"):
            raise UnreadableImageError(path, "has 32-bit samples; save it with 8 or 16 bits")
        mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
        return np.asarray(picture if picture.mode == mode else picture.convert(mode))


def read_mask(path: Path) -> Image:
    """Decode an image of class indices, stored as grey values or palette entries."""
    with _opened(path) as picture:
        values = np.asarray(_upright(picture))
    if values.ndim == 3:
        colours = values[..., : 1 if values.shape[2] == 2 else 3]
        if (colours != colours[..., :1]).any():
            raise UnreadableImageError(path, "is in colour; a mask holds one class index per pixel")
        values = values[..., 0]
    if values.max() > 255:
        raise UnreadableImageError(path, f"holds the value {values.max()}, not a class index")
    return values.astype(np.uint8)


def write_image(path: Path, image: Image) -> None:
    """Write whole or not at all, in the format that the extension names."""
    # OpenCV's own file calls cannot open non-ASCII paths on Windows.
    write_atomically(path, encode_image(image, path.suffix))


def encode_image(image: Image, suffix: str) -> memoryview:
    pixels = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    return cv2.imencode(suffix, pixels)[1].data


def write_atomically(path: Path, content: bytes | memoryview, durable: bool = False) -> None:
    """A `durable` file is whole after a power cut too, which takes longer."""
    with appearing_whole(path, durable) as partial, partial.open("wb") as file:
        file.write(content)


@contextmanager
def appearing_whole(path: Path, durable: bool = False) -> Iterator[Path]:
    """Gives a hidden file to write, which takes the path's place if the block ends well."""
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        create_directory(path.parent, durable)
        try:
            yield partial
            if durable:
                sync_file(partial)
            replace_path(partial, path, durable)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from error


def files_under(folder: Path, suffixes: frozenset[str] = IMAGE_SUFFIXES) -> list[Path]:
    """Files in the folder and below, in name order (2 before 10), leaving out hidden ones."""

    def refuse(error: OSError) -> None:
        raise UserError(f"{error.filename}: cannot be listed: {error.strerror}") from error

    found: list[Path] = []
    visited = {os.path.realpath(folder)}
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        # Links are followed, but each folder only once, so that a loop ends.
        targets = {os.path.realpath(Path(parent, name)): name for name in folders if name[0] != "."}
        folders[:] = [name for target, name in targets.items() if target not in visited]
        visited.update(targets)
        paths = (Path(parent, name) for name in names if name[0] != ".")
        found.extend(path for path in paths if path.suffix.lower() in suffixes)
    return sorted(found, key=_name_order)


def _name_order(path: Path) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(24), str(path).casefold()), str(path)


def _jpeg_pixels(jpeg: PIL.ImageFile.ImageFile) -> Image:
    """Pillow fills what is damaged with grey and says nothing, and a defect there would pass."""
    assert jpeg.fp is not None
    jpeg.fp.seek(0)
    mono = jpeg.mode == "L"
    pixels: Image = simplejpeg.decode_jpeg(jpeg.fp.read(), "GRAY" if mono else "RGB", strict=True)
    return pixels[..., 0] if mono else pixels


def _orientation(picture: PIL.Image.Image) -> int:
    # The base class's method, because PNG's own decodes the whole image.
    orientation: int = PIL.Image.Image.getexif(picture).get(ExifTags.Base.Orientation, 1)
    return orientation if orientation in range(2, 9) else 1


def _upright(stored: PIL.ImageFile.ImageFile) -> PIL.Image.Image:
    picture: PIL.Image.Image = stored
    if stored.format in _JPEG_FORMATS:
        picture = PIL.Image.fromarray(_jpeg_pixels(stored))
        picture.info = stored.info
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


@contextmanager
def _opened(path: Path, content: bytes | None = None) -> Iterator[PIL.ImageFile.ImageFile]:
    """Not yet decoded. What goes wrong in the block is put down to the file."""
    source = path if content is None else io.BytesIO(content)
    try:
        with PIL.Image.open(source, formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                size = f"has {picture.width} x {picture.height} pixels"
                raise UnreadableImageError(path, f"{size}, limit {MAX_PIXELS / 1e6:.0f} megapixels")
            # A phone's JPEG may carry a preview; in any other format the rest would go unseen.
            if picture.format != "MPO" and getattr(picture, "is_animated", False):
                raise UnreadableImageError(path, "holds several pages; save each as its own file")
            yield picture
    except PIL.UnidentifiedImageError as error:
        raise UnreadableImageError(path, "is not a whole PNG, JPEG, BMP or TIFF image") from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnreadableImageError(path, f"cannot be read: {cause}") from error
