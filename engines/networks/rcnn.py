"""`dual-path-rcnn`: torchvision's Faster R-CNN on a timm backbone, with a PANet neck and CIoU loss.

Its convolutions are exported as a graph, and the rest as weights for `engines.second_stage`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.detection import faster_rcnn, roi_heads
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.image_list import ImageList
from torchvision.ops import MultiScaleRoIAlign, complete_box_iou_loss, poolers

from calibration.errors import UserError
from engines.boxes import Boxes
from engines.networks.layers import Unpacking, activated, convolution
from engines.second_stage import MIDDLE_LEVEL_PX, POOLED, SAMPLES, STRIDES_PX, SecondStage

_ANCHOR_SIDES_PX = ((16, 32), (52, 84), (128, 192))
_ANCHOR_RATIOS = (0.25, 1.0, 4.0)
_REGIONS_PER_CROP, _CIOU_WEIGHT = 48, 4.0


def load_backbone(name: str, weights: Path, channels: int) -> Any:
    """Its features at STRIDES_PX."""
    import timm

    try:
        untrained: Any = timm.create_model(name, features_only=True)
        every = untrained.feature_info.reduction()
        levels = [len(every) - 1 - every[::-1].index(stride) for stride in STRIDES_PX]
    except (RuntimeError, ValueError, AttributeError) as error:
        raise UserError(f"--backbone {name}: has no features at strides {STRIDES_PX}") from error
    try:
        return timm.create_model(
            name,
            pretrained=True,
            pretrained_cfg_overlay={"file": str(weights)},
            features_only=True,
            out_indices=levels,
            in_chans=channels,
        )
    except Exception as error:  # each file format has its own errors
        raise UserError(f"{weights}: not the weights of {name}; see --backbone") from error


class _Neck(nn.Module):
    """A feature pyramid; then PANet's path back up, with a skip from each level's input."""

    def __init__(self, inputs: Sequence[int], width: int, path_up: bool) -> None:
        super().__init__()
        self.lateral = nn.ModuleList(convolution(n, width, 1) for n in inputs)
        self.smooth = nn.ModuleList(activated(width, width) for _ in inputs)
        coarser = range(len(inputs) - 1 if path_up else 0)
        self.halve = nn.ModuleList(convolution(width, width, stride=2) for _ in coarser)
        self.blend = nn.ModuleList(activated(width, width) for _ in coarser)

    def forward(self, stages: list[Tensor]) -> list[Tensor]:
        inputs = [side(stage) for side, stage in zip(self.lateral, stages, strict=True)]
        sums = inputs[-1:]
        for finer in inputs[-2::-1]:
            sums.insert(0, finer + functional.interpolate(sums[0], scale_factor=2.0))
        levels = [smooth(level) for smooth, level in zip(self.smooth, sums, strict=True)]
        for n, (halve, blend) in enumerate(zip(self.halve, self.blend, strict=True), 1):
            levels[n] = blend(levels[n] + halve(levels[n - 1]) + inputs[n])
        return levels


class DualPathRcnn(nn.Module):
    def __init__(
        self, classes: int, unpacking: Unpacking, backbone: Any, width: int, panet: bool, ciou: bool
    ) -> None:
        super().__init__()
        self.unpacking, self.backbone, self._ciou = unpacking, backbone, ciou
        self.neck = _Neck(backbone.feature_info.channels(), width, panet)
        self.neck.out_channels = width  # type: ignore[assignment]
        pool = MultiScaleRoIAlign(list(map(str, STRIDES_PX)), POOLED, SAMPLES)
        # Left to itself, it guesses these from the first crop's size.
        pool.scales = [1 / stride for stride in STRIDES_PX]
        pool.map_levels = poolers.LevelMapper(3, 5, MIDDLE_LEVEL_PX, canonical_level=4)
        detector = faster_rcnn.FasterRCNN(
            self.neck,
            rpn_anchor_generator=AnchorGenerator(_ANCHOR_SIDES_PX, (_ANCHOR_RATIOS,) * 3),
            rpn_pre_nms_top_n_train=150,
            rpn_post_nms_top_n_train=150,
            rpn_fg_iou_thresh=0.55,
            rpn_batch_size_per_image=128,
            box_roi_pool=pool,
            box_head=faster_rcnn.TwoMLPHead(width * POOLED**2, 4 * width),
            box_predictor=faster_rcnn.FastRCNNPredictor(4 * width, classes + 1),
            box_batch_size_per_image=_REGIONS_PER_CROP,
        )
        self.rpn: Any = detector.rpn
        self.regions: Any = detector.roi_heads

    def forward(self, packed: Tensor, labels: tuple[Sequence[Boxes], int] | None = None) -> Any:
        """For each level, its features, then its anchors' log-odds and box steps. Given the crops'
        boxes and their side in pixels, the loss instead.
        """
        image = self.unpacking(packed)
        levels = self.neck(self.backbone(image))
        if labels is None:
            parts = zip(levels, *self.rpn.head(levels), strict=True)
            return tuple(torch.cat(level, dim=1) for level in parts)
        with torch.autocast(image.device.type, enabled=False):  # coordinates need fp32
            return self._loss(image, [level.float() for level in levels], *labels)

    def _loss(
        self, image: Tensor, levels: list[Tensor], boxes: Sequence[Boxes], side_px: int
    ) -> Tensor:
        features = dict(zip(map(str, STRIDES_PX), levels, strict=True))
        sizes, heads = [(side_px, side_px)] * len(boxes), self.regions
        targets = [
            {"boxes": image.new_tensor(b.corners), "labels": image.new_tensor(b.classes).long()}
            for b in boxes
        ]
        proposals, first_losses = self.rpn(ImageList(image, sizes), features, targets)
        regions, _, labels, steps = heads.select_training_samples(proposals, targets)
        logits, found = heads.box_predictor(
            heads.box_head(heads.box_roi_pool(features, regions, sizes))
        )
        class_loss, box_loss = roi_heads.fastrcnn_loss(logits, found, labels, steps)
        if self._ciou:
            label = torch.cat(labels)
            rows = label.nonzero()[:, 0]
            own = found.view(len(label), -1, 4)[rows, label[rows]], torch.cat(steps)[rows]
            pair = (heads.box_coder.decode_single(s, torch.cat(regions)[rows]) for s in own)
            box_loss = _CIOU_WEIGHT * complete_box_iou_loss(*pair, "sum") / len(label)
        loss: Tensor = class_loss + box_loss + sum(first_losses.values())
        return loss

    def second_stage(self) -> SecondStage:
        head, predictor = self.regions.box_head, self.regions.box_predictor
        layers = head.fc6, head.fc7, predictor.cls_score, predictor.bbox_pred
        matrices = (torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in layers)
        return SecondStage(np.stack(self.rpn.anchor_generator.cell_anchors), *matrices)
