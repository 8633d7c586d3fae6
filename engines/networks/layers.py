"""Layers that several networks share."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from calibration.preprocessing import MID_GREY, Preprocessing

PLANE_SPREADS = (32.0, 24.0, 128.0)
"""The typical range of each input plane's grey levels."""
_GREY_SPREAD = 57.5  # ImageNet's


def convolution(
    inputs: int, outputs: int, kernel: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Sequential:
    """With batch normalisation, and no activation."""
    padding = dilation * (kernel // 2)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outputs),
    )


def score_head(inputs: int, outputs: int) -> nn.Conv2d:
    head = nn.Conv2d(inputs, outputs, 3, padding=1)
    assert head.bias is not None
    nn.init.constant_(head.bias, -3.0)  # most pixels are background
    return head


def activated(
    inputs: int, outputs: int, kernel: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Sequential:
    return nn.Sequential(convolution(inputs, outputs, kernel, stride, dilation), nn.ReLU())


class Residual(nn.Module):
    """Two convolutions beside a shortcut."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.body = nn.Sequential(
            activated(inputs, outputs, stride=stride), convolution(outputs, outputs)
        )
        self.shortcut: nn.Module = nn.Identity()
        if inputs != outputs or stride > 1:
            # Pooled, because torch's narrow, strided 1 x 1 convolutions crash in bf16.
            self.shortcut = nn.Sequential(nn.AvgPool2d(stride), convolution(inputs, outputs, 1))

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.body(features) + self.shortcut(features))


class Unpacking(nn.Module):
    """Packed planes in; out, the usual batch x channels x rows x columns, centred on zero."""

    def __init__(self, settings: Preprocessing, kept_planes: int | None = None) -> None:
        super().__init__()
        self._planes, self._channels = settings.planes, settings.channels
        spreads = (PLANE_SPREADS if settings.planes > 1 else (_GREY_SPREAD,))[:kept_planes]
        self.outputs = len(spreads) * settings.channels
        self.spread: Tensor
        self.register_buffer("spread", torch.tensor(spreads)[:, None])

    def forward(self, packed: Tensor) -> Tensor:
        batch, rows, _, _ = packed.shape
        planes = packed.reshape(batch, rows // self._planes, self._planes, -1, self._channels)
        planes = planes[:, :, : len(self.spread)].transpose(2, 3).float()
        image = ((planes - MID_GREY) / self.spread).flatten(3).permute(0, 3, 1, 2)
        return image.contiguous(memory_format=torch.channels_last)


def enlarged(features: Tensor, factor: int) -> Tensor:
    return functional.interpolate(features, scale_factor=float(factor), mode="bilinear")
