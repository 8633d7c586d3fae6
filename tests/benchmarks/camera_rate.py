"""The station at camera rate, recording, with its window open. Needs a display.

python -m tests.benchmarks.camera_rate [MINUTES]
"""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil

from station.inspection.result import Verdict
from station.records.database import Database
from station.records.search import Filter, count

FPS = 54
STATION = [sys.executable, "-m", "ui"]

frames = int((float(sys.argv[1]) if sys.argv[1:] else 5) * 60 * FPS)
memory_mb = []
with tempfile.TemporaryDirectory() as data:
    options = ["--source", "sim", "--model", "steel", "--json", "--frames", str(frames)]
    with subprocess.Popen([*STATION, "run", *options, "--data", data]) as run:
        process = psutil.Process(run.pid)
        while run.poll() is None:
            memory_mb.append(round(process.memory_info().rss / 1e6))
            cpu_s = sum(process.cpu_times()[:2])
            time.sleep(1)
    print(f"memory in MB, every 30 s: {memory_mb[15::30]}; peak {max(memory_mb)}")
    print(f"cores in use: {cpu_s / len(memory_mb):.2f}")
    with closing(Database(Path(data))) as database:
        images = count(database, Filter(verdict=Verdict.FAIL, with_image=True))
        print(f"{count(database, Filter())} records; {images} rejects have their image", flush=True)
    subprocess.run([*STATION, "records", "replay", "--data", data], check=True)
