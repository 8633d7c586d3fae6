"""What a calibration does to each frame: it checks the light, evens it, and measures in mm."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.flat_field import FlatCorrection
from calibration.pixels import Image
from calibration.pose import Pose
from calibration.scale import Scale
from engines.defect import Defect
from engines.findings import Findings
from station.lighting.calibration_file import Calibration
from station.lighting.watch import LightSeen, LightWatch


class Correction:
    def __init__(self, calibration: Calibration) -> None:
        self._camera, self._scale = calibration.camera, calibration.scale
        size = (self._camera.height, self._camera.width)
        flat, margin, dark_grey = calibration.flat, calibration.margin, calibration.dark_grey or 0
        self._flat = flat and FlatCorrection(flat.gain.unpacked(), dark_grey, *size)
        views = margin.views if margin else ()
        self._watches = {each.view: LightWatch(each, *size, dark_grey) for each in views}

    def check_shape(self, image: Image) -> None:
        if mismatch := self._camera.shape_mismatch(image.shape):
            raise UserError(mismatch)

    def see_light(self, raw: Image, pose: Pose | None, view: int | None) -> LightSeen | None:
        return self._watches[view].see(raw, pose) if self._watches else None

    def evened(self, raw: Image) -> Image:
        return self._flat.apply(raw) if self._flat else raw

    def measured(self, findings: Findings) -> Findings:
        if self._scale is None or not findings.defects:
            return findings
        return replace(findings, defects=in_mm(findings.defects, self._scale, *findings.size))


def in_mm(defects: Sequence[Defect], scale: Scale, height: int, width: int) -> tuple[Defect, ...]:
    """Each is measured on the part's surface, where the lens's distortion is undone."""
    if not defects:
        return ()
    boxes = np.array([defect.box for defect in defects])
    pixel_mm2 = scale.pixel_area_mm2(boxes[:, :2] + (boxes[:, 2:] - 1) / 2, height, width)
    outlines = [defect.outline for defect in defects]
    points = scale.to_mm(np.concatenate(outlines), height, width).astype(np.float32)
    ends = np.cumsum([len(outline) for outline in outlines]).tolist()
    spans = zip([0, *ends], ends, strict=False)
    sides = np.sort([cv2.minAreaRect(points[start:end])[1] for start, end in spans]).T
    # An outline runs through the centres of the outermost pixels.
    widths, lengths = (sides + np.sqrt(pixel_mm2)).round(4).tolist()
    areas = (pixel_mm2 * [defect.area_px for defect in defects]).round(6).tolist()
    return tuple(map(Defect.with_mm, defects, areas, lengths, widths))
