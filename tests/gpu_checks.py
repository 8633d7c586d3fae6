"""Every check that needs an NVIDIA GPU. It imports neither pytest nor Qt.

    python -m tests.gpu_checks

Where the GPU machine has no OpenVINO, record the CPU's masks elsewhere and bring the file,
with the folder cpu-masks.networks that is written beside it:

    python -m tests.gpu_checks --record cpu-masks.npz
    python -m tests.gpu_checks --cpu-masks cpu-masks.npz

`--yolo FILE` also times the peer that `python -m tests.benchmarks.peers --export-yolo FILE` wrote.
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from calibration.preprocessing import Preprocessing
from engines.backends.backend import merged_scores, packed_planes
from engines.backends.choice import BackendChoice
from engines.backends.engine_cache import cache_folder
from engines.datasets.dataset import open_dataset
from engines.findings import find_defects
from engines.model import Model
from engines.model_folder import open_model_folder
from engines.training.methods import SWIFT
from engines.training.plan import Plan
from station import Verdict, load_inspector
from station.bench import bench
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX, SteelCell
from tests.benchmarks.gpu_peer import time_against_yolo
from tests.engines.untrained import NETWORKS, write_untrained
from tests.teaching.spots import write_spots


def frames():
    cell = SteelCell(seed=5)
    images = [cell.part(number, defective=number % 4 > 0).pixels for number in range(16)]
    stain = cv2.circle(np.zeros_like(images[0]), (900, 600), 280, 45, -1)
    return [
        *images,
        images[0] - stain,
        images[1] // 2,
        images[2][:601, :803],
        images[3][:200, :200],
    ]


def masks_from(backend):
    with load_inspector("steel", backend=backend) as inspector:
        return [inspector.inspect(image).mask() for image in frames()]


def masks_agree_with_the_cpu(expected):
    pairs = list(zip(masks_from("tensorrt"), expected, strict=True))
    worst = min((gpu == cpu).mean() for gpu, cpu in pairs)
    marked = np.concatenate([(gpu == cpu)[(gpu > 0) | (cpu > 0)] for gpu, cpu in pairs]).mean()
    print(f"worst frame: {worst:.4%} of pixels agree; all frames: {marked:.1%} of defect pixels")
    return worst >= 0.995 and marked >= 0.9


def a_damaged_cache_is_rebuilt(expected):
    for entry in cache_folder().iterdir():
        entry.write_bytes(entry.read_bytes()[:100])
    return masks_agree_with_the_cpu(expected)


def another_thread_can_own_the_context(expected):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(masks_agree_with_the_cpu, expected).result()


def extreme_contrast_stays_finite_in_fp16(_expected):
    squares = np.random.default_rng(0).integers(0, 2, (75, 120), np.uint8) * 255
    with load_inspector("steel", backend="tensorrt") as inspector:
        result = inspector.inspect(np.kron(squares, np.ones((16, 16), np.uint8)))
    return result.verdict is not Verdict.NOT_INSPECTED


def every_network_reproduces_torch(folder):
    """Loading an engine, or preparing it for a size, verifies it against torch's output."""
    image, found = frames()[0], []
    for path in sorted(folder.iterdir()):
        model = Model(open_model_folder(path), BackendChoice.TENSORRT)
        model.backend.prepare(HEIGHT_PX, WIDTH_PX)
        found.append(model.find(image).peak_log_odds)
        model.close()
        print(f"{path.name}: reproduces its reference output")
    return len(found) == len(NETWORKS) and np.isfinite(found).all()


def training_uses_the_gpu_and_learns(_expected):
    import torch

    from engines.training.trainer import Lesson, train

    settings = Preprocessing(colour="rgb")
    with tempfile.TemporaryDirectory() as scratch:
        spots = open_dataset(write_spots(Path(scratch), 12, seed=0))
        unseen, *examples = sorted(map(spots.load, spots.examples), key=lambda e: not e.mask.any())
        plan, groups = Plan(SWIFT, settings, ""), range(len(examples))
        lesson = Lesson(plan, spots.classes, examples, groups, [], 0, Path(scratch), None)
        trained = train(lesson, 20, lambda share: None)
    with torch.no_grad():
        [scores] = trained.network(torch.from_numpy(packed_planes(unseen.image, settings))).numpy()
    size = unseen.mask.shape
    found = find_defects(merged_scores([scores], *size), size, spots.classes).mask()
    overlap = (found == unseen.mask)[(found > 0) | (unseen.mask > 0)].mean()
    print(f"training: {trained.steps} steps, {overlap:.0%} of an unseen spot's pixels agree")
    return torch.cuda.max_memory_allocated() > 0 and overlap > 0.7


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", metavar="FILE")
    parser.add_argument("--cpu-masks", metavar="FILE")
    parser.add_argument("--yolo", metavar="FILE", type=Path)
    arguments = parser.parse_args()
    stored = arguments.cpu_masks and list(np.load(arguments.cpu_masks).values())
    expected = stored or masks_from("openvino")
    networks = cache_folder().parent / "networks"
    if file := arguments.record or arguments.cpu_masks:
        networks = Path(file).with_suffix(".networks")
    for name in () if stored else NETWORKS:
        write_untrained(name, networks / name)
    if arguments.record:
        np.savez_compressed(arguments.record, *expected)
        return 0
    checks = (
        masks_agree_with_the_cpu,
        a_damaged_cache_is_rebuilt,
        another_thread_can_own_the_context,
        extreme_contrast_stays_finite_in_fp16,
        training_uses_the_gpu_and_learns,
    )
    failed = [check.__name__ for check in checks if not check(expected)]
    failed += ["every_network_reproduces_torch"] * (not every_network_reproduces_torch(networks))
    with load_inspector("steel", backend="tensorrt") as inspector:
        print(bench(inspector, HEIGHT_PX, WIDTH_PX, 500, lambda share: None))
    if arguments.yolo:
        time_against_yolo(arguments.yolo)
    print(*failed, f"{len(checks) + 1 - len(failed)} passed, {len(failed)} failed", sep="\n")
    return len(failed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["VISION_STATION_CACHE"] = str(Path(scratch, "cache"))
        sys.exit(main())
