"""Whether the PC has CPU time for work that can wait."""

import time

import psutil

_SAMPLE_S = 1.0
_MIN_IDLE_FRACTION = 0.5


class CpuIdleMonitor:
    def __init__(self) -> None:
        self._sampled_s, self._idle_s = time.monotonic(), psutil.cpu_times().idle
        self._is_idle = False

    def is_idle(self) -> bool:
        """Whether at least half of all cores' time was idle in the last sample."""
        if (elapsed_s := time.monotonic() - self._sampled_s) >= _SAMPLE_S:
            idle_s, capacity_s = psutil.cpu_times().idle, elapsed_s * (psutil.cpu_count() or 1)
            self._is_idle = idle_s - self._idle_s >= _MIN_IDLE_FRACTION * capacity_s
            self._sampled_s, self._idle_s = self._sampled_s + elapsed_s, idle_s
        return self._is_idle
