"""One look at the lighting, in plain numbers that can be shown, stored and compared."""

import base64
from typing import Annotated, Any

from pydantic import Field

from calibration.image_files import encode_image, read_image
from calibration.packed_array import PackedArray
from calibration.pixels import Image, resized
from calibration.settings_file import Settings

_PICTURE_WIDTH_PX = 640


class LightRecord(Settings):
    """Shares run from 0 to 1. What was not measured is None."""

    level: float
    clipped_dark: float
    clipped_bright: float
    highlight_grey: int
    uniformity: float
    snr_db: float | None = None
    flicker: float | None = None
    why_not: str | None = None
    """Why the SNR, or the flicker too, is missing."""
    in_step_with_mains: bool = False
    """The frames all met the mains at one phase, and so could not show its flicker."""
    ambient: float | None = None
    focus: dict[str, float]
    focus_of_peak: dict[str, float] | None = None
    contrast_to_noise: float | None = None
    contrast_to_noise_preprocessed: float | None = None
    motion_blur_px: float | None = None
    exposure_us: float | None = None
    histogram: PackedArray
    blocks: PackedArray
    picture_jpeg: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/=]*$")] | None = None
    """Reduced, in base 64."""

    @property
    def clipped(self) -> float:
        return self.clipped_dark + self.clipped_bright

    def with_picture(self, frame: Image) -> "LightRecord":
        scale = min(_PICTURE_WIDTH_PX / max(frame.shape[:2]), 1)
        small = resized(frame, *(max(round(side * scale), 1) for side in frame.shape[1::-1]))
        text = base64.b64encode(encode_image(small, ".jpg")).decode()
        return self.model_copy(update={"picture_jpeg": text})

    def picture(self) -> Image | None:
        jpeg = self.picture_jpeg
        return read_image("the calibration's picture", base64.b64decode(jpeg)) if jpeg else None

    def as_json(self) -> dict[str, Any]:
        left_out = {"histogram", "blocks", "picture_jpeg", "clipped_dark", "clipped_bright"}
        return {"level": self.level, "clipped": self.clipped, **self.model_dump(exclude=left_out)}
