"""Examples at the scale and in the colour that a network will see."""

import cv2
import numpy as np

from calibration.pixels import mirror_out
from calibration.preprocessing import Preprocessing, network_views
from engines.datasets.dataset import Labelled


def as_network_sees(example: Labelled, settings: Preprocessing) -> Labelled:
    image, shrink = network_views(example.image, settings)[0], settings.shrink
    if settings.size_px:
        stretched = cv2.resize(
            example.mask, settings.size_px, interpolation=cv2.INTER_NEAREST_EXACT
        )
        return Labelled(image, np.asarray(stretched, np.uint8))
    mask = mirror_out(example.mask, len(image) * shrink, image.shape[1] * shrink)
    # A block's middle lies between pixels. Taking them by turns keeps outlines from shifting.
    early, late = (shrink - 1) // 2, shrink // 2
    small = mask[early::shrink, early::shrink].copy()
    small[::2, ::2] = mask[late::shrink, late::shrink][::2, ::2]
    small[1::2, 1::2] = mask[late::shrink, late::shrink][1::2, 1::2]
    return Labelled(
        image, small, None if example.boxes is None else example.boxes.moved(1 / shrink)
    )
