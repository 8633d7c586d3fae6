"""The network that a plan asks for, and for a published segmenter, its loss."""

from collections.abc import Callable
from pathlib import Path

from torch import Tensor, nn

from engines.cell_boxes import SIDES
from engines.networks.aspp import Aspp
from engines.networks.bilateral import SUPERVISION_WEIGHTS, Bilateral
from engines.networks.layers import Unpacking
from engines.networks.resnet import ResNetSegmenter
from engines.networks.separable_unet import SeparableUNet
from engines.networks.swift import Swift
from engines.networks.unet import UNet
from engines.training import methods
from engines.training import published_losses as losses
from engines.training.plan import Plan
from engines.training.sampler import Sampler

_BOX_WIDTHS, _BOX_DEPTHS = (16, 48, 96, 128), (1, 2, 2)


def build_network(plan: Plan, defect_classes: int, pretrained: Path | None) -> nn.Module:
    name, settings, has = plan.network, plan.preprocessing, plan.design.has
    width, planes = plan.design.width_for(name), defect_classes + SIDES * plan.boxes
    unpacking = Unpacking(settings, None if has("remainders") else 1)
    match name:
        case methods.SWIFT if plan.boxes:
            return Swift(planes, settings.channels, _BOX_WIDTHS, _BOX_DEPTHS)
        case methods.SWIFT:
            return Swift(planes, settings.channels)
        case methods.RESNET:
            assert pretrained is not None
            return ResNetSegmenter(planes, settings.channels, pretrained)
        case methods.SEPARABLE_UNET:
            return SeparableUNet(planes, settings, width)
        case methods.UNET | methods.ATT_DO_UNET:
            cbam, do_conv = (name != methods.UNET and has(part) for part in ("cbam", "do-conv"))
            return UNet(planes, unpacking, width, 2 if has("cells") else 1, cbam, do_conv)
        case methods.BILATERAL:
            parts = map(has, ("context-block", "gates", "attention"))
            return Bilateral(planes, unpacking, width, *parts)
        case methods.ASPP:
            return Aspp(planes, unpacking, width)
    from engines.networks.rcnn import DualPathRcnn, load_backbone  # torchvision is slow to import

    assert pretrained is not None
    assert plan.design.backbone is not None
    backbone = load_backbone(plan.design.backbone, pretrained, settings.channels)
    return DualPathRcnn(defect_classes, unpacking, backbone, width, has("panet"), has("ciou"))


def published_loss(plan: Plan) -> Callable[[Sampler, Tensor, Tensor, Tensor], Tensor]:
    match plan.network:
        case methods.UNET | methods.ATT_DO_UNET:
            return losses.with_cross_entropy(losses.lovasz_softmax)
        case methods.BILATERAL:
            return losses.with_cross_entropy(losses.class_dice, SUPERVISION_WEIGHTS)
        case methods.ASPP if plan.design.has("size-adaptive-dice"):
            return losses.with_cross_entropy(losses.size_adaptive_dice)
        case methods.ASPP:
            return losses.with_cross_entropy(losses.plain_dice)
    return losses.with_cross_entropy(losses.class_dice)
