"""The thread that owns the camera: it connects, paces, reconnects, and fills the queue."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace

from calibration.errors import UserError
from calibration.pixels import Image
from station.cameras.camera import (
    Adjustable,
    Camera,
    CameraInfo,
    CameraLostError,
    EndOfFramesError,
    Frame,
    MissingFrames,
    Signalling,
    Staged,
)
from station.frame_queue import NO_TIME, FrameQueue
from station.inspection.image_check import is_frozen
from station.stream_gaps import StreamGapCounter
from station.triggers import Trigger, TriggerMatcher

POLL_S = 0.1
_WIRED_POLL_S, _READY_TOGGLE_S, _PULSE_TIMEOUT_S = 0.002, 0.25, 0.5
_FIRST_RETRY_S, _LONGEST_RETRY_S = 0.25, 4.0
_CATCH_UP_S = 0.25
_PEEK_S, _ADJUSTING_S = 5.0, 20.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class CameraLink:
    info: CameraInfo | None = None
    """None until the first connection; it outlives a loss."""
    problem: str | None = None

    @property
    def connected(self) -> bool:
        return self.info is not None and self.problem is None


class Acquisition:
    """Frames are queued while streaming, and for each trigger. Any thread may call it."""

    def __init__(
        self, camera: Camera, fps: float, first_wait_s: float, frame_limit: int | None = None
    ) -> None:
        self.queue = FrameQueue()
        self.link = CameraLink()
        self.staged = camera if isinstance(camera, Staged) else None
        self.ended = False
        self.error: Exception | None = None
        self.on_acquired: Callable[[Trigger | None], Trigger | None] | None = None
        """With a PLC: gives each frame its trigger, or None if it is no longer wanted."""
        self.is_ready: Callable[[], bool] = lambda: False
        """For the wired Ready signal, and whether a frame that nobody announced matters."""
        self.has_backpressure = False
        """A paced source waits for inspection, so `fps` is an upper limit and none is dropped."""
        self.stall_timeout_s = 1.0
        self.is_inspection_stalled: Callable[[], bool] = lambda: False
        self._gaps: StreamGapCounter | None = None
        self._camera, self._first_wait_s, self._frames_left = camera, first_wait_s, frame_limit
        self._period_s = 1 / fps if fps else 0.0
        self._streaming = self._delivered = self._grabbed = False
        self._due_s = self._toggled_s = 0.0
        self._matcher = TriggerMatcher(wired=False)
        self._previous: Image | None = None
        self._announced: deque[Trigger | None] = deque()
        self._peeks: deque[Future[Frame]] = deque()
        self._adjustments: deque[tuple[Mapping[str, str], Future[None]]] = deque()
        self._passes: deque[Future[bool]] = deque(maxlen=1)
        self._closing, self._settled, self._woken = (threading.Event() for _ in range(3))
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    @property
    def reached_limit(self) -> bool:
        return self._frames_left == 0

    def begin(self) -> None:
        self._thread.start()

    def wait_connected(self) -> CameraInfo | None:
        """None if closed meanwhile. Raises what kept the camera from opening."""
        while not self._settled.wait(POLL_S):  # in steps, so that Ctrl+C works on Windows
            pass
        if self.error:
            raise self.error
        return self.link.info

    def stream(self, wanted: bool) -> None:
        self._due_s, self._streaming = time.perf_counter(), wanted
        self._woken.set()

    def trigger(self, trigger: Trigger | None) -> None:
        """It ends in exactly one item in the queue. None stands for one that was missed."""
        if trigger or (self.link.info and self.link.info.wired):
            self._announced.append(trigger)
            self._woken.set()

    def take(self) -> Frame:
        """Wait for the next frame, which is not inspected on that account. Raises UserError."""
        self._peeks.append(frame := Future[Frame]())
        wired = self.link.info and self.link.info.wired
        hint = "; it waits for its wired trigger" if wired else ""
        return self._await(frame, _PEEK_S, f"the camera gave no frame within {_PEEK_S:g} s{hint}")

    def adjust(self, features: Mapping[str, str]) -> None:
        """Put these camera features in place of the last ones, and wait. Raises UserError."""
        if isinstance(self._camera, Adjustable) and self._camera.features != features:
            self._adjustments.append((features, done := Future[None]()))
            self._await(done, _ADJUSTING_S, "the camera is lost, so its settings cannot be made")

    def signal_pass(self, deadline_s: float) -> bool:
        """Pulse the wired Pass output before `deadline_s`. Return whether it was pulsed."""
        self._passes.append(is_pulsed := Future[bool]())
        self._woken.set()
        timeout_s = 0 if self.ended else min(deadline_s - time.perf_counter(), _PULSE_TIMEOUT_S)
        with suppress(TimeoutError):
            return is_pulsed.result(max(timeout_s, 0))
        return not is_pulsed.cancel()  # a pulse that has begun counts

    def close(self, timeout_s: float = 0) -> None:
        self._closing.set()
        self._woken.set()
        if timeout_s and self._thread.is_alive():
            self._thread.join(timeout_s)

    def _await[AnswerT](self, answer: Future[AnswerT], timeout_s: float, otherwise: str) -> AnswerT:
        self._woken.set()
        try:
            return answer.result(timeout_s)
        except TimeoutError as error:
            answer.cancel()
            raise UserError(otherwise) from error

    def _run(self) -> None:
        give_up_s, retry_s = time.monotonic() + self._first_wait_s, _FIRST_RETRY_S
        doubted = False
        try:
            while not self._closing.is_set():
                try:
                    self._connect(try_grabbing=doubted)
                    doubted = self._grabbed = False
                    retry_s = _FIRST_RETRY_S
                    self._serve()
                except EndOfFramesError:
                    return
                except Exception as error:
                    self._end_stream()
                    patient = self.link.info is not None or time.monotonic() + retry_s < give_up_s
                    # Once it has worked, nothing that a camera does ends the station.
                    if not (self._delivered or (isinstance(error, CameraLostError) and patient)):
                        self.error = error
                        return
                    if not isinstance(error, UserError) and self.link.problem is None:
                        _log.exception("the camera failed")
                    doubted = doubted or (self.link.connected and not self._grabbed)
                    self.link = CameraLink(self.link.info, str(error) or type(error).__name__)
                finally:
                    self._camera.close()
                retry_at_s = time.monotonic() + retry_s
                while time.monotonic() < retry_at_s and not self._closing.wait(POLL_S / 2):
                    self._give_up_on_triggers(float("inf"), "the camera is lost")
                retry_s = min(2 * retry_s, _LONGEST_RETRY_S)
        except EndOfFramesError:
            pass
        finally:
            self.ended = True
            if self._frames_left != 0:
                with suppress(EndOfFramesError):
                    self._give_up_on_triggers(float("inf"), "the frames have ended")
            self._settled.set()
            self.queue.finish()

    def _connect(self, try_grabbing: bool = False) -> None:
        """A camera that opened last time, and failed at once, has to show that it works."""
        info = self._camera.open()
        while try_grabbing and info.live and not self._closing.is_set():
            try_grabbing = self._grab(POLL_S) is None and not info.self_paced
            self._give_up_on_triggers(float("inf"), "the camera is lost")
        if self.link.info is None:
            self._matcher = TriggerMatcher(info.wired)
        self.link = CameraLink(info)
        self._settled.set()

    def _serve(self) -> None:
        while not self._closing.is_set():
            self._woken.clear()
            # A stall ends continuous running under a PLC, and the gap lasts until it is over.
            if not (self._streaming or self.is_inspection_stalled()):
                self._end_stream()
            while self._adjustments:
                self._adjust(*self._adjustments.popleft())
            info = self.link.info
            assert info is not None
            if info.signals:
                self._drive_outputs()
            poll_s = _WIRED_POLL_S if info.signals else POLL_S
            if info.self_paced:
                # Read even while stopped, so that no stale frame is waiting at the start.
                self._sort(self._poll_stream(poll_s, info), info)
            elif self._announced:
                self._take_for(self._announced[0], info)
            elif self._streaming:
                if self._is_time(poll_s) and (item := self._poll_stream(poll_s, info)):
                    late_s = time.perf_counter() - _CATCH_UP_S
                    self._due_s = max(self._due_s + self._period_s, late_s)
                    self._deliver(item, None)
            elif self._peeks:
                self._grab(poll_s)
            else:
                self._woken.wait(poll_s)

    def _poll_stream(self, timeout_s: float, info: CameraInfo) -> Frame | MissingFrames | None:
        """Grab, and while streaming first queue the frames that a stall has cost."""
        if self._streaming and self._gaps is None:
            self._gaps = self._create_gap_counter(info)
        item, now_s = self._grab(timeout_s), time.perf_counter()
        if not (self._streaming and self._gaps):
            return item
        frame_count = item.count if isinstance(item, MissingFrames) else int(item is not None)
        self._report_gap(self._gaps.record_poll(now_s, frame_count))
        return self._gaps.deduct_counted(item, now_s) if item and info.self_paced else item

    def _create_gap_counter(self, info: CameraInfo) -> StreamGapCounter | None:
        """None for a source that has no frame rate, or that loses nothing by waiting."""
        now_s = time.perf_counter()
        if info.self_paced:  # the driver's buffers and the frame ids cover a shorter stall
            return None if info.wired else StreamGapCounter(0, self.stall_timeout_s, now_s)
        plays_files_once = not (info.live or self.on_acquired) and self._frames_left is None
        if self.has_backpressure or plays_files_once or not self._period_s:
            return None
        min_stall_s = _CATCH_UP_S if info.live else self.stall_timeout_s  # decoding times vary
        return StreamGapCounter(self._period_s, min_stall_s, now_s)

    def _end_stream(self) -> None:
        gaps, self._gaps = self._gaps, None
        if gaps:
            self._report_gap(gaps.record_poll(time.perf_counter(), 0))

    def _report_gap(self, frame_count: int) -> None:
        if frame_count and self.link.info:
            self._due_s = time.perf_counter()  # the gap replaces catching up
            trigger = self.on_acquired(None) if self.on_acquired else None
            self._put(MissingFrames(NO_TIME, self.link.info.name, frame_count, trigger=trigger))

    def _grab(self, timeout_s: float) -> Frame | MissingFrames | None:
        item, self._grabbed = self._camera.grab(timeout_s), True
        # Here, so that a picture is also caught that froze during a stop or a change of recipe.
        if isinstance(item, Frame) and self.link.info and self.link.info.live:
            previous, self._previous = self._previous, item.pixels
            item = replace(item, frozen=True) if is_frozen(item.pixels, previous) else item
        self._show(item)
        return item

    def _show(self, item: Frame | MissingFrames | None) -> None:
        while self._peeks and (isinstance(item, Frame) or self._peeks[0].cancelled()):
            if (peek := self._peeks.popleft()).set_running_or_notify_cancel():
                assert isinstance(item, Frame)
                peek.set_result(item)

    def _take_for(self, trigger: Trigger | None, info: CameraInfo) -> None:
        assert trigger is not None
        # Once asked, a camera is heard out, or its answer would be taken for the next part's.
        item: Frame | MissingFrames | None = None
        if time.perf_counter() > trigger.deadline_s:
            item = _no_frame(info)
        while item is None and not self._closing.is_set():
            item = self._grab(POLL_S)
        self._announced.popleft()
        self._deliver(item or _no_frame(info), trigger)

    def _sort(self, item: Frame | MissingFrames | None, info: CameraInfo) -> None:
        """Decide what a frame that the camera sent by itself is for."""
        arrived_s = item.arrived_s if isinstance(item, Frame) else time.perf_counter()
        exposed_s = item.exposed_s if isinstance(item, Frame) else arrived_s
        self._give_up_on_triggers(arrived_s, _no_frame(info).reason)
        if item is None:
            return
        if self._streaming:
            self._deliver(item, None)
        elif self.on_acquired and (match := self._matcher.match(arrived_s, exposed_s)):
            if isinstance(item, MissingFrames):
                self._matcher.lose_step()
                item = replace(item, count=1)
            elif match.doubt:
                item = MissingFrames(match.doubt, item.source, number=item.number)
            if match.trigger:
                self._deliver(item, match.trigger)
            elif self.is_ready():
                self._put(item)

    def _give_up_on_triggers(self, now_s: float, reason: str) -> None:
        while self._announced:
            if trigger := self._announced.popleft():
                self._matcher.announce(trigger)
            else:
                self._matcher.lose_step()
        while trigger := self._matcher.overdue(now_s):
            self._deliver(
                MissingFrames(reason, self.link.info.name if self.link.info else ""), trigger
            )

    def _deliver(self, item: Frame | MissingFrames, trigger: Trigger | None) -> None:
        if self.on_acquired is None:
            self._put(item)
            return
        self.ended |= self._frames_left == 1 and trigger is not None  # before TriggerReady returns
        if trigger := self.on_acquired(trigger):
            self._put(replace(item, trigger=trigger))

    def _put(self, item: Frame | MissingFrames) -> None:
        if self._frames_left is not None:
            if isinstance(item, MissingFrames):
                item = replace(item, count=min(item.count, self._frames_left))
            self._frames_left -= item.count if isinstance(item, MissingFrames) else 1
        self._delivered = True
        self.queue.put(item)
        if self._frames_left == 0:
            raise EndOfFramesError

    def _adjust(self, features: Mapping[str, str], outcome: Future[None]) -> None:
        assert isinstance(self._camera, Adjustable)
        if not outcome.set_running_or_notify_cancel():
            return
        self._camera.features = features
        try:
            self._connect()
        except Exception as error:
            self._camera.features = {}
            outcome.set_exception(error)
            self._connect()
        else:
            outcome.set_result(None)

    def _drive_outputs(self) -> None:
        assert isinstance(self._camera, Signalling)
        now_s = time.perf_counter()
        if self._passes and (request := self._passes.popleft()).set_running_or_notify_cancel():
            is_pulsed = False
            try:
                if self.is_ready():
                    self._camera.pulse_pass()
                    is_pulsed = True
            finally:
                request.set_result(is_pulsed)
        if now_s - self._toggled_s >= _READY_TOGGLE_S:
            self._toggled_s = now_s
            self._camera.show_ready(self.is_ready())

    def _is_time(self, poll_s: float) -> bool:
        if not self._period_s:
            return self.queue.wait_for_room(poll_s)
        if self.has_backpressure and not self.queue.wait_for_room(poll_s, max_item_count=1):
            return False
        wait_s = self._due_s - time.perf_counter()
        time.sleep(min(max(wait_s, 0), poll_s))
        return wait_s <= poll_s


def _no_frame(info: CameraInfo) -> MissingFrames:
    return MissingFrames("the camera gave no frame for this trigger in time", info.name)
