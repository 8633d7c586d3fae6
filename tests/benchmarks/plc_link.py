"""The PLC link's speed over every transport, against software peers on loopback. Needs a display.

python -m tests.benchmarks.plc_link [PART...] [TRANSPORT...] [HANDSHAKES] [--headless]

The parts are latency, cpu, continuous and handshakes. What is not narrowed down runs in full.
"""

import json
import queue
import random
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from station.plc.handshake import Health
from station.plc.link import PlcLink
from station.plc.results import Answer, VerdictCode
from station.plc.simulator import SimulatedPlc
from station.records.database import Database
from station.records.search import Filter, oldest_first
from tests.plc.peers import TRANSPORTS, plc_side

HEADLESS = [argument for argument in sys.argv[1:] if argument == "--headless"]
HANDSHAKES = next((int(argument) for argument in sys.argv[1:] if argument.isdecimal()), 10_000)
LATENCY_S, CPU_S = 7, 2
FRAME_S, INSPECTION_S = 1 / 54, 0.008


def chosen(names):
    return [name for name in names if name in sys.argv] or names


@contextmanager
def peer(transport):
    with tempfile.TemporaryDirectory() as folder, plc_side(transport, Path(folder)) as side:
        yield side, folder


def ready_plc(side, scan_s):
    plc = SimulatedPlc(side, scan_s=scan_s, timeout_s=30)
    plc.connect()
    plc.wait("TriggerReady", lambda station: station.trigger_ready)
    return plc


@contextmanager
def station_and_plc(scan_s, transport="modbus-server"):
    """A station's process. Gives the PLC, and a dict that afterwards holds summary and records."""
    after = {}
    with peer(transport) as (side, folder):
        config = "source: sim\nmodel: steel\ncommissioning: true\nrecords: {max_image_gb: 2}"
        Path(folder, "station.yaml").write_text(config)
        command = [sys.executable, "-m", "ui", "run", folder, "--plc", side.settings.url, "--json"]
        with subprocess.Popen([*command, *HEADLESS], stdout=subprocess.PIPE) as run:
            try:
                yield ready_plc(side, scan_s), after
            finally:
                run.terminate()
            after.update(json.loads(run.stdout.read()))
        with closing(Database(Path(folder, "records"))) as database:
            after["records"] = [stored.row for stored in oldest_first(database, Filter())]


def latency():
    """The station's share is its ProcessingTime. The rest is polling, transport and peer."""
    print("Trigger to result at a 1 ms scan, in ms: median, and 99 % within")
    rng = random.Random(0)
    for transport in chosen(TRANSPORTS):
        with station_and_plc(0.001, transport) as (plc, _):
            cycles, until_s = [], time.perf_counter() + LATENCY_S
            while time.perf_counter() < until_s:
                plc.wait("TriggerReady", lambda station: station.trigger_ready)
                plc.idle(rng.uniform(0.005, 0.015))  # or parts fall into step with the polls
                cycles.append(plc.inspect(len(cycles)))
        whole = np.array([cycle.steps_ms["ResultValid"] for cycle in cycles])
        own = np.array([cycle.result.processing_time / 10 for cycle in cycles])
        shares = {"whole": whole, "station": own, "the rest": whole - own}
        figures = (
            "{} {:5.1f} {:5.1f}".format(name, *np.percentile(times_ms, [50, 99]))
            for name, times_ms in shares.items()
        )
        print(f"  {transport:<14}", *figures, f"{len(cycles)} parts", sep="   ", flush=True)


@contextmanager
def bare_link(settings):
    """A link whose station only sleeps, and passes every frame."""
    triggers, streaming, closed = queue.SimpleQueue(), [False], threading.Event()
    health = Health(alive=True, online=True)
    link = PlcLink(settings, 0.5, lambda: health, triggers.put, streaming.append, lambda _: {})

    def inspect():
        while not closed.is_set():
            trigger = None
            with suppress(queue.Empty):
                trigger = triggers.get(timeout=FRAME_S - INSPECTION_S)
            if (trigger or streaming[-1]) and (trigger := link.acquired(trigger)):
                time.sleep(INSPECTION_S)
                link.judged(trigger, Answer(VerdictCode.PASS))

    link.open()
    threading.Thread(target=inspect, name="plc-frames").start()
    try:
        yield
    finally:
        closed.set()
        link.close()


def link_cpu_s():
    threads = (thread for thread in threading.enumerate() if thread.name.startswith("plc"))
    return sum(time.clock_gettime(time.pthread_getcpuclockid(it.ident)) for it in threads)


def trigger_parts(plc, seconds):
    began_s, parts = time.perf_counter(), 0
    while time.perf_counter() < began_s + seconds:
        plc.inspect(parts := parts + 1)
        plc.idle(began_s + parts * FRAME_S - time.perf_counter())
    return parts


def cpu():
    print("CPU time of the link's threads, at up to 54 frames/s; scans of 2 ms, continuous 10 ms")
    modes = {
        "triggered": (0.002, trigger_parts),
        "continuous": (0.01, lambda plc, seconds: plc.run_continuously(seconds)["results"]),
    }
    for transport in chosen(TRANSPORTS):
        figures = []
        with peer(transport) as (side, _), bare_link(side.settings):
            for mode, (scan_s, run) in modes.items():
                plc, before_s = ready_plc(side, scan_s), link_cpu_s()
                frames = run(plc, CPU_S)
                each_ms = (link_cpu_s() - before_s) * 1000 / frames
                figures.append(f"{mode} {each_ms:.2f} ms a frame at {frames / CPU_S:2.0f}/s")
        print(f"  {transport:<14}", *figures, sep="   ", flush=True)


def handshakes():
    rng, told = random.Random(0), []
    with station_and_plc(scan_s=0.001) as (plc, after):
        for number in range(1, HANDSHAKES + 1):
            part_id = rng.getrandbits(32)
            plc.trigger(part_id)
            for changes, until in (
                ({"trigger": False}, lambda s: s.result_valid),
                ({"result_ack": True}, lambda s: not s.result_valid),
            ):
                time.sleep(rng.choice([0, 0, rng.random() * 0.008]))
                if (seen := plc.wait("the next step", until, **changes)).result_valid:
                    assert (seen.result_id, seen.part_id) == (number, part_id)
                    assert (seen.pass_, seen.fail) == (seen.verdict == 1, seen.verdict > 1)
                    told.append((str(part_id), seen.pass_))
            plc.scan(result_ack=False)
    assert told == [(row["part"], row["verdict"] == "pass") for row in after.pop("records")]
    print(f"{len(told)} handshakes, each as on record: {after}")


def continuous():
    with station_and_plc(scan_s=0.02) as (plc, after):
        counts = plc.run_continuously(60)
    del after["records"]
    print(f"continuous, 20 ms scan: the PLC counted {counts}; the station {after}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (latency, cpu, continuous, handshakes)}
    for name in chosen(parts):
        parts[name]()
