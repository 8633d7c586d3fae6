"""Where training runs: a GPU if there is one, and several processes under `torchrun`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import distributed


def training_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
    return torch.device("cpu")


def reduced_precision(device: torch.device) -> torch.autocast:
    """bf16 where the hardware has it; elsewhere it would be emulated, and far slower."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=bool(native))


@contextmanager
def process_group() -> Iterator[None]:
    """Join the other processes, if `torchrun` started any, and wait until all are here."""
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield
        return
    if (device := training_device()).type == "cuda":
        torch.cuda.set_device(device)
    if not distributed.is_initialized():
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        distributed.barrier()
        yield
    finally:
        distributed.destroy_process_group()


def first_process_value(value: float) -> float:
    """Every process must take the same steps, whatever its own clock says."""
    if not distributed.is_initialized():
        return value
    shared = torch.tensor(value, dtype=torch.float64, device=training_device())
    distributed.broadcast(shared, src=0)
    return shared.item()
