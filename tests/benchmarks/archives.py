"""Archiving a day of results, 5 % of them rejects, and reading it back. Also one journal append.

python -m tests.benchmarks.archives [RESULTS]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from station.inspection.result import Verdict
from station.records import search
from station.records.archive import DAY_MS, get_archive_bytes, get_driver_connection
from station.records.archiver import archive_and_vacuum
from station.records.database import DATABASE_FILE, Database
from station.records.search import Filter
from station.reports.shift import shift_report
from station.shifts import ShiftSettings, Span
from tests.conftest import STATION
from tests.records.fixtures import create_entry, open_recorder

RESULT_COUNT = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
SEED_COUNT, START_MS = 1000, 20_000 * DAY_MS
# A chunk would deduplicate repeated defects, so each copy gets its own, moved outline.
COPY_RESULTS = f"""
WITH RECURSIVE numbers(n) AS (
    SELECT {SEED_COUNT + 1} UNION ALL SELECT n + 1 FROM numbers WHERE n < {RESULT_COUNT}
)
INSERT INTO results SELECT n, {START_MS} + n * 18, n, view, trigger_id, position_mm, recipe,
    setup_id, source, n, verdict, reason, overruled, abs(random() % 1000000) / 1e6, pose,
    shift_outlines(defects, n), abs(random() % 1000) / 100.0, abs(random() % 1000) / 100.0
FROM numbers CROSS JOIN results ON results.id = 1 + n % {SEED_COUNT}
"""


def shift_outlines(text, number):
    defects = json.loads(text)
    for defect in defects:
        defect["outline"] = [[x + number % 997, y + number % 991] for x, y in defect["outline"]]
    return json.dumps(defects, separators=(",", ":"))


@contextmanager
def print_duration(name):
    started_s = time.perf_counter()
    yield
    print(f"{name}: {time.perf_counter() - started_s:.3f} s")


def measure_reads(directory):
    with closing(Database(directory)) as database:
        with print_duration("  oldest page"):
            search.page(database, Filter(), 50, newest_first=False)
        with print_duration("  one part"):
            assert search.page(database, Filter(part=str(RESULT_COUNT // 2)), 50)
        with print_duration("  reading all"):
            assert sum(1 for _ in search.oldest_first(database, Filter())) == RESULT_COUNT
        with print_duration("  the day's report"):
            shift_report(database, Span("", START_MS, START_MS + DAY_MS), ShiftSettings())


with tempfile.TemporaryDirectory() as name:
    directory = Path(name)
    run = ["run", "--source", "sim", "--model", "steel", "--fps", "0", "--headless"]
    subprocess.run([*STATION, *run, "--frames", str(SEED_COUNT), "--data", name], check=True)
    with closing(Database(directory)) as database, database.writing() as connection:
        get_driver_connection(connection).create_function("shift_outlines", 2, shift_outlines)
        connection.exec_driver_sql(COPY_RESULTS)
    print(
        f"Database: {(directory / DATABASE_FILE).stat().st_size / RESULT_COUNT:.0f} bytes a result"
    )
    measure_reads(directory)
    with print_duration("Archiving"):
        archived_count = archive_and_vacuum(directory, 2, lambda _: None)
    print(f"Archive: {get_archive_bytes(directory) / archived_count:.0f} bytes a result")
    measure_reads(directory)
    with open_recorder(directory) as recorder:
        durations_us = []
        for _ in range(1000):
            entry, started_s = create_entry(recorder.next_id(), Verdict.PASS), time.perf_counter()
            assert recorder.write_ahead(entry)
            durations_us.append((time.perf_counter() - started_s) * 1e6)
            recorder.add(entry, None, False)
            time.sleep(1 / 200)
    median_us, p99_us = statistics.quantiles(durations_us, n=100)[49::49]
    print(f"Journal append: median {median_us:.0f} us, 99 % within {p99_us:.0f} us")
