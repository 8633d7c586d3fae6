"""A network for detail joined with one that sees the frame shrunk.

The core of a large stain is just darker steel to a network that sees 400 pixels. The same design
on a quarter-size frame sees 1600 for a sixteenth of the work.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from engines.networks.swift import Swift

_NEVER_LOG_ODDS, _SURE_LOG_ODDS = -100.0, 4.0


def overview_network(channels: int) -> Swift:
    return Swift(1, channels, widths=(16, 32, 32, 40), depths=(1, 1, 2))


class WithOverview(nn.Module):
    """Two outputs, each with every class, for `engines.backends.backend.merged_scores`."""

    def __init__(self, detail: Swift, overview: Swift, stain_class: int) -> None:
        super().__init__()
        self.detail, self.overview = detail, overview
        other_classes = torch.arange(1, detail.defect_classes + 1) != stain_class
        self.offsets: Tensor
        self.register_buffer("offsets", (other_classes * _NEVER_LOG_ODDS).reshape(1, -1, 1, 1))

    def forward(self, planes: Tensor, overview_planes: Tensor) -> tuple[Tensor, Tensor]:
        # Only where it is sure, and steeply off beyond, so that the detail's outlines stand.
        stains = functional.leaky_relu(self.overview(overview_planes) - _SURE_LOG_ODDS, 2.0) * 2
        return self.detail(planes), stains + self.offsets
