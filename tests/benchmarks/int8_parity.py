"""Each bundled model's verdicts in int8, natively and without VNNI, against fp32.

    python -m tests.benchmarks.int8_parity [--count N] [--photos DATASET]

oneDNN reads its instruction-set cap once, so each column comes from a process of its own.
"""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from calibration.pixels import with_channels
from engines.backends.choice import BackendChoice
from engines.datasets.clean_regions import clean_square
from engines.datasets.dataset import open_dataset
from station.inspection.inspector import Inspector
from station.inspection.recipe import Recipe, load_product
from station.ladle.settings import LadleSettings
from station.simulation.camshaft.cell import CamshaftCell
from station.simulation.ladle.scene import LadleScene
from station.simulation.steel_cell import SteelCell

_FRAMES_PER_SCENE = 25


def judge_images(model, precision, images, recipe=None):
    """Return each image's verdict and peak log-odds."""
    product = load_product(model)
    manifest = product.model.manifest.model_copy(update={"cpu_precision": precision})
    product = replace(product, model=replace(product.model, manifest=manifest))
    product = replace(product, recipe=recipe or product.recipe)
    with Inspector(product, BackendChoice.OPENVINO, quiet=True) as inspector:
        assert inspector.model.backend.precision == precision, inspector.model.backend_note
        results = map(inspector.inspect, images)
        return [(r.verdict.value, r.findings and r.findings.peak_log_odds) for r in results]


def judge_ladle_scene(precision, seed):
    scene, rng = LadleScene(seed, 1), np.random.default_rng(seed)
    frames = (
        scene.render([rng.uniform(0.2, 2.2)], index * 20.0, heat=1, smoke=smoke).pixels
        for index, smoke in enumerate(rng.uniform(-0.5, 0.7, _FRAMES_PER_SCENE).clip(0))
    )
    return judge_images("ladle", precision, frames, Recipe(ladle=LadleSettings(view=scene.view)))


def judge_samples(precision, count, photos):
    """Return the outcomes by set of samples. Half of the simulated parts are defective."""
    steel, camshafts = SteelCell(seed=21), CamshaftCell(seed=21)
    sheets = (steel.part(n, n % 2 == 1).pixels[200:840, 500:1460] for n in range(count))
    shafts = (camshafts.part(n, n % 2 == 1).pixels for n in range(count))
    seeds = range(200, 200 + count // _FRAMES_PER_SCENE)
    outcomes = {
        "steel, simulated": judge_images("steel", precision, sheets),
        "camshaft, simulated": judge_images("camshaft", precision, shafts),
        "ladle, simulated": [each for seed in seeds for each in judge_ladle_scene(precision, seed)],
    }
    if photos:
        dataset, rng = open_dataset(photos), np.random.default_rng(0)
        examples = list(map(dataset.load, dataset.examples))
        squares = (clean_square(example, 96, rng) for example in examples for _ in range(4))
        images = [example.image for example in examples] + [s for s in squares if s is not None]
        outcomes["steel, photographs and their unlabeled squares"] = judge_images(
            "steel", precision, (with_channels(image, 1) for image in images)
        )
    return outcomes


def run_worker(precision, count, photos, max_isa="ALL"):
    command = [sys.executable, "-m", __spec__.name, "--worker", precision, "--count", str(count)]
    command += ["--photos", str(photos)] if photos else []
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": max_isa}
    return json.loads(subprocess.check_output(command, env=environment))


def count_differences(actual, expected):
    return sum(first[0] != second[0] for first, second in zip(actual, expected, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500, help="simulated frames per model")
    parser.add_argument("--photos", type=Path, metavar="DATASET")
    parser.add_argument("--worker", choices=("int8", "fp32"), help="print its outcomes as JSON")
    arguments = parser.parse_args()
    samples = arguments.count, arguments.photos
    if arguments.worker:
        print(json.dumps(judge_samples(arguments.worker, *samples)))
        return
    exact, native = run_worker("fp32", *samples), run_worker("int8", *samples)
    capped = run_worker("int8", *samples, max_isa="AVX2")
    for name, expected in exact.items():
        print(
            f"{name}: of {len(expected)} verdicts, {count_differences(native[name], expected)} "
            f"differ from fp32 natively and {count_differences(capped[name], expected)} on AVX2; "
            f"{count_differences(native[name], capped[name])} differ between those two"
        )


if __name__ == "__main__":
    main()
