"""Checks the recipe's `moves` against the web's texture, where two frames overlap."""

from collections import Counter

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image, with_channels
from station.strip.image_motion import QUARTER_TURNS
from station.strip.passage import Place

_SIDE_PX, _SHADING_PX, _LEAST_OVERLAP_PX = 320, 4, 8
_ALIKE, _UNLIKE, _VOTES = 0.7, 0.35, 3
_SPEED_ERROR = 0.02


class DirectionCheck:
    """It doubts only frames that match another way and not the recipe's, so a plain web, a
    regular weave and frames that hardly overlap leave it undecided."""

    def __init__(self, moves: str, mm_per_px: float) -> None:
        self._moves, self._mm_per_px = moves, mm_per_px
        self._before: tuple[Image, Place] | None = None
        self._votes = Counter[str]()
        self.settled = False
        self.doubt: str | None = None

    def see(self, pixels: Image | None, place: Place) -> None:
        before, self._before = self._before, None
        if pixels is None or self.settled:
            return
        if before is None or before[0].shape != pixels.shape:
            self._before = (pixels, place)
            return
        shrink = -(-max(pixels.shape[:2]) // _SIDE_PX)
        step_mm = place.position_mm - before[1].position_mm
        slack_mm = place.doubt_mm + _SPEED_ERROR * step_mm
        step_px, slack_px = (round(mm / self._mm_per_px / shrink) for mm in (step_mm, slack_mm))
        # In a shorter step, what stands still in the image would match too.
        if not slack_px + 2 * _SHADING_PX < step_px < _SIDE_PX:
            return
        first, second = (_texture(own, shrink) for own in (before[0], pixels))
        likeness = {
            way: _likeness(np.rot90(first, turns), np.rot90(second, turns), step_px, slack_px + 1)
            for way, turns in QUARTER_TURNS.items()
        }
        self._vote(likeness)

    def _vote(self, likeness: dict[str, float]) -> None:
        alike = [way for way, own in likeness.items() if own >= _ALIKE]
        if len(alike) != 1 or sum(own >= _UNLIKE for own in likeness.values()) > 1:
            return
        self._votes.update(alike)
        if self._votes[way := alike[0]] >= _VOTES:
            self.settled = True
            if self._moves not in self._votes:
                self.doubt = f"the frames show that strip.moves should be {way}"


def _texture(pixels: Image, shrink: int) -> NDArray[np.float32]:
    """Without shading, edges and streaks, which look the same wherever the web is."""
    size = [max(side // shrink, 1) for side in pixels.shape[1::-1]]
    small = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)
    grey = with_channels(small, 1).astype(np.float32)
    grey -= cv2.GaussianBlur(grey, (0, 0), _SHADING_PX)
    grey -= grey.mean(axis=0)
    grey -= grey.mean(axis=1, keepdims=True)
    return grey


def _likeness(
    before: NDArray[np.float32], after: NDArray[np.float32], step_px: int, slack_px: int
) -> float:
    """If the web had moved to the right. 0 if the two would share too little to tell."""
    shared = before[:, slack_px : max(before.shape[1] - step_px - slack_px, 0)]
    if shared.shape[1] < _LEAST_OVERLAP_PX or shared.std() < 0.1:
        return 0
    return float(cv2.matchTemplate(after[:, step_px:], shared, cv2.TM_CCOEFF_NORMED).max())
