"""Checking the web's reported position against its motion in the image."""

import math
from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from station.strip.image_motion import Correlation, Texture
from station.strip.passage import Place
from station.strip.web_view import Shot, WebView

SAMPLE_INTERVAL, SAMPLE_LENGTH = 16, 4
"""Of every `SAMPLE_INTERVAL` frames, the first `SAMPLE_LENGTH` carry their pixels."""
_SPEED_TOLERANCE = 0.1
# These three are fractions of the view's length.
_POSITION_TOLERANCE = 0.03
"""For slack, vibration and the measurement's resolution."""
_MIN_STEP = 0.25
"""A slow line is compared with the same reference frame until it has moved this far."""
_MAX_OVERLAPPING_STEP = 0.8
_FAULT_SCORE, _END_FAULT_SCORE = 5, 3
"""Contradictions that make a fault: more than one sample yields, except at a coil's end."""
_STEP_WINDOW = 64
_NO_MATCH_SCORE, _MATCH_SCORE = 0.2, 0.55
_STILL_CHANGE, _MOVED_CHANGE = 0.35, 0.6


class _Evidence(Enum):
    AGREES = auto()
    CONTRADICTS = auto()
    INCONCLUSIVE = auto()


class _Sample(NamedTuple):
    texture: Texture
    place: Place


class _Step(NamedTuple):
    """The reported travel between two frames, in texture pixels."""

    reported_px: float
    uncertainty_px: float
    """From the timing of the frames. It averages out over several steps."""
    length_px: int
    """Of the view."""

    @property
    def systematic_tolerance_px(self) -> float:
        resolution_px = max(_POSITION_TOLERANCE * self.length_px, 2)
        return resolution_px + _SPEED_TOLERANCE * abs(self.reported_px)

    @property
    def tolerance_px(self) -> float:
        return self.systematic_tolerance_px + self.uncertainty_px

    @property
    def is_stationary(self) -> bool:
        return abs(self.reported_px) < 1


class MotionCheck:
    """Follows one coil. Frames that prove nothing either way never raise a fault."""

    def __init__(self, moves: str, mm_per_px: float) -> None:
        self._moves, self._mm_per_px = moves, mm_per_px
        self._reference: _Sample | None = None
        self._max_error_px = 0.0
        """The largest contradiction that has been counted against this reference."""
        self._moving_texture: Texture | None = None
        """From a frame after which the web was seen to move."""
        self._measured_steps: deque[tuple[_Step, int]] = deque(maxlen=_STEP_WINDOW)
        self._last_sample_index = SAMPLE_LENGTH
        self._is_sample_compared = self._is_reference_in_sample = False
        self._score, self._message = 0.0, ""
        self.fault: str | None = None
        """Set until the image agrees with the position again."""
        self.contradicted_view_count = 0.0
        """A lower bound on the travel, in view lengths, over which the two have disagreed."""
        self.is_confirmed = True
        """Whether the lengths seen up to the latest frame may be recorded as inspected."""

    def process_frame(self, shot: Shot, view: WebView, place: Place) -> None:
        """Call it for each frame that has a position, in order."""
        reference = self._reference
        self.is_confirmed = reference is None
        if shot.pixels is None or shot.defects is None:
            return
        if is_first := shot.sample_index <= self._last_sample_index:
            self._is_sample_compared = self._is_reference_in_sample = False
        self._last_sample_index = shot.sample_index
        travel_mm = abs(place.position_mm - reference.place.position_mm) if reference else math.inf
        # Unless a fault is suspected, one comparison per sample is enough, over a long step.
        is_due = not self._is_sample_compared and (
            travel_mm >= _MIN_STEP * view.length_mm or shot.sample_index == SAMPLE_LENGTH - 1
        )
        if not (is_first or is_due or self._score > 0):
            return
        sample = _Sample(Texture(shot.pixels[view.roi], self._moves), place)
        if (
            reference is None
            or reference.texture.values.shape != sample.texture.values.shape
            or (is_first and travel_mm > view.length_mm / 2)
        ):
            self._set_reference(sample)
            return
        evidence = self._compare(reference, sample)
        if evidence is _Evidence.AGREES:
            self._score, self.fault = 0, None
        elif evidence is _Evidence.CONTRADICTS:
            self._score += 1
            if self._score >= _FAULT_SCORE:
                self.fault = self.fault or self._message
        elif self.fault is None and not self._is_sample_compared:
            self._score = max(self._score - 0.5, 0)
            if self._score == 0 and self._max_error_px:
                self._set_reference(sample)
        self._is_sample_compared, self.is_confirmed = True, self._score == 0

    def finish(self) -> None:
        """No more frames will come that could outweigh the last contradictions."""
        if self._score >= _END_FAULT_SCORE:
            self.fault = self.fault or self._message

    def _set_reference(self, sample: _Sample) -> None:
        self._reference, self._max_error_px = sample, 0.0
        self._is_reference_in_sample = True

    def _compare(self, reference: _Sample, sample: _Sample) -> _Evidence:
        """Also replaces the reference, unless the step is still too short to measure well."""
        before, after = reference.texture, sample.texture
        if not (before.is_measurable and after.is_measurable):
            self._set_reference(sample)
            return _Evidence.INCONCLUSIVE
        mm_per_px = self._mm_per_px * after.downsample_factor
        step = _Step(
            (sample.place.position_mm - reference.place.position_mm) / mm_per_px,
            max(sample.place.doubt_mm, reference.place.doubt_mm) / mm_per_px,
            after.length_px,
        )
        correlation = Correlation(before, after)
        measured_px = self._measure_shift(correlation)
        is_short = max(abs(step.reported_px), abs(measured_px or 0)) < _MIN_STEP * step.length_px
        if measured_px is None:
            evidence = _evaluate_unmeasured_step(step, correlation)
            is_short &= correlation.get_score(step.reported_px, step.tolerance_px) >= _MATCH_SCORE
        else:
            evidence = self._evaluate_measured_step(step, measured_px, is_short)
        # Within one sample, a slow line moves too little to tell it from a stopped one.
        is_too_short = self._is_reference_in_sample and abs(step.reported_px) <= step.tolerance_px
        if evidence is _Evidence.AGREES and is_too_short:
            evidence = _Evidence.INCONCLUSIVE
        if not is_short:
            self._set_reference(sample)
        if evidence is _Evidence.CONTRADICTS:
            self.contradicted_view_count += 0 if is_short else _MIN_STEP
            self._message = _format_fault(step, sample.place.position_mm / 1000)
        return evidence

    def _measure_shift(self, correlation: Correlation) -> int | None:
        """Return the web's shift in texture pixels, or None if the frames do not determine it."""
        after = correlation.after
        if (shift_px := correlation.find_shift()) is not None:
            if abs(shift_px) > _POSITION_TOLERANCE * after.length_px:
                self._moving_texture = correlation.before
            return shift_px
        is_still = correlation.change <= _STILL_CHANGE and correlation.has_unique_peak_at_zero()
        if not (is_still and after.is_textured):
            return None
        moving = self._moving_texture
        if moving is None or moving.values.shape != after.values.shape:
            return 0 if after.has_grain else None
        # What was also in the image while the web moved is on the lens or behind the web.
        return 0 if after.measure_persistence(moving) < _MATCH_SCORE else None

    def _evaluate_measured_step(self, step: _Step, measured_px: int, is_short: bool) -> _Evidence:
        error_px = abs(measured_px - step.reported_px)
        if error_px <= step.tolerance_px:
            if not is_short:
                self._measured_steps.append((step, measured_px))
            return _Evidence.CONTRADICTS if self._has_speed_bias() else _Evidence.AGREES
        # One misplaced reference frame gives a constant error. A fault makes it grow.
        if is_short and error_px < self._max_error_px + 1:
            return _Evidence.INCONCLUSIVE
        # Where frames hardly overlap, a pattern with a long period matches at a false shift.
        if (
            measured_px != 0
            and abs(step.reported_px) + step.tolerance_px > _MAX_OVERLAPPING_STEP * step.length_px
            and (measured_px * step.reported_px < 0 or abs(step.reported_px) > step.length_px)
        ):
            return _Evidence.INCONCLUSIVE
        self._max_error_px = error_px
        return _Evidence.CONTRADICTS

    def _has_speed_bias(self) -> bool:
        """Detect, from the sum of the last steps, an error that each one's uncertainty hides."""
        steps = self._measured_steps
        error_px = sum(measured_px - step.reported_px for step, measured_px in steps)
        tolerance_px = sum(_SPEED_TOLERANCE * abs(step.reported_px) + 1 for step, _ in steps)
        uncertainty_px = 1.5 * math.hypot(*(step.uncertainty_px for step, _ in steps))
        return abs(error_px) > tolerance_px + uncertainty_px


def _evaluate_unmeasured_step(step: _Step, correlation: Correlation) -> _Evidence:
    """Unrelated frames prove that the web left the view, if by the position it did not."""
    if step.is_stationary and correlation.change <= _STILL_CHANGE:
        return _Evidence.AGREES
    max_step_px = abs(step.reported_px) + step.systematic_tolerance_px
    score = correlation.get_score(step.reported_px, step.tolerance_px)
    is_unrelated = (
        max_step_px <= _MAX_OVERLAPPING_STEP * step.length_px
        and correlation.change > _MOVED_CHANGE
        and score < _MATCH_SCORE
        # Optics weaken a moving web's match, so there it must be no better than a fixed pattern's.
        and (
            step.is_stationary
            or (
                score < max(_NO_MATCH_SCORE, correlation.get_score(0, 0))
                and correlation.max_moving_score < _NO_MATCH_SCORE
            )
        )
        and correlation.before.is_textured
        and correlation.after.is_textured
    )
    return _Evidence.CONTRADICTS if is_unrelated else _Evidence.INCONCLUSIVE


def _format_fault(step: _Step, position_m: float) -> str:
    if step.is_stationary:
        return f"the image moves while the position stays at {position_m:,.2f} m, check the encoder"
    return (
        f"the image motion contradicts the position at {position_m:,.2f} m, check the encoder, "
        "strip.speed_m_min and strip.mm_per_px"
    )
