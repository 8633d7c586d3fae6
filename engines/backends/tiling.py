"""For networks that look at all of their input at once, and so must see it as they were taught."""

from itertools import product

import numpy as np

from calibration.pixels import Image, mirror_out, round_up
from engines.backends.backend import STRIDE_PX, Backend, Scores

_OVERLAP_PX = 48


class TilingBackend:
    """Frames are cut into overlapping tiles, whose scores fade into each other. Defects are found
    in the joined scores, so one that crosses a seam stays one.
    """

    def __init__(self, backend: Backend, width_px: int, height_px: int, shrink: int) -> None:
        """The tile's size is in the frame's pixels, before any shrinking."""
        self.name, self.precision, self.device = backend.name, backend.precision, backend.device
        self._backend, self._tile_px = backend, (height_px, width_px)
        self._unit_px, self._overlap_px = STRIDE_PX * shrink, _OVERLAP_PX * shrink
        cells = (np.arange(0.5, side_px // STRIDE_PX) for side_px in self._tile_px)
        ramps = (np.minimum(c, c[::-1]) * STRIDE_PX / self._overlap_px for c in cells)
        # Squared, because a network is least reliable at its input's edge.
        self._weights = np.outer(*(ramp.clip(0, 1) ** 2 for ramp in ramps)).astype(np.float32)
        backend.prepare(height_px, width_px)

    def prepare(self, height: int, width: int) -> None:
        """Its one engine is ready already."""

    def scores(self, image: Image) -> Scores:
        (tile_height, tile_width), (rows, columns) = self._tile_px, self._weights.shape
        tops, lefts = map(self._starts, image.shape[:2], self._tile_px)
        padded = mirror_out(image, tops[-1] + tile_height, lefts[-1] + tile_width)
        total = np.zeros([side_px // STRIDE_PX for side_px in padded.shape[:2]], np.float32)
        sums = None
        for top, left in product(tops, lefts):
            scores = self._backend.scores(padded[top : top + tile_height, left : left + tile_width])
            if sums is None:
                sums = np.zeros((len(scores), *total.shape), np.float32)
            y, x = top // STRIDE_PX, left // STRIDE_PX
            sums[:, y : y + rows, x : x + columns] += scores * self._weights
            total[y : y + rows, x : x + columns] += self._weights
        joined: Scores = np.divide(sums, total)  # type: ignore[arg-type]
        return joined[:, : -(-len(image) // STRIDE_PX), : -(-image.shape[1] // STRIDE_PX)]

    def close(self) -> None:
        self._backend.close()

    def _starts(self, frame_px: int, tile_px: int) -> list[int]:
        """Evenly spread, on whole cells."""
        last_px = max(round_up(frame_px, self._unit_px) - tile_px, 0)
        count = -(-last_px // (tile_px - self._overlap_px)) + 1
        return [round(n) * self._unit_px for n in np.linspace(0, last_px // self._unit_px, count)]
