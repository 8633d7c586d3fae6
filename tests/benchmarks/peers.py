"""Raw frame to verdict against the peers, taking turns in one run.

    python -m tests.benchmarks.peers [--photos FOLDER] [--everything-on] [--peer-python PYTHON]

The peers (Ultralytics is under the AGPL) go into an environment that is deleted afterwards.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from station import load_inspector
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX
from tests.benchmarks.frame_sets import create_frame_sets
from tests.benchmarks.peer_environment import peer_process
from tests.benchmarks.soak import soak

PEER_PACKAGES = ("ultralytics", "openvino", "onnx")
ROUNDS, TURN_FRAMES = 30, 10
"""Turns are short, because a shared machine's speed changes from second to second."""


def with_everything_on(time_yolo):
    """The peer has the machine to itself, before and after."""
    with TemporaryDirectory() as folder:
        before_ms, (figures, _) = time_yolo(), soak(Path(folder), 30, with_faults=False)
        yolo_ms, ms = (before_ms + time_yolo()) / 2, figures["inspection ms"]
    run = figures["station"]
    print(
        f"With PLC, records, calibration, drift watch and window: {ms:.2f} ms, "
        f"{yolo_ms / ms:.1f} x YOLO26n-sem; {run['fps']} frames/s, {run['dropped']} dropped, "
        f"{run['images_skipped']} images skipped, {figures['cores']} cores, {figures['peak']}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, help="also time these, mirrored out to a frame")
    parser.add_argument("--peer-python", type=Path, help="an environment that has the peers")
    parser.add_argument("--export-yolo", type=Path, help="only write it for tests.gpu_checks")
    parser.add_argument("--everything-on", action="store_true", help="also in the soak's cell")
    arguments = parser.parse_args()
    if arguments.export_yolo:
        with peer_process("peer_worker.py", PEER_PACKAGES, arguments.peer_python) as ask:
            print(ask(f"export {arguments.export_yolo.resolve()}"), end="")
        return
    sets, times_ms, defects = (
        create_frame_sets(arguments.photos),
        defaultdict(list),
        defaultdict(list),
    )
    with (
        load_inspector("steel", backend="openvino") as ours,
        peer_process("peer_worker.py", PEER_PACKAGES, arguments.peer_python) as ask,
    ):
        ours.prepare(HEIGHT_PX, WIDTH_PX)
        times_ms["paper"].append(float(ask("paper 3")))
        for turn in range(ROUNDS):
            times_ms["yolo"].append(float(ask("yolo 5")))
            for name, frames in sets.items():
                for frame in frames[turn % 3 :: 3][:TURN_FRAMES]:
                    started_s = time.perf_counter()
                    result = ours.inspect(frame)
                    times_ms[name].append((time.perf_counter() - started_s) * 1000)
                    defects[name].append(len(result.defects))
        if arguments.everything_on:
            with_everything_on(lambda: float(ask("yolo 40")))
    yolo_ms, paper_ms = np.median(times_ms["yolo"]), np.median(times_ms["paper"])
    print(f"YOLO26n-sem, network alone, OpenVINO: {yolo_ms:.1f} ms")
    print(f"U-Net pipeline at 512 x 512, PyTorch: {paper_ms:.0f} ms")
    for name in sets:
        ms = np.median(times_ms[name])
        print(
            f"{name} (median {np.median(defects[name]):.0f} defects): {ms:.2f} ms, "
            f"{yolo_ms / ms:.1f} x YOLO26n-sem, {paper_ms / ms:.0f} x U-Net"
        )


if __name__ == "__main__":
    main()
