"""An example's labels as boxes, however they were drawn."""

import cv2
import numpy as np

from engines.boxes import Boxes
from engines.datasets.dataset import Labelled


def boxes_of(example: Labelled) -> Boxes:
    """Those that were drawn; or else one round each connected region of each class."""
    if example.boxes is not None:
        return example.boxes
    found = []
    for index in np.flatnonzero(np.bincount(example.mask[example.mask > 0])).tolist():
        _, _, stats, _ = cv2.connectedComponentsWithStats((example.mask == index).view(np.uint8))
        corner, size = stats[1:, :2], stats[1:, 2:4]
        found.append(Boxes.of(np.hstack([corner, corner + size]), [index] * len(size)))
    return Boxes.joined(*found)
