"""Throughput and latency when the station is offered more frames than it can inspect.

python -m tests.benchmarks.overload [SECONDS_PER_RUN]

One frame time is 1 / capacity, measured with `--fps 0`. The source is simulated, and its
rendering takes CPU time from inspection in proportion to the offered rate.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from station.plc.ports import open_port
from station.plc.settings import PlcSettings
from station.plc.simulator import SimulatedPlc
from tests.plc.peers_cable import free_port

LOAD_FACTORS = (1.1, 1.5, 4)
MODES = ("free-running", "continuous", "triggered", "buffered")
_CAPACITY_FRAME_COUNT = 300


def drive_plc(plc, mode, fps, process):
    """Offer `fps` frames a second, obeying TriggerReady, until the station exits."""
    plc.wait("Online", lambda status: status.online, 120, trigger_enable=True)
    due_s, part_id = time.perf_counter(), 0
    while process.poll() is None:
        status, now_s = plc.station, time.perf_counter()
        if mode == "continuous":
            plc.scan(run_continuous=True, result_ack=status.fail)
            time.sleep(0.02)
            continue
        trigger = plc.plc.trigger and not status.trigger_ack
        if status.trigger_ready and not plc.plc.trigger and now_s >= due_s:
            trigger, part_id, due_s = True, part_id + 1, due_s + 1 / fps
        plc.scan(trigger=trigger, part_id=part_id, result_ack=status.result_valid)
        time.sleep(0.002)


def run_station(mode, fps, frame_count):
    """Return the summary of one `station run`."""
    config = {"source": "sim", "model": "steel", "fps": fps, "commissioning": True}
    if mode != "free-running":
        url = f"modbus-server://127.0.0.1:{free_port()}"
        config["plc"] = {"url": url, "buffered": mode == "buffered"}
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "station.yaml").write_text(json.dumps(config))
        options = ["--headless", "--json", "--frames", str(frame_count)]
        command = [sys.executable, "-m", "ui", "run", directory, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            try:
                if "plc" in config:
                    with closing(open_port(PlcSettings(**config["plc"]))) as port:
                        drive_plc(SimulatedPlc(port), mode, fps, process)
                output, log = process.communicate()
            finally:
                process.kill()
    assert process.returncode == 0, log.decode()
    return json.loads(output)


def main():
    duration_s = float(sys.argv[1]) if sys.argv[1:] else 10
    capacity_fps = run_station("free-running", 0, _CAPACITY_FRAME_COUNT)["fps"]
    print(f"capacity: {capacity_fps} frames/s, frame time {1000 / capacity_fps:.1f} ms")
    print("mode           load  throughput ratio  median latency in frame times  dropped")
    for mode in MODES:
        for load_factor in LOAD_FACTORS:
            fps = load_factor * capacity_fps
            has_backpressure = mode in ("triggered", "buffered")
            frame_count = round(duration_s * (capacity_fps if has_backpressure else fps))
            summary = run_station(mode, fps, frame_count)
            inspected_fps = summary["fps"] * (1 - summary["dropped"] / summary["frames"])
            median_latency = summary["latency_ms"]["p50"] * capacity_fps / 1000
            print(
                f"{mode:<14} {load_factor:>4} {inspected_fps / capacity_fps:>17.2f} "
                f"{median_latency:>30.1f} {summary['dropped']:>8}",
                flush=True,
            )


if __name__ == "__main__":
    main()
