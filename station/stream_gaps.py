"""Counts the frames that a stream did not take during a stall. No I/O; time is an argument."""

import math
from dataclasses import replace

from station.cameras.camera import Frame, MissingFrames

_LATE_REPORT_S = 2.0
"""Within this time after a stall, a camera's own reports of lost frames refer to the stall."""


class StreamGapCounter:
    """For one run of continuous acquisition.

    It measures the frame interval, so a source that is slower than `period_s` has no gaps.
    """

    def __init__(self, period_s: float, min_stall_s: float, now_s: float) -> None:
        """`period_s` is 0 for a camera that sets its own rate."""
        self._period_s, self._min_stall_s = period_s, min_stall_s
        self._polled_s = now_s
        self._frame_s: float | None = None
        self._interval_s = 0.0
        self._gap_end_s, self._unreported_count = -math.inf, 0

    def record_poll(self, now_s: float, frame_count: int) -> int:
        """Call it after each poll of the source. Return the number of frames that were missed."""
        idle_s, self._polled_s = now_s - self._polled_s, now_s
        if self._frame_s is None:
            self._frame_s = now_s if frame_count else None
            return 0
        elapsed_s, interval_s = now_s - self._frame_s, max(self._interval_s, self._period_s)
        missed_count = 0
        if self._interval_s and idle_s > interval_s + self._min_stall_s:
            missed_count = max(round(elapsed_s / interval_s) - bool(frame_count), 0)
            self._frame_s = self._gap_end_s = now_s
            self._unreported_count = missed_count
        if frame_count:
            self._frame_s = now_s
            if not self._interval_s:
                self._interval_s = elapsed_s / frame_count
            elif self._period_s or now_s - self._gap_end_s > _LATE_REPORT_S:
                sample_s = min(elapsed_s / frame_count, 2 * interval_s)
                self._interval_s += (sample_s - self._interval_s) / 8
        return missed_count

    def deduct_counted(
        self, item: Frame | MissingFrames, now_s: float
    ) -> Frame | MissingFrames | None:
        """Remove what the last gap includes from a free-running camera's `item`."""
        if not self._unreported_count or now_s - self._gap_end_s > _LATE_REPORT_S:
            return item
        if isinstance(item, Frame):
            was_buffered = item.arrived_s < self._gap_end_s - self._min_stall_s
            self._unreported_count -= was_buffered
            return None if was_buffered else item
        counted = min(item.count, self._unreported_count)
        self._unreported_count -= counted
        return replace(item, count=item.count - counted) if item.count > counted else None
