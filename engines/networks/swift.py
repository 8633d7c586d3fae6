"""`swift`: a segmenter shaped for 8-bit inference on every pixel of a full frame.

It uses only plain convolutions, which CPUs run near their peak rate, and does no work at full
resolution: the first layer reads each 4 x 4 cell of pixels once. Nothing in it is global, so a
frame gives the same scores as the crops that it was trained on.
"""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from calibration.preprocessing import MID_GREY, PLANES
from engines.backends.backend import STRIDE_PX
from engines.networks.layers import PLANE_SPREADS, convolution, score_head

_STEM_WEIGHT_STEPS = 127


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = convolution(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.body(features))


class _Stem(nn.Module):
    """Reads the planes in the order that preprocessing wrote them, so that nothing is shuffled."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        rows = STRIDE_PX * PLANES
        self.cells = nn.Conv2d(STRIDE_PX * channels, width, (rows, 1), (rows, 1), bias=False)
        self.norm = nn.BatchNorm2d(width)
        self.spread: Tensor
        self.register_buffer("spread", torch.tensor(PLANE_SPREADS * STRIDE_PX)[:, None])

    def forward(self, packed: Tensor) -> Tensor:
        # The same as the convolution in `folded`, as a matrix product, which trains faster.
        batch, _, columns, samples = packed.shape
        cells = packed.reshape(batch, -1, len(self.spread), columns, samples).transpose(2, 3)
        weights = (self.cells.weight / self.spread).permute(0, 2, 3, 1).flatten(1)
        features = functional.linear(cells.flatten(3).to(weights.dtype) - MID_GREY, weights)
        return functional.relu(self.norm(features.permute(0, 3, 1, 2)))

    def folded(self) -> nn.Module:
        """One convolution that takes raw grey levels."""
        weights = _on_integer_grid(self.cells.weight.detach() / self.spread)
        self.cells.weight = nn.Parameter(weights)
        self.cells.bias = nn.Parameter(-MID_GREY * weights.sum((1, 2, 3)))
        return nn.Sequential(
            _ChannelsFirst(), nn.utils.fuse_conv_bn_eval(self.cells, self.norm), nn.ReLU()
        )


def _on_integer_grid(weights: Tensor) -> Tensor:
    """Round as int8 deployment will, keeping each plane's sum: an error there is multiplied by
    the whole grey level, not just by the contrast.
    """
    step = weights.abs().amax((1, 2, 3), keepdim=True) / _STEM_WEIGHT_STEPS
    by_plane = (weights / step).reshape(len(weights), -1, PLANES)
    below = (by_plane + 1e-4).floor()
    remainder = by_plane - below
    rank = remainder.argsort(dim=1, descending=True).argsort(dim=1)
    rounded = below + (rank < remainder.sum(dim=1, keepdim=True).round())
    return rounded.reshape(weights.shape) * step


class _ChannelsFirst(nn.Module):
    def forward(self, packed: Tensor) -> Tensor:
        return packed.permute(0, 3, 1, 2)


class Swift(nn.Module):
    """Packed planes in; out, each defect class's log-odds against background, at stride 4."""

    def __init__(
        self,
        defect_classes: int,
        channels: int,
        widths: Sequence[int] = (16, 32, 64, 96),
        depths: Sequence[int] = (1, 2, 2),
    ) -> None:
        """`widths` are at strides 4 to 32; `depths` count the residual layers from stride 8."""
        super().__init__()
        self.defect_classes = defect_classes
        # Wide enough to keep a hairline at any place and angle in its cell.
        self.stem: nn.Module = _Stem(channels, 2 * widths[0])
        self.cell_context = nn.Sequential(convolution(2 * widths[0], widths[0]), nn.ReLU())
        self.stages = nn.ModuleList(
            nn.Sequential(
                convolution(finer, width, stride=2),
                nn.ReLU(),
                *(_Residual(width) for _ in range(depth)),
            )
            for (finer, width), depth in zip(pairwise(widths), depths, strict=True)
        )
        upward = list(pairwise(widths[:0:-1]))
        self.narrow = nn.ModuleList(convolution(coarser, width, 1) for coarser, width in upward)
        self.blend = nn.ModuleList(convolution(width, width) for _, width in upward)
        # Each position at stride 8 scores its four cells, so that no decoding runs at stride 4.
        self.head = score_head(widths[1], 4 * defect_classes)

    def forward(self, packed: Tensor) -> Tensor:
        features = self.cell_context(self.stem(packed))
        skips = []
        for stage in self.stages:
            features = stage(features)
            skips.append(features)
        for narrow, blend, skip in zip(self.narrow, self.blend, skips[-2::-1], strict=True):
            context = functional.interpolate(narrow(features), scale_factor=2.0)
            features = functional.relu(blend(skip + context))
        return functional.pixel_shuffle(self.head(features), 2)

    def fold(self) -> None:
        """Merge every normalisation into its convolution, for export. It cannot train after."""
        self.eval()
        assert isinstance(self.stem, _Stem)
        self.stem = self.stem.folded()
        for block in list(self.modules()):
            if isinstance(block, nn.Sequential) and isinstance(block[-1], nn.BatchNorm2d):
                assert isinstance(block[0], nn.Conv2d)
                block[0] = nn.utils.fuse_conv_bn_eval(block[0], block[-1])
                del block[-1]
