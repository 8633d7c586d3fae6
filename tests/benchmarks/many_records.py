"""Searching and exporting a data folder of many results, 5 % of them rejects.

python -m tests.benchmarks.many_records [RESULTS]
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from station.inspection.result import Verdict
from station.records import search
from station.records.database import DATABASE_FILE, Database
from station.records.search import Filter

RESULTS = int(sys.argv[1]) if sys.argv[1:] else 10_000_000
START_MS = 1_800_000_000_000
RUN = [sys.executable, "-m", "ui"]
COPIES = f"""
WITH RECURSIVE numbers(n) AS (SELECT 201 UNION ALL SELECT n + 1 FROM numbers WHERE n < {RESULTS})
INSERT INTO results SELECT n, {START_MS} + n * 18, n, view, trigger_id, position_mm,
    recipe || (n / 1000000 % 3), setup_id, source, n, verdict, reason, overruled, score, pose,
    defects, inspect_ms, latency_ms
FROM numbers CROSS JOIN results ON results.id = 1 + n % 200
"""
CLASSES = """
INSERT INTO result_classes SELECT name, results.time_ms, id
FROM (SELECT * FROM result_classes) AS first CROSS JOIN results INDEXED BY results_by_verdict
WHERE verdict = 'fail' AND id > 200 AND 1 + id % 200 = first.result_id
"""


def moment(share):
    return datetime.fromtimestamp((START_MS + RESULTS * share * 18) / 1000, UTC)


SEARCHES = {
    "first page": Filter(),
    "one part": Filter(part=str(RESULTS // 3)),
    "no such part": Filter(part="none"),
    "rejects in a span": Filter(moment(0.1), moment(0.2), verdict=Verdict.FAIL),
    "class and recipe": Filter(class_name="scratch", recipe="steel0"),
    "marked": Filter(marked=True),
    "class and recipe, matching nothing": Filter(class_name="scratch", recipe="none"),
}

with tempfile.TemporaryDirectory() as folder:
    seed = ["run", "--source", "sim", "--model", "steel", "--frames", "200", "--fps", "0"]
    subprocess.run([*RUN, *seed, "--headless", "--data", folder], check=True)
    with closing(Database(Path(folder))) as database:
        with database.reading() as connection:
            for statement in (
                "PRAGMA journal_mode = OFF",
                COPIES,
                CLASSES,
                "PRAGMA journal_mode = WAL",
            ):
                connection.exec_driver_sql(statement)
        print(f"{Path(folder, DATABASE_FILE).stat().st_size / RESULTS:.0f} bytes a result")
        for name, wanted in SEARCHES.items():
            started_s = time.perf_counter()
            found = search.page(database, wanted, 50)
            print(f"{name}: {len(found)} in {(time.perf_counter() - started_s) * 1000:.1f} ms")
    for share in (0.01, 0.1):
        started_s = time.perf_counter()
        export = ["records", "export", "--data", folder, "--until", moment(share).isoformat()]
        with subprocess.Popen([*RUN, *export], stdout=subprocess.DEVNULL) as run:
            usage = os.wait4(run.pid, 0)[2]
        seconds = time.perf_counter() - started_s
        print(f"CSV of {RESULTS * share:,.0f}: {seconds:.1f} s, {usage.ru_maxrss / 1000:.0f} MB")
