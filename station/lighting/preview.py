"""What preprocessing does to a frame, and to a marked defect in it."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.light.contrast import Contrast, MarkedDefect
from calibration.pixels import Image, with_channels
from calibration.preprocessing import FILTER_KEYS, Preprocessing, Stages, network_views, stages

_CAPTION_PX = 44


@dataclass(frozen=True)
class Preview:
    settings: Preprocessing
    stages: Stages
    contrasts: dict[str, Contrast]
    """By stage; empty without a marked defect."""
    retraining: str | None
    """Says how the settings differ from the model's own."""

    def sheet(self) -> Image:
        """The four stages, two by two, each under its name."""
        tiles = []
        for name, image in self.stages._asdict().items():
            tile = np.pad(with_channels(image, 3), ((_CAPTION_PX, 4), (4, 4), (0, 0)))
            if contrast := self.contrasts.get(name):
                name = f"{name}: contrast {contrast.grey:.0f}, to noise {contrast.to_noise:.1f}"
            scale = min(image.shape[1] / 700, 1)
            cv2.putText(tile, name, (8, 32), cv2.FONT_HERSHEY_SIMPLEX, scale, (255,) * 3, 2)
            tiles.append(tile)
        return np.vstack([np.hstack(tiles[:2]), np.hstack(tiles[2:])])


def preview(
    frame: Image, settings: Preprocessing, own: Preprocessing | None, defect: MarkedDefect | None
) -> Preview:
    """At the scale that the model sees, but shown and measured at the frame's."""
    seen = network_views(frame, settings)[0] if own else frame
    every = stages(seen, settings)
    if seen.shape[:2] != frame.shape[:2]:
        size = frame.shape[1::-1]
        every = Stages(frame, *(np.asarray(cv2.resize(s, size), np.uint8) for s in every[1:]))
    contrasts = {name: defect.contrast(image) for name, image in every._asdict().items() if defect}
    changed = [key for key in FILTER_KEYS if own and getattr(own, key) != getattr(settings, key)]
    warning = None
    if own and changed:
        warning = (
            f"needs retraining: the model has a kernel of {own.median_kernel_px} px and blocks of "
            f"{own.block_width_px} x {own.block_height_px} px"
        )
    return Preview(settings, every, contrasts, warning)
