"""A video file as a camera."""

import itertools
import os
from collections.abc import Generator
from pathlib import Path
from typing import cast

import cv2

from calibration.errors import UserError
from calibration.pixels import Image
from station.cameras.camera import CameraInfo, EndOfFramesError, Frame, MissingFrames

VIDEO_SUFFIXES = frozenset({".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpg", ".webm", ".wmv"})
_COUNTED_EXACTLY = frozenset({".avi", ".m4v", ".mov", ".mp4"})
"""Other containers give only an estimate of their frame count, from the duration."""


def frames_of_video(path: Path) -> Generator[Frame | MissingFrames, None, None]:
    """Every frame, numbered from 0, and a last entry if the file ends before it should."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # we report faults ourselves
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_ERROR)
    video = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
    try:
        expected = int(video.get(cv2.CAP_PROP_FRAME_COUNT))
        for number in itertools.count():
            decoded, pixels = video.read()
            if not decoded:
                break
            yield Frame(cast(Image, cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)), str(path), number)
        slack = 0 if path.suffix.lower() in _COUNTED_EXACTLY else 1
        if number == 0:
            yield MissingFrames("file is not a readable video", str(path))
        elif number < expected - slack:
            reason = f"video is cut short: {number} of {expected} frames could be read"
            yield MissingFrames(reason, str(path), number=number)
    finally:
        video.release()


class VideoCamera:
    def __init__(self, path: Path, repeat: bool = False) -> None:
        self._path, self._repeat = path, repeat
        self._frames = frames_of_video(path)

    def open(self) -> CameraInfo:
        if isinstance(first := next(frames_of_video(self._path)), MissingFrames):
            raise UserError(f"{self._path}: {first.reason}")
        self._frames = frames_of_video(self._path)
        height, width = first.pixels.shape[:2]
        return CameraInfo(
            self._path.name,
            live=False,
            simulated=True,
            self_paced=False,
            settings={"Width": width, "Height": height},
        )

    def grab(self, timeout_s: float) -> Frame | MissingFrames:
        if (frame := next(self._frames, None)) is not None:
            return frame
        if not self._repeat:
            raise EndOfFramesError
        self._frames = frames_of_video(self._path)
        return next(self._frames)

    def close(self) -> None:
        self._frames.close()
