"""Two opinions on whether a part is unlike the good ones, from the same ImageNet network.

One asks whether any detail looks like a made-up blemish. The other looks at the whole part, much
reduced, and asks how far each place is from anything seen on a good one. They raise false alarms
in different places, so their sum beats both.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from engines.networks.resnet import WIDTHS, ResNetSegmenter

BANK_SIZE = 3072
DESCRIPTOR_SIZE = WIDTHS[1] + WIDTHS[2]
_WHOLE_VIEW_PX = 256


class AnomalyNetwork(nn.Module):
    """For inputs of one size, which the part's image fills without padding."""

    def __init__(self, blemishes: ResNetSegmenter) -> None:
        super().__init__()
        self.blemishes = blemishes
        # Squared distances to the bank, less the descriptor's own square, are one convolution.
        self.bank = nn.Conv2d(DESCRIPTOR_SIZE, BANK_SIZE, 1)
        self.blemish_weight = self.distance_weight = 1.0
        self.scale, self.offset = 1.0, 0.0

    @torch.no_grad()
    def remember(self, descriptors: Tensor) -> None:
        """Take BANK_SIZE descriptors, one a row, as what good parts look like."""
        mean = descriptors.mean(dim=0)
        self.scale = 1 / float((descriptors - mean).norm(dim=1).mean())  # keeps squares in FP16
        self.register_buffer("centre", mean[:, None, None])
        bank = (descriptors - mean) * self.scale
        self.bank.weight = nn.Parameter(-2 * bank[:, :, None, None])
        self.bank.bias = nn.Parameter(bank.square().sum(dim=1))

    def describe(self, packed: Tensor) -> Tensor:
        """The two deeper stages' features of the reduced view, averaged over their neighbours."""
        backbone = self.blemishes.backbone
        image = backbone.image(packed)
        image = functional.avg_pool2d(image, [max(n // _WHOLE_VIEW_PX, 1) for n in image.shape[2:]])
        stages = backbone.features(functional.interpolate(image, _WHOLE_VIEW_PX, mode="bilinear"))
        # Counting the zeros beyond the edge quietens the rim, where good parts differ most.
        middle, deep = (functional.avg_pool2d(part, 3, 1, 1) for part in stages[1:])
        return torch.cat([middle, _resized(deep, like=middle)], dim=1)

    def opinions(self, packed: Tensor) -> tuple[Tensor, Tensor]:
        seen = (self.describe(packed) - self.get_buffer("centre")) * self.scale
        squares = self.bank(seen).amin(dim=1, keepdim=True) + (seen * seen).sum(1, keepdim=True)
        distance = functional.avg_pool2d(squares.relu().sqrt(), 3, 1, 1, count_include_pad=False)
        blemish = self.blemishes(packed)
        return blemish, _resized(distance, like=blemish)

    def forward(self, packed: Tensor) -> Tensor:
        blemish, distance = self.opinions(packed)
        return blemish * self.blemish_weight + distance * self.distance_weight + self.offset


def _resized(features: Tensor, like: Tensor) -> Tensor:
    return functional.interpolate(features, like.shape[2:], mode="bilinear")
