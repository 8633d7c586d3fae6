"""What a folder holds, listed once: its images, their labels' places, and its own split."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Literal

from calibration.errors import UserError
from calibration.image_files import IMAGE_SUFFIXES, files_under
from engines.datasets.class_names import CLASS_LISTS, read_class_list
from engines.datasets.label_files import Problems, warn_about

Split = Literal["train", "val", "test"]
SPLITS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}
CONTACT_SHEET = "generated-contact-sheet.jpg"
MAX_FILES = 1_000_000
MASK_SUFFIX = re.compile(r"[_.-](mask|gt|label|seg)$", re.IGNORECASE)

_LABEL_SUFFIXES = frozenset({".json", ".xml", ".txt"})
_LIST_SUFFIXES = frozenset({".yaml", ".yml", ".names", ".labels"})
_UNREAD_SUFFIXES = frozenset({".webp", ".gif", ".heic", ".avif", ".jfif", ".pgm", ".ppm"})
_MASK_FOLDERS = frozenset({"masks", "mask", "ground_truth", "gt", "segmentationclass"})
_LABEL_FOLDERS = frozenset({"labels", "label", "annotations", "annotation", "ann"})
_ROLE_FOLDERS = _MASK_FOLDERS | _LABEL_FOLDERS | {"images", "image", "imgs", "img", "jpegimages"}
_SPLIT_FOLDER = re.compile(rf"(?:obj_)?({'|'.join(SPLITS)})(?:\d{{4}}|[_-](\w+))?")


class Layout:
    def __init__(self, folder: Path, problems: Problems) -> None:
        if not folder.is_dir():
            raise UserError(f"{folder}: no such folder")
        suffixes = IMAGE_SUFFIXES | _LABEL_SUFFIXES | _LIST_SUFFIXES | _UNREAD_SUFFIXES
        files = [path for path in files_under(folder, suffixes) if path.name != CONTACT_SHEET]
        if len(files) > MAX_FILES:
            raise UserError(f"{folder}: holds {len(files):,} files, limit {MAX_FILES:,}")
        self.folder = folder
        self._places: dict[Path, tuple[str, ...]] = {}
        unwanted = {"__macosx", "segmentationobject"}
        self._files = [path for path in files if unwanted.isdisjoint(self.place(path))]
        unread = self.files(*_UNREAD_SUFFIXES)
        warn_about(unread, "Left out, as only PNG, JPEG, BMP and TIFF images are read")

        labelled = {path.with_suffix("") for path in self.files(*_LABEL_SUFFIXES)}
        self.images: list[Path] = []
        self.masks: list[Path] = []
        for path in self.files(*IMAGE_SUFFIXES):
            is_mask = path.with_suffix("") not in labelled and self._is_mask(path)
            (self.masks if is_mask else self.images).append(path)
        self._by_key: defaultdict[tuple[object, ...], list[Path]] = defaultdict(list)
        for path in self.images:
            for key in self._keys(path.parent, path.stem, self.is_good(path)):
                for split in {None, self.split(path) or "none"}:
                    self._by_key[split, *key].append(path)

        self.class_lists: dict[Path, tuple[str, ...]] = {}
        """By the folder that holds each."""
        lists = [path for path in self._files if path.name.casefold() in CLASS_LISTS]
        for path in sorted(lists, key=lambda path: CLASS_LISTS.index(path.name.casefold())):
            if path.parent not in self.class_lists:
                with problems.of(path):
                    self.class_lists[path.parent] = read_class_list(path)

    def files(self, *suffixes: str) -> list[Path]:
        return [path for path in self._files if path.suffix.lower() in suffixes]

    def place(self, path: Path) -> tuple[str, ...]:
        """The folders that lead to a file, in one spelling: `Valid_masks` is `val`, `masks`."""
        if (parent := path.parent) not in self._places:
            self._places[parent] = _canonical(parent.relative_to(self.folder).parts)
        return self._places[parent]

    def split(self, path: Path) -> Split | None:
        return next((SPLITS[name] for name in self.place(path) if name in SPLITS), None)

    def is_good(self, path: Path) -> bool:
        return "good" in self.place(path)

    def is_in_label_folder(self, path: Path) -> bool:
        return not _LABEL_FOLDERS.isdisjoint(self.place(path))

    def are_together(self, image: Path, label: Path) -> bool:
        """In one folder, or in twin folders such as images/a and labels/a."""
        return _place_keys(self.place(image), "") == _place_keys(self.place(label), "")

    def classes_for(self, label: Path) -> tuple[str, ...]:
        """The nearest class list above a label file, or else the first that there is."""
        above = (self.class_lists[f] for f in label.parents if f in self.class_lists)
        return next(above, next(iter(self.class_lists.values()), ()))

    def image_of(self, label: Path, written: str = "", stem: str = "") -> Path | None:
        """The image named like a label file, or else the one that the file names."""
        stem, name = stem or label.stem, written_path(written).name
        keys = self._keys(label.parent, stem)
        found = self._find(keys, self.split(label), name)
        if not found and image_stem(stem) != stem:  # a.jpg.json
            found = self._find(self._keys(label.parent, image_stem(stem)), self.split(label), stem)
        return found or (self.image_named(label, written, self.split(label)) if name else None)

    def image_named(self, source: Path, written: str, split: Split | None) -> Path | None:
        """The image that a file refers to, by a path that may be stale or from Windows."""
        path = written_path(written)
        stem, inner = _plain(image_stem(path.name)), _canonical(path.parent.parts)
        split = split or next((SPLITS[name] for name in reversed(inner) if name in SPLITS), None)
        # Ever shorter tails of the path: its start may be a folder on another computer.
        places = [self.place(source) + inner, *(inner[i:] for i in range(len(inner)))]
        keys = [key for place in places for key in _place_keys(place, stem)]
        return self._find([*keys, ("anywhere", stem)], split, path.name)

    def _find(
        self, keys: Iterable[tuple[object, ...]], split: Split | None, name: str
    ) -> Path | None:
        for key in keys:
            for side in (split, "none") if split else (None,):
                if found := self._by_key.get((side, *key)):
                    if len(found) > 1:
                        found = [p for p in found if _plain(p.name) == _plain(name)] or found
                    if len(found) > 1:
                        raise ValueError(f"fits both {found[0]} and {found[1]}; rename one")
                    return found[0]
        return None

    def _keys(self, parent: Path, stem: str, good: bool = False) -> list[tuple[object, ...]]:
        """From the surest match to the loosest, which never takes an image out of good/."""
        keys = _place_keys(self.place(parent / "file"), _plain(stem))
        return keys if good else [*keys, ("anywhere", _plain(stem))]

    def _is_mask(self, path: Path) -> bool:
        in_folder = self.is_in_label_folder(path) or not _MASK_FOLDERS.isdisjoint(self.place(path))
        return in_folder or path.stem.casefold().endswith(("_mask", "-mask", ".mask"))


def written_path(written: str) -> PurePosixPath:
    return PurePosixPath(written.strip().replace("\\", "/"))


def image_stem(name: str) -> str:
    """Without an image's extension, which some tools leave off; other dots stay."""
    stem, dot, suffix = name.rpartition(".")
    return stem if dot + suffix.lower() in IMAGE_SUFFIXES else name


def split_named(name: str) -> Split | None:
    """The split in a file's name, as in `instances_val2017`."""
    return next((SPLITS[w] for w in re.findall(r"[a-z]+", name.casefold()) if w in SPLITS), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _canonical(folders: Iterable[str]) -> tuple[str, ...]:
    names: list[str] = []
    for name in map(_plain, folders):
        match = _SPLIT_FOLDER.fullmatch(name)
        if match and match[2] in _ROLE_FOLDERS:
            names += [SPLITS[match[1]], match[2]]
        else:
            names.append(SPLITS[match[1]] if match and match[2] in (None, "data") else name)
    return tuple(names)


def _place_keys(place: tuple[str, ...], stem: str) -> list[tuple[object, ...]]:
    exact = tuple(name for name in place if name not in _ROLE_FOLDERS)
    return [("exact", exact, stem), ("any split", tuple(n for n in exact if n not in SPLITS), stem)]
