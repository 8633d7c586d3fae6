"""Taking buffers from the producer and giving them back, without ever waiting in it."""

import time
from typing import Any

from genicam import gentl
from harvesters.core import Callback
from harvesters.util.pfnc import dict_by_ints

from calibration.errors import UserError
from calibration.pixels import Image
from station.cameras.camera import Frame, MissingFrames, NodeValue
from station.cameras.genicam.device_clock import DeviceClock
from station.cameras.genicam.driver_errors import DRIVER_ERRORS
from station.cameras.genicam.pixel_formats import ShortBufferError, decode, require_supported

# Harvesters holds the GIL for as long as it waits, and takes 0 to mean for ever.
_FETCH_TIMEOUT_S = 2e-5
# A fetch that short can run out before it has looked, if the thread is interrupted.
_EMPTY_FETCHES_TO_BE_SURE = 3
# Within this time of an empty queue, one fetch is enough: its error would be no larger.
_RECENTLY_EMPTY_S = 0.002
_PAYLOADS = gentl.PAYLOADTYPE_INFO_IDS
_NOT_ONE_IMAGE = {
    _PAYLOADS[f"PAYLOAD_TYPE_{name}"]: name
    for name in ("FILE", "JPEG", "JPEG2000", "H264", "CHUNK_ONLY", "MULTI_PART", "GENDC")
}


class _IncompleteFlag(Callback):  # type: ignore[misc]
    """`try_fetch` gives None for an incomplete frame and for no frame; only this tells which."""

    raised = False

    def emit(self, context: object = None) -> None:
        self.raised = True


class Stream:
    """A running acquisition. No buffer leaves this class, so none outlives the connection."""

    def __init__(
        self,
        acquirer: Any,
        source: str,
        buffers: int,
        read_back: dict[str, NodeValue],
        max_latency_s: float,
    ) -> None:
        """`max_latency_s` bounds the time from the start of an exposure to the frame's arrival."""
        if (streams := len(acquirer.data_streams)) != 1:
            raise UserError(f"{source} has {streams} data streams; only one is supported.")
        if "PixelFormat" in read_back:
            require_supported(str(read_back["PixelFormat"]))
        self._acquirer = acquirer
        self._source = source
        self._read_back = read_back
        self._incomplete = _IncompleteFlag()
        acquirer.add_callback(acquirer.Events.INCOMPLETE_BUFFER, self._incomplete)
        acquirer.num_buffers = max(buffers, acquirer.min_num_buffers)
        self._max_latency_s = max_latency_s
        self._clock = DeviceClock()
        self._tick_frequency_hz = _reported(acquirer.device, "timestamp_frequency") or 1e9
        self._empty_s = time.perf_counter()
        """When the driver's queue was last empty. Every frame in it has arrived since."""
        acquirer.start()

    def poll(self) -> Frame | MissingFrames | None:
        """The oldest waiting frame, if there is one."""
        buffer = self._fetch_or_confirm_empty()
        if buffer is None:
            return (
                MissingFrames("incomplete frame", self._source) if self._incomplete.raised else None
            )
        fetched_s = time.perf_counter()
        try:
            number = _reported(buffer, "frame_id")
            arrived_s, uncertainty_s = self._clock.estimate_arrival(
                self._read_timestamp_s(buffer), self._empty_s, fetched_s
            )
            # Triggers and argon depend on `exposed_s`, so no device clock can make it later.
            exposed_s = min(arrived_s, self._empty_s) - self._max_latency_s
            return Frame(
                self._copy_pixels(buffer),
                self._source,
                number,
                arrived_s,
                arrival_uncertainty_s=uncertainty_s,
                max_latency_s=arrived_s - exposed_s,
            )
        except ShortBufferError as error:
            return MissingFrames(f"unreadable frame: {error}", self._source, number=number)
        finally:
            buffer.parent.queue_buffer(buffer)

    def drain(self) -> None:
        """Discard the frames that are waiting."""
        self._clock = DeviceClock()  # the next frame is requested, so polling alone dates it
        # Bounded, or a camera that ignores its trigger mode could keep this going.
        for _ in range(self._acquirer.num_buffers + 1):
            if (buffer := self._fetch_or_confirm_empty(is_strict=True)) is not None:
                buffer.parent.queue_buffer(buffer)
            elif not self._incomplete.raised:
                return

    def _fetch_or_confirm_empty(self, is_strict: bool = False) -> Any:
        """Return the oldest buffer, or None for an incomplete frame or an empty queue."""
        started_s = time.perf_counter()
        is_recent = not is_strict and started_s - self._empty_s < _RECENTLY_EMPTY_S
        for _ in range(1 if is_recent else _EMPTY_FETCHES_TO_BE_SURE):
            if (buffer := self._fetch()) is not None or self._incomplete.raised:
                return buffer
        self._empty_s = started_s
        return None

    def _read_timestamp_s(self, buffer: Any) -> float | None:
        if nanoseconds := _reported(buffer, "timestamp_ns"):
            return nanoseconds / 1e9
        ticks = _reported(buffer, "timestamp")
        return ticks / self._tick_frequency_hz if ticks else None

    def _fetch(self) -> Any:
        self._incomplete.raised = False
        # Raw, because Harvesters' own unpacking keeps row padding and misjudges packed sizes.
        return self._acquirer.try_fetch(timeout=_FETCH_TIMEOUT_S, is_raw=True)

    def _copy_pixels(self, buffer: Any) -> Image:
        if payload := _NOT_ONE_IMAGE.get(_reported(buffer, "payload_type")):
            raise UserError(
                f"{self._source} sends {payload} payloads. Set it to send one uncompressed image."
            )
        # The buffer knows best; the nodes stand in only where a producer does not say.
        code = _reported(buffer, "pixel_format")
        name = dict_by_ints.get(code, hex(code)) if code else self._read_back.get("PixelFormat")
        width = _reported(buffer, "width") or self._read_back.get("Width", 0)
        height = (
            _reported(buffer, "delivered_image_height")
            or _reported(buffer, "height")
            or self._read_back.get("Height", 0)
        )
        data = memoryview(buffer.raw_buffer)[_reported(buffer, "image_offset") :]
        filled = data[: _reported(buffer, "size_filled") or None]
        padding_bytes = _reported(buffer, "padding_x") or 0
        return decode(filled, str(name), int(width), int(height), padding_bytes)


def _reported(buffer: Any, field: str) -> int | None:
    """Producers may leave out any field of a buffer's description."""
    try:
        return int(getattr(buffer, field))
    except DRIVER_ERRORS:
        return None
