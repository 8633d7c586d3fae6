"""A recipe's picture of a good part: is that part in the frame, and where?"""

import math
from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
from pydantic import Field

from calibration.alignment import PartFinder, Sighting
from calibration.errors import UserError
from calibration.image_files import read_image
from calibration.pixels import Image, with_channels
from calibration.pose import Pose
from calibration.settings_file import FilePath, Settings
from station.inspection.areas import Area, WatchedPixels

_USUAL_SHIFT_SHARE = 0.1
_REACH = 1.5
"""Times each limit is searched, so that a part just beyond one is reported as that."""
_MAX_OVERHANG_PX = 2
"""The pose is no surer than this, and a region may touch the frame's edge."""


class ReferenceView(Settings):
    image: FilePath
    """A frame of a good part, or a copy reduced by a whole factor."""
    part: Area | None = None
    """Where the part is, in the frame's pixels. By default the regions, or else everywhere."""
    min_match: float = Field(default=0.7, gt=0, lt=1)
    min_local_match: float = Field(default=0.85, ge=0, lt=1)
    max_shift_px: float | None = Field(default=None, gt=0)
    """By default a tenth of the frame's longer side."""
    max_turn_deg: float = Field(default=5, gt=0, le=45)


class PartLocator:
    """Holds frames against a reference view."""

    def __init__(
        self, view: ReferenceView, regions: Sequence[Area], ignored: Sequence[Area]
    ) -> None:
        self._view = view
        self._image = with_channels(read_image(view.image), 1)
        self._part = WatchedPixels([view.part] if view.part else regions, ignored)
        self._kept_in_frame = (WatchedPixels(regions, ()) if regions else self._part).outlines
        self._finders: dict[tuple[int, int], PartFinder] = {}

    def prepare(self, height: int, width: int) -> PartFinder:
        """Raises UserError if the view does not fit frames of this size."""
        if (height, width) not in self._finders:
            self._finders = {(height, width): self._make_finder(height, width)}
        return self._finders[height, width]

    def locate(self, image: Image) -> Pose:
        """Raises UserError, with the reason, if the part is absent, wrong or out of place."""
        height, width = image.shape[:2]
        sighting = self._recognise(image)
        pose, max_shift_px = sighting.pose, self._max_shift_px(height, width)
        if (shift_px := math.hypot(pose.x_px, pose.y_px)) > max_shift_px:
            raise UserError(f"part shifted {shift_px:.1f} px, limit {max_shift_px:g}")
        if (turn_deg := abs(pose.turn_deg)) > self._view.max_turn_deg:
            raise UserError(
                f"part turned {turn_deg:.1f} degrees, limit {self._view.max_turn_deg:g}"
            )
        overhang_px = self._kept_in_frame.moved(pose).overhang_px(height, width)
        if overhang_px > _MAX_OVERHANG_PX:
            raise UserError(f"part out of the frame by {overhang_px} px, limit {_MAX_OVERHANG_PX}")
        return pose

    def _recognise(self, image: Image) -> Sighting:
        view, misfits = self._view, []
        for sighting in self.prepare(*image.shape[:2]).sightings(image):
            if sighting.match >= view.min_match and sighting.local_match >= view.min_local_match:
                return sighting
            misfits.append(sighting)
        best = max(misfits, key=lambda sighting: sighting.match)
        if best.match >= view.min_match:
            x, y = best.worst_px
            raise UserError(
                f"part unlike the reference near x {x}, y {y}: local match "
                f"{_floored(best.local_match)}, at least {view.min_local_match:g} needed"
            )
        match = _floored(best.match)
        raise UserError(f"part absent or wrong: match {match}, at least {view.min_match:g} needed")

    def _max_shift_px(self, height: int, width: int) -> float:
        return self._view.max_shift_px or round(_USUAL_SHIFT_SHARE * max(height, width))

    def _make_finder(self, height: int, width: int) -> PartFinder:
        reference = self._full_size(height, width)
        reach_px = min(_REACH * self._max_shift_px(height, width), max(height, width))
        try:
            part = self._part.for_size(height, width)
            part = np.full_like(reference, 255) if part is None else part
            return PartFinder(reference, part, reach_px, _REACH * self._view.max_turn_deg)
        except UserError as error:
            raise UserError(f"reference {self._view.image}: {error}; check its 'part'") from error

    def _full_size(self, height: int, width: int) -> Image:
        rows, columns = self._image.shape
        factor = max(round(width / columns), 1)
        # Tools differ in whether they keep a partial block at the edge.
        if max(abs(rows * factor - height), abs(columns * factor - width)) >= factor:
            raise UserError(
                f"reference {self._view.image} is {columns} x {rows}: neither the size of the "
                f"{width} x {height} image nor that divided by a whole number"
            )
        return cast(Image, cv2.resize(self._image, (width, height), interpolation=cv2.INTER_CUBIC))


def _floored(match: float) -> str:
    """Never rounded up to the limit that it misses."""
    return f"{math.floor(match * 100) / 100:.2f}"
