"""Kills a recording station at random moments, and looks at what is left each time.

python -m tests.benchmarks.kills [TIMES]
"""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from station.records import search
from station.records.database import Database
from station.records.search import Filter

rng, missing_s, checked = random.Random(0), [], set()
with tempfile.TemporaryDirectory() as folder:
    config = "source: sim\nmodel: steel\nrecords: {pass_image_every: 2, max_image_gb: 0.3}"
    Path(folder, "station.yaml").write_text(config)
    command = [sys.executable, "-m", "ui", "run", folder, "--headless"]
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 50):
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
            next(line for line in run.stderr if "is ready" in line)
            ready_s = time.time()
            time.sleep(rng.uniform(0, 1.5))
            run.kill()
            killed_s = time.time()
        with closing(Database(Path(folder, "records"))) as database:
            with database.reading() as connection:
                assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            newest = search.page(database, Filter(), 1)
            missing_s.append(killed_s - max(ready_s, *(s.row["time_ms"] / 1000 for s in newest), 0))
            for stored in search.oldest_first(database, Filter(with_image=True)):
                assert stored.pixels().shape == (1200, 1920)
                checked.add(stored.id)
print(
    f"{len(missing_s)} kills: at most {max(missing_s):.2f} s missing; {len(checked)} images whole"
)
