"""Lost frames, which show only as gaps in the camera's frame ids."""

_IDS_IN_16_BITS = 1 << 16


class GapCounter:
    """Follows the ids of one connection; they start again with the next."""

    def __init__(self, wrap_skips_zero: bool) -> None:
        """GigE Vision reserves id 0, so its 16-bit ids go from 65535 to 1."""
        self._cycle = _IDS_IN_16_BITS - wrap_skips_zero
        self._last_id: int | None = None
        self._without_id = 0

    def note_frame_without_id(self) -> None:
        """A frame that was already reported some other way, and so is no part of the next gap."""
        self._without_id += 1

    def lost_before(self, frame_id: int) -> int:
        """How many frames went unreported between the previous id and this one."""
        lost = self._advance_to(frame_id) - 1 - self._without_id
        self._last_id, self._without_id = frame_id, 0
        return max(lost, 0)

    def _advance_to(self, frame_id: int) -> int:
        if self._last_id is None:
            return 0
        advance = frame_id - self._last_id
        # Any shorter step back is a counter that restarted, which says nothing about losses.
        wrapped = self._last_id < _IDS_IN_16_BITS and advance < -_IDS_IN_16_BITS // 2
        return advance + self._cycle if wrapped else advance
