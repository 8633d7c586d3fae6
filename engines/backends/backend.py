"""What every runtime looks like to a model, and the layout of the graphs that they run."""

from collections.abc import Sequence
from typing import Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.errors import UserError
from calibration.pixels import Image, round_up
from calibration.preprocessing import OVERVIEW_FACTOR, Preprocessing, network_planes

STRIDE_PX = 4
"""A network scores each cell of this many pixels a side."""
SIZE_MULTIPLE_PX = 32
"""Its input is padded to a multiple of this."""

type Scores = NDArray[np.float32]
"""Defect classes x rows x columns of cells: each class's log-odds against background."""
type Outputs = Sequence[Scores]
"""As a network gives them, padded: the detail's, then any overview's; or a two-stage detector's
levels. Valid until its next run.
"""


class BackendError(UserError):
    """A runtime cannot be used here, or gives wrong answers."""


class Backend(Protocol):
    """Created, used and closed by one thread."""

    name: str
    precision: str
    device: str

    def prepare(self, height: int, width: int) -> None:
        """Build or load the fastest engine for this frame size, and verify it."""

    def scores(self, image: Image) -> Scores:
        """Preprocess a raw frame and run the network. The result is valid until the next call."""

    def close(self) -> None:
        """Release the device."""


class Runtime(Backend, Protocol):
    """A backend that gives each frame to the network whole."""

    def outputs(self, image: Image) -> Outputs:
        """As `scores`, but just as the network gives them."""


def packed_shape(height: int, width: int, settings: Preprocessing) -> tuple[int, int, int, int]:
    """The network's view of a frame's planes: the same bytes, a cell's width as the last axis."""
    rows, columns = round_up(height, SIZE_MULTIPLE_PX), round_up(width, SIZE_MULTIPLE_PX)
    return 1, rows * settings.planes, columns // STRIDE_PX, STRIDE_PX * settings.channels


def packed_planes(view: Image, settings: Preprocessing) -> Image:
    planes = network_planes(view, settings, SIZE_MULTIPLE_PX)
    return planes.reshape(packed_shape(view.shape[0], view.shape[1], settings))


def view_sizes(height: int, width: int, settings: Preprocessing) -> list[tuple[int, int]]:
    """The sizes of a frame's `network_views`."""
    factors = [settings.shrink] + [settings.shrink * OVERVIEW_FACTOR] * settings.overview
    return [(-(-height // factor), -(-width // factor)) for factor in factors]


def merged_scores(outputs: Outputs, height: int, width: int, shrink: int = 1) -> Scores:
    """A network's scores without the padding, raised in place where its overview finds more."""
    rows, columns = -(-height // STRIDE_PX), -(-width // STRIDE_PX)
    if shrink > 1:
        small = merged_scores(outputs, -(-height // shrink), -(-width // shrink))
        enlarged = (cv2.resize(plane, None, fx=shrink, fy=shrink) for plane in small)
        return np.array([plane[:rows, :columns] for plane in enlarged], np.float32)
    scores = outputs[0][:, :rows, :columns]
    for overview in outputs[1:]:
        for detail, coarse in zip(scores, overview, strict=True):
            if not coarse.max() <= 0:  # rare; and written so that not-a-number gets through
                finer = cv2.resize(coarse, None, fx=OVERVIEW_FACTOR, fy=OVERVIEW_FACTOR)
                np.maximum(detail, finer[:rows, :columns], out=detail)
    return scores
