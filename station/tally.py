"""Counts, latencies and the reject trend of a run, in bounded memory."""

import math
from collections import Counter, deque
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from station.inspection.result import Verdict

TREND_PARTS = 200
TREND_SECONDS = 600
_FEWEST_FOR_A_RATE = 10
_FASTEST_MS, _BIN_RATIO, _BINS = 0.01, 1.005, 3500


@dataclass(frozen=True, slots=True)
class Counts:
    passed: int = 0
    failed: int = 0
    not_inspected: int = 0
    dropped: int = 0
    """Those of the not inspected that the station had no time for."""
    withdrawn: int = 0
    """Those of the not inspected that had passed, until their Pass was withdrawn."""

    @classmethod
    def of(cls, verdicts: Counter[Verdict]) -> Self:
        return cls(verdicts[Verdict.PASS], verdicts[Verdict.FAIL], verdicts[Verdict.NOT_INSPECTED])

    @property
    def frames(self) -> int:
        return self.passed + self.failed + self.not_inspected


class Tally:
    def __init__(self) -> None:
        self.counts = Counts()
        self.failed_in_a_row = 0
        self.not_inspected_in_a_row = 0
        self.trend: deque[tuple[float, float]] = deque(maxlen=TREND_SECONDS)
        """Once a second: the time, and the share of the last TREND_PARTS that did not pass."""
        self._recent: deque[bool] = deque(maxlen=TREND_PARTS)
        self._latency_bins = np.zeros(_BINS, np.int64)
        self._slowest_ms = 0.0
        self._running_s, self._frames_timed = 0.0, 0
        self._last_s: float | None = None

    def add(self, verdict: Verdict, now_s: float, count: int = 1, dropped: bool = False) -> None:
        counts = self.counts
        if verdict is Verdict.NOT_INSPECTED:
            missed, no_time = counts.not_inspected + count, counts.dropped + count * dropped
            self.counts = replace(counts, not_inspected=missed, dropped=no_time)
            self.not_inspected_in_a_row += 0 if dropped else count
        elif verdict is Verdict.FAIL:
            self.counts = replace(counts, failed=counts.failed + count)
            self.failed_in_a_row, self.not_inspected_in_a_row = self.failed_in_a_row + count, 0
        else:
            self.counts = replace(counts, passed=counts.passed + count)
            self.failed_in_a_row = self.not_inspected_in_a_row = 0
        self._recent.extend([verdict is not Verdict.PASS] * min(count, TREND_PARTS))
        if len(self._recent) >= _FEWEST_FOR_A_RATE:
            if self.trend and int(self.trend[-1][0]) == int(now_s):
                self.trend.pop()
            self.trend.append((now_s, sum(self._recent) / len(self._recent)))
        if self._last_s is not None:
            self._running_s += now_s - self._last_s
            self._frames_timed += count
        self._last_s = now_s

    def withdraw_pass(self) -> None:
        counts = self.counts
        self.counts = replace(
            counts,
            passed=counts.passed - 1,
            not_inspected=counts.not_inspected + 1,
            withdrawn=counts.withdrawn + 1,
        )

    def pause(self) -> None:
        """Leave the time until the next frame out of the frame rate."""
        self._last_s = None

    def add_latency(self, latency_ms: float) -> None:
        place = math.log(max(latency_ms / _FASTEST_MS, 1), _BIN_RATIO)
        self._latency_bins[min(round(place), _BINS - 1)] += 1
        self._slowest_ms = max(self._slowest_ms, latency_ms)

    @property
    def fps(self) -> float:
        return self._frames_timed / self._running_s if self._running_s else 0.0

    def latency_ms(self) -> dict[str, float | None]:
        """Percentiles to within 0.5 %; None before any frame."""
        below = self._latency_bins.cumsum()

        def percentile(share: float) -> float | None:
            value_ms = _FASTEST_MS * _BIN_RATIO ** int(below.searchsorted(share * below[-1]))
            return round(min(value_ms, self._slowest_ms), 2) if below[-1] else None

        slowest_ms = round(self._slowest_ms, 2) if below[-1] else None
        return {"p50": percentile(0.5), "p99": percentile(0.99), "max": slowest_ms}
