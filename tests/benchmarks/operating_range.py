"""How many defective images pass under each image fault, without and with the operating range.

    python -m tests.benchmarks.operating_range MODEL [DATASET]

Only images that fail undegraded count. Without DATASET, the model's simulated cell is used.
"""

import argparse
import timeit
from dataclasses import replace
from pathlib import Path

import numpy as np

from calibration.pixels import mirror_out
from engines.datasets.clean_regions import clean_square
from engines.datasets.dataset import open_dataset
from station import Inspector, Verdict
from station.inspection.recipe import load_product
from station.simulation.camshaft.cell import CamshaftCell
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX, SteelCell
from tests.optical_faults import MILD_FAULTS, SEVERE_FAULTS, apply_fault

CELLS = {"steel": SteelCell, "camshaft": CamshaftCell}


def load_images(model, dataset_directory, max_count):
    """Return the good images and the defective ones. Unlabeled squares stand in for good ones."""
    if dataset_directory is None:
        cells = [CELLS[model](seed) for seed in range(30, 40)]
        return tuple(
            [cells[n % 10].part(n, is_defective).pixels for n in range(count)]
            for is_defective, count in ((False, 5 * max_count), (True, max_count))
        )
    dataset, rng = open_dataset(dataset_directory), np.random.default_rng(0)
    examples = list(map(dataset.load, dataset.examples))
    squares = (clean_square(example, 96, rng) for example in examples for _ in range(4))
    good = [e.image for e in examples if not e.mask.any()] or [s for s in squares if s is not None]
    defective = [example.image for example in examples if example.mask.any()]
    return good, defective[:: -(-len(defective) // max_count)]


def select_images(inspector, images, verdict):
    return [image for image in images if inspector.inspect(image).verdict is verdict]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("dataset", type=Path, nargs="?")
    parser.add_argument("--count", type=int, default=150, help="of defective images, at most")
    arguments = parser.parse_args()
    good, defective = load_images(arguments.model, arguments.dataset, arguments.count)
    product = load_product(arguments.model)
    manifest = product.model.manifest.model_copy(update={"operating_range": None})
    unchecked_product = replace(product, model=replace(product.model, manifest=manifest))
    with Inspector(product) as checked, Inspector(unchecked_product, quiet=True) as unchecked:
        passing = select_images(unchecked, good, Verdict.PASS)
        refused_count = len(passing) - len(select_images(checked, passing, Verdict.PASS))
        print(f"undegraded good images refused: {refused_count} of {len(good)}")
        detected = select_images(unchecked, defective, Verdict.FAIL)
        print(f"of {len(detected)} detected defective images, pass without; with the range:")
        for name, fault in (SEVERE_FAULTS | MILD_FAULTS).items():
            degraded = (apply_fault(fault, image) for image in detected)
            missed = select_images(unchecked, degraded, Verdict.PASS)
            print(f"  {name}: {len(missed)}; {len(select_images(checked, missed, Verdict.PASS))}")
        frame = passing[0]
        if arguments.model == "steel":
            frame = mirror_out(frame, HEIGHT_PX, WIDTH_PX)
        timers = [timeit.Timer(lambda i=i: i.inspect(frame)) for i in (unchecked, checked)]
        without_s, with_s = np.median([[t.timeit(1) for t in timers] for _ in range(200)], axis=0)
        print(f"a good frame: {1000 * without_s:.2f} ms, and {with_s / without_s - 1:+.1%} with it")


if __name__ == "__main__":
    main()
