"""Inspecting files: each image or video frame gives one result, and none stops the rest."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import PICTURE_SUFFIXES, files_under
from calibration.pixels import Image
from station.cameras.camera import Frame, MissingFrames
from station.cameras.folder import frame_from_file
from station.cameras.video import VIDEO_SUFFIXES, frames_of_video
from station.inspection.inspector import Inspector
from station.inspection.output_folder import earlier_outputs
from station.inspection.result import Result, Verdict
from station.inspection.team import in_order


@dataclass(frozen=True, slots=True)
class Input:
    path: Path
    output_stem: Path
    """Where its outputs go, below an output folder. No two inputs share one."""


_INPUT_SUFFIXES = PICTURE_SUFFIXES | VIDEO_SUFFIXES
type _Shot = tuple[int, Path, Frame | MissingFrames]


def gather_inputs(paths: Sequence[Path], outputs: Iterable[Path] = ()) -> list[Input]:
    """The files named, and those under the folders named, but none that inspecting writes."""
    skipped = [_absolute(folder) for folder in outputs]
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise UserError(f"{path}: no such file or folder")
        if any(map(_absolute(path).is_relative_to, skipped)):
            raise UserError(f"{path} lies where --out would write; choose another folder")
        found = [path]
        if path.is_dir():
            every = files_under(path, _INPUT_SUFFIXES | {".csv"})
            left_out = [*skipped, *map(_absolute, earlier_outputs(every))]
            found = [file for file in every if file.suffix.lower() in _INPUT_SUFFIXES]
            found = [f for f in found if not any(map(_absolute(f).is_relative_to, left_out))]
        if not found:
            raise UserError(f"{path}: holds no PNG, JPEG, BMP or TIFF image, and no video")
        files.update((_absolute(file), file) for file in found)
    roots = [_absolute(path if path.is_dir() else path.parent) for path in paths]
    if len({root.anchor for root in roots}) == 1:
        root = Path(os.path.commonpath(roots))
        relative = [file.relative_to(root) for file in files]
    else:  # several Windows drives
        relative = [Path(file.drive.strip(":\\"), *file.parts[1:]) for file in files]
    return list(map(Input, files.values(), _unique_stems(relative)))


def inspect_inputs(
    inspector: Inspector, inputs: Sequence[Input], view: int | None, with_pixels: bool
) -> Iterator[tuple[int, Image | None, Result]]:
    """Each result with its input's place in `inputs`."""
    files = None if any(map(_is_video, inputs)) else len(inputs)
    return in_order(inspector, _reads(inputs), partial(_judged, view, with_pixels), files)


def _reads(inputs: Sequence[Input]) -> Iterator[Callable[[], _Shot]]:
    for place, item in enumerate(inputs):
        for frame in frames_of_video(item.path) if _is_video(item) else [None]:
            yield partial(_read, place, item.path, frame)


def _read(place: int, path: Path, decoded: Frame | MissingFrames | None) -> _Shot:
    return place, path, decoded or frame_from_file(path)


def _judged(
    view: int | None, with_pixels: bool, inspector: Inspector, shot: _Shot
) -> tuple[int, Image | None, Result]:
    (place, path, frame), calibration = shot, inspector.product.calibration
    if calibration and (other := calibration.camera.mismatch_of_file(path)):
        frame = MissingFrames(other, frame.source, number=frame.number)
    if isinstance(frame, MissingFrames):
        return place, None, Result(Verdict.NOT_INSPECTED, frame.reason, frame.source, frame.number)
    result = inspector.inspect(frame.pixels, frame.source, frame.number, view)
    return place, frame.pixels if with_pixels else None, result


def _is_video(item: Input) -> bool:
    return item.path.suffix.lower() in VIDEO_SUFFIXES


def _unique_stems(files: Sequence[Path]) -> Iterator[Path]:
    # Compared without case, because the output may be on a Windows or macOS disk.
    stems = Counter(str(file.with_suffix("")).casefold() for file in files)
    taken: set[str] = set()
    for file in files:
        stem = file.with_suffix("")
        if stems[str(stem).casefold()] > 1 or file.suffix.lower() in VIDEO_SUFFIXES:
            stem = file
        while str(stem).casefold() in taken:
            stem = stem.with_name(stem.name + "_")
        taken.add(str(stem).casefold())
        yield stem


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))
