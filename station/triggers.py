"""A PLC's request for a frame, and which of a camera's own frames answers it."""

from collections import deque
from dataclasses import dataclass

_FRAMES_UNDER_WAY = 2
"""When a trigger comes, a free-running camera may be sending one frame and exposing the next."""


@dataclass(frozen=True, slots=True)
class Trigger:
    id: int | None
    """None for a frame of continuous running."""
    part_id: int
    view: int
    position_mm: int
    accepted_s: float
    deadline_s: float
    settings_checksum: int
    """Of the recipe that the PLC was shown."""
    fills_buffer: bool = False
    """It took the last result slot, while earlier triggers were waiting for inspection."""
    interruption_count: int = 0
    """The handshake's count when it was accepted. The views of one part must share it."""


@dataclass(frozen=True, slots=True)
class Match:
    trigger: Trigger | None
    """None if nothing asked for the frame."""
    doubt: str | None = None
    """Why the frame may show another part than the trigger's."""


class TriggerMatcher:
    """For cameras that send frames by themselves: free-running, or fired by a wire.

    A pulse that a wired camera ignores leaves no gap in its frame ids. So after anything but one
    frame for each trigger, every part is doubted until a whole cycle has been beyond doubt.
    """

    def __init__(self, wired: bool) -> None:
        self._wired = wired
        self._open: deque[Trigger] = deque()
        self._passed_over = 0
        self._in_step, self._last_frame_s = True, -float("inf")

    def announce(self, trigger: Trigger) -> None:
        self._open.append(trigger)

    def lose_step(self) -> None:
        """A part went by that the station did not accept, or a frame was lost."""
        self._in_step = False

    def overdue(self, now_s: float) -> Trigger | None:
        """One trigger that has waited in vain, if there is any."""
        if not self._open or now_s <= self._open[0].deadline_s:
            return None
        self.lose_step()
        self._passed_over = 0
        return self._open.popleft()

    def match(self, arrived_s: float, exposed_s: float) -> Match | None:
        """None for a frame that means nothing. Ask for the overdue triggers first.

        `exposed_s` is the earliest time at which the frame's exposure can have started.
        """
        asked = bool(self._open) and self._open[0].accepted_s < arrived_s
        if not self._wired:
            self._passed_over += asked
            if self._passed_over <= _FRAMES_UNDER_WAY or exposed_s < self._open[0].accepted_s:
                return None
            self._passed_over = 0
            return Match(self._open.popleft())
        previous_s, self._last_frame_s = self._last_frame_s, arrived_s
        if not asked:
            self.lose_step()
            return Match(None, "the camera took a frame that the PLC had not announced")
        trigger = self._open.popleft()
        if self._in_step:
            return Match(trigger)
        # If the frame before lies nearer the trigger, the wire fires ahead of the PLC's word.
        self._in_step = arrived_s - trigger.accepted_s < trigger.accepted_s - previous_s
        return Match(trigger, "the camera's frames and the PLC's parts are out of step")
