"""What the reader of each label format hands back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from calibration.pixels import Image
from engines.datasets.label_files import Problems
from engines.datasets.layout import Split
from engines.datasets.orientation import Size


class Label(Protocol):
    """One image's label, holding no pixels."""

    @property
    def path(self) -> Path: ...

    @property
    def names(self) -> Iterable[str]:
        """The classes that it marks, as spelled in its file."""

    def rasterise(self, image_path: Path, size: Size, index_of: Mapping[str, int]) -> Image:
        """A mask for the upright image; `index_of` takes folded names. Raises UserError."""


@dataclass
class Reading:
    format: str
    labels: dict[Path, Label] = field(default_factory=dict)
    """By image. An image embedded in its label file goes by that file's path."""
    classes: list[str] = field(default_factory=list)
    """The order that the format itself declares, if any."""
    splits: dict[Path, Split] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)

    def add(self, image: Path | None, label: Label) -> None:
        if image is None:
            raise ValueError("no image of this name")
        if (earlier := self.labels.setdefault(image, label)) is not label:
            raise ValueError(f"{image} already has a label in {earlier.path}; remove one")
