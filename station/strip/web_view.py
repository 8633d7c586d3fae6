"""How a recipe's frames lie on the web: from pixels to millimetres along and across."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image
from calibration.settings_file import suggest
from engines.defect import Defect
from station.inspection.areas import WatchedPixels
from station.inspection.limits import Limits
from station.inspection.recipe import Product, Recipe
from station.strip.mark import Mark
from station.strip.settings import StripSettings

_WATCHED_SHARE = 0.9
_EDGE_PX = 4


@dataclass(frozen=True, slots=True)
class StripSetup:
    """A recipe for strip, as it was loaded."""

    recipe: Recipe
    settings: StripSettings
    mm_per_px: float
    classes: tuple[str, ...]
    name: str
    version: str
    setup_id: int

    @classmethod
    def of(cls, product: Product, version: str, setup_id: int) -> Self | None:
        """None for a recipe that is not for strip. Raises UserError."""
        recipe, classes = product.recipe, product.model.manifest.classes
        if (settings := recipe.strip) is None:
            return None
        if product.ladle or recipe.views or recipe.reference:
            raise UserError(f"{product.path}: 'strip' goes with no ladle, views or reference")
        for name in (name for grade in settings.grades for name in grade.classes):
            if name not in classes[1:]:
                raise UserError(
                    f"{product.path}: 'strip.grades': the model {product.model.name} has no class "
                    f"'{name}'. {suggest(name, classes[1:])}"
                )
        if (mm_per_px := settings.mm_per_px or product.mm_per_px) is None:
            raise UserError(
                f"{product.path}: 'strip' needs a scale. Set strip.mm_per_px, or name a "
                "calibration that has one"
            )
        return cls(recipe, settings, mm_per_px, classes, product.name, version, setup_id)

    def counts(self, defect: Defect) -> bool:
        limits: Limits | None = self.recipe.limits.get(defect.class_name)
        return limits is None or limits.counts(defect)


class Shot(NamedTuple):
    """What the map needs of a frame."""

    time_s: float
    size: tuple[int, int]
    """Height and width."""
    defects: Sequence[Defect] | None
    """None if it was not inspected."""
    result_id: int
    played_s: float | None = None
    """For files: its time in the recording, which passes however fast they are played."""
    pixels: Image | None = None
    """Now and then, of a few frames in a row, to check how the web moves."""
    sample_index: int = 0
    """Its index among those frames."""
    time_uncertainty_s: float = 0.0
    """How much later than `time_s` it may have arrived."""


class WebView:
    """A frame's position is that of the edge at which the web enters the watched part."""

    def __init__(self, setup: StripSetup, height: int, width: int) -> None:
        self._setup, self.size = setup, (height, width)
        self._sideways = setup.settings.moves in ("left", "right")
        self._enters_at_zero = setup.settings.moves in ("right", "down")
        watched = WatchedPixels(setup.recipe.regions, setup.recipe.ignore).for_size(height, width)
        self._first_px, self._after_px = 0, width if self._sideways else height
        self.roi = np.s_[0:height, 0:width]
        """The bounding box of the watched pixels."""
        if watched is not None:
            x, y, roi_width, roi_height = cv2.boundingRect(watched.astype(np.uint8))
            self.roi = np.s_[y : y + roi_height, x : x + roi_width]
            lines = np.count_nonzero(watched, axis=0 if self._sideways else 1)
            whole = np.concatenate([[False], lines >= _WATCHED_SHARE * lines.max(), [False]])
            runs = np.flatnonzero(np.diff(whole)).reshape(-1, 2)
            self._first_px, self._after_px = runs[np.argmax(runs[:, 1] - runs[:, 0])].tolist()
        self.length_mm = (self._after_px - self._first_px) * setup.mm_per_px
        self.width_mm = (height if self._sideways else width) * setup.mm_per_px

    def sighting(self, defect: Defect, position_mm: float, result_id: int) -> Mark:
        (x, y, width, height), scale = defect.box, self._setup.mm_per_px
        low, extent, left, breadth = (
            (x, width, y, height) if self._sideways else (y, height, x, width)
        )
        margins = (low - self._first_px, self._after_px - low - extent)
        entered_px, to_go_px = margins if self._enters_at_zero else margins[::-1]
        end_mm, area_mm2 = position_mm - entered_px * scale, defect.area_px * scale**2
        return Mark(
            start_mm=end_mm - extent * scale,
            end_mm=end_mm,
            left_mm=left * scale,
            right_mm=(left + breadth) * scale,
            class_index=self._setup.classes.index(defect.class_name),
            area_mm2=area_mm2,
            length_mm=max(defect.length_px, width, height) * scale,
            score=defect.score,
            result_id=result_id,
            x_px=x + width // 2,
            y_px=y + height // 2,
            shown_mm2=area_mm2,
            start_cut=to_go_px <= _EDGE_PX,
            end_cut=entered_px <= _EDGE_PX,
        )
