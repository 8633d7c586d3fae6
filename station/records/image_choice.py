"""Which frames are worth storing."""

from enum import IntEnum

from station.inspection.result import Verdict

FAULT_FRAMES_KEPT = 3


class Worth(IntEnum):
    """The least is deleted first. These numbers are stored."""

    PASS = 0
    FAULT = 1
    REJECT = 2


class ImageChoice:
    def __init__(self, pass_image_every: int) -> None:
        self._pass_image_every = pass_image_every
        self._passes = self._faults_in_a_row = 0

    def worth(self, verdict: Verdict, triggered: bool) -> Worth | None:
        """Call it for each frame in turn. None means that this one is not stored."""
        if verdict is Verdict.NOT_INSPECTED:
            self._faults_in_a_row += 1
            return Worth.FAULT if self._faults_in_a_row <= FAULT_FRAMES_KEPT else None
        self._faults_in_a_row = 0
        if verdict is Verdict.FAIL:
            return Worth.REJECT
        sampled = self._pass_image_every and self._passes % self._pass_image_every == 0
        self._passes += 1
        return Worth.PASS if triggered or sampled else None
