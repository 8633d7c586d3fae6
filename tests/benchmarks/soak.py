"""A shift in small: camera rate with everything on, and random faults. Simulated.

    python -m tests.benchmarks.soak [--minutes 45] [--no-faults] [--seed N] [--keep FOLDER]

The station runs in its own process with window, records, calibration, drift watch and metrics.
A PLC triggers each part over Modbus. Without a display the window is drawn offscreen.
It ends with status 1 unless every trigger is accounted for, no part passed falsely, parts pass
again at the end, and memory, threads and file handles are flat.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import psutil

from station.lighting.calibration_file import save_calibration
from station.plc.ports import open_port
from station.plc.settings import PlcSettings
from station.records.database import Database
from station.records.search import Filter, oldest_first
from tests.benchmarks.lighting import calibrated
from tests.benchmarks.soak_belt import Belt
from tests.benchmarks.soak_cell import Line
from tests.benchmarks.soak_faults import faults
from tests.plc.peers_cable import Cable, free_port
from tests.station.rig import release
from ui.display import has_display

_CALM_END_S = 12
_ALLOWED_GROWTH = {"MB": 25, "threads": 1, "handles": 3}


def complaints(belt, seen_sound, records, summary):
    """`records` holds each result's part and verdict."""
    stored, times = dict(records), Counter(part for part, _ in records)
    passes = belt.accepted | {part for part, verdict in records if verdict == "pass"}
    # The deadline, or a silence of the PLC, may turn any verdict into this one on its way.
    told = {part: said for part, said in belt.told.items() if said != "not_inspected"}
    wrong = {
        "passed falsely": {part for part in passes if not seen_sound[part]},
        "taken, but not on record": belt.taken - set(stored),
        "on record, but never triggered": set(stored) - belt.raised,
        "on record twice": {part for part, n in times.items() if n > 1},
        "told otherwise than on record": {p for p, said in told.items() if stored.get(p) != said},
    }
    found = [f"{len(parts)} {how}, first {min(parts)}" for how, parts in wrong.items() if parts]
    if summary["frames"] != len(records):
        found.append(f"the station counted {summary['frames']}, and stored {len(records)}")
    return found


def growth(samples):
    """From the second sixth of the run, when caches have filled, to the last."""
    _, early, *_, late = (np.median(part, axis=0) for part in np.array_split(samples, 6))
    return dict(zip(_ALLOWED_GROWTH, zip(early.round(), late.round(), strict=True), strict=True))


def write_cell(folder, plc_port, metrics_port):
    product, recipes = calibrated("steel"), folder / "recipes"
    save_calibration(folder / "calibration.json", product.calibration)
    recipes.mkdir()
    for number in (1, 2):
        recipe = {"number": number, "model": "steel", "calibration": "../calibration.json"}
        limits = product.recipe.model_dump(exclude_none=True)["limits"]
        (recipes / f"{number}.yaml").write_text(json.dumps(recipe | {"limits": limits}))
    config = {
        "source": "sim",
        "recipe": "recipes/1.yaml",
        "recipes": "recipes",
        "records": {"max_image_gb": 2},
        "plc": {"url": f"modbus-server://127.0.0.1:{plc_port}", "buffered": True},
        "metrics": {"port": metrics_port},
    }
    (folder / "station.yaml").write_text(json.dumps(config))
    release(folder / "records", *recipes.iterdir())


@contextmanager
def station_process(folder, summary):
    """Its messages come through a pipe, which a fault of the disk leaves alone."""
    command = [sys.executable, "-m", "tests.benchmarks.soak_cell", folder]
    screen = {} if has_display() else {"QT_QPA_PLATFORM": "offscreen"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        (folder / "messages.txt").open("wb", buffering=0) as messages,
        subprocess.Popen(command, env=os.environ | screen, **pipes) as run,
    ):
        copier = threading.Thread(target=messages.writelines, args=(run.stderr,))
        copier.start()
        try:
            yield psutil.Process(run.pid)
        finally:
            run.terminate()
            summary.update(json.loads(run.stdout.read() or "{}"))
            copier.join()


def cause_faults(kinds, rng, pause_s, until_s, stopping, caused):
    """One of several such threads, so that faults also overlap."""
    while not stopping.wait(rng.uniform(0.2, 1) * pause_s) and time.monotonic() < until_s:
        name = rng.choice(list(kinds))
        with kinds[name]():
            time.sleep(min(rng.choice([0.05, 0.5, 1.5, 3, 7]), max(until_s - time.monotonic(), 0)))
        caused[name] += 1


def soak(folder, seconds, with_faults, seed=0):
    """The figures, and what was wrong."""
    plc_port, metrics_port, summary, samples = free_port(), free_port(), {}, []
    write_cell(folder, plc_port, metrics_port)
    line, caused, stopping = Line.create(folder), Counter(), threading.Event()
    with closing(Cable(plc_port)) as cable, station_process(folder, summary) as process:
        url = f"modbus-server://127.0.0.1:{cable.port if with_faults else plc_port}"
        with closing(open_port(PlcSettings(url=url))) as port:
            belt = Belt(port, line)
            belt.plc.wait("Online", lambda s: s.test_pattern and s.active_recipe, 120)
            belt.start()
            began_s, cpu_s = time.monotonic(), sum(process.cpu_times()[:2])
            kinds = faults(line, cable, process, folder / "records", belt, random.Random(seed))
            calm_s, causers = began_s + seconds - _CALM_END_S, []
            for turn in range(2 * with_faults):
                # No two threads share a subject, or one would end the other's fault.
                own = {n: f for n, f in kinds.items() if n.startswith(("camera", "clock")) == turn}
                given = (
                    own,
                    random.Random(f"{seed} {turn}"),
                    min(seconds / 20, 50),
                    calm_s,
                    stopping,
                    caused,
                )
                causers.append(threading.Thread(target=cause_faults, args=given, daemon=True))
                causers[-1].start()
            while time.monotonic() < began_s + seconds:
                time.sleep(min(seconds / 60, 5))
                urllib.request.urlopen(f"http://127.0.0.1:{metrics_port}/metrics").close()
                handles = getattr(process, "num_fds", None) or process.num_handles
                samples.append((process.memory_info().rss / 1e6, process.num_threads(), handles()))
            cores = (sum(process.cpu_times()[:2]) - cpu_s) / (time.monotonic() - began_s)
            passing = time.monotonic() - belt.last_accepted_s < 2
            for event in (stopping, belt.plc.stopping):
                event.set()
            for thread in (*causers, belt):
                thread.join()
            time.sleep(0.6)  # the last part's deadline
    with closing(Database(folder / "records")) as database:
        rows = (stored.row for stored in oldest_first(database, Filter()))
        rows = [(int(row["part"]), row["verdict"], row["inspect_ms"]) for row in rows]
    wrong = complaints(belt, line.seen_sound, [row[:2] for row in rows], summary)
    wrong += [] if passing else ["no part passed at the end"]
    grown = growth(samples)
    wrong += [f"{n} grew" for n, (was, now) in grown.items() if now - was > _ALLOWED_GROWTH[n]]
    figures = {
        "faults": dict(sorted(caused.items())),
        "triggers": {"raised": len(belt.raised), "taken": len(belt.taken)},
        "results told": dict(Counter(belt.told.values())),
        "sound parts failed": sum(int(line.seen_sound[p]) for p, v, _ in rows if v == "fail"),
        "inspection ms": float(np.median([ms for *_, ms in rows if ms])),
        "cores": round(cores, 2),
        "early and late": {name: [*map(int, ends)] for name, ends in grown.items()},
        "peak": dict(zip(grown, np.max(samples, axis=0).astype(int).tolist(), strict=True)),
        "station": summary,
    }
    return figures, wrong


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--no-faults", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a new folder for the records and messages")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        figures, wrong = soak(folder, 60 * given.minutes, not given.no_faults, given.seed)
    for name, value in figures.items():
        print(f"{name}: {value}")
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
