"""From a frame to the bare steel's area. All the work is done at the network's small size."""

from typing import cast

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image, resized, with_channels
from calibration.preprocessing import MID_GREY
from engines.backends.backend import Scores
from engines.findings import finite_peak
from engines.model import Model
from engines.model_folder import LADLE_CLASSES
from station.ladle.ellipse import Ellipse
from station.ladle.eyes import EyeFindings, areas_by_plug, find_eyes
from station.ladle.reading import EyeReading
from station.ladle.rim_search import rim_from_edges, rim_round
from station.ladle.rim_seating import coincide, lies_on_an_edge, seated
from station.ladle.seat import Seat, seat_at, stretch
from station.ladle.validity import HIDDEN_LOG_ODDS, check_exposure, check_sight
from station.ladle.view import LadleView

_SURE_LOG_ODDS, _SLAG_LOG_ODDS = 2.0, -20.0
_LEAST_LADLE_SHARE, _FILLS_FRAME_SHARE = 0.05, 0.6
_GREYS_PER_LOG_ODDS = 50
_INT8_ERROR_LOG_ODDS, _MAX_UNDECIDED_FRACTION = 0.5, 0.01
_STEEL_LEAN_LOG_ODDS = 0.3
"""Cells round off an eye's thin fringes. This gives that area back."""


class EyeGauge:
    """With a marked rim it remembers where the ladle stands. Without, every frame stands alone."""

    def __init__(self, model: Model, view: LadleView) -> None:
        if model.size_px is None or model.classes[: len(LADLE_CLASSES)] != LADLE_CLASSES:
            raise UserError("this is not a ladle model; train one with station train --ladle")
        self._backend, self._size_px, self._view = model.backend, model.size_px, view
        self._size = model.size_px[::-1]
        self._marked = Ellipse.through(view.rim) if view.rim else None
        self._seat: Seat | None = None
        self._fp32_backend = model.open_fp32_backend()

    def close(self) -> None:
        if self._fp32_backend:
            self._fp32_backend.close()

    def begin_heat(self) -> None:
        self._seat = None

    def read(self, image: Image) -> tuple[EyeFindings, EyeReading]:
        """Raises UserError, with the reason, if the view cannot be trusted."""
        frame_size, small = (image.shape[0], image.shape[1]), resized(image, *self._size_px)
        check_exposure(with_channels(small, 1))
        # Red shows a hot lining best.
        glow = small if small.ndim == 2 else cast(Image, cv2.extractChannel(small, 0))
        cells = self._compute_scores(~small if self._view.polarity == "steel_darker" else small)
        log_odds = self._for_pixels(cells[0] + _STEEL_LEAN_LOG_ODDS)
        mouth = self._mouth(cells)
        if self._marked:
            seat = self._seat_near(self._marked, glow, mouth, frame_size)
            log_odds[seat.mouth == 0] = _SLAG_LOG_ODDS
            absent = None if seat.rim else "no ladle at the marked rim, or the camera has moved"
        else:
            rim, has_ladle = _search(glow, log_odds, mouth)
            seat = seat_at(rim, self._size, frame_size, self._view)
            absent = None if has_ladle else "no ladle found"
        steel = (log_odds > 0).view(np.uint8)
        # Smoke hides the ladle too, and is then the better reason.
        check_sight(
            (self._for_pixels(cells[1]) > HIDDEN_LOG_ODDS).view(np.uint8), steel, seat.mouth
        )
        if absent:
            raise UserError(absent)
        self._seat = seat
        areas_m2, merged = areas_by_plug(steel, seat.to_bath, self._view.plugs)
        reading = EyeReading(areas_m2, merged, seat.frame_outline)
        return find_eyes(log_odds, cells[0], frame_size), reading

    def _compute_scores(self, image: Image) -> Scores:
        """Thin smoke puts many cells near the limit, so int8's rounding must not decide them."""
        cells = self._backend.scores(image)
        is_undecided = np.abs(cells[1] - HIDDEN_LOG_ODDS) < _INT8_ERROR_LOG_ODDS
        if self._fp32_backend and is_undecided.mean() > _MAX_UNDECIDED_FRACTION:
            cells = self._fp32_backend.scores(image)
        finite_peak(cells)
        return cells

    def _seat_near(
        self, marked: Ellipse, glow: Image, mouth: Image | None, frame_size: tuple[int, int]
    ) -> Seat:
        if self._seat and self._seat.frame_size == frame_size and _holds(self._seat, glow, mouth):
            return self._seat
        small = marked.mapped(stretch(frame_size, self._size))
        rim = small and seated(small, [glow] if mouth is None else [glow, mouth])
        seat = seat_at(rim, self._size, frame_size, self._view)
        return (
            seat if _holds(seat, glow, mouth) else seat_at(None, self._size, frame_size, self._view)
        )

    def _mouth(self, cells: Scores) -> Image | None:
        """A picture that is bright inside the rim, if the model was taught rims."""
        if len(cells) < len(LADLE_CLASSES):
            return None
        levels = (MID_GREY + _GREYS_PER_LOG_ODDS * self._for_pixels(cells[2])).clip(0, 255)
        return levels.astype(np.uint8)

    def _for_pixels(self, cells: Scores) -> Scores:
        return cast(Scores, cv2.resize(cells, self._size_px))


def _holds(seat: Seat, glow: Image, mouth: Image | None) -> bool:
    """Whether the ladle stands there, by the network's opinion or by the lip's edge."""
    if seat.rim is None:
        return False
    if mouth is not None and coincide(seat.mouth, (mouth >= MID_GREY).view(np.uint8)):
        return True
    return lies_on_an_edge(seat.rim, glow)


def _search(glow: Image, log_odds: Scores, mouth: Image | None) -> tuple[Ellipse | None, bool]:
    """The rim, and whether there is a ladle: one that fills the frame shows no rim."""
    sure_of_steel, steel = bool(log_odds.max() > _SURE_LOG_ODDS), (log_odds > 0).view(np.uint8)
    if mouth is None:
        rim = rim_from_edges(glow, steel)
        return rim, sure_of_steel or rim is not None
    inside = (mouth >= MID_GREY).view(np.uint8)
    share = cv2.countNonZero(inside) / inside.size
    if share < _LEAST_LADLE_SHARE:
        return None, sure_of_steel
    rim = rim_round(inside)
    if rim or sure_of_steel or share > _FILLS_FRAME_SHARE:
        return rim, True
    rim = rim_from_edges(glow, steel)  # a cold crust, which the network only half recognises
    return rim, rim is not None
