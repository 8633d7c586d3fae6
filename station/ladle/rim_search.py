"""Finding a rim that nobody has marked: from the network if it was taught rims, else by edges."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image
from station.ladle.ellipse import MIN_POINTS, Ellipse, Floats

_LEAST_IN_VIEW, _MOST_RAGGED = 0.35, 0.06
_RAYS, _TRIALS = 48, 36
_NEAREST_SHARE, _FURTHEST_SHARE = 0.13, 0.68
"""Of the picture's side, from its middle."""
_FAINT_EDGE, _CLEAR_EDGE = 0.02, 0.25
_LEAST_SUPPORT, _NEARLY_BEST = 0.33, 0.75
_LEAST_ROUNDNESS, _LEAST_RADIUS_SHARE = 0.35, 0.19
_ANGLES = np.arange(_RAYS) * (2 * np.pi / _RAYS)
_X, _Y = np.cos(_ANGLES), np.sin(_ANGLES)
_TERMS = np.column_stack([_X * _X, _X * _Y, _Y * _Y, _X, _Y])
_PICKS = (
    np.linspace(0, _RAYS, MIN_POINTS, endpoint=False, dtype=int)
    + np.arange(_TRIALS)[:, None] * 7
    + np.random.default_rng(0).integers(0, 6, (_TRIALS, MIN_POINTS))
) % _RAYS
"""Sets of rays that are spread all round. Fixed, so that an image always gives the same rim."""
_BESIDE_STEEL = np.ones((7, 7), np.uint8)


def rim_round(mouth: Image) -> Ellipse | None:
    """The ellipse round a mask's largest part, if enough of its outline is in the picture."""
    contours, _ = cv2.findContours(mouth, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    outline = max(contours, key=cv2.contourArea)[::3, 0]
    points = outline[((outline > 0) & (outline < np.subtract(mouth.shape[::-1], 1))).all(axis=1)]
    if len(points) < max(_LEAST_IN_VIEW * len(outline), MIN_POINTS):
        return None
    rim = Ellipse.through(points)
    if rim is None or np.abs(rim.reach(points) - 1).mean() > _MOST_RAGGED:
        return None
    # The outline runs through the middle of the outermost pixels.
    return replace(rim, major_px=rim.major_px + 0.5, minor_px=rim.minor_px + 0.5)


def rim_from_edges(grey: Image, steel: Image) -> Ellipse | None:
    """An ellipse of edges round the middle of a square picture, away from the mask `steel`.

    It cannot tell the lip's inner edge from its outer one or from the slag line.
    """
    side_px, centre = len(grey), (len(grey) - 1) / 2
    radii_px = np.arange(int(_NEAREST_SHARE * side_px), int(_FURTHEST_SHARE * side_px))
    x, y = ((centre + np.outer(axis, radii_px)).astype(np.float32) for axis in (_X, _Y))
    smooth = cv2.blur(grey, (3, 3))
    rays_grey = cv2.remap(smooth, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    levels = np.log(rays_grey.astype(np.float32) + 20)
    falls = np.zeros_like(levels)
    falls[:, 1:-1] = levels[:, :-2] - levels[:, 2:]
    falls[cv2.remap(cv2.dilate(steel, _BESIDE_STEEL), x, y, cv2.INTER_NEAREST) > 0] = 0
    size = np.abs(falls)
    falls[(size < cv2.dilate(size, np.ones((1, 5), np.uint8))) | (size < _FAINT_EDGE)] = 0
    # Only what stands out from the texture of its own ray counts.
    texture = _FAINT_EDGE + 1.5 * np.median(size, axis=1, keepdims=True)
    worth = np.sign(falls) * np.sqrt(((size - texture) / (_CLEAR_EDGE + texture)).clip(0, 1))
    near = cv2.blur(worth, (3, 1)) * 3
    reach_px = _ellipses_through(radii_px[_likely_edges(falls)])
    at = np.rint(reach_px - radii_px[0]).astype(np.intp).clip(0, len(radii_px) - 1)
    in_view = reach_px * np.maximum(np.abs(_X), np.abs(_Y)) < centre
    met = near[np.arange(_RAYS), at] * in_view
    # Along a true edge the sign holds from ray to ray.
    met = np.abs(met + np.roll(met, 1, axis=1) + np.roll(met, -1, axis=1)) / 3
    support = met.sum(axis=1) / np.maximum(in_view.sum(axis=1), 0.7 * _RAYS)
    mean_px = reach_px.mean(axis=1)
    support[mean_px < _LEAST_RADIUS_SHARE * side_px] = 0
    if support.max(initial=0) < _LEAST_SUPPORT:
        return None
    # The lip has an outer edge too.
    best = np.where(support >= _NEARLY_BEST * support.max(), mean_px, np.inf).argmin()
    around = (at[best][:, None] + np.arange(-2, 3)).clip(0, len(radii_px) - 1)
    found = np.take_along_axis(np.abs(worth), around, axis=1)
    rays = np.flatnonzero(found.any(axis=1) & in_view[best])
    columns = around[rays, found[rays].argmax(axis=1)]
    rim = Ellipse.through(np.column_stack([x[rays, columns], y[rays, columns]]))
    return rim if rim and rim.minor_px >= _LEAST_ROUNDNESS * rim.major_px else None


def _likely_edges(falls: NDArray[np.float32]) -> NDArray[np.intp]:
    """Several guesses, each of one place on every ray."""
    last = falls.shape[1] - 1
    guesses = []
    for edges in (falls, -falls):
        strong = edges > 0.4 * edges.max(axis=1, keepdims=True)
        guesses += [
            edges.argmax(axis=1),
            strong.argmax(axis=1),
            last - strong[:, ::-1].argmax(axis=1),
        ]
    return np.array(guesses)


def _ellipses_through(guesses_px: NDArray[np.intp]) -> Floats:
    """For each ellipse through five places of one guess, how far out it crosses every ray."""
    radii = guesses_px[:, _PICKS].reshape(-1, MIN_POINTS, 1) / 100
    terms = np.tile(_TERMS[_PICKS], (len(guesses_px), 1, 1)) * radii
    terms[..., :3] *= radii
    terms += 1e-9 * np.eye(MIN_POINTS)  # five points may describe no single conic
    conics = np.linalg.solve(terms, np.ones_like(radii))[..., 0]
    square, linear = conics[:, :3] @ _TERMS[:, :3].T, conics[:, 3:] @ _TERMS[:, 3:].T
    closed = square.min(axis=1) > 0.1 * square.max(axis=1)
    square, linear = square[closed], linear[closed]
    return np.asarray(100 * (np.sqrt(linear**2 + 4 * square) - linear) / (2 * square))
