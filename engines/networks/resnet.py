"""Networks on ResNet-18's ImageNet features, for when a plant has too few defects to learn from."""

from itertools import pairwise
from pathlib import Path
from typing import Self

from torch import Tensor, nn
from torch.nn import functional

from calibration.errors import UserError
from calibration.preprocessing import MID_GREY, PLANES
from engines.networks.layers import convolution, score_head

WIDTHS = (64, 128, 256)
"""At strides 4 to 16."""
_IMAGENET_MEAN, _IMAGENET_SPREAD = 114.0, 57.5


class ResNetFeatures(nn.Module):
    """Packed planes in; the features of its first three stages out."""

    def __init__(self, weights: Path, channels: int) -> None:
        super().__init__()
        import timm
        from safetensors import SafetensorError
        from safetensors.torch import load_file

        whole = timm.create_model("resnet18")
        try:
            whole.load_state_dict(load_file(weights))
        except (SafetensorError, RuntimeError) as error:
            raise UserError(f"{weights}: not ResNet-18 weights in safetensors form") from error
        first = nn.Conv2d(channels, WIDTHS[0], 7, 2, 3, bias=False)
        kernel = whole.get_parameter("conv1.weight").detach()
        first.weight.data = kernel if channels == 3 else kernel.sum(dim=1, keepdim=True)
        self.stem = nn.Sequential(first, *map(whole.get_submodule, ("bn1", "act1", "maxpool")))
        self.stages = nn.ModuleList(
            whole.get_submodule(f"layer{n + 1}") for n in range(len(WIDTHS))
        )
        self._channels = channels

    def train(self, mode: bool = True) -> Self:
        """Frozen weights keep their normalisation statistics too."""
        return super().train(mode and next(self.parameters()).requires_grad)

    def forward(self, packed: Tensor) -> list[Tensor]:
        return self.features(self.image(packed))

    def image(self, packed: Tensor) -> Tensor:
        batch, rows, _, _ = packed.shape
        planes = packed.reshape(batch, rows // PLANES, PLANES, -1, self._channels)
        # The planes add up to the raw image again, which is what these features were learnt on.
        compensated, removed, field = planes.float().unbind(dim=2)
        image = (compensated + removed + field - 2 * MID_GREY - _IMAGENET_MEAN) / _IMAGENET_SPREAD
        return image.permute(0, 3, 1, 2)

    def features(self, image: Tensor) -> list[Tensor]:
        features = [self.stem(image)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[1:]


class ResNetSegmenter(nn.Module):
    """The same inputs and outputs as `swift`, for about twenty times the work."""

    def __init__(self, defect_classes: int, channels: int, weights: Path) -> None:
        super().__init__()
        self.backbone = ResNetFeatures(weights, channels)
        widths = (24, 48, 96)
        self.lateral = nn.ModuleList(
            convolution(a, b, 1) for a, b in zip(WIDTHS, widths, strict=True)
        )
        self.context = nn.ModuleList(
            convolution(widths[-1], widths[-1], dilation=d) for d in (2, 4)
        )
        self.blend = nn.ModuleList(convolution(width, width) for width in widths[:-1])
        self.narrow = nn.ModuleList(convolution(b, a, 1) for a, b in pairwise(widths))
        self.head = score_head(widths[0], defect_classes)

    def forward(self, packed: Tensor) -> Tensor:
        stages = self.backbone(packed)
        skips = [side(part) for side, part in zip(self.lateral, stages, strict=True)]
        features = functional.relu(skips.pop())
        for context in self.context:
            features = functional.relu(features + context(features))
        for level in reversed(range(len(skips))):
            coarse = functional.interpolate(self.narrow[level](features), scale_factor=2.0)
            features = functional.relu(self.blend[level](skips[level] + coarse))
        scores: Tensor = self.head(features)
        return scores
