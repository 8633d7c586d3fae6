"""The report on eight hours at 54 simulated frames a second: its time, memory and totals.

python -m tests.benchmarks.shift_report [FOLDER to keep the records in]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from station.records import schema
from station.records.database import Database

RESULTS, JUDGED = 54 * 8 * 3600, 2000
RUN = [sys.executable, "-m", "ui"]
COLUMNS = ", ".join(column.name for column in schema.results.c if column.name != "id")


def fill(database, start_ms, among):
    """With copies of the judged results, drawn at random from those that match."""
    values = COLUMNS.replace("time_ms", f"{start_ms} + n * 1000 / 54")
    statements = (
        "PRAGMA journal_mode = OFF",
        f"CREATE TEMP TABLE pool AS SELECT * FROM results WHERE id <= {JUDGED} AND {among}",
        f"""WITH RECURSIVE numbers(n, pick) AS (SELECT 0, 1 UNION ALL
            SELECT n + 1, 1 + abs(random()) % (SELECT count(*) FROM pool)
            FROM numbers WHERE n < {RESULTS - 1})
        INSERT INTO results ({COLUMNS})
        SELECT {values} FROM numbers CROSS JOIN pool ON pool.rowid = pick""",
        "DROP TABLE pool",
        "PRAGMA journal_mode = WAL",
    )
    with database.reading() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def report(database, name, start_ms, hours):
    span_ms = (start_ms, start_ms + round(hours * 3_600_000))
    since, until = (datetime.fromtimestamp(ms / 1000, UTC).isoformat() for ms in span_ms)
    options = ["--data", database.folder, "--out", database.folder, "--json"]
    command = [*RUN, "records", "report", "--since", since, "--until", until, *options]
    started_s = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        totals, usage = json.load(run.stdout), os.wait4(run.pid, 0)[2]
    seconds = time.perf_counter() - started_s
    count = (
        "SELECT count(*), total(verdict = 'fail') FROM results WHERE time_ms >= ? AND time_ms < ?"
    )
    with database.reading() as connection:
        recorded = tuple(connection.exec_driver_sql(count, span_ms).one())
    assert (totals["frames"], sum(totals["failed_by_class"].values())) == recorded
    print(
        f"{name}: {totals['frames']:,} results, {totals['failed']:,} failed: {seconds:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {usage.ru_maxrss / 1000:.0f} MB"
    )


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
    seed = ["run", "--source", "sim", "--model", "steel", "--frames", str(JUDGED), "--fps", "0"]
    subprocess.run([*RUN, *seed, "--headless", "--data", folder], check=True)
    with closing(Database(folder)) as database:
        usual_ms = (int(time.time()) // 3600 - 7) * 3_600_000
        worst_ms = usual_ms - 86_400_000
        fill(database, usual_ms, "true")
        fill(database, worst_ms, "verdict = 'fail'")
        report(database, "A tenth of a shift", usual_ms, 0.8)
        report(database, "A shift", usual_ms, 8)
        report(database, "A shift of rejects only", worst_ms, 8)
