"""For models that see every frame at one size."""

import cv2
import numpy as np

from calibration.pixels import Image, resized
from engines.backends.backend import STRIDE_PX, Backend, Scores


class ResizingBackend:
    """Frames are resized on the way in and scores on the way out, so one engine serves all."""

    def __init__(self, backend: Backend, width_px: int, height_px: int) -> None:
        self.name, self.precision, self.device = backend.name, backend.precision, backend.device
        self._backend, self._size_px = backend, (width_px, height_px)
        backend.prepare(height_px, width_px)

    def prepare(self, height: int, width: int) -> None:
        """Its one engine is ready already."""

    def scores(self, image: Image) -> Scores:
        scores = self._backend.scores(resized(image, *self._size_px))
        cells = (-(-image.shape[1] // STRIDE_PX), -(-len(image) // STRIDE_PX))
        return np.array([cv2.resize(plane, cells) for plane in scores], np.float32)

    def close(self) -> None:
        self._backend.close()
