"""Lighting made visible: what is clipped, and where it is dark."""

from typing import cast

import cv2
import numpy as np

from calibration.light.readings import clipped_pixels
from calibration.pixels import Image, with_channels
from calibration.preprocessing import BLOCK_PX
from station.lighting.record import LightRecord

DARKEST_SHOWN = 0.5
"""The share of the brightest block at which the heat map's scale ends."""
_BLACK_CLIP, _WHITE_CLIP = (40, 110, 255), (255, 0, 255)
_HEAT = np.array([(8, 24, 70), (30, 100, 180), (130, 195, 230), (245, 250, 255)])


def with_clipping_shown(frame: Image) -> Image:
    """Blue on black pixels and magenta on white ones, thickened so that single ones show."""
    shown = with_channels(frame, 3).copy()
    for clipped, colour in zip(clipped_pixels(frame), (_BLACK_CLIP, _WHITE_CLIP), strict=True):
        if clipped.any():
            shown[cv2.dilate(clipped.view(np.uint8), np.ones((3, 3), np.uint8)) > 0] = colour
    return shown


def heat_map(light: LightRecord, height: int, width: int, shrink: int = 1) -> Image:
    """Each block's share of the brightest, from dark blue to white."""
    blocks = light.blocks.unpacked()
    shares, stops = blocks / blocks.max(initial=1e-3), np.linspace(DARKEST_SHOWN, 1, len(_HEAT))
    colours = np.dstack([np.interp(shares, stops, channel) for channel in _HEAT.T])
    zoom = BLOCK_PX / shrink
    full = cv2.resize(colours.astype(np.uint8), None, None, zoom, zoom, cv2.INTER_NEAREST)
    return cast(Image, full[: max(height // shrink, 1), : max(width // shrink, 1)])
