"""`aspp`: a residual encoder to stride 8, an atrous pyramid, and a transposed convolution back."""

import torch
from torch import Tensor, nn

from engines.networks.layers import Residual, Unpacking, activated, score_head

_DILATIONS = (3, 6, 9)


class Aspp(nn.Module):
    """Packed planes in; out, each defect class's log-odds at stride 4."""

    def __init__(self, classes: int, unpacking: Unpacking, width: int) -> None:
        """`width` is at stride 2, and doubles at 4 and at 8."""
        super().__init__()
        middle, deep = 2 * width, 4 * width
        self.fine = nn.Sequential(
            unpacking, activated(unpacking.outputs, width, stride=2), Residual(width, middle, 2)
        )
        self.coarse = nn.Sequential(Residual(middle, deep, 2), Residual(deep, deep))
        self.pyramid = nn.ModuleList(
            [activated(deep, middle, 1), *(activated(deep, middle, dilation=d) for d in _DILATIONS)]
        )
        self.joined = activated(middle * len(self.pyramid), deep, 1)
        self.whole = nn.Sequential(
            nn.Conv2d(deep, middle, 1), nn.ReLU(), nn.Conv2d(middle, deep, 1)
        )
        self.enlarge = nn.ConvTranspose2d(deep, middle, 2, 2)
        self.head = nn.Sequential(activated(middle, middle), score_head(middle, classes))

    def forward(self, packed: Tensor) -> Tensor:
        fine = self.fine(packed)
        coarse = self.coarse(fine)
        joined = self.joined(torch.cat([branch(coarse) for branch in self.pyramid], dim=1))
        context = joined + self.whole(coarse.mean((2, 3), keepdim=True))
        scores: Tensor = self.head(fine + self.enlarge(context))
        return scores
