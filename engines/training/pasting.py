"""Moves defects onto other parts, so that a network learns the defect and not the part."""

import cv2
import numpy as np

from calibration.pixels import with_channels
from engines.datasets.dataset import Labelled

_MAX_DEFECT_SHARE = 0.15
_MAX_TEXTURE_RATIO = 1.8
_HALO, _SURROUND = np.ones((7, 7), np.uint8), np.ones((21, 21), np.uint8)


def paste_defect(donor: Labelled, host: Labelled, rng: np.random.Generator) -> Labelled:
    """The host with the donor's defects, relit to suit; the donor if that would look wrong."""
    defect = np.sign(donor.mask)
    if host.mask.any() or not 0 < defect.mean() < _MAX_DEFECT_SHARE:
        return donor
    halo = cv2.dilate(defect, _HALO)
    surround = cv2.dilate(defect, _SURROUND) - halo
    channels = 3 if 3 in (donor.image.ndim, host.image.ndim) else 1
    source, target = (with_channels(crop.image, channels) for crop in (donor, host))
    (source_level, source_texture), (target_level, target_texture) = (
        np.add(cv2.meanStdDev(image, mask=surround), 2)[..., 0] for image in (source, target)
    )
    gain = target_level / source_level
    mismatch = np.abs(np.log([gain, gain * source_texture / target_texture]).mean(axis=1))
    if mismatch.max() > np.log(_MAX_TEXTURE_RATIO):
        return donor
    relit = (source * gain.astype(np.float32)).clip(0, 255).astype(np.uint8)
    cover = cv2.GaussianBlur(halo.astype(np.float32), (0, 0), rng.uniform(1, 2))
    return Labelled(
        np.asarray(cv2.blendLinear(relit, target, cover, 1 - cover), np.uint8), donor.mask
    )
