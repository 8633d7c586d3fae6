"""Runs a station to its end, with or without a window, for `run` and `demo`."""

import gc
import logging
import signal
import threading
import time
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from calibration.errors import UserError
from calibration.image_files import IMAGE_SUFFIXES
from station.cameras.sources import is_genicam
from station.language import Language
from station.pipeline import Station
from station.shifts import keep_shifts
from station.snapshot import State
from station.unattended.keeper import end_with_keeper
from station.unattended.liveness import LivenessProbe
from station.unattended.memory import Memory
from station.unattended.watchdog import feed_watchdog
from ui.cli.output import progress, show
from ui.display import QT_LIBRARIES_FIX

if TYPE_CHECKING:
    from ui.screens.application import OperatorApplication

_POLL_S = 0.05


def run_to_end(
    station: Station,
    window: bool,
    frames: int | None,
    as_json: bool,
    screenshot: Path | None = None,
    beside: AbstractContextManager[None] | None = None,
    memory: Memory | None = None,
    language: Language | None = None,
) -> None:
    """`beside` is entered once the PLC link is open, and left just before it closes."""
    if screenshot:
        if screenshot.suffix.lower() not in IMAGE_SUFFIXES:
            raise UserError(f"--screenshot {screenshot}: end the name in .png")
        screenshot.parent.mkdir(parents=True, exist_ok=True)
    interrupted = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: interrupted.set())
    end_with_keeper(interrupted)
    with closing(station), ExitStack() as companions:
        keep_shifts(station.config.shifts, station.config.data_folder)
        if (port := station.config.metrics.port) is not None:
            from station.unattended.metrics import serving_metrics

            companions.enter_context(serving_metrics(station, port))
        station.open()
        companions.enter_context(feed_watchdog(LivenessProbe(station).find_hang))
        if beside:
            companions.enter_context(beside)
        application = _application(station, window, language) if window or screenshot else None
        if station.wait_until_ready(interrupted):
            gc.freeze()  # or a full collection walks every library, and holds the GIL for 0.1 s
            _begin(station, stuck_unless_running=bool(frames) and not window)
        if application:
            # A window that shows a folder stays for a look, unless a script waits for the end.
            stay = window and not (frames or as_json or screenshot)
            application.run(interrupted, stay_when_finished=stay, screenshot=screenshot)
        else:
            _wait(station, interrupted, frames)
    station.raise_if_broken()
    if memory:
        memory.note_end()
    summary = station.summary()
    text = (
        "{frames} frames: {passed} passed, {failed} failed, {not_inspected} not inspected "
        "({dropped} dropped). {fps} frames/s on {backend} {precision}."
    )
    latency = " Latency {p50} ms, 99 % within {p99} ms." if summary["latency_ms"]["max"] else ""
    text = text.format(**summary) + latency.format(**summary["latency_ms"])
    config = station.config
    if summary["dropped"] and config.fps and not (station.link or is_genicam(config.source or "")):
        text += f"\nFrames were offered at {config.fps:g} a second; --fps 0 drops none."
    for coil in summary.get("coils", ()):
        grade = f"grade {coil['grade']}" if coil["grade"] else "no grade"
        text += f"\nCoil {coil['coil']}, {coil['length_m']:,.1f} m, {grade}: {coil['reason']}."
    show(as_json, summary, text)


def _begin(station: Station, stuck_unless_running: bool) -> None:
    station.begin()
    state = station.snapshot().state
    if state in (State.STOPPED, State.NOT_READY):
        held = "stays stopped" if state is State.STOPPED else "has no recipe"
        told = f"the station {held} after its last run; --no-resume starts it afresh"
        if stuck_unless_running:
            raise UserError(told)
        logging.getLogger(__name__).warning(told.capitalize())


def _application(
    station: Station, visible: bool, language: Language | None
) -> "OperatorApplication":
    try:
        from ui.screens.application import OperatorApplication
    except ImportError as error:
        raise UserError(f"Qt does not load: {error}. {QT_LIBRARIES_FIX}") from error
    return OperatorApplication(station, visible, language)


def _wait(station: Station, interrupted: threading.Event, frames: int | None) -> None:
    with progress("Inspecting") as report:
        while not interrupted.is_set():
            snapshot = station.snapshot()
            if snapshot.state is State.FINISHED:
                return
            if frames:
                report(snapshot.counts.frames / frames)
            time.sleep(_POLL_S)
