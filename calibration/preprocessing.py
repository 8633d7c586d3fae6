"""Median filter and block illumination compensation, in 8 bits throughout."""

from typing import Annotated, Literal, NamedTuple, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import Field, field_validator

from calibration.pixels import Image, mirrored_indices, resized, round_up, shrunk, with_channels
from calibration.settings_file import Settings, check_settings

MID_GREY = 128
BLOCK_PX = 108
OVERVIEW_FACTOR = 4
SHRINK_FACTORS = (1, 2, 4, 8)
FILTER_KEYS = ("median_kernel_px", "block_width_px", "block_height_px")
PLANES = 3
"""What a network is shown: the compensated image, and what each of the two filters removed."""
_Side = Annotated[int, Field(ge=32, le=8192, multiple_of=32)]


class Preprocessing(Settings):
    """The one definition that training and every backend follow."""

    colour: Literal["mono", "rgb"] = "mono"
    shrink: int = 1
    """The frame is first made this many times smaller, where every defect is large."""
    size_px: tuple[_Side, _Side] | None = None
    """Or else it is first resized to this width and height, whatever its own."""
    median_kernel_px: int = Field(default=3, ge=1, le=7)
    block_width_px: int = Field(default=BLOCK_PX, ge=2, le=4096)
    block_height_px: int = Field(default=BLOCK_PX, ge=2, le=4096)
    block_compensation: bool | None = None
    """False leaves it out, where brightness itself is what a network must see."""
    overview: bool = False
    """Whether the network also gets the frame shrunk, to see stains larger than a block whole."""

    @field_validator("median_kernel_px")
    @classmethod
    def _is_odd(cls, kernel_px: int) -> int:
        if kernel_px % 2 == 0:
            raise ValueError("must be odd")
        return kernel_px

    @field_validator("shrink")
    @classmethod
    def _is_power_of_two(cls, shrink: int) -> int:
        if shrink not in SHRINK_FACTORS:
            raise ValueError(f"must be one of {SHRINK_FACTORS}")
        return shrink

    def with_filters(self, block_px: object = None, kernel_px: object = None) -> "Preprocessing":
        """With the values that a user gave in place of its own. Raises UserError."""
        values = zip(FILTER_KEYS, (kernel_px, block_px, block_px), strict=True)
        given = self.model_dump() | {key: value for key, value in values if value is not None}
        return check_settings(given, Preprocessing, origin="preprocessing")

    @property
    def channels(self) -> int:
        return 1 if self.colour == "mono" else 3

    @property
    def planes(self) -> int:
        return 1 if self.block_compensation is False else PLANES


class Stages(NamedTuple):
    raw: Image
    median: Image
    field: Image
    result: Image


def block_means(image: Image, width_px: int, height_px: int) -> Image:
    return np.rint(exact_block_means(image, width_px, height_px)).astype(np.uint8)


def exact_block_means(image: Image, width_px: int, height_px: int) -> NDArray[np.float64]:
    """The mean of each block, per channel. The last row and column may be partial."""
    height, width = image.shape[:2]
    samples = image.reshape(height, -1)
    tops, lefts = np.arange(0, height, height_px), np.arange(0, width, width_px)
    bands = np.array(
        [cv2.reduce(samples[y : y + height_px], 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S) for y in tops]
    )
    sums = np.add.reduceat(bands.reshape(len(tops), width, -1), lefts, axis=1, dtype=np.int64)
    areas = np.outer(np.minimum(height - tops, height_px), np.minimum(width - lefts, width_px))
    means: NDArray[np.float64] = sums / areas[..., None]
    return means.reshape(len(tops), len(lefts), *image.shape[2:])


def illumination_field(image: Image, settings: Preprocessing) -> Image:
    """The block means, interpolated bilinearly between the centres of whole blocks."""
    means = block_means(image, settings.block_width_px, settings.block_height_px)
    size = (means.shape[1] * settings.block_width_px, means.shape[0] * settings.block_height_px)
    return cast(Image, cv2.resize(means, size)[: image.shape[0], : image.shape[1]])


def compensate(image: Image, settings: Preprocessing) -> Image:
    """Filter the image and even out its lighting, keeping its mean grey."""
    return stages(image, settings).result


def stages(image: Image, settings: Preprocessing) -> Stages:
    median = cast(Image, cv2.medianBlur(image, settings.median_kernel_px))
    field = illumination_field(median, settings)
    level = np.mean(cv2.mean(median)[: 1 if image.ndim == 2 else 3])
    result = cv2.addWeighted(median, 1, field, -1, float(level))
    return Stages(image, median, field, cast(Image, result))


def network_views(image: Image, settings: Preprocessing) -> list[Image]:
    """The images whose planes a network takes, one for each of its inputs."""
    image = shrunk(with_channels(image, settings.channels), settings.shrink)
    if settings.size_px and settings.size_px != image.shape[1::-1]:
        image = resized(image, *settings.size_px)
    return [image, shrunk(image, OVERVIEW_FACTOR)] if settings.overview else [image]


def network_planes(
    image: Image, settings: Preprocessing, multiple_px: int, out: Image | None = None
) -> Image:
    """A network's input: height x planes x width x channels, mirrored out to `multiple_px`.

    The median erases hairline scratches and the compensation flattens large stains, so the
    compensated image travels with both remainders. It is centred on mid-grey rather than on the
    image's mean, so that no pixel depends on the far side of the frame. Without
    compensation, the one plane is the median.
    """
    height, width = image.shape[:2]
    rows, columns = round_up(height, multiple_px), round_up(width, multiple_px)
    if out is None:
        out = np.empty((rows, settings.planes, columns, settings.channels), np.uint8)
    planes = out[..., 0] if settings.channels == 1 else out
    median = cast(Image, cv2.medianBlur(image, settings.median_kernel_px))
    if settings.block_compensation is False:
        planes[:height, 0, :width] = median
    else:
        field = illumination_field(median, settings)
        cv2.addWeighted(median, 1, field, -1, MID_GREY, planes[:height, 0, :width])
        cv2.addWeighted(image, 1, median, -1, MID_GREY, planes[:height, 1, :width])
        planes[:height, 2, :width] = field
    if columns > width:
        planes[:height, :, width:] = planes[:height, :, mirrored_indices(width, columns)[width:]]
    if rows > height:
        planes[height:] = planes[mirrored_indices(height, rows)[height:]]
    return out
