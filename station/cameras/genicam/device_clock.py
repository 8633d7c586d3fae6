"""Mapping a camera's timestamps to host time, to date frames that waited in the driver."""

import math
from dataclasses import dataclass
from typing import Self

MAX_DRIFT = 1e-3
"""Relative rate difference of the two clocks: crystal tolerance plus NTP slewing."""
TRANSFER_JITTER_S = 0.002
_MAX_REFERENCE_WINDOW_S = 0.01
"""A frame verifies the clock only if polling has dated it to within this."""
_VERIFICATION_S = 0.25


@dataclass(slots=True)
class _OffsetBounds:
    """Bounds on a frame's undelayed arrival in host time, minus its device timestamp."""

    min_s: float
    max_s: float
    first_reference_s: float = math.inf
    """Device time of the first precisely dated frame that agreed with these bounds."""

    def widen(self, margin_s: float) -> None:
        self.min_s -= margin_s
        self.max_s += margin_s

    def intersect(self, other: Self) -> bool:
        """Narrow these bounds. Return False, and leave them unchanged, if the two are disjoint."""
        if other.min_s > self.max_s or other.max_s < self.min_s:
            return False
        self.min_s, self.max_s = max(self.min_s, other.min_s), min(self.max_s, other.max_s)
        return True


class DeviceClock:
    """Dates the frames of one connection, erring early.

    Polling bounds each arrival. Timestamps refine those bounds only after they have agreed with
    polling for `_VERIFICATION_S`, so absent, constant, random or wrongly scaled ones are ignored.
    """

    def __init__(self) -> None:
        self._candidate: _OffsetBounds | None = None
        self._verified: _OffsetBounds | None = None
        self._device_s = self._arrived_s = -math.inf

    def estimate_arrival(
        self, device_s: float | None, earliest_s: float, latest_s: float
    ) -> tuple[float, float]:
        """Return the host time of a frame's arrival, and how much later it may have been.

        `device_s` is its timestamp. The driver's queue was last empty at `earliest_s`, and the
        frame was fetched by `latest_s`. A frame that was delayed before it reached the driver (in
        the camera or a socket buffer) is dated as if it had not been, so before `earliest_s`.
        """
        earliest_s = max(earliest_s, self._arrived_s)
        if device_s is not None:
            self._update_offset(device_s, earliest_s, latest_s)
            if offset := self._verified:
                min_s, max_s = device_s + offset.min_s, device_s + offset.max_s
                is_delayed = earliest_s - TRANSFER_JITTER_S > max_s
                earliest_s = max(min_s, self._arrived_s if is_delayed else earliest_s)
                latest_s = min(latest_s, max_s)
        self._arrived_s = earliest_s
        return earliest_s, max(latest_s - earliest_s, 0.0)

    def _update_offset(self, device_s: float, earliest_s: float, latest_s: float) -> None:
        observed = _OffsetBounds(earliest_s - TRANSFER_JITTER_S - device_s, latest_s - device_s)
        elapsed_s, self._device_s = device_s - self._device_s, device_s
        if self._candidate is None or elapsed_s <= 0:
            # A wrap or reset changes the offset, but not the rate that was verified.
            self._candidate = observed
            self._verified = observed if self._verified and elapsed_s < 0 else None
        else:
            self._candidate.widen(MAX_DRIFT * elapsed_s)
            if self._verified and self._verified is not self._candidate:
                self._verified.widen(MAX_DRIFT * elapsed_s)
            if not self._candidate.intersect(observed):
                self._candidate = observed
        # A clock that jumps ahead is wrong. One that lags may be right about a delayed frame, so
        # it stays in use until another offset has been verified.
        if self._verified and self._verified.min_s > observed.max_s:
            self._verified = None
        if latest_s - earliest_s <= _MAX_REFERENCE_WINDOW_S:
            candidate = self._candidate
            candidate.first_reference_s = min(candidate.first_reference_s, device_s)
            if device_s - candidate.first_reference_s >= _VERIFICATION_S:
                self._verified = candidate
