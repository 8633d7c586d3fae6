"""Random fields with detail at every scale."""

import cv2
import numpy as np
from numpy.typing import NDArray

_FINEST_PX = 2.5


def clouds(
    rng: np.random.Generator, size: tuple[int, int], features: float, roughness: float = 0.5
) -> NDArray[np.float32]:
    """Mean about 0 and spread about 1, with some `features` large shapes across its width.

    Each octave of finer detail is `roughness` times as strong as the one before.
    """
    height, width = size
    field, weight, power = np.zeros((2, 2), np.float32), 1.0, 0.0
    while not power or (features < width / _FINEST_PX and weight > 0.03):
        rows, columns = int(features * height / width) + 2, int(features) + 2
        field = np.asarray(cv2.resize(field, (columns, rows), interpolation=cv2.INTER_CUBIC))
        field += weight * rng.standard_normal((rows, columns), np.float32)
        features, weight, power = 2 * features, weight * roughness, power + weight**2
    field = np.asarray(cv2.resize(field, (width, height), interpolation=cv2.INTER_CUBIC))
    return np.asarray(field / np.float32(0.85 * power**0.5), np.float32)
