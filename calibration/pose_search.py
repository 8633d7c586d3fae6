"""The pose that lays one relief over another: a coarse search, and its refinement."""

from dataclasses import replace
from typing import cast

import cv2
import numpy as np

from calibration.pose import Pose
from calibration.relief import Plane, nearby_power

_MAX_STEPS = 8
_SETTLED_PX = 0.1
_OUTLIER_POWER = 0.05
"""Where the squared error is well above this, a flaw or the fixture shows, and counts less."""
_TINY = 1e-6


class Template:
    """The part in a relief of the reference. Poses are in that relief's pixels."""

    def __init__(self, reference: Plane, area: Plane) -> None:
        """`area` is 1 on the part and 0 elsewhere."""
        left, top, width, height = cv2.boundingRect((area > 0).view(np.uint8))
        self.box = np.s_[top : top + height, left : left + width]
        self.relief, self.area = reference[self.box].copy(), area[self.box].copy()
        self.centre_px = (left + (width - 1) / 2, top + (height - 1) / 2)
        self.px_per_deg = float(np.radians(np.hypot(width, height) / 2))
        """How far a turn moves the corners."""
        self._corner_px = np.array([left, top], np.float64)
        by_y, by_x = (np.gradient(reference, axis=axis)[self.box] for axis in (0, 1))
        y, x = np.mgrid[self.box]
        by_turn = np.radians(by_y * (x - self.centre_px[0]) - by_x * (y - self.centre_px[1]))
        self._slopes = np.array([by_x, by_y, by_turn], np.float32).reshape(3, -1)

    def under(self, plane: Plane, pose: Pose) -> Plane:
        """What lies under the template at this pose; 0 outside the plane."""
        to_plane = pose.matrix()
        to_plane[:, 2] += to_plane[:, :2] @ self._corner_px
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cast(Plane, cv2.warpAffine(plane, to_plane, self.area.shape[::-1], flags=flags))

    def refine(self, seen: Plane, weights: Plane, pose: Pose) -> Pose:
        """Gauss-Newton steps, from within a pixel or so. `weights` covers the template's box."""
        for _ in range(_MAX_STEPS):
            error = self.relief - self.under(seen, pose)
            weighted = self._slopes * (weights / (_OUTLIER_POWER + nearby_power(error))).ravel()
            curvature = weighted @ self._slopes.T + _TINY * np.eye(3)
            x_px, y_px, turn_deg = np.linalg.solve(curvature, weighted @ error.ravel()).tolist()
            shift = complex(x_px, y_px) * np.exp(1j * np.radians(pose.turn_deg)).item()
            x_px, y_px = pose.x_px + shift.real, pose.y_px + shift.imag
            pose = Pose(x_px, y_px, pose.turn_deg + turn_deg, pose.centre_px)
            if abs(shift) + abs(turn_deg) * self.px_per_deg < _SETTLED_PX:
                break
        return pose


class Search:
    """Correlates a template at every shift and turn within reach."""

    def __init__(
        self, template: Template, shape: tuple[int, ...], reach_px: float, reach_deg: float
    ) -> None:
        reach = self._reach_px = int(np.ceil(reach_px))
        # The padding keeps a shifted template from wrapping round to the other side.
        self._shape = [cv2.getOptimalDFTSize(max(size, reach + 1) + reach) for size in shape]
        steps = int(np.ceil(reach_deg * template.px_per_deg / 1.5))
        turns_deg = np.linspace(-reach_deg, reach_deg, 2 * steps + 1).tolist()
        self._poses = [Pose(0, 0, turn_deg, template.centre_px) for turn_deg in turns_deg]
        part = np.zeros(self._shape, np.float32)
        part[template.box] = template.relief * template.area
        self._spectra = []
        for pose in self._poses:
            matrix = pose.matrix()
            matrix[:, 2] -= reach  # puts the most negative shift first in the correlation
            turned = cv2.warpAffine(part, matrix, part.shape[::-1], borderMode=cv2.BORDER_WRAP)
            self._spectra.append(cv2.dft(cv2.normalize(turned, turned)))

    def best(self, seen: Plane) -> Pose:
        padded = np.zeros(self._shape, np.float32)
        padded[: seen.shape[0], : seen.shape[1]] = seen
        spectrum, span = cv2.dft(padded), 2 * self._reach_px + 1
        peaks = []
        for turned in self._spectra:
            product = cv2.mulSpectrums(spectrum, turned, 0, conjB=True)
            scores = cv2.idft(product, flags=cv2.DFT_REAL_OUTPUT)[:span, :span]
            peaks.append(cv2.minMaxLoc(scores)[1::2])
        pose, (_, (x, y)) = max(zip(self._poses, peaks, strict=True), key=lambda pair: pair[1][0])
        return replace(pose, x_px=x - self._reach_px, y_px=y - self._reach_px)
