"""Text files that list a split's images: VOC's ImageSets, and Darknet's train.txt."""

from pathlib import Path

from engines.datasets.label_files import Problems, read_text, warn_about
from engines.datasets.layout import SPLITS, Layout, Split


def read_split_lists(layout: Layout, problems: Problems) -> dict[Path, Split]:
    splits: dict[Path, Split] = {}
    lists = [path for path in layout.files(".txt") if path.stem.casefold() in SPLITS]
    for name, split in SPLITS.items():  # an image listed twice stays in training
        for path in (path for path in lists if path.stem.casefold() == name):
            with problems.of(path):
                if layout.image_of(path) is None:
                    for image in listed_images(layout, path, split):
                        splits.setdefault(image, split)
    return splits


def listed_images(layout: Layout, path: Path, split: Split) -> list[Path]:
    found = {
        line: layout.image_named(path, line, split) or layout.image_named(path, line, None)
        for line in map(str.strip, read_text(path).splitlines())
        if line
    }
    warn_about([line for line, image in found.items() if not image], f"In {path}, but not found")
    return [image for image in found.values() if image]
