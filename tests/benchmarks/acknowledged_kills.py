"""Kills a station as soon as the PLC has acknowledged a result, and checks the records.

python -m tests.benchmarks.acknowledged_kills [KILL_COUNT]
"""

import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from station.plc.ports import open_port
from station.plc.results import VerdictCode
from station.plc.settings import PlcSettings
from station.plc.simulator import SimulatedPlc
from tests.conftest import STATION
from tests.records.fixtures import open_recorder, read_results

CONFIG = "source: sim\nmodel: steel\ncommissioning: true\ndeadline_ms: 60000"
KILL_COUNT, PARTS_PER_RUN = int(sys.argv[1]) if sys.argv[1:] else 20, 4

expected_verdicts = {}
with tempfile.TemporaryDirectory() as name:
    Path(name, "station.yaml").write_text(CONFIG)
    command = [*STATION, "run", name, "--headless", "--plc", "modbus-server://127.0.0.1:0"]
    for _ in range(KILL_COUNT):
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
            try:
                matches = (re.search(r"modbus-server://[\d.:]*\d", line) for line in run.stderr)
                url = next(filter(None, matches))[0]
                next(line for line in run.stderr if "is ready" in line)
                with closing(open_port(PlcSettings(url=url))) as port:
                    plc = SimulatedPlc(port, timeout_s=60)
                    plc.connect()
                    for _ in range(PARTS_PER_RUN):
                        part_id = len(expected_verdicts) + 1
                        verdict = VerdictCode(plc.inspect(part_id).result.verdict)
                        expected_verdicts[str(part_id)] = verdict.name.lower()
                    run.kill()
            finally:
                run.kill()
    with open_recorder(data_directory := Path(name, "records")):
        rows = read_results(data_directory)
assert {row["part"]: row["verdict"] for row in rows} == expected_verdicts
recovered_count = sum("recovered" in row["reason"] for row in rows)
print(
    f"{KILL_COUNT} kills: all {len(rows)} acknowledged results are on record, "
    f"{recovered_count} of them only through the append before the PLC was told"
)
