"""The bounded hand-over from the camera's thread. Every exposure comes out, in order."""

import threading
from collections import deque
from dataclasses import replace

from station.cameras.camera import EndOfFramesError, Frame, MissingFrames
from station.overload import OverloadDetector

MAX_FRAMES = 24
MAX_BYTES = 256 * 2**20
NO_TIME = "the station had no time for this frame"
_READ_AHEAD = 2


class FrameQueue:
    def __init__(self) -> None:
        self._items: deque[Frame | MissingFrames] = deque()
        self._changed = threading.Condition()
        self._finished = False
        self._overload = OverloadDetector()

    @property
    def is_overloaded(self) -> bool:
        return self._overload.is_overloaded

    def put(self, item: Frame | MissingFrames) -> None:
        """Never waits. A frame that does not fit comes out as missing, for the reason NO_TIME."""
        with self._changed:
            frames = [waiting for waiting in self._items if isinstance(waiting, Frame)]
            full = len(frames) >= MAX_FRAMES or sum(f.pixels.nbytes for f in frames) >= MAX_BYTES
            if isinstance(item, Frame):
                has_backpressure = bool(item.trigger and item.trigger.fills_buffer)
                self._overload.record_arrival(item.arrived_s, has_backpressure)
                item = _drop_frame(item) if full else item
            last = self._items[-1] if len(self._items) >= MAX_FRAMES else None
            # Those under a PLC stay apart; it sends no more while the station is stalled.
            if (
                isinstance(item, MissingFrames)
                and isinstance(last, MissingFrames)
                and not (item.trigger or last.trigger)
            ):
                self._items[-1] = replace(last, count=last.count + item.count)
            else:
                self._items.append(item)
            self._changed.notify_all()

    def record_inspection(self, duration_s: float) -> None:
        """Call it after each inspected frame. Under overload, drop all but the newest frame.

        A frame that the PLC triggered is kept: the handshake applies backpressure instead.
        """
        with self._changed:
            frames = [(i, item) for i, item in enumerate(self._items) if isinstance(item, Frame)]
            self._overload.record_inspection(duration_s, len(frames))
            if self._overload.is_overloaded:
                for index, frame in frames[:-1]:
                    if not (frame.trigger and frame.trigger.id):
                        self._items[index] = _drop_frame(frame)

    def wait_for_room(self, timeout_s: float, max_item_count: int = _READ_AHEAD) -> bool:
        """For a source that can wait, and so need lose nothing."""
        with self._changed:
            return self._changed.wait_for(lambda: len(self._items) < max_item_count, timeout_s)

    def get(self, timeout_s: float) -> Frame | MissingFrames | None:
        """None on time-out. Raises EndOfFramesError once finished and empty."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._items or self._finished, timeout_s):
                self._overload.reset()
                return None
            if not self._items:
                raise EndOfFramesError
            self._changed.notify_all()
            return self._items.popleft()

    def finish(self) -> None:
        with self._changed:
            self._finished = True
            self._changed.notify_all()


def _drop_frame(frame: Frame) -> MissingFrames:
    return MissingFrames(NO_TIME, frame.source, number=frame.number, trigger=frame.trigger)
