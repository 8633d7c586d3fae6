"""From a small mask of bare steel to square metres for each plug, and outlines in the frame."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from calibration.pixels import Image
from engines.backends.backend import Scores
from engines.defect import Defect, Piece, measure_defects
from engines.findings import Findings
from engines.model_folder import BARE_STEEL
from station.ladle.ellipse import Floats

_OVER_PLUG_M = 0.15


@dataclass(frozen=True, slots=True)
class EyeFindings(Findings):
    """Found at the network's size. Only a mask that is asked for is made at the frame's."""

    log_odds: Scores = field(kw_only=True, repr=False, compare=False)

    def mask(self) -> Image:
        return (cv2.resize(self.log_odds, self.size[::-1]) > 0).view(np.uint8)


def find_eyes(log_odds: Scores, cells: Scores, size: tuple[int, int]) -> EyeFindings:
    """`log_odds` are for each of the network's pixels, and `size` is the frame's."""
    piece = Piece(BARE_STEEL, (0, 0), (log_odds > 0).view(np.uint8))
    rows, columns = map(np.arange, log_odds.shape)
    scale = np.divide(size, log_odds.shape)[::-1]
    eyes = tuple(_scaled(eye, scale) for eye in measure_defects([piece], cells, rows, columns))
    return EyeFindings(eyes, size, float(cells.max()), log_odds=log_odds)


def areas_by_plug(
    steel: Image, to_bath: Floats, plugs: Sequence[tuple[float, float]]
) -> tuple[tuple[float, ...], bool]:
    """In m2, and whether one eye covers both plugs. `to_bath` takes its pixels to metres."""
    if (points := cv2.findNonZero(steel)) is None:
        return (0.0,) * len(plugs), False
    columns, rows = points.reshape(-1, 2).T.astype(np.intp)
    x, y, depth = (a * columns + b * rows + c for a, b, c in to_bath)
    pixels_m2 = np.abs(np.linalg.det(to_bath) / (depth * depth * depth))
    if len(plugs) == 1:
        return (float(pixels_m2.sum()),), False
    eye = cv2.connectedComponents(steel)[1][rows, columns].astype(np.intp)
    first, second = ((x / depth - right) ** 2 + (y / depth - up) ** 2 for right, up in plugs)
    shared = np.intersect1d(eye[first < _OVER_PLUG_M**2], eye[second < _OVER_PLUG_M**2])
    # An eye belongs whole to one plug, or a large one would hide that the other is blocked.
    is_second = (np.bincount(eye, first - second) > 0)[eye]
    is_second = np.where(np.isin(eye, shared), second < first, is_second)
    return tuple(np.bincount(is_second, pixels_m2, 2).tolist()), bool(shared.size)


def _scaled(eye: Defect, scale: Floats) -> Defect:
    outline = ((eye.outline + 0.5) * scale).astype(np.int32)
    x, y, width, height = cv2.boundingRect(outline)
    area_px = round(eye.area_px * scale.prod())
    return Defect(eye.class_name, outline, (x, y, width, height), area_px, None, None, eye.score)
