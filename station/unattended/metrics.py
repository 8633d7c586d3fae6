"""The station's figures for Prometheus, on loopback only. They are read when they are asked for."""

import logging
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import psutil
from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import InfoMetricFamily, Metric
from prometheus_client.registry import Collector

from calibration.errors import UserError
from station.alarms import AlarmKind
from station.inspection.verdict import Verdict
from station.pipeline import Station
from station.plc.transports.endpoints import LOOPBACK
from station.snapshot import State
from station.tally import Counts

_log = logging.getLogger(__name__)


@contextmanager
def serving_metrics(station: Station, port: int) -> Iterator[None]:
    registry = CollectorRegistry()
    registry.register(_Figures(station))
    try:
        server, _ = start_http_server(port, LOOPBACK, registry)
    except OSError as error:
        raise UserError(f"'metrics.port': cannot serve on {port}: {error.strerror}") from error
    _log.info("Metrics are at http://%s:%d/metrics", LOOPBACK, server.server_port)
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()


class _Figures(Collector):
    def __init__(self, station: Station) -> None:
        self._station = station

    def collect(self) -> Iterator[Metric]:
        now, run = self._station.snapshot(), self._station.summary()
        standing = {alarm.kind for alarm in now.alarms if alarm.active}
        states = {state.name.lower(): state is now.state for state in State}
        alarms = {kind.name.lower(): kind in standing for kind in AlarmKind}
        latencies_s = {key: ms / 1000 for key, ms in run["latency_ms"].items() if ms is not None}
        # A counter must not decrease, so a withdrawn Pass stays in it.
        verdicts = _verdicts(now.counts)
        verdicts[Verdict.PASS] += now.counts.withdrawn
        verdicts[Verdict.NOT_INSPECTED] -= now.counts.withdrawn
        yield _each(Counter, "results", "In this run", "verdict", verdicts)
        yield Counter("station_passes_withdrawn", "Now not inspected", now.counts.withdrawn)
        yield _each(Gauge, "shift_results", "In this shift", "verdict", _verdicts(now.shift.counts))
        yield _each(Gauge, "state", "1 for the present one", "state", states)
        yield _each(Gauge, "alarm", "1 while it stands", "alarm", alarms)
        yield _each(Gauge, "latency_seconds", "From frame to verdict", "statistic", latencies_s)
        yield Counter("station_dropped", "Frames with no time to inspect", now.counts.dropped)
        yield Counter("station_images_skipped", "Images not stored", now.images.skipped)
        yield Gauge("station_online", "1 while it takes parts", now.online)
        yield Gauge("station_camera_connected", "1 while it is", now.camera.connected)
        yield Gauge("station_images_bytes", "Of the stored images", now.images.used_bytes)
        if now.plc:
            yield Gauge("station_plc_connected", "1 while it is", now.plc.connected)
            yield Counter("station_missed_triggers", "While not ready", now.plc.missed_triggers)
        if loaded := now.loaded:
            recipe = {"name": loaded.recipe.name, "number": str(loaded.recipe.number)}
            recipe |= {"version": loaded.version, "backend": loaded.backend}
            yield InfoMetricFamily("station_recipe", "The one in use", recipe)
        yield from _process_figures()


def _process_figures() -> Iterator[Metric]:
    """Under their usual names. The library's own collector finds none on Windows."""
    process = psutil.Process()
    memory, times = process.memory_info(), process.cpu_times()
    yield Gauge("process_resident_memory_bytes", "Resident memory", memory.rss)
    yield Gauge("process_virtual_memory_bytes", "Virtual memory", memory.vms)
    yield Gauge("process_start_time_seconds", "Since the epoch", process.create_time())
    yield Counter("process_cpu_seconds", "User and system time", times.user + times.system)
    if sys.platform == "win32":
        yield Gauge("process_open_fds", "Open handles", process.num_handles())
    elif sys.platform == "linux":
        yield Gauge("process_open_fds", "Open file descriptors", process.num_fds())
        yield Gauge("process_max_fds", "Their limit", process.rlimit(psutil.RLIMIT_NOFILE)[0])


def _each(
    kind: type[Counter | Gauge], name: str, meaning: str, label: str, values: Mapping[str, float]
) -> Metric:
    family = kind(f"station_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


def _verdicts(counts: Counts) -> dict[str, float]:
    return {
        Verdict.PASS: counts.passed,
        Verdict.FAIL: counts.failed,
        Verdict.NOT_INSPECTED: counts.not_inspected,
    }
