"""`separable-unet`: a U-Net of depthwise-separable convolutions, first meant for ladles.

As published, it has Leaky ReLUs and five stride-1 layers at depth. Unlike that, it starts and ends
at cells of 4 x 4 pixels, where the published one spends most of its time at full resolution.
"""

from itertools import pairwise

from torch import Tensor, nn
from torch.nn import functional

from calibration.preprocessing import MID_GREY, Preprocessing
from engines.backends.backend import STRIDE_PX
from engines.networks.layers import convolution, score_head

_LEAK, _LAYERS_AT_DEPTH = 0.1, 5


class _Separable(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.depthwise = nn.Conv2d(inputs, inputs, 3, stride, 1, groups=inputs, bias=False)
        self.pointwise = convolution(inputs, outputs, 1)
        self._residual = inputs == outputs and stride == 1

    def forward(self, features: Tensor) -> Tensor:
        mixed = self.pointwise(self.depthwise(features))
        return functional.leaky_relu(features + mixed if self._residual else mixed, _LEAK)


class SeparableUNet(nn.Module):
    """Packed planes in; out, each class's log-odds at stride 4."""

    def __init__(self, classes: int, settings: Preprocessing, width: int) -> None:
        """`width` is at stride 4, and four times that at 32."""
        super().__init__()
        widths = (width, width * 3 // 2, width * 2, width * 4)
        cell = (STRIDE_PX * settings.planes, 1)
        self.stem = nn.Sequential(
            nn.Conv2d(STRIDE_PX * settings.channels, widths[0], cell, cell, bias=False),
            nn.BatchNorm2d(widths[0]),
            nn.LeakyReLU(_LEAK),
        )
        depths = [1] * (len(widths) - 2) + [_LAYERS_AT_DEPTH]
        self.down = nn.ModuleList(
            nn.Sequential(
                _Separable(finer, width, stride=2),
                *(_Separable(width, width) for _ in range(depth)),
            )
            for (finer, width), depth in zip(pairwise(widths), depths, strict=True)
        )
        upward = list(pairwise(widths[::-1]))
        self.narrow = nn.ModuleList(convolution(coarser, width, 1) for coarser, width in upward)
        self.up = nn.ModuleList(_Separable(width, width) for _, width in upward)
        self.head = score_head(widths[0], classes)

    def forward(self, packed: Tensor) -> Tensor:
        features = self.stem((packed.permute(0, 3, 1, 2).float() - MID_GREY) / MID_GREY)
        skips = []
        for stage in self.down:
            skips.append(features)
            features = stage(features)
        for narrow, blend, skip in zip(self.narrow, self.up, skips[::-1], strict=True):
            features = blend(skip + functional.interpolate(narrow(features), scale_factor=2.0))
        scores: Tensor = self.head(features)
        return scores
