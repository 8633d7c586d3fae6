"""The networks that a user can ask for, and their settings. Imports little, for `--help`."""

from dataclasses import dataclass

SWIFT, RESNET, SEPARABLE_UNET = "swift", "resnet", "separable-unet"
UNET, ATT_DO_UNET, BILATERAL, ASPP = "unet", "att-do-unet", "bilateral", "aspp"
DUAL_PATH_RCNN = "dual-path-rcnn"
MAX_WIDTH, WIDTH_MULTIPLE = 256, 4
_SEGMENTING = ("preprocessing", "remainders", "augmentation")


@dataclass(frozen=True)
class Method:
    parts: tuple[str, ...]
    """What `--without` can leave out."""
    width: int | None = None
    """The default, which trains on a CPU; None if it is not a setting."""
    tiled: bool = False
    """Whether it looks at all of its input at once."""
    run_s_per_megapixel: float = 0.0
    export_s: float = 17.0
    """Both at the default width on one core, to keep time free for them. Zero is negligible."""


METHODS = {
    SWIFT: Method(("boxes",)),
    RESNET: Method(("boxes",)),
    UNET: Method((*_SEGMENTING, "cells"), 16, False, 0.07),
    ATT_DO_UNET: Method((*_SEGMENTING, "cells", "cbam", "do-conv"), 16, True, 0.12),
    BILATERAL: Method((*_SEGMENTING, "context-block", "gates", "attention"), 32, True, 0.07),
    ASPP: Method((*_SEGMENTING, "size-adaptive-dice"), 16, True, 0.06),
    SEPARABLE_UNET: Method(("preprocessing", "augmentation"), 32),
    DUAL_PATH_RCNN: Method(("panet", "ciou"), 64, False, 0.2, export_s=30),
}
PUBLISHED_SEGMENTERS = (UNET, ATT_DO_UNET, BILATERAL, ASPP, SEPARABLE_UNET)


@dataclass(frozen=True)
class Design:
    """What the user changed about a network."""

    width: int | None = None
    without: tuple[str, ...] = ()
    backbone: str | None = None
    resize_px: tuple[int, int] | None = None
    """The width and height that every frame is first resized to."""
    block_px: int | None = None
    kernel_px: int | None = None
    """Of the block compensation and of the median filter."""

    def has(self, part: str) -> bool:
        return part not in self.without

    def width_for(self, network: str) -> int:
        return self.width or METHODS[network].width or 0
