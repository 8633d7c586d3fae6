"""The strip demo's map against what was painted: pixels, the model, Modbus and real time.

python -m tests.benchmarks.coil_demo FOLDER FPS [OPTIONS OF THE DEMO]
"""

import subprocess
import sys
from pathlib import Path

import numpy as np

from station.records import coils
from station.records.database import Database
from station.simulation.strip.cell import FIRST_COIL, head_mm
from station.simulation.strip.web import ROLL_MM, VIEW_MM, StripWeb
from station.strip.mark import middles_mm

_NEAR_MM, _SECONDS = 150, 75


def compare(coil, web):
    summary, marks = coil.summary, coil.marks[coil.marks["repeat"] == 0]
    from_mm = head_mm(summary.number - FIRST_COIL)
    truth = [flaw.middle_mm for flaw in web.flaws(from_mm, from_mm + summary.length_mm)]
    truth = np.array(truth) - (from_mm, 0)
    hidden = [
        ((np.add(coil.gaps, (-_NEAR_MM, _NEAR_MM)) - mm).prod(axis=1) < 0).any()
        for mm in truth[:, 0]
    ]
    truth = truth[~np.array(hidden) & (truth[:, 0] < summary.length_mm - _NEAR_MM)]
    apart_mm = np.linalg.norm(truth[:, None] - np.column_stack(middles_mm(marks)), axis=2)
    near = (apart_mm < _NEAR_MM).sum(axis=1)
    off = 100 * apart_mm.min(axis=1)[near == 1] / VIEW_MM
    print(
        f"coil {summary.number}, {summary.length_mm / 1000:.2f} m: of {len(truth)} defects "
        f"{sum(near == 1)} mapped once, {sum(near > 1)} more often, {sum(near == 0)} missed; "
        f"{sum(apart_mm.min(axis=0) >= _NEAR_MM)} other marks; off by {np.median(off):.2f} % of a "
        f"frame, at worst {off.max():.2f} %, {sum(off > 1)} over 1 %; {summary.reason}"
    )
    for repeat in summary.repeats:
        print(f"  {repeat.count} marks every {repeat.period_mm:.1f} mm, painted every {ROLL_MM}")


if __name__ == "__main__":
    folder, fps = Path(sys.argv[1]), int(sys.argv[2])
    demo = [
        "demo",
        "strip",
        "--headless",
        "--fps",
        fps,
        "--frames",
        fps * _SECONDS,
        "--data",
        folder,
    ]
    subprocess.run([sys.executable, "-m", "ui", *map(str, demo), *sys.argv[3:]], check=True)
    database, web = Database(folder), StripWeb()
    for summary in reversed(coils.newest_coils(database, None)):
        if summary.marks:
            compare(coils.read_map(database, summary), web)
