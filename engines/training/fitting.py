"""The training loop: it runs for a set time, with the learning rate following the clock."""

import io
import logging
import pickle
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, distributed, nn
from torch.nn import functional

from calibration.image_files import write_atomically
from engines.training.devices import first_process_value, reduced_precision, training_device
from engines.training.losses import outline_loss, pixel_loss, verdict_losses
from engines.training.optimiser import Optimiser
from engines.training.sampler import Sampler

CHECKPOINT_EVERY_S = 15.0
_PEAK_RATE = 4e-3
_WARM_UP_SHARE, _COOL_DOWN_SHARE = 0.03, 0.8
_VERDICT_WEIGHT = 0.05
_log = logging.getLogger(__name__)


def defect_loss(sampler: Sampler, scores: Tensor, labels: Tensor, judged: Tensor) -> Tensor:
    per_crop = verdict_losses(scores, labels, sampler.sure_log_odds) * judged
    sampler.remember(per_crop.tolist())
    loss = pixel_loss(scores, labels) + _VERDICT_WEIGHT * per_crop.mean()
    if sampler.outline_weight:
        loss = loss + sampler.outline_weight * outline_loss(scores, labels)
    return loss


def fit(
    network: nn.Module,
    sampler: Sampler,
    seconds: float,
    checkpoint: Path,
    on_progress: Callable[[float], None],
    loss_of: Callable[[Sampler, Tensor, Tensor, Tensor], Tensor] = defect_loss,
) -> int:
    """Teach a segmenter its sampler's masks, as `minimise` does."""
    device = training_device()

    def next_loss(runner: nn.Module) -> Tensor:
        planes, labels, judged = (torch.from_numpy(part).to(device) for part in sampler.batch())
        with reduced_precision(device):
            coarse = runner(planes)
        scores = functional.interpolate(
            coarse.float().contiguous(), labels.shape[-2:], mode="bilinear"
        )
        return loss_of(sampler, scores, labels, judged)

    def advance(done_share: float) -> None:
        sampler.advance(done_share)
        on_progress(done_share)

    return minimise(network, next_loss, seconds, checkpoint, advance)


def minimise(
    network: nn.Module,
    next_loss: Callable[[nn.Module], Tensor],
    seconds: float,
    checkpoint: Path,
    on_progress: Callable[[float], None],
    peak_rate: float = _PEAK_RATE,
) -> int:
    """Train in place and return the number of steps. A checkpoint's share of the time is done.

    `next_loss` runs what it is given, in the network's place, on a new batch.
    """
    device = training_device()
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimiser = Optimiser(network)
    steps, done = _restore(checkpoint, network, optimiser)
    done = first_process_value(done)
    shared = distributed.is_initialized()
    runner = nn.parallel.DistributedDataParallel(network) if shared else network
    saved_s = time.monotonic()
    started_s = saved_s - done * seconds
    while done < 1:
        loss = next_loss(runner)
        network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        warming, cooling = (done + 1e-3) / _WARM_UP_SHARE, (1 - done) / _COOL_DOWN_SHARE
        optimiser.step(peak_rate * min(warming, 1, cooling))
        steps, done = (
            steps + 1,
            first_process_value(min((time.monotonic() - started_s) / seconds, 1)),
        )
        due = done == 1 or time.monotonic() - saved_s >= CHECKPOINT_EVERY_S
        if due and not (shared and distributed.get_rank()):
            _save(checkpoint, network, optimiser, steps, done)
            saved_s = time.monotonic()
        on_progress(done)
    network.cpu().eval()
    return steps


def _save(path: Path, network: nn.Module, optimiser: Optimiser, steps: int, done: float) -> None:
    stream, states = io.BytesIO(), [part.state_dict() for part in optimiser.parts]
    torch.save((network.state_dict(), states, steps, done), stream)
    write_atomically(path, stream.getvalue())


def _restore(path: Path, network: nn.Module, optimiser: Optimiser) -> tuple[int, float]:
    if not path.exists():
        return 0, 0.0
    try:
        weights, states, steps, done = torch.load(path, training_device(), weights_only=True)
    except (RuntimeError, EOFError, OSError, pickle.UnpicklingError):
        _log.warning("%s is damaged; starting again", path)
        return 0, 0.0
    network.load_state_dict(weights)
    for part, state in zip(optimiser.parts, states, strict=True):
        part.load_state_dict(state)
    _log.info("Resuming at %.0f %%", 100 * done)
    return steps, done
