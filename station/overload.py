"""Distinguishes sustained overload from a stall or a burst. No I/O; time is an argument."""

from dataclasses import dataclass

_WINDOW_INSPECTION_COUNT, _WINDOW_BUSY_S = 3, 0.15
"""A measurement window ends when it has reached both."""
_SUSTAINED_WINDOW_COUNT = 4
"""One stall or burst raises the load of at most two windows."""
_MIN_BACKLOG = 3
"""With fewer frames waiting, latency is within about three inspection times."""


@dataclass(slots=True)
class _Window:
    start_s: float
    """Arrival time of the last frame before the window."""
    end_s: float
    arrival_count: int = 0
    inspection_count: int = 0
    idle_count: int = 0
    """Inspections after which no frame was waiting."""
    busy_s: float = 0.0
    has_backpressure: bool = False

    @property
    def exceeds_capacity(self) -> bool:
        demand_s = self.arrival_count * self.busy_s / self.inspection_count
        return self.has_backpressure or demand_s > self.end_s - self.start_s


class OverloadDetector:
    """Compares the arrival rate with the inspection rate.

    A backlog alone is no overload: a station with spare capacity clears it.
    """

    def __init__(self) -> None:
        self.is_overloaded = False
        self._window: _Window | None = None
        self._exceeded_window_count = 0

    def reset(self) -> None:
        self.is_overloaded, self._window, self._exceeded_window_count = False, None, 0

    def record_arrival(self, arrived_s: float, has_backpressure: bool) -> None:
        """`has_backpressure`: the source is now blocked, so arrivals understate the demand."""
        if (window := self._window) is None:
            self._window = _Window(arrived_s, arrived_s)
            return
        window.end_s = arrived_s
        window.arrival_count += 1
        window.has_backpressure |= has_backpressure

    def record_inspection(self, duration_s: float, backlog: int) -> None:
        """`backlog` is the number of frames that are waiting when the inspection ends."""
        if (window := self._window) is None:
            return
        window.inspection_count += 1
        window.idle_count += backlog == 0
        window.busy_s += duration_s
        if window.inspection_count < _WINDOW_INSPECTION_COUNT or window.busy_s < _WINDOW_BUSY_S:
            return
        self._window = _Window(window.end_s, window.end_s)
        exceeded_count = self._exceeded_window_count + 1 if window.exceeds_capacity else 0
        self._exceeded_window_count = exceeded_count
        if self.is_overloaded:
            self.is_overloaded = 2 * window.idle_count < window.inspection_count
        else:
            is_sustained = exceeded_count >= _SUSTAINED_WINDOW_COUNT
            self.is_overloaded = is_sustained and backlog >= _MIN_BACKLOG
