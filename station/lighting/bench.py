"""Where calibration gets its frames: a camera that it may adjust, or files."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Protocol

from calibration.errors import UserError
from calibration.image_files import PICTURE_SUFFIXES, files_under
from calibration.light.readings import measure_light
from calibration.light.still_frames import check_one_size
from station.acquisition import Acquisition
from station.cameras.camera import CameraInfo, Frame, MissingFrames, Subject
from station.cameras.folder import frame_from_file
from station.cameras.sources import SIMULATED, is_genicam, make_camera
from station.cameras.video import VIDEO_SUFFIXES, frames_of_video
from station.capture import acquiring, info_of_captures
from station.config import StationConfig
from station.lighting.checks import AIMED_LEVEL, BRIGHTEST_HIGHLIGHT_GREY, MAX_CLIPPED
from station.lighting.exposure import exposure_of, exposure_range, features_for

MAX_FRAMES, _MAX_BURST_BYTES = 64, 2 * 2**30
_EXPOSURE_TRIES, _CLOSE_ENOUGH, _LONGEST_LEAP = 10, 0.03, 8
_LOWEST_USEFUL_LEVEL = 0.1


class Bench(Protocol):
    @property
    def info(self) -> CameraInfo:
        """As the camera is set now."""

    def burst(self, count: int) -> list[Frame]:
        """Fresh frames of one size. Files give all that there are, up to MAX_FRAMES."""

    def present(self, subject: Subject) -> None:
        """A simulated cell puts it in view. Anywhere else a person has."""


class CameraBench:
    def __init__(self, acquisition: Acquisition, features: Mapping[str, str]) -> None:
        """`features` are those in force, as a recipe gives them."""
        self._acquisition, self.features = acquisition, dict(features)
        self._changing, self._given_back = threading.Lock(), False

    @property
    def info(self) -> CameraInfo:
        assert self._acquisition.link.info is not None
        return self._acquisition.link.info

    @property
    def is_staged(self) -> bool:
        return self._acquisition.staged is not None

    def burst(self, count: int) -> list[Frame]:
        return _of_one_size([self._acquisition.take() for _ in range(count)])

    def present(self, subject: Subject) -> None:
        if staged := self._acquisition.staged:
            with self._in_hand():
                staged.subject = subject
            self._acquisition.take()  # which may have been under way already

    def set(self, exposure_us: float | None = None, gain: float | None = None) -> None:
        changes = features_for(self.info, exposure_us, gain)
        automatics = {name: text for name, text in changes.items() if text == "Off"}
        self.adjust({**automatics, **self.features, **changes})

    def adjust(self, wanted: dict[str, str]) -> None:
        with self._in_hand():
            try:
                self._acquisition.adjust(wanted)
            except UserError:
                self._acquisition.adjust(self.features)
                raise
            self.features = wanted

    def give_back(self) -> None:
        """Once this returns, work that is still under way can change nothing."""
        with self._changing:
            self._given_back = True
            if staged := self._acquisition.staged:
                staged.subject = Subject.PARTS

    def find_exposure(self) -> float:
        """The one that brings the level to 60 %, or as near as the highlights allow."""
        limits = exposure_range(self.info)
        for _ in range(_EXPOSURE_TRIES):
            now_us = exposure_of(self.info) or limits.lowest
            light = measure_light([frame.pixels for frame in self.burst(2)])
            room = BRIGHTEST_HIGHLIGHT_GREY / max(light.highlight_grey, 1)
            room = 0.6 if light.clipped_bright > MAX_CLIPPED / 2 else room
            room = 1 / 3 if light.level > 0.9 else room
            level = max(light.level, 1e-3)
            factor = min(AIMED_LEVEL / level, max(room, _LOWEST_USEFUL_LEVEL / level))
            next_us = limits.nearest(now_us * min(factor, _LONGEST_LEAP))
            if abs(factor - 1) < _CLOSE_ENOUGH or next_us == limits.nearest(now_us):
                break
            self.set(exposure_us=next_us)
        return exposure_of(self.info) or limits.lowest

    @contextmanager
    def _in_hand(self) -> Iterator[None]:
        with self._changing:
            if self._given_back:
                raise UserError("the camera has gone back to inspection")
            yield


class FileBench:
    """A folder's own images, a video, or one image. Sub-folders such as dark/ are left out."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise UserError(f"{path}: no such file or folder")
        files = [path]
        if path.is_dir():
            files = [file for file in files_under(path, PICTURE_SUFFIXES) if file.parent == path]
        if not files:
            raise UserError(f"{path}: holds no PNG, JPEG, BMP or TIFF image")
        self._files = files[:MAX_FRAMES]
        self.info = info_of_captures(self._files, path.resolve().name)

    def burst(self, count: int) -> list[Frame]:
        first, frames, held_bytes = self._files[0], [], 0
        video = first.suffix.lower() in VIDEO_SUFFIXES
        items = frames_of_video(first) if video else map(frame_from_file, self._files)
        for item in islice(items, MAX_FRAMES):
            if isinstance(item, MissingFrames):
                raise UserError(f"{item.source}: {item.reason}")
            frames.append(item)
            if (held_bytes := held_bytes + item.pixels.nbytes) > _MAX_BURST_BYTES:
                break
        return _of_one_size(frames)

    def present(self, subject: Subject) -> None:
        """They show what they show."""


@contextmanager
def open_bench(config: StationConfig, features: Mapping[str, str]) -> Iterator[Bench]:
    """On the config's source. A camera is given a recipe's `features`."""
    assert config.source is not None
    camera = make_camera(config.source, config.camera)
    if config.source not in SIMULATED and not is_genicam(config.source):
        yield FileBench(Path(config.source))
        return
    with acquiring(camera, features, config.fps, config.camera_wait_s) as acquisition:
        yield CameraBench(acquisition, features)


def _of_one_size(frames: list[Frame]) -> list[Frame]:
    check_one_size([frame.pixels for frame in frames], [frame.source for frame in frames])
    return frames
