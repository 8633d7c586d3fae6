"""A clock for the training loop that counts its calls, so every CPU takes the same steps."""

from itertools import count
from types import SimpleNamespace

_CALLS_PER_STEP = 2


def create_step_clock(seconds_per_step):
    """Return a replacement for the `time` module of `engines.training.fitting`."""
    return SimpleNamespace(monotonic=count(0, seconds_per_step / _CALLS_PER_STEP).__next__)
