"""Gives each frame to the coil that it shows. It does no I/O, and time is an argument."""

import math
from collections.abc import Callable

from station.strip.coil import Coil
from station.strip.direction import DirectionCheck
from station.strip.motion_check import MotionCheck
from station.strip.passage import JITTER_S, OVERRUN_S, Line, Passage, Place, Reading
from station.strip.plc_line import PlcLine
from station.strip.set_speed_line import SetSpeedLine
from station.strip.web_view import Shot, StripSetup, WebView

LONGEST_WAIT_S = 2.0
"""A length whose frames have not come by then is shown as not inspected."""
_UNPLACED = "a frame with defects could not be placed"
_MAX_TIME_UNCERTAINTY_S = 0.05
_MAX_TAIL_VIEW_COUNT = 3
"""The last coil's tail leaves the view at position 0. More travel than this is the next coil."""


class Mapper:
    """A frame must wait until the readings of the next half second have been heard."""

    def __init__(self, open_coil: Callable[[Passage, StripSetup], Coil]) -> None:
        self._open_coil = open_coil
        self._line: Line = PlcLine()
        self._setup: StripSetup | None = None
        self._view: WebView | None = None
        self._direction: DirectionCheck | None = None
        self._coils: dict[Passage, Coil] = {}
        self._motion_checks: dict[Passage, MotionCheck] = {}
        self._closed: list[Coil] = []

    @property
    def coils(self) -> list[Coil]:
        """Those that are under way, oldest first."""
        return list(self._coils.values())

    @property
    def motion_fault(self) -> str | None:
        """Why the positions of a coil that is under way are being rejected now."""
        checks = (self._motion_checks.get(passage) for passage in self._coils)
        fault = next((check.fault for check in checks if check and check.fault), None)
        # A wrong `moves` contradicts the positions too, and is the more precise cause.
        return fault and ((self._direction and self._direction.doubt) or fault)

    def take_closed(self) -> list[Coil]:
        closed, self._closed = self._closed, []
        return closed

    def use(self, setup: StripSetup | None) -> None:
        """A coil that is under way keeps its recipe, until a frame is judged by another."""
        self._setup, self._view = setup, None
        for passage in self._motion_checks.keys() - self._coils.keys():
            del self._motion_checks[passage]  # it has the last recipe's direction and scale
        self._direction = DirectionCheck(setup.settings.moves, setup.mm_per_px) if setup else None
        kind = SetSpeedLine if setup and setup.settings.speed_m_min else PlcLine
        if setup and not isinstance(self._line, kind):
            self.close()
            self._line = kind()

    def hear(self, reading: Reading) -> None:
        self._line.hear(reading)

    def see(self, shot: Shot) -> bool:
        """True if its image should be kept: it is a mark's picture, or has no place on a map."""
        if (setup := self._setup) is None:
            return True
        if shot.size != (0, 0) and (self._view is None or self._view.size != shot.size):
            self._view = WebView(setup, *shot.size)
        self._close_ended(shot.time_s - OVERRUN_S)
        view, wanted = self._view, []
        for passage in self._line.passages:
            place = _locate_frame(passage, shot, setup, view.length_mm if view else 0)
            if place is None and shot.defects and passage.was_passing(shot.time_s):
                passage.doubt = passage.doubt or _UNPLACED
            if view and place and passage.was_passing(shot.time_s):
                self._check_motion(passage, setup, shot, view, place)
            if view and place and place.position_mm > 0:
                ended = passage.ended_s is not None
                tail_mm = passage.length_mm(setup.settings) if ended else math.inf
                coil = self._coils.get(passage)
                if coil and coil.setup.version != setup.version and not ended:
                    self._close(passage)
                coil = self._coil(passage, setup)
                if coil.setup.version == setup.version and tail_mm > 0:
                    wanted.append(coil.see(shot, view, place, tail_mm))
                    self._apply_motion_check(passage, coil, place.position_mm + view.length_mm)
                    if self._direction and passage.was_passing(shot.time_s):
                        self._direction.see(shot.pixels if shot.sample_index < 2 else None, place)
                        coil.doubt = self._direction.doubt or coil.doubt
        return any(wanted) or not wanted

    def advance(self, now_s: float) -> None:
        """Coils grow and end even while no frame comes."""
        due_s = now_s - LONGEST_WAIT_S
        self._close_ended(due_s)
        for passage in self._line.passages:
            setup = self._setup_of(passage)
            if setup and (passed_mm := passage.passed_mm(due_s, setup.settings)) > 0:
                coil = self._coil(passage, setup)
                coil.length_mm = max(coil.length_mm, passed_mm)

    def close(self) -> None:
        self._close_ended(math.inf)
        for passage in list(self._coils):
            self._close(passage)

    def _check_motion(
        self, passage: Passage, setup: StripSetup, shot: Shot, view: WebView, place: Place
    ) -> None:
        if (check := self._motion_checks.get(passage)) is None:
            check = MotionCheck(setup.settings.moves, setup.mm_per_px)
            self._motion_checks[passage] = check
        check.process_frame(shot, view, place)
        # An encoder that is stuck at 0 would otherwise never open a coil.
        is_past_tail = check.contradicted_view_count > _MAX_TAIL_VIEW_COUNT
        if place.position_mm <= 0 and check.fault and is_past_tail:
            self._apply_motion_check(passage, self._coil(passage, setup), view.length_mm)

    def _apply_motion_check(self, passage: Passage, coil: Coil, rejected_end_mm: float) -> None:
        """Web that passes a stuck encoder has no length on the map, so `rejected_end_mm` lies one
        view ahead of the position: that gap shows where it happened."""
        check = self._motion_checks.get(passage)
        if check and check.fault:
            coil.reject_positions(check.fault, rejected_end_mm)
        elif check is None or check.is_confirmed:
            coil.confirm_positions()

    def _setup_of(self, passage: Passage) -> StripSetup | None:
        return self._coils[passage].setup if passage in self._coils else self._setup

    def _coil(self, passage: Passage, setup: StripSetup) -> Coil:
        if passage not in self._coils:
            self._coils[passage] = self._open_coil(passage, setup)
        coil = self._coils[passage]
        coil.doubt = coil.doubt or passage.doubt
        return coil

    def _close_ended(self, before_s: float) -> None:
        passages = self._line.passages
        while passages and passages[0].ended_s is not None and passages[0].ended_s < before_s:
            passage = passages.popleft()
            if (setup := self._setup_of(passage)) and passage.length_mm(setup.settings) > 0:
                self._coil(passage, setup)
            if passage in self._coils:
                self._close(passage)
            self._motion_checks.pop(passage, None)

    def _close(self, passage: Passage) -> None:
        coil = self._coils.pop(passage)
        if check := self._motion_checks.pop(passage, None):
            check.finish()
            if check.fault:
                coil.reject_positions(check.fault, coil.length_mm)
        coil.doubt = coil.doubt or passage.doubt
        # One that is still moving is as long as it has been mapped; it is not finished anyway.
        length_mm = 0 if passage.ended_s is None else passage.length_mm(coil.setup.settings)
        coil.end(length_mm, passage.end_seen)
        self._closed.append(coil)


def _locate_frame(passage: Passage, shot: Shot, setup: StripSetup, view_mm: float) -> Place | None:
    """Return the frame's position, with the uncertainty of its time; None if that is too large."""
    if shot.time_uncertainty_s > _MAX_TIME_UNCERTAINTY_S:
        return None
    place = passage.place(shot, setup.settings, view_mm)
    # `doubt_mm` allows for JITTER_S of travel, and grows in proportion beyond that.
    return place and Place(
        place.position_mm, place.doubt_mm * max(shot.time_uncertainty_s / JITTER_S, 1)
    )
