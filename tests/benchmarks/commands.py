"""Each command from start to exit, and `station inspect` on folders. On simulated frames.

python -m tests.benchmarks.commands [starts] [folders]
"""

import os
import shlex
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from calibration.image_files import read_image, write_image
from station import load_inspector
from station.simulation.steel_cell import SteelCell
from tests.benchmarks.frames import median_ms

SIM = "--source sim --model steel"
COMMANDS = (
    "--help",
    "run --help",
    "init cell-{n}",
    "compile steel",
    f"run {SIM} --frames 1 --headless",
    f"run {SIM} --frames 1 --screenshot window.png",
    "demo --frames 1 --screenshot window.png",
    "demo strip --frames 1 --screenshot window.png",
    "demo ladle --frames 1 --screenshot window.png",
    "capture photo-{n} --source sim --frames 1",
    "inspect photo-0 --model steel",
    "inspect photo-0 --model steel --out out",
    "bench --frames 1",
    "calibrate light --source sim",
    "calibrate flat --source sim",
    "calibrate scale --source sim --square-mm 20",
    "calibrate target target-{n}.pdf --square-mm 10",
    "records list",
    "records export --out results-{n}.csv",
    "records report",
    "records replay",
    "users list",
    "plc map",
    "ladle simulate --heats 1 --rendered 0",
    "service write cell-{n}",
    "doctor",
)
FOLDERS = (
    ((200, 200), ".png", 10),
    ((200, 200), ".png", 10_000),
    ((1200, 1920), ".png", 10),
    ((1200, 1920), ".png", 1000),
    ((1200, 1920), ".jpg", 1000),
    ((1200, 1920), ".bmp", 1000),
)
_DISTINCT = 20


def seconds(arguments, folder):
    began_s, data = time.perf_counter(), {"VISION_STATION_DATA": str(Path(folder, "data"))}
    command = [sys.executable, "-m", "ui", *shlex.split(arguments)]
    done = subprocess.run(command, cwd=folder, env=os.environ | data, capture_output=True)
    assert done.returncode == 0 or arguments == "doctor", done.stderr.decode()
    return time.perf_counter() - began_s


def starts():
    """The better of two, so with a warm cache."""
    with TemporaryDirectory() as folder:
        for command in COMMANDS:
            best_s = min(seconds(command.format(n=n), folder) for n in range(2))
            print(f"{best_s:6.2f} s  station {command.format(n=0)}", flush=True)


def folders():
    cell = SteelCell(seed=29)
    parts = [cell.part(n, defective=n == 3).pixels for n in range(_DISTINCT)]
    for (height, width), suffix, count in FOLDERS:
        with TemporaryDirectory() as folder, load_inspector("steel") as inspector:
            files = [Path(folder, f"{n}{suffix}") for n in range(count)]
            for file, part in zip(files, parts, strict=False):
                write_image(file, part[:height, :width])
            for number, file in enumerate(files[_DISTINCT:]):
                file.hardlink_to(files[number % _DISTINCT])
            inspect = partial(inspector.inspect, read_image(files[0]))
            each_ms = median_ms({"decode": partial(read_image, files[0]), "inspect": inspect})
            start_s = seconds(f"inspect {files[0].name} --model steel", folder)
            whole_s = seconds("inspect . --model steel --json", folder)
        further_ms, slower_ms = 1000 * (whole_s - start_s) / (count - 1), max(each_ms.values())
        print(
            f"{count:,} x {width} x {height} {suffix}: {whole_s:.2f} s, or "
            f"{1000 * whole_s / count / slower_ms:.2f} x the slower of decoding "
            f"({each_ms['decode']:.2f} ms) and inspecting ({each_ms['inspect']:.2f} ms); "
            f"{further_ms / slower_ms:.2f} x after the first image",
            flush=True,
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("starts", "folders"):
        {"starts": starts, "folders": folders}[part]()
