"""BEGAN for defects: a generator, and a discriminator of the same design that is judged by how
well it reproduces real images and how badly generated ones.
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.func import functional_call

_GAMMA, _BALANCE_RATE, _L1_WEIGHT = 1.0, 0.001, 0.1


class _Elu(nn.Module):
    """On a CPU, torch's own takes longer than all the convolutions."""

    def forward(self, features: Tensor) -> Tensor:
        return features.relu() + (torch.exp(-torch.relu(-features)) - 1)


class EncoderDecoder(nn.Module):
    def __init__(self, inputs: int, outputs: int, width: int) -> None:
        super().__init__()

        def layer(convolution: nn.Conv2d | nn.ConvTranspose2d) -> nn.Module:
            return nn.Sequential(convolution, nn.BatchNorm2d(convolution.out_channels), _Elu())

        levels = list(pairwise(width * n for n in (1, 2, 3, 4, 4)))
        self.stem = layer(nn.Conv2d(inputs, width, 3, padding=1))
        self.down = nn.ModuleList(layer(nn.Conv2d(a, b, 4, 2, 1)) for a, b in levels)
        self.up = nn.ModuleList(layer(nn.ConvTranspose2d(b, a, 2, 2)) for a, b in levels[::-1])
        self.blend = nn.ModuleList(layer(nn.Conv2d(a, a, 3, padding=1)) for a, _ in levels[::-1])
        self.head = nn.Conv2d(width, outputs, 1)

    def forward(self, image: Tensor) -> Tensor:
        skips = [self.stem(image)]
        for halve in self.down:
            skips.append(halve(skips[-1]))
        features = skips.pop()
        for double, blend in zip(self.up, self.blend, strict=True):
            features = blend(double(features) + skips.pop())
        result: Tensor = self.head(features).float()
        return result


class Began(nn.Module):
    """A sketch is as `engines.synthesis.label_maps.sketch` makes it."""

    def __init__(self, channels: int, defect_classes: int, width: int) -> None:
        super().__init__()
        self._channels = channels
        self.generator = EncoderDecoder(channels + 2 + defect_classes, channels, width)
        self.discriminator = EncoderDecoder(channels, channels, width)
        self.balance: Tensor
        self.register_buffer("balance", torch.zeros(()))

    def generate(self, sketches: Tensor) -> Tensor:
        """The sketches' images, with their holes painted in."""
        image, hole = sketches[:, : self._channels], sketches[:, self._channels, None]
        painted: Tensor = image + hole * self.generator(sketches)
        return painted

    def strangeness(self, images: Tensor) -> Tensor:
        """The discriminator's error at each pixel."""
        return torch.abs(self.discriminator(images) - images).mean(dim=1, keepdim=True)

    def forward(self, sketches: Tensor, real: Tensor, l1_weights: Tensor) -> Tensor:
        """Both networks' losses in one, each of which reaches only its own network's weights."""
        made = self.generate(sketches)
        of_real, of_made = (
            part.mean() for part in self.strangeness(torch.cat([real, made.detach()])).chunk(2)
        )
        fixed = {name: weight.detach() for name, weight in self.discriminator.named_parameters()}
        fooling = (functional_call(self.discriminator, fixed, made) - made).abs().mean()
        l1 = ((made - real).abs().mean(dim=1, keepdim=True) * l1_weights).sum() / len(real)
        balance = self.balance
        self.balance = (balance + _BALANCE_RATE * (_GAMMA * of_real - of_made).detach()).clamp(0, 1)
        loss: Tensor = of_real - balance * of_made + fooling + _L1_WEIGHT * l1
        return loss
