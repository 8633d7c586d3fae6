"""Image files as a camera."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import PICTURE_SUFFIXES, UnreadableImageError, files_under, read_image
from station.cameras.camera import CameraInfo, EndOfFramesError, Frame, MissingFrames


def frame_from_file(path: Path) -> Frame | MissingFrames:
    try:
        return Frame(read_image(path), str(path))
    except UnreadableImageError as error:
        return MissingFrames(f"file {error.cause}", str(path))


class FolderCamera:
    """Plays a folder in name order, or one image."""

    def __init__(self, path: Path, repeat: bool = False) -> None:
        self._path, self._repeat = path, repeat
        self._files: Iterator[Path] = iter(())

    def open(self) -> CameraInfo:
        files = files_under(self._path, PICTURE_SUFFIXES) if self._path.is_dir() else [self._path]
        if not files:
            raise UserError(f"{self._path}: holds no PNG, JPEG, BMP or TIFF image")
        self._files = itertools.cycle(files) if self._repeat else iter(files)
        return CameraInfo(
            self._path.resolve().name,
            live=False,
            simulated=True,
            self_paced=False,
            file_per_frame=True,
        )

    def grab(self, timeout_s: float) -> Frame | MissingFrames:
        if (path := next(self._files, None)) is None:
            raise EndOfFramesError
        return frame_from_file(path)

    def close(self) -> None:
        self._files = iter(())
