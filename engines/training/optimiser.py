"""Muon for fresh 3 x 3 and pointwise kernels, which it teaches far faster; AdamW for the rest."""

from typing import Any

import torch
from torch import Tensor, nn

_PRETRAINED_RATE_SHARE = 0.25
_WEIGHT_DECAY = 0.2


class Optimiser:
    """For a network in channels-last memory. What is under its `backbone` counts as pretrained."""

    def __init__(self, network: nn.Module) -> None:
        self._kernels: list[tuple[Tensor, Tensor]] = []
        groups: dict[tuple[float, float], list[Tensor]] = {}
        for name, weight in network.named_parameters():
            if not weight.requires_grad:
                continue
            share = _PRETRAINED_RATE_SHARE if name.startswith("backbone.") else 1
            spatial = weight.shape[2:] == (3, 3) and "depthwise" not in name
            if (spatial or name.endswith("pointwise.0.weight")) and share == 1:
                # Muon takes matrices only, so it is given a view of the kernel's memory.
                self._kernels.append((weight, _as_matrix(weight.detach())))
            else:
                groups.setdefault((share, _WEIGHT_DECAY * (weight.ndim > 1)), []).append(weight)
        others: list[dict[str, Any]] = [
            {"params": weights, "share": share, "weight_decay": decay}
            for (share, decay), weights in groups.items()
        ]
        self.parts: tuple[torch.optim.Optimizer, ...] = (
            torch.optim.Muon(
                [matrix for _, matrix in self._kernels],
                weight_decay=_WEIGHT_DECAY,
                momentum=0.9,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.AdamW(others, fused=True),
        )

    def step(self, rate: float) -> None:
        for kernel, matrix in self._kernels:
            assert kernel.grad is not None
            matrix.grad = _as_matrix(kernel.grad)
        for part in self.parts:
            for group in part.param_groups:
                group["lr"] = rate * group.get("share", 1)
            part.step()


def _as_matrix(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)
