"""YOLO: one text file per image, in shares of the upright photo's width and height."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from calibration.settings_file import MAX_FILE_BYTES
from engines.datasets.class_names import CLASS_LISTS, checked_name
from engines.datasets.label_files import read_text
from engines.datasets.layout import SPLITS, Layout, Split, written_path
from engines.datasets.reading import Reading
from engines.datasets.shapes import Drawing, Shape, make_shape
from engines.datasets.split_lists import listed_images

_OVERHANG = 0.5
"""How far outside the image a coordinate may lie before it is taken for a pixel count."""


def read_yolo(layout: Layout) -> Reading:
    reading = Reading("YOLO")
    declared = _read_data_yaml(layout, reading)
    numbers: set[str] = set()
    for path in layout.files(".txt"):
        if path.name.casefold() in CLASS_LISTS or "imagesets" in layout.place(path):
            continue
        with reading.problems.of(path):
            image = layout.image_of(path)
            if image is None and not _looks_like_labels(layout, path):
                continue  # a README, or a list of images
            names = declared or dict(enumerate(layout.classes_for(path)))
            rows = enumerate(read_text(path).splitlines(), 1)
            shapes = tuple(_shape(row, line, names) for line, row in rows if row.strip())
            numbers.update(shape.name for shape in shapes if not names)
            reading.add(image, Drawing(path, shapes, relative=True))
    reading.classes = [*declared.values(), *sorted(numbers, key=lambda name: (len(name), name))]
    return reading


def _looks_like_labels(layout: Layout, path: Path) -> bool:
    with path.open("rb") as stream:
        words = stream.readline(200).split()
    return layout.is_in_label_folder(path) or (len(words) >= 5 and words[0].isdigit())


def _shape(row: str, line: int, names: Mapping[int, str]) -> Shape:
    try:
        number, *values = map(float, row.split())
    except ValueError:
        number, values = -1, []
    if number < 0 or not number.is_integer() or len(values) < 4 or len(values) % 2:
        raise ValueError(
            f"line {line} is {row!r:.60}; expected a class number, then a box's centre x and y, "
            "width and height or a polygon's x y pairs, with spaces between and no confidence"
        )
    if not all(-_OVERHANG <= value <= 1 + _OVERHANG for value in values):
        raise ValueError(f"line {line}: coordinates must be shares of the image, from 0 to 1")
    if names and int(number) not in names:
        raise ValueError(f"line {line}: class {number:.0f} has no name; classes count from 0")
    name = names.get(int(number), f"class_{number:.0f}")
    if len(values) > 4:
        return make_shape(name, "polygon", values)
    x, y, width, height = values
    return make_shape(name, "box", [x - width / 2, y - height / 2, x + width / 2, y + height / 2])


def _read_data_yaml(layout: Layout, reading: Reading) -> dict[int, str]:
    """Return the class names, and note the splits."""
    inside = sorted(layout.files(".yaml", ".yml"), key=lambda p: (p.stem != "data", len(p.parts)))
    # One split of an export, opened alone, has its names a level up.
    above = layout.folder.resolve().parent / "data.yaml"
    is_split = layout.folder.resolve().name.casefold() in SPLITS
    for path in [*inside, *([above] if is_split and above.is_file() else [])]:
        with reading.problems.of(path):
            content = _parse(path)
            if not isinstance(content, dict) or "names" not in content:
                if path.stem == "data":
                    raise ValueError("has no 'names', the list of classes")
                continue
            if "kpt_shape" in content:
                raise ValueError(
                    "describes key points, which are not read; export boxes or polygons"
                )
            names = content["names"]
            if not isinstance(names, list | dict):
                raise ValueError("'names' must be a list, or pairs of number: name")
            pairs = names.items() if isinstance(names, dict) else enumerate(names)
            declared = dict(sorted((int(number), checked_name(name)) for number, name in pairs))
            for key, split in SPLITS.items() if path != above else ():
                _note_split(layout, reading, path, split, content.get(key) or [])
            return declared
    return {}


def _parse(path: Path) -> Any:
    if len(text := read_text(path)) > MAX_FILE_BYTES:
        raise ValueError(f"larger than the {MAX_FILE_BYTES:,} bytes allowed")
    try:
        # Every scalar stays text: a class may be called `no` or `007`.
        return yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(f"not valid YAML: {' '.join(str(error).split())}") from error


def _note_split(layout: Layout, reading: Reading, source: Path, split: Split, entries: Any) -> None:
    for entry in entries if isinstance(entries, list) else [entries]:
        # `path` and the start of each entry usually name the computer that exported them.
        parts = [part for part in written_path(entry).parts if part not in ("/", "..")]
        tails = (source.parent.joinpath(*parts[i:]) for i in range(len(parts)))
        if target := next((tail for tail in tails if tail.exists()), None):
            if target.is_file():
                images = listed_images(layout, target, split)
            else:
                images = [path for path in layout.images if path.is_relative_to(target)]
            for image in images:
                reading.splits.setdefault(image, split)
