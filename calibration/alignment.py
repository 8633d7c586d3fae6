"""Find a part in a frame, and say how like its reference view it is there.

The fixture stays still while the part moves, so whatever looks as it did in the same place has
no say in the pose, and is not held against the match.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image, round_up, shrunk, with_channels
from calibration.pose import Pose
from calibration.pose_search import Search, Template
from calibration.relief import Plane, change, nearby_power, relief

_LEVELS = 3
_LEAST_SAMPLES, _LEAST_SIDE = 3000, 16
"""What reducing leaves of the part's bounding box."""
_LEAST_FRAME_SIDE = 128
"""And of the frame's longer side: an area as large as the frame may hold a far smaller part."""
_RIM = 2
"""Reduced pixels added round the part, so that its outline counts."""
_LEAST_RELIEF = 0.04
_FAINT_SHARE = 0.1
"""Of the part's mean power: relief too faint to tell whether it has changed."""
_MOVED_SHARE = 0.3
"""Of the relief's power. If less has changed, that is a flaw of the part and not a move."""
_PATCH_SHARE = 0.26
"""A patch's side, as a share of the square root of the area that has relief."""
_PLAIN_CREDIT = 3.0
"""Times the part's mean power, credited to every patch: a mark on a plain one is no misfit."""


@dataclass(frozen=True, slots=True)
class Sighting:
    pose: Pose
    match: float
    """1 for the reference itself, about 0 for anything unrelated."""
    local_match: float
    """The same for the patch that matches worst."""
    worst_px: tuple[int, int]
    """That patch's middle in the frame."""


class PartFinder:
    """For frames of the reference's size."""

    def __init__(self, reference: Image, part: Image, reach_px: float, reach_deg: float) -> None:
        """`part` is 255 on the part. Raises UserError if there is nothing there to recognise."""
        left, top, width, height = cv2.boundingRect(part)
        most = min(np.sqrt(width * height / _LEAST_SAMPLES), min(width, height) / _LEAST_SIDE)
        most = min(most, max(part.shape) / _LEAST_FRAME_SIDE)
        self._factor = 1 << int(np.log2(max(most, 1)))
        coarsest = self._factor << (_LEVELS - 1)
        swing_px = np.hypot(width, height) / 2 * np.radians(min(reach_deg, 60))
        margin_px = round_up(int(reach_px + swing_px) + 2 * coarsest, coarsest)
        x, y = self._origin_px = max(left - margin_px, 0), max(top - margin_px, 0)
        self._window = np.s_[y : top + height + margin_px, x : left + width + margin_px]
        reliefs = self._reliefs(reference)
        self._reference = reliefs[0]
        rim = np.ones((2 * _RIM + 1,) * 2, np.uint8)
        area = cv2.dilate(shrunk(part[self._window], self._factor), rim) > 0
        self._templates = list(map(Template, reliefs, _halvings(area.astype(np.float32), reliefs)))
        self._search = Search(
            self._templates[-1], reliefs[-1].shape, reach_px / coarsest, reach_deg
        )
        self._power = float(np.mean(self._reference[area] ** 2))
        if self._power < _LEAST_RELIEF**2:
            raise UserError("the part shows no outline or shape to recognise it by")
        self._nearby = nearby_power(self._templates[0].relief)
        self._patch, self._inward = _patches(self._nearby, self._templates[0].area)
        self._everywhere = np.ones_like(self._reference)

    def sightings(self, image: Image) -> Iterator[Sighting]:
        """One or two readings of the frame, the likelier first."""
        reliefs, finest = self._reliefs(image), self._templates[0]
        changed = change(self._reference, reliefs[0], _FAINT_SHARE * self._power)
        power = self._nearby * finest.area
        if np.vdot(power, changed[finest.box]) >= _MOVED_SHARE * power.sum():
            yield self._sight(reliefs, changed)
        yield self._sight(reliefs, self._everywhere)

    def _reliefs(self, image: Image) -> list[Plane]:
        greys = [with_channels(shrunk(image[self._window], self._factor), 1)]
        while len(greys) < _LEVELS:
            greys.append(shrunk(greys[-1], 2))
        return [relief(grey) for grey in greys]

    def _sight(self, reliefs: list[Plane], moving: Plane) -> Sighting:
        """`moving` is 1 on what may be the part, and 0 on what is taken for the fixture."""
        weights = _halvings(moving, reliefs)
        pose = self._search.best(reliefs[-1] * weights[-1])
        for level in reversed(range(_LEVELS - 1)):
            template, pose = self._templates[level], _enlarged(pose, 2)
            counted = template.area * weights[level][template.box]
            pose = template.refine(reliefs[level], counted, pose)
        match, local_match, worst = self._compare(reliefs[0], moving, pose)
        pose = _enlarged(pose, self._factor, self._origin_px)
        x, y = pose.move((np.array(worst) + 0.5) * self._factor + self._origin_px)
        return Sighting(pose, match, local_match, (round(x), round(y)))

    def _compare(
        self, seen: Plane, moving: Plane, pose: Pose
    ) -> tuple[float, float, tuple[int, int]]:
        template = self._templates[0]
        expected, found = template.relief, template.under(seen, pose)
        area = template.area * template.under(self._everywhere, pose)
        # Relief that has gone counts if its old place changed; new relief, if its own place did.
        nearby = nearby_power(found)
        gone = self._nearby / (self._nearby + nearby + 1e-9)
        counted = area * (gone * moving[template.box] + (1 - gone) * template.under(moving, pose))
        misfit, power = (found - expected) ** 2 * counted, found**2 + expected**2
        total = float(np.vdot(power, counted))
        match = 1 - float(misfit.sum()) / total if total else 0.0
        patch_misfit, patch_power = (
            cv2.blur(plane, self._patch, borderType=cv2.BORDER_CONSTANT)
            for plane in (misfit * self._inward, power * area)
        )
        shares = patch_misfit / (patch_power + _PLAIN_CREDIT * self._power)
        _, most, _, (x, y) = cv2.minMaxLoc(shares)
        rows, columns = template.box
        return max(match, 0), max(1 - most, 0), (columns.start + x, rows.start + y)


def _patches(power: Plane, area: Plane) -> tuple[tuple[int, int], Plane]:
    """The size of a patch, and weights that fade towards the rim, where the fixture shows."""
    spread = cv2.blur(power, (5, 5)) * area
    side = _PATCH_SHARE * float(spread.sum()) / cv2.norm(spread)
    depth = cv2.distanceTransform(np.pad(area, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    return (int(side) | 1, int(side) | 1), cast(Plane, (depth / min(side, depth.max())).clip(0, 1))


def _halvings(plane: Plane, levels: list[Plane]) -> list[Plane]:
    planes = [plane]
    for level in levels[1:]:
        height, width = planes[-1].shape
        even = cv2.copyMakeBorder(planes[-1], 0, height % 2, 0, width % 2, cv2.BORDER_REFLECT)
        planes.append(
            cast(Plane, cv2.resize(even, level.shape[::-1], interpolation=cv2.INTER_AREA))
        )
    return planes


def _enlarged(pose: Pose, factor: int, origin_px: tuple[int, int] = (0, 0)) -> Pose:
    x, y = (
        (at + 0.5) * factor - 0.5 + by for at, by in zip(pose.centre_px, origin_px, strict=True)
    )
    return Pose(pose.x_px * factor, pose.y_px * factor, pose.turn_deg, (x, y))
