"""What a user asks of `station train`."""

from dataclasses import dataclass, field
from pathlib import Path

from calibration.errors import UserError
from calibration.extras import require_extra
from calibration.preprocessing import Preprocessing
from calibration.settings_file import suggest
from engines.backends.backend import SIZE_MULTIPLE_PX
from engines.training.methods import (
    DUAL_PATH_RCNN,
    MAX_WIDTH,
    METHODS,
    PUBLISHED_SEGMENTERS,
    RESNET,
    SEPARABLE_UNET,
    SWIFT,
    WIDTH_MULTIPLE,
    Design,
)
from station.teaching.ladle_lesson import can_be_a_ladles

_RESIZE_RANGE_PX = (64, 2048)


@dataclass(frozen=True)
class TrainingJob:
    dataset: Path
    out: Path
    minutes: float | None = None
    network: str | None = None
    """None lets the data decide."""
    good_only: bool = False
    false_reject_percent: float | None = None
    """None for the default, which depends on the kind of clean images at hand."""
    seed: int = 0
    pretrained: Path | None = None
    steel_extras: bool = False
    credit: str | None = None
    ladle: bool | None = None
    """None lets the network and the labels decide."""
    rendered: bool = False
    """Whether every image is a render."""
    design: Design = field(default_factory=Design)
    generated: Path | None = None

    def is_for_ladle(self, classes: tuple[str, ...]) -> bool:
        if self.ladle is None:
            return self.network == SEPARABLE_UNET and can_be_a_ladles(classes)
        return self.ladle

    @property
    def budget_minutes(self) -> float:
        return self.minutes or (3 if self.good_only else 10)

    def check(self) -> None:
        if self.network not in (None, *METHODS):
            raise UserError(
                f"unknown --network '{self.network}'. {suggest(self.network or '', METHODS)}"
            )
        if self.ladle and self.network not in (None, SEPARABLE_UNET):
            raise UserError(f"--ladle works with --network {SEPARABLE_UNET} only")
        for_parts = self.good_only, self.steel_extras, self.false_reject_percent, self.pretrained
        if self.ladle and any((*for_parts, self.design.without, self.design.resize_px)):
            raise UserError(
                "a ladle model takes no --good-only, --steel-extras, --false-rejects, "
                "--pretrained, --without or --resize; leave that out, or give --no-ladle"
            )
        if self.good_only and (self.generated or self.network not in (None, SWIFT, RESNET)):
            raise UserError(f"--good-only works with {SWIFT} or {RESNET}, and without --generated")
        if self.good_only and self.steel_extras:
            raise UserError("--steel-extras needs labelled defects; leave it or --good-only out")
        if self.steel_extras and self.network not in (None, SWIFT):
            raise UserError(f"--steel-extras works with --network {SWIFT} only")
        self._check_design(self.network or (SEPARABLE_UNET if self.ladle else SWIFT))
        for name in ("torch", "timm", "nncf", "onnxscript"):
            require_extra(name, "train", "training")

    def _check_design(self, network: str) -> None:
        design, parts = self.design, METHODS[network].parts
        for option, value, networks in (
            ("--width", design.width, (*PUBLISHED_SEGMENTERS, DUAL_PATH_RCNN)),
            ("--resize", design.resize_px, PUBLISHED_SEGMENTERS),
            ("--backbone", design.backbone, (DUAL_PATH_RCNN,)),
            ("--pretrained", self.pretrained if self.network else None, (RESNET, DUAL_PATH_RCNN)),
        ):
            if value is not None and network not in networks:
                raise UserError(f"{option} works with --network {', '.join(networks)} only")
        for part in (part for part in design.without if part not in parts):
            raise UserError(f"--without {part}: {network} has no such part. {suggest(part, parts)}")
        if design.width not in (None, *range(WIDTH_MULTIPLE, MAX_WIDTH + 1, WIDTH_MULTIPLE)):
            raise UserError(
                f"--width {design.width}: give a multiple of {WIDTH_MULTIPLE}, up to {MAX_WIDTH}"
            )
        if design.block_px is not None or design.kernel_px is not None:
            Preprocessing().with_filters(design.block_px, design.kernel_px)
            raw = network == DUAL_PATH_RCNN or not design.has("preprocessing")
            if raw or self.ladle or self.steel_extras:
                raise UserError("--block-px and --kernel-px do not apply to this kind of model")
        least, most = _RESIZE_RANGE_PX
        if not set(design.resize_px or ()) <= set(range(least, most + 1, SIZE_MULTIPLE_PX)):
            raise UserError(f"--resize: give multiples of {SIZE_MULTIPLE_PX}, {least} to {most}")
