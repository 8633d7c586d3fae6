"""`bilateral`: BiSeNetV2 with shared first stages, a context-guided block, gated aggregation and
recurrent criss-cross attention. Without the context block or the gates, it has BiSeNetV2's own.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from engines.networks.layers import Unpacking, activated, convolution, enlarged, score_head

SUPERVISION_WEIGHTS = (0.7, 0.1, 0.1, 0.1)
"""Of its scores, then of those from stages 3 to 5, which follow them while it trains."""
_EXPANSION, _SURROUND_DILATION, _RECURRENCES = 6, 3, 2
_NEVER = -1e4  # within FP16


class _Depthwise(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.depthwise = nn.Conv2d(inputs, outputs, 3, stride, 1, groups=inputs, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, features: Tensor) -> Tensor:
        normalised: Tensor = self.norm(self.depthwise(features))
        return normalised


class _GatherAndExpand(nn.Module):
    """It halves the size where it changes the width."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        wide, halves = inputs * _EXPANSION, inputs != outputs
        self.body = nn.Sequential(
            activated(inputs, inputs),
            # A pointwise expansion, where BiSeNetV2's depthwise one trains slowly on a CPU.
            activated(inputs, wide, 1),
            _Depthwise(wide, wide, 1 + halves),
            *([_Depthwise(wide, wide)] if halves else []),
            nn.ReLU(),
            convolution(wide, outputs, 1),
        )
        self.shortcut: nn.Module = nn.Identity()
        if halves:
            self.shortcut = nn.Sequential(
                _Depthwise(inputs, inputs, 2), convolution(inputs, outputs, 1)
            )

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.body(features) + self.shortcut(features))


class _ContextGuided(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.local = convolution(width, width // 2)
        self.surround = convolution(width, width // 2, dilation=_SURROUND_DILATION)
        self.activation = nn.PReLU(width)
        self.gate = nn.Sequential(
            nn.Conv2d(width, width // 4, 1), nn.ReLU(), nn.Conv2d(width // 4, width, 1)
        )

    def forward(self, features: Tensor) -> Tensor:
        joint: Tensor = self.activation(
            torch.cat([self.local(features), self.surround(features)], dim=1)
        )
        return features + joint * torch.sigmoid(self.gate(joint.mean((2, 3), keepdim=True)))


class _ContextEmbedding(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.whole, self.blend = nn.Conv2d(width, width, 1), convolution(width, width)

    def forward(self, features: Tensor) -> Tensor:
        whole = self.whole(features.mean((2, 3), keepdim=True)).relu()
        return functional.relu(self.blend(features + whole))


class CrissCross(nn.Module):
    """Each place attends to its own row and column."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query, self.key = (nn.Conv2d(width, max(width // 8, 1), 1) for _ in "qk")
        self.value = nn.Conv2d(width, width, 1)
        self.gain = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        query, key, value = (
            part(features).permute(0, 2, 3, 1) for part in (self.query, self.key, self.value)
        )
        height, width = features.shape[2:]
        along = query @ key.transpose(2, 3)
        down = (query.transpose(1, 2) @ key.permute(0, 2, 3, 1)).transpose(1, 2)
        # A place is in its row already, so it is left out of its column.
        itself = torch.eye(height, dtype=down.dtype, device=down.device)[:, None] * _NEVER
        weights = torch.cat([along, down + itself], dim=3).softmax(dim=3)
        along, down = weights[..., :width], weights[..., width:]
        gathered = along @ value + (down.transpose(1, 2) @ value.transpose(1, 2)).transpose(1, 2)
        attended: Tensor = features + self.gain.to(features.dtype) * gathered.permute(0, 3, 1, 2)
        return attended


def gated(spatial: Tensor, semantic: Tensor) -> Tensor:
    """The semantic branch speaks only where it is sure and the spatial one is not."""
    gate = spatial.sigmoid()
    return (1 + gate) * spatial + (1 - gate) * semantic.sigmoid() * semantic


class Bilateral(nn.Module):
    """Packed planes in; out, each defect class's log-odds at stride 4."""

    def __init__(
        self,
        classes: int,
        unpacking: Unpacking,
        width: int,
        context_block: bool,
        gates: bool,
        attention: bool,
    ) -> None:
        super().__init__()
        half, wide, self._gates = width // 2, 2 * width, gates
        self.shared = nn.Sequential(
            unpacking,
            activated(unpacking.outputs, half, stride=2),
            activated(half, width, stride=2),
            activated(width, width),
            activated(width, wide, stride=2),
            *(activated(wide, wide) for _ in range(2)),
        )
        self.semantic = nn.ModuleList(
            [
                activated(wide, half, 1),
                nn.Sequential(_GatherAndExpand(half, width), _GatherAndExpand(width, width)),
                nn.Sequential(
                    _GatherAndExpand(width, wide), *(_GatherAndExpand(wide, wide) for _ in range(3))
                ),
            ]
        )
        self.context = _ContextGuided(wide) if context_block else _ContextEmbedding(wide)
        self.spatial_fine = convolution(wide, wide, 1)
        self.spatial_coarse = convolution(wide, wide, stride=2)
        self.semantic_fine, self.semantic_coarse = (convolution(wide, wide, n) for n in (3, 1))
        self.blend = activated(wide, wide)
        self.attention = nn.Sequential(*[CrissCross(wide)] * (_RECURRENCES * attention))
        self.head = nn.Sequential(activated(wide, width), score_head(width, 4 * classes))
        self.early_heads = nn.ModuleList(score_head(n, classes) for n in (half, width, wide))

    def forward(self, packed: Tensor) -> Tensor:
        stages = [detail := self.shared(packed)]
        for stage in self.semantic:
            stages.append(stage(stages[-1]))
        meaning = self.context(stages[-1])
        fine = self.spatial_fine(detail), enlarged(self.semantic_fine(meaning), 4)
        coarse = self.spatial_coarse(detail), enlarged(self.semantic_coarse(meaning), 2)
        if self._gates:
            joined = gated(*fine) + enlarged(gated(*coarse), 2)
        else:
            joined = fine[0] * fine[1].sigmoid() + enlarged(coarse[0] * coarse[1].sigmoid(), 2)
        scores = functional.pixel_shuffle(self.head(self.attention(self.blend(joined))), 2)
        if not self.training:
            return scores
        early = zip(self.early_heads, stages[1:], (2, 4, 8), strict=True)
        return torch.cat([scores, *(enlarged(head(x).float(), n) for head, x, n in early)], dim=1)
