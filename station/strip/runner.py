"""The thin shell round the mapper in a running station: a thread, the records, the snapshot."""

import logging
import math
import threading
import time
from collections import deque
from dataclasses import dataclass
from typing import Any

from station.cameras.camera import CameraInfo, Frame, MissingFrames
from station.inspection.verdict import Verdict
from station.plc.signals import PlcBlock
from station.records.entry import Entry
from station.records.image_choice import Worth
from station.records.image_shelf import Picture
from station.records.recorder import Recorder
from station.strip.coil_book import CoilBook
from station.strip.coil_map import CoilMap, CoilSummary
from station.strip.mapper import Mapper
from station.strip.motion_check import SAMPLE_INTERVAL, SAMPLE_LENGTH
from station.strip.passage import Reading
from station.strip.web_view import Shot, StripSetup

FRAME_WAIT_S = 0.6
_TICK_S, _PUBLISH_S, _CALM_S, _CLOSE_S = 0.05, 0.5, 5.0, 5.0
_MAX_WAITING_FRAMES, _MAX_WAITING_READINGS, _MAX_WAITING_BYTES = 2000, 50_000, 256 * 2**20
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class StripSnapshot:
    coil: CoilMap | None = None
    """The one under way, or else the last."""
    under_way: bool = False
    previous: CoilMap | None = None


class StripRunner:
    """Any thread may call it, and only `finish` waits. It outlasts a change of recipe."""

    def __init__(self, recorder: Recorder, has_plc: bool, fps: float) -> None:
        self._recorder, self._has_plc, self._frame_s = recorder, has_plc, 1 / fps
        self._book = CoilBook(recorder)
        self._mapper = Mapper(self._book.open)
        self._readings: deque[Reading] = deque(maxlen=_MAX_WAITING_READINGS)
        self._frames: deque[tuple[Shot, Picture | None] | StripSetup | None] = deque()
        self._own = Reading(0, self._book.next_number, 0, running=False, from_plc=False)
        self._played, self._live = 0, True
        self._published: dict[int, CoilSummary] = {}
        self._missed_s, self._cause, self._failure = -math.inf, "", ""
        self._closing, self._switching = threading.Event(), threading.Lock()
        self.setup: StripSetup | None = None
        self.snapshot = StripSnapshot()
        self.repeating: str | None = None
        """The repeat that is marking the web now."""
        self._thread = threading.Thread(target=self._run, name="strip", daemon=True)
        self._thread.start()

    @property
    def own_number(self) -> int:
        """Of the coil that was last started at the screen."""
        return self._own.number - (not self._own.running)

    def use(self, setup: StripSetup | None) -> None:
        self.setup = setup
        self._frames.append(setup)

    def hear_plc(self, plc: PlcBlock, time_s: float) -> None:
        # A line that backs up beyond the coil's head counts down through zero.
        position_mm = (plc.strip_position + 2**31) % 2**32 - 2**31
        self._readings.append(Reading(time_s, plc.part_id, position_mm, plc.run_continuous))

    def switch(self, started: bool | None = None) -> None:
        """Without a PLC, a coil runs from Start to Stop. None says that nothing has changed."""
        if not self._has_plc:
            with self._switching:
                own = self._own._replace(time_s=time.perf_counter())
                self._readings.append(own)
                if started is not None and started != own.running:
                    self._own = own._replace(number=own.number + own.running, running=started)
                    self._readings.append(self._own)

    def see(self, item: Frame | MissingFrames, entry: Entry, info: CameraInfo) -> bool:
        """Call it for each exposure. True if the map will decide whether its image is stored."""
        self._played, self._live = self._played + 1, info.live
        if (setup := self.setup) is None or len(self._frames) >= _MAX_WAITING_FRAMES:
            return False
        played_s, result = None if info.live else self._played * self._frame_s, entry.result
        if isinstance(item, MissingFrames):
            self._frames.append((Shot(time.perf_counter(), (0, 0), None, entry.id, played_s), None))
            return False
        inspected, pixels, picture = result.verdict is not Verdict.NOT_INSPECTED, item.pixels, None
        defects = list(filter(setup.counts, result.defects)) if inspected else None
        waiting_bytes = len(self._frames) * pixels.nbytes
        if defects and waiting_bytes < _MAX_WAITING_BYTES:
            picture = Picture(entry.id, entry.time_ms, Worth.REJECT, pixels)
        size = (pixels.shape[0], pixels.shape[1])
        sample_index = (self._played - 1) % SAMPLE_INTERVAL
        is_sampled = (
            sample_index < SAMPLE_LENGTH
            and waiting_bytes * SAMPLE_LENGTH / SAMPLE_INTERVAL < _MAX_WAITING_BYTES
        )
        shot = Shot(
            item.arrived_s,
            size,
            defects,
            entry.id,
            played_s,
            pixels if is_sampled else None,
            sample_index,
            item.arrival_uncertainty_s,
        )
        self._frames.append((shot, picture))
        return picture is not None

    def alarm_cause(self) -> str | None:
        return self._cause if time.perf_counter() - self._missed_s <= _CALM_S else None

    def summaries(self) -> list[dict[str, Any]]:
        """Of this run's last coils."""
        return [summary.as_json() for summary in self._book.summaries()]

    def finish(self, played_out: bool = False) -> None:
        """Map and record what is waiting. The end of a recording is the end of its coil."""
        if played_out and not self._live:
            self.switch(False)
        self._closing.set()
        self._thread.join(_CLOSE_S)

    def _run(self) -> None:
        published_s, closing = 0.0, False
        while not closing:
            closing, now_s = self._closing.wait(_TICK_S), time.perf_counter()
            try:
                self._map(math.inf if closing else now_s - FRAME_WAIT_S)
                if closing:
                    self._mapper.close()
                if closing or now_s - published_s >= _PUBLISH_S:
                    published_s = now_s
                    self._publish(now_s, closing)
            except Exception as error:  # the frame's marks are lost, so its coil gets no grade
                failure = f"mapping failed: {type(error).__name__}: {error}"
                if failure != self._failure:
                    _log.exception("mapping failed")
                self._failure, self._cause, self._missed_s = failure, failure, now_s
                for coil in self._mapper.coils:
                    coil.doubt = failure

    def _map(self, until_s: float) -> None:
        frames, mapper = self._frames, self._mapper
        self.switch()
        while True:
            while frames and not isinstance(setup := frames[0], tuple):
                mapper.use(setup)
                frames.popleft()
            while self._readings:
                mapper.hear(self._readings.popleft())
            if not (
                frames and isinstance(first := frames[0], tuple) and first[0].time_s <= until_s
            ):
                return
            frames.popleft()
            if mapper.see(first[0]) and first[1]:
                self._recorder.images.add(first[1])

    def _publish(self, now_s: float, closing: bool) -> None:
        if not closing:
            self._mapper.advance(now_s)
        shown, closed, under_way = self.snapshot, self._mapper.take_closed(), self._mapper.coils
        coil, previous = shown.coil, shown.previous
        published, self._published = self._published, {}
        for own in (*closed, *under_way):
            drawn, ended = self._book.write(own), own in closed
            self._published[own.id] = summary = drawn.summary
            if cause := _newly_missed(summary, published.get(own.id), ended and not closing):
                self._cause, self._missed_s = cause, now_s
            if ended:
                told = (summary.number, summary.length_mm / 1000, summary.verdict.value)
                _log.info(
                    "Coil %d, %.1f m, %s, grade %s: %s",
                    *told,
                    summary.grade or "none",
                    summary.reason,
                )
            if coil and coil.summary.id < drawn.summary.id:
                coil, previous = drawn, coil
            elif coil and coil.summary.id > drawn.summary.id:
                previous = drawn
            else:
                coil = drawn
        if fault := self._mapper.motion_fault:
            self._cause, self._missed_s = fault, now_s
        self.snapshot = StripSnapshot(coil, bool(under_way), previous)
        self.repeating = coil.summary.repeating if coil and under_way else None


def _newly_missed(coil: CoilSummary, before: CoilSummary | None, ended: bool) -> str | None:
    if coil.doubt and coil.doubt != (before.doubt if before else None):
        return coil.doubt
    if coil.not_inspected_mm > (before.not_inspected_mm if before else 0) + 1:
        return f"{coil.not_inspected_mm / 1000:,.2f} m of this coil"
    return coil.why_ungraded if ended and not coil.finished else None
