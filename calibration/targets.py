"""Finding the corners of a checkerboard or ChArUco target of any size, and drawing our own."""

from itertools import product
from typing import Any, cast

import cv2
import numpy as np
from cv2 import aruco

from calibration.errors import UserError
from calibration.pixels import Image, shrunk, with_channels
from calibration.scale import Points

_DICTIONARIES = (
    aruco.DICT_4X4_1000,
    aruco.DICT_5X5_1000,
    aruco.DICT_6X6_1000,
    aruco.DICT_7X7_1000,
)
"""Each begins with the smaller ones of its family."""
_MARKER_SHARE = 0.7
_FEWEST_MARKERS, _FEWEST_CORNERS, _MOST_COLUMNS = 6, 9, 60
_SEARCH_SIDE_PX, _CHECKERBOARD_TRIES, _LEAST_STEP_GREY = 2000, 12, 10
_REFINING = (cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_COUNT, 40, 0.001)


def draw_target(columns: int, rows: int, square_px: int) -> Image:
    """A ChArUco board, which works even where the frame cuts it off."""
    board = aruco.CharucoBoard(
        (columns, rows), 1, _MARKER_SHARE, aruco.getPredefinedDictionary(_DICTIONARIES[0])
    )
    return cast(Image, board.generateImage((columns * square_px, rows * square_px)))


def find_target(image: Image) -> tuple[Points, Points]:
    """Its inner corners: in pixels, and counted in squares."""
    grey, factor = with_channels(image, 1), 1
    while max(grey.shape) > _SEARCH_SIDE_PX * factor:
        factor *= 2
    small = shrunk(grey, factor)
    found = _charuco(small) or _checkerboard(small)
    if found is None or len(found[0]) < _FEWEST_CORNERS or np.ptp(found[1], axis=0).min() < 2:
        raise UserError(
            "target not found. Show a whole checkerboard, or at least 4 x 4 squares of a ChArUco "
            "board, flat, in focus and free of glare"
        )
    rough_px, squares = (found[0] + 0.5) * factor - 0.5, found[1]
    square_px = np.linalg.norm(np.ptp(rough_px, axis=0)) / np.linalg.norm(np.ptp(squares, axis=0))
    reach_px = int(np.clip(square_px / 10, 2, 20))  # short of the markers inside the squares
    corners = rough_px.astype(np.float32).reshape(-1, 1, 2)
    refined = cv2.cornerSubPix(grey, corners, (reach_px, reach_px), (-1, -1), _REFINING)
    return np.asarray(refined, np.float64).reshape(-1, 2), squares


def _checkerboard(grey: Image) -> tuple[Points, Points] | None:
    """On a board that the frame cuts off, OpenCV can follow the diagonals; so check, and retry."""
    flags = cv2.CALIB_CB_LARGER | cv2.CALIB_CB_EXHAUSTIVE
    for attempt in range(_CHECKERBOARD_TRIES):
        cv2.setRNGSeed(attempt)
        top, left = (size * (attempt // 2) // 20 for size in grey.shape)
        inner = grey[top : len(grey) - top, left : grey.shape[1] - left]
        found, corners, layout = cv2.findChessboardCornersSBWithMeta(inner, (3, 3), flags)
        if not found and attempt:
            return None
        if found:
            grid = np.asarray(corners, np.float64).reshape(*layout.shape, 2) + np.array([left, top])
            if _is_chequered(grey, grid):
                squares = np.indices(layout.shape).reshape(2, -1)[::-1].T
                return grid.reshape(-1, 2), squares.astype(np.float64)
    return None


def _is_chequered(grey: Image, grid: Points) -> bool:
    """Whether each cell between these corners is of one colour, and unlike its neighbours."""
    greys = []
    for across, down in product((0.2, 0.5, 0.8), repeat=2):
        rows = grid[:, :-1] * (1 - across) + grid[:, 1:] * across
        x, y = np.rint(rows[:-1] * (1 - down) + rows[1:] * down).astype(np.intp).transpose(2, 0, 1)
        greys.append(grey[y.clip(0, len(grey) - 1), x.clip(0, grey.shape[1] - 1)])
    signs = 1 - 2 * (np.indices(greys[0].shape).sum(axis=0) % 2)
    cells = np.array(greys, np.float64)
    steps = (cells[:, :, :-1] - cells[:, :, 1:]) * signs[:, :-1]
    usual = np.median(steps)
    return bool(
        abs(usual) > _LEAST_STEP_GREY
        and (steps.mean(axis=0) / usual).min() > 0.25
        and np.mean(steps / usual > 0.25) > 0.98
    )


def _charuco(grey: Image) -> tuple[Points, Points] | None:
    def markers(dictionary: Any) -> tuple[Any, Any, Any]:
        outlines, numbers, _ = aruco.ArucoDetector(dictionary).detectMarkers(grey)
        return dictionary, outlines, numbers

    tried = (markers(aruco.getPredefinedDictionary(name)) for name in _DICTIONARIES)
    dictionary, outlines, numbers = max(tried, key=lambda found: len(found[1]))
    if len(outlines) < _FEWEST_MARKERS:
        return None
    board = _board_of(np.reshape(outlines, (-1, 4, 2)), np.ravel(numbers), dictionary)
    corners, places = aruco.CharucoDetector(board).detectBoard(grey)[:2]
    if places is None:
        return None
    squares = np.asarray(board.getChessboardCorners(), np.float64)[np.ravel(places), :2]
    return np.asarray(corners, np.float64).reshape(-1, 2), squares


def _board_of(outlines: Any, numbers: Any, dictionary: Any) -> Any:
    """Markers are numbered along the rows, so where they lie tells how wide the board is."""
    centres = outlines.mean(axis=1)
    best: tuple[int, int, bool, Any] = (0, 3, False, np.eye(3))
    for columns, white_first in product(range(3, _MOST_COLUMNS), (False, True)):
        rows, places = np.divmod(np.arange(2 * (numbers.max() + columns + 1)), columns)
        squares = np.column_stack([places, rows])[(rows + places + white_first) % 2 == 1][numbers]
        to_board, fits = cv2.findHomography(centres, squares + 0.5, cv2.RANSAC, 0.25, maxIters=50)
        if to_board is not None and fits.sum() > best[0] and _is_upright(outlines, to_board):
            best = (int(fits.sum()), columns, white_first, to_board)
    _, columns, white_first, to_board = best
    share = float(np.clip(_marker_sides(outlines, to_board)[0, 0], 0.3, 0.9))
    row_pairs = int(np.median(numbers) * 2 + len(numbers)) // columns + 1
    board = aruco.CharucoBoard((columns, 2 * row_pairs), 1, share, dictionary)
    board.setLegacyPattern(white_first)
    return board


def _marker_sides(outlines: Any, to_board: Any) -> Any:
    """The usual top and left side of a marker, as vectors on the board."""
    flat = cv2.perspectiveTransform(outlines, to_board)
    return np.median(flat[:, [1, 3]] - flat[:, :1], axis=0)


def _is_upright(outlines: Any, to_board: Any) -> bool:
    """A wrong width can fit the centres too, but only by shearing the markers."""
    sides = _marker_sides(outlines, to_board)
    return bool(np.abs(sides - sides[0, 0] * np.eye(2)).max() < 0.1)
