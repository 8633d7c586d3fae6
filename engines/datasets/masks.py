"""Masks: one image per photo, of class indices or drawn white on black."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.image_files import read_alpha, read_header, read_image, read_mask
from calibration.pixels import Image
from engines.datasets.class_names import BACKGROUND, DEFECT, MAX_CLASSES, folded
from engines.datasets.label_files import warn_about
from engines.datasets.layout import MASK_SUFFIX, Layout
from engines.datasets.orientation import Size, size_hides_turn, turn_needed, turned
from engines.datasets.reading import Reading

_VOID = 255
_NOISE, _FAINT, _WHITE = 16, 64, 224
_FLAT_PATCH = np.ones((5, 5), np.uint8)
_SHADES_OF_A_SOFT_EDGE = 8


@dataclass(frozen=True, slots=True)
class _Levels:
    """The values in one mask, other than 0."""

    present: frozenset[int]
    flat: frozenset[int]
    """Those that fill an area, as a class does and a soft edge does not."""
    lossy: bool

    @property
    def peak(self) -> int:
        return max(self.present, default=0)

    @property
    def has_void(self) -> bool:
        """Indices with VOC's outline of 255 round each object."""
        rest = self.present - {_VOID}
        return self.peak == _VOID and bool(rest & self.flat) and max(rest) < MAX_CLASSES

    @property
    def is_drawn(self) -> bool:
        """Cannot be indices."""
        soft = len(self.present - self.flat) >= _SHADES_OF_A_SOFT_EDGE
        return self.peak > 0 and (self.lossy or soft or self.peak >= MAX_CLASSES)


@dataclass(frozen=True, slots=True)
class MaskFile:
    path: Path
    classes: tuple[str, ...]
    """The name of each index."""
    drawn: bool
    """White on black, perhaps with soft edges, rather than indices."""
    names: Iterable[str]

    def rasterise(self, image_path: Path, size: Size, index_of: Mapping[str, int]) -> Image:
        values = _read_values(self.path)
        values = _binarised(values) if self.drawn else np.where(values == _VOID, 0, values)
        own_size = values.shape[0], values.shape[1]
        turn = turn_needed(self.path, own_size, image_path, size)
        if values.max() >= len(self.classes):
            raise UserError(
                f"{self.path}: holds the value {values.max()}, but the classes run from 0 "
                f"to {len(self.classes) - 1}; list every class in classes.txt"
            )
        in_doubt = values.any() and size_hides_turn(image_path, own_size)
        if in_doubt and read_header(self.path).orientation == 1:
            raise UserError(
                f"{self.path}: its photo is turned by EXIF data, and the sizes do not show which "
                "way up the mask was drawn; save both the same way up, without EXIF rotation"
            )
        indices = np.array([index_of[folded(name)] for name in self.classes], np.uint8)
        return turned(indices[values], turn)


def read_masks(layout: Layout) -> Reading:
    """Each mask is decoded once here: what its values mean depends on all the others."""
    reading, found = Reading("masks"), {}
    for path in layout.masks:
        with reading.problems.of(path):
            bare = MASK_SUFFIX.sub("", path.stem)
            image = layout.image_of(path) or layout.image_of(path, stem=bare)
            found[path] = image, _levels(path)
    every = [levels for _, levels in found.values()]
    any_drawn = any(levels.is_drawn and not levels.has_void for levels in every)
    highest = max((max(levels.present - {_VOID}, default=0) for levels in every), default=0)
    numbered = [f"class_{index}" for index in range(1, highest + 1)]
    unnamed = (DEFECT,) if any_drawn or highest <= 1 else tuple(numbered)
    greys = {value for levels in every for value in levels.flat if not levels.lossy}
    outlined = []
    for path, (image, levels) in found.items():
        with reading.problems.of(path):
            classes = _with_background(layout.classes_for(path) or unnamed)
            drawn = any_drawn and len(classes) == 2 and not levels.has_void
            if drawn:
                _check_drawn(levels, greys)
                names = classes[1:] if _marks_anything(levels) else ()
            else:
                _check_indices(levels, len(classes))
                names = tuple(classes[i] for i in sorted(levels.present) if i < len(classes))
                outlined += [path] * (levels.peak == _VOID)
            reading.add(image, MaskFile(path, classes, drawn, names))
    warn_about(outlined, "The value 255 beside class indices is read as background")
    reading.classes = [] if layout.class_lists else list(unnamed)
    return reading


def _with_background(names: tuple[str, ...]) -> tuple[str, ...]:
    if BACKGROUND in map(folded, names[1:]):
        raise ValueError("the list of classes has the background, but not first")
    if len(set(map(folded, names))) < len(names):
        raise ValueError("a name appears twice in the list of classes")
    return (BACKGROUND, *names[folded(names[0]) == BACKGROUND :])


def _check_drawn(levels: _Levels, greys: set[int]) -> None:
    """`greys` are the flat values of the whole data set; several would be several classes."""
    own = {value for value in levels.flat if 1 < value < _WHITE}
    if own and len(greys) > 1 and levels.present == levels.flat:
        raise ValueError(
            f"has areas of the value {min(own)}, and other areas or masks have other values; "
            "use class indices 1, 2, 3 in every mask, or 255 in every mask for a single class"
        )


def _check_indices(levels: _Levels, class_count: int) -> None:
    if levels.lossy and levels.present:
        raise ValueError("JPEG does not keep class indices; export the masks as PNG")
    if levels.peak == _VOID and not any(value < class_count for value in levels.present):
        raise ValueError("is white on black, which does not say which class it marks; use indices")


def _marks_anything(levels: _Levels) -> bool:
    return levels.peak >= _NOISE or (len(levels.present) == 1 and not levels.lossy)


def _read_values(path: Path) -> Image:
    header = read_header(path)
    reds, greens, blues = (header.palette[channel::3] for channel in range(3))
    # An editor's grey palette is in any order, so its entries are not classes.
    if any(reds) and reds == greens == blues:
        return read_image(path)[..., 0]
    values = read_mask(path)
    if header.has_alpha and (alpha := read_alpha(path)).min() < 255:  # painted on a clear layer
        return alpha if values.min() == values.max() else np.where(alpha > 0, values, 0)
    return values


def _levels(path: Path) -> _Levels:
    return _levels_in(_read_values(path), read_header(path).lossy)


def _levels_in(values: Image, lossy: bool) -> _Levels:
    left, top, width, height = cv2.boundingRect(values)
    if not width:
        return _Levels(frozenset(), frozenset(), lossy)
    part = np.pad(values[top : top + height, left : left + width], 1)
    flat = cv2.morphologyEx(part, cv2.MORPH_GRADIENT, _FLAT_PATCH) == 0
    present, filling = (np.flatnonzero(np.bincount(v)[1:]) + 1 for v in (part.ravel(), part[flat]))
    return _Levels(frozenset(present.tolist()), frozenset(filling.tolist()), lossy)


def _binarised(values: Image) -> Image:
    """Cut each mark at half its own peak, so that a thin, faint one survives beside a bold one."""
    peak = int(values.max())
    if peak < _NOISE:
        keep = _marks_anything(_levels_in(values, lossy=False))
        return np.sign(values) if keep else np.zeros_like(values)
    floor = min(_FAINT, peak)
    lit = values >= (floor + 1) // 2
    count, marks = cv2.connectedComponents(lit.view(np.uint8))
    peaks = np.zeros(count, np.int32)
    owners = marks[lit].astype(np.intp)
    np.maximum.at(peaks, owners, values[lit].astype(np.int32))
    mask = np.zeros(values.shape, np.uint8)
    mask[lit] = (peaks[owners] >= floor) & (values[lit] >= (peaks[owners] + 1) // 2)
    return mask
