"""`unet`, and `att-do-unet`: the same with DO-Conv in its encoder and CBAM on its skips."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from engines.backends.backend import STRIDE_PX
from engines.networks.layers import Unpacking, activated, score_head

_POOLINGS, _LEAK, _CBAM_REDUCTION = 4, 0.1, 16


class DoConv(nn.Conv2d):
    """A 3 x 3 convolution whose kernel is composed with a depthwise one while it trains."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 3, padding=1, bias=False)
        # Kept as its difference from the identity, which weight decay then pulls towards.
        self.depthwise: nn.Parameter | None = nn.Parameter(torch.zeros(inputs, 9, 9))

    def kernel(self) -> Tensor:
        if self.depthwise is None:
            return self.weight
        mixed = torch.einsum("ims,ois->oim", self.depthwise, self.weight.flatten(2))
        return self.weight + mixed.view(self.weight.shape)

    def forward(self, features: Tensor) -> Tensor:
        return functional.conv2d(features, self.kernel(), padding=1)

    def fold(self) -> None:
        """Become the plain convolution that it equals."""
        self.weight, self.depthwise = nn.Parameter(self.kernel().detach()), None


class Cbam(nn.Module):
    """Attention to channels, then to places."""

    def __init__(self, width: int) -> None:
        super().__init__()
        hidden = max(width // _CBAM_REDUCTION, 4)
        self.channels = nn.Sequential(
            nn.Conv2d(width, hidden, 1), nn.ReLU(), nn.Conv2d(hidden, width, 1)
        )
        self.places = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, features: Tensor) -> Tensor:
        pooled = features.mean((2, 3), keepdim=True), features.amax((2, 3), keepdim=True)
        features = features * torch.sigmoid(self.channels(pooled[0]) + self.channels(pooled[1]))
        summary = torch.cat([features.mean(1, keepdim=True), features.amax(1, keepdim=True)], 1)
        return features * torch.sigmoid(self.places(summary))


class UNet(nn.Module):
    """Packed planes in; out, each defect class's log-odds at stride 4."""

    def __init__(
        self,
        classes: int,
        unpacking: Unpacking,
        width: int,
        cell_px: int,
        cbam: bool,
        do_conv: bool,
    ) -> None:
        """Its first level has `width` channels, for each square of `cell_px` pixels a side."""
        super().__init__()

        def encoding(inputs: int, outputs: int) -> nn.Module:
            if not do_conv:
                return activated(inputs, outputs)
            layers = DoConv(inputs, outputs), nn.BatchNorm2d(outputs), nn.LeakyReLU(_LEAK)
            return nn.Sequential(*layers)

        widths = [width << level for level in range(_POOLINGS + 1)]
        self.stem = nn.Sequential(unpacking, nn.PixelUnshuffle(cell_px))
        self.down = nn.ModuleList(
            nn.Sequential(encoding(finer, wider), encoding(wider, wider))
            for finer, wider in pairwise([unpacking.outputs * cell_px**2, *widths])
        )
        upward = widths[-2::-1]
        self.attention = nn.ModuleList(Cbam(n) if cbam else nn.Identity() for n in upward)
        self.enlarge = nn.ModuleList(nn.ConvTranspose2d(2 * n, n, 2, 2) for n in upward)
        self.up = nn.ModuleList(nn.Sequential(activated(2 * n, n), activated(n, n)) for n in upward)
        self.head = nn.Sequential(nn.AvgPool2d(STRIDE_PX // cell_px), score_head(width, classes))

    def forward(self, packed: Tensor) -> Tensor:
        features = self.down[0](self.stem(packed).contiguous(memory_format=torch.channels_last))
        skips = []
        for stage in self.down[1:]:
            skips.append(features)
            features = stage(functional.max_pool2d(features, 2))
        for attend, enlarge, blend in zip(self.attention, self.enlarge, self.up, strict=True):
            features = blend(torch.cat([attend(skips.pop()), enlarge(features)], dim=1))
        scores: Tensor = self.head(features)
        return scores
