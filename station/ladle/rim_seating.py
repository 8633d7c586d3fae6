"""Where a marked rim lies now, since every ladle is set down a little differently."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from calibration.pixels import Image
from station.ladle.ellipse import Ellipse, Floats

_POINTS = 96
_PLAY_SHARE, _GROWTHS = 0.13, np.array([-0.01, 0, 0.01])
"""Of the rim's radius: how far it may stand from the marks, and how much larger it may look."""
_STEPS, _NEARBY_PX = 10, 12
_FAINTEST_EDGE, _CLEAR_EDGE = 0.02, 0.12
_LEAST_SUPPORT, _LEAST_SIZE_RATIO = 0.5, 0.68


def seated(marked: Ellipse, pictures: Sequence[Image]) -> Ellipse:
    """The marked rim, moved onto the best edge near it in some grey pictures."""
    play_px = _PLAY_SHARE * marked.major_px
    reach_px = int(2 * play_px) + 3
    edges = np.abs([_edges_across(marked, picture, reach_px) for picture in pictures])
    # Capped, so that the whole lip outweighs a brighter arc of the slag line.
    strength, normals = (edges / (edges + _CLEAR_EDGE)).sum(axis=0), _normals(marked)
    outward_px = ((marked.outline(_POINTS) - marked.centre) * normals).sum(axis=1)
    effects = np.column_stack([normals, outward_px])
    best, rows = np.zeros(3), np.arange(_POINTS)
    for span_px, steps in ((play_px, _STEPS), (play_px / _STEPS, 3)):
        shifts = np.linspace(-span_px, span_px, 2 * steps + 1)
        growths = _GROWTHS * (span_px / play_px) ** 0.5
        trials = best + np.stack(np.meshgrid(shifts, shifts, growths), axis=-1).reshape(-1, 3)
        at = (trials @ effects.T + reach_px).clip(0, 2 * reach_px - 1)
        below = at.astype(np.intp)
        met = strength[rows, below] * (1 - at + below) + strength[rows, below + 1] * (at - below)
        best = trials[met.sum(axis=1).argmax()]
    x_px, y_px = (marked.centre + best[:2]).tolist()
    major_px, minor_px = (
        side * (1 + float(best[2])) for side in (marked.major_px, marked.minor_px)
    )
    return replace(marked, x_px=x_px, y_px=y_px, major_px=major_px, minor_px=minor_px)


def coincide(first: Image, second: Image) -> bool:
    """Whether two masks of a ladle's mouth have about the same middle and size."""
    moments = [cv2.moments(mask) for mask in (first, second)]
    smaller_px, larger_px = sorted(each["m00"] for each in moments)
    if smaller_px <= _LEAST_SIZE_RATIO * larger_px:
        return False
    middles = [(each["m10"] / each["m00"], each["m01"] / each["m00"]) for each in moments]
    return math.dist(*middles) < _PLAY_SHARE * math.sqrt(smaller_px / math.pi)


def lies_on_an_edge(rim: Ellipse, grey: Image) -> bool:
    """Whether one stands out from the texture nearby, along enough of its length in the picture."""
    edges = np.abs(_edges_across(rim, grey, _NEARBY_PX))
    on = edges[:, _NEARBY_PX - 1 : _NEARBY_PX + 2].max(axis=1)
    beside = edges[:, [_NEARBY_PX - 3, _NEARBY_PX + 3]].min(axis=1)
    texture = np.sort(edges, axis=1)[:, _NEARBY_PX]
    points = rim.outline(_POINTS)
    in_view = ((points > 0) & (points < grey.shape[::-1])).all(axis=1)
    supported = (on > _FAINTEST_EDGE + 2 * np.maximum(texture, beside)) & in_view
    return bool(supported.sum() > _LEAST_SUPPORT * max(int(in_view.sum()), _POINTS / 2))


def _normals(rim: Ellipse) -> Floats:
    points = rim.outline(_POINTS)
    along = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    return np.asarray(along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None])


def _edges_across(rim: Ellipse, grey: Image, reach_px: int) -> Floats:
    """For points round the rim: the relative change of grey along each normal."""
    points, normals = rim.outline(_POINTS), _normals(rim)
    offsets = np.arange(-reach_px - 1, reach_px + 2)[:, None]
    places = (points[:, None] + normals[:, None] * offsets).astype(np.float32)
    levels = cv2.remap(grey, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    # Along the rim an edge adds up, where cracks and noise cancel.
    smooth = cv2.blur(levels.astype(np.float32), (1, 5))
    change = (smooth[:, 2:] - smooth[:, :-2]) / (smooth.mean(axis=1, keepdims=True) + 20)
    return np.asarray(change, np.float64)
