"""The steps of a calibration, for the screen and the command line alike."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from calibration.errors import UserError
from calibration.flat_field import (
    MIN_DARK_FRAMES,
    MIN_FLAT_FRAMES,
    FlatField,
    make_flat_field,
    measure_dark,
)
from calibration.light.readings import mean_grey
from calibration.light.still_frames import check_one_size
from calibration.pixels import Image
from calibration.scale import Scale, fit_scale
from calibration.targets import find_target
from engines.backends.choice import BackendChoice
from station.cameras.camera import SERIAL_NODE, CameraInfo, Frame, Subject
from station.inspection.recipe import Product, with_calibration
from station.lighting.bench import Bench
from station.lighting.calibration_file import (
    CalibratedCamera,
    Calibration,
    load_calibration,
    revised,
    save_calibration,
)
from station.lighting.meter import Meter
from station.lighting.record import LightRecord
from station.lighting.report import report_path, write_report
from station.lighting.watch import Margin
from station.teaching.margin import measure_margin

_FLAT_FRAMES = MIN_FLAT_FRAMES * 3 // 2
_SAME_SCALE = 0.01


class Workbench:
    """Steps change the draft, or raise UserError and leave it. Only `save` writes anything."""

    def __init__(self, earlier: Calibration | None, author: str) -> None:
        self.draft, self.author, self.meter = earlier, author, Meter()
        self.dropped: list[str] = []
        """What no longer holds, since the camera's settings have changed."""
        self._new_dark: tuple[CalibratedCamera, float] | None = None
        self._tell_meter()

    @property
    def dark_grey(self) -> float | None:
        if self._new_dark:
            return self._new_dark[1]
        return self.draft.dark_grey if self.draft else None

    def take_dark(self, bench: Bench) -> None:
        """It joins the calibration with the next readings or flat field."""
        bench.present(Subject.COVER)
        frames = _pixels(bench.burst(2 * MIN_DARK_FRAMES))
        self._new_dark = (CalibratedCamera.of(bench.info, frames[0]), measure_dark(frames))
        self._tell_meter()

    def take_lamp_off(self, bench: Bench) -> None:
        bench.present(Subject.LAMPS_OFF)
        frames = _pixels(bench.burst(MIN_DARK_FRAMES))
        self.meter.lamp_off_grey = float(np.mean([mean_grey(frame) for frame in frames]))

    def read_light(self, frames: Sequence[Frame], info: CameraInfo) -> LightRecord:
        """Without keeping it."""
        serial, shape = info.settings.get(SERIAL_NODE), frames[0].pixels.shape
        if self.draft and (other := self.draft.camera.foreign(serial, shape)):
            raise UserError(other)
        return self.meter.read(frames, info)

    def keep_light(self, light: LightRecord, info: CameraInfo, frame: Image) -> None:
        camera = CalibratedCamera.of(info, frame)
        self._revise(camera, light=light.with_picture(frame), dark_grey=self._dark_for(camera))

    def take_flat(self, bench: Bench) -> FlatField:
        bench.present(Subject.CARD)
        frames = _pixels(bench.burst(_FLAT_FRAMES))
        dark_grey = self._dark_for(camera := CalibratedCamera.of(bench.info, frames[0]))
        flat = make_flat_field(frames, dark_grey or 0)
        self._revise(camera, flat=flat, dark_grey=dark_grey)
        return flat

    def take_scale(self, bench: Bench, square_mm: float) -> Scale:
        if not 0 < square_mm < np.inf:
            raise UserError(f"a square cannot be {square_mm:g} mm wide")
        bench.present(Subject.TARGET)
        frames = bench.burst(1)
        scales = [_scale_of(frame, square_mm) for frame in frames]
        sizes = [scale.mm_per_px for scale in scales]
        if max(sizes) > min(sizes) * (1 + _SAME_SCALE):
            raise UserError(
                f"the images give scales from {min(sizes):.4g} to {max(sizes):.4g} mm a pixel. "
                "Keep only those in which the target lies where the part's surface will"
            )
        scale = max(scales, key=lambda scale: scale.points)
        self._revise(CalibratedCamera.of(bench.info, frames[0].pixels), scale=scale)
        return scale

    def take_length(self, bench: Bench, length_mm: float, length_px: float) -> Scale:
        scale, frame = Scale.from_length(length_mm, length_px), bench.burst(1)[0].pixels
        if length_px > np.hypot(*frame.shape[:2]):
            raise UserError(f"{length_px:g} px is longer than the frame's diagonal")
        self._revise(CalibratedCamera.of(bench.info, frame), scale=scale)
        return scale

    def take_margin(
        self,
        product: Product,
        images: Mapping[int | None, Sequence[Image]],
        info: CameraInfo,
        backend: BackendChoice,
        on_progress: Callable[[float], None],
    ) -> Margin:
        if product.ladle:
            raise UserError("a ladle model has a view check of its own, and takes no calibration")
        every = [image for some in images.values() for image in some]
        check_one_size(every)
        if self.draft and (stale := self.draft.camera.mismatch(info.settings)):
            raise UserError(f"the images do not fit the calibration: {stale}")
        camera = CalibratedCamera.of(info, every[0])
        unwatched, _ = revised(self.draft, camera, self.author, margin=None)
        margin = measure_margin(with_calibration(product, unwatched), images, backend, on_progress)
        self._revise(camera, margin=margin)
        return margin

    def fit_to(self, bench: Bench) -> None:
        """Drop whatever does not hold for the camera as it is set now."""
        self._revise(CalibratedCamera.of(bench.info, bench.burst(1)[0].pixels))

    def save(self, path: Path) -> Path:
        """Returns the report's path."""
        assert self.draft is not None
        if path.exists():  # so that no file of another kind, or another camera's, is replaced
            load_calibration(path).camera.require_same(self.draft.camera)
        saved = self.draft.model_copy(update={"revision": self.draft.revision + 1})
        save_calibration(path, saved)
        self.draft = saved
        return write_report({path.name: saved}, report_path(path))

    def _dark_for(self, camera: CalibratedCamera) -> float | None:
        if self._new_dark is None:
            return revised(self.draft, camera, self.author)[0].dark_grey
        dark_camera, dark_grey = self._new_dark
        both_known = dark_camera.settings and camera.settings
        if dark_camera.shape != camera.shape or (both_known and dark_camera != camera):
            raise UserError("the dark frames differ from the others in size, camera or settings")
        return dark_grey

    def _revise(self, camera: CalibratedCamera, **measured: Any) -> None:
        self.draft, dropped = revised(self.draft, camera, self.author, **measured)
        self.dropped += dropped
        self.meter.start_afresh()
        if "dark_grey" in measured:
            self._new_dark = None
        self._tell_meter()

    def _tell_meter(self) -> None:
        self.meter.dark_grey = self.dark_grey or 0
        if draft := self.draft:
            self.meter.mm_per_px = draft.scale.mm_per_px if draft.scale else None


def _scale_of(frame: Frame, square_mm: float) -> Scale:
    height, width = frame.pixels.shape[:2]
    try:
        seen_px, squares = find_target(frame.pixels)
        return fit_scale(seen_px, squares * square_mm, square_mm, height, width)
    except UserError as error:
        raise UserError(f"{frame.source}: {error}") from error


def _pixels(frames: Sequence[Frame]) -> list[Image]:
    return [frame.pixels for frame in frames]
