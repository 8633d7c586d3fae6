"""`station train --good-only` against anomalib's PatchCore, on the same images in one run.

python -m tests.benchmarks.good_only GOOD_FOLDER TEST_DATASET [--peer-python PYTHON]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from calibration.image_files import files_under
from engines.datasets.dataset import open_dataset
from station import load_inspector
from station.teaching.evaluation import auroc
from tests.benchmarks.peer_environment import peer_process


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("good", type=Path)
    parser.add_argument("test", type=Path)
    parser.add_argument("--peer-python", type=Path, help="an environment that has anomalib")
    arguments = parser.parse_args()
    data, good = open_dataset(arguments.test.resolve()), arguments.good.resolve()
    examples = [data.load(example) for example in data.examples]
    with (
        tempfile.TemporaryDirectory() as scratch,
        peer_process("patchcore_worker.py", ["anomalib"], arguments.peer_python) as ask,
    ):
        model = Path(scratch, "model")
        train = [sys.executable, "-m", "ui", "train", good, "--good-only", "--out", model]
        subprocess.run(train, check=True)
        ask(json.dumps({"train": list(map(str, files_under(good)))}))
        peer = [ask(json.dumps(str(example.image_path))).split() for example in data.examples]
        ours = []
        with load_inspector(model, backend="openvino") as inspector:
            for example in examples:
                started_s = time.perf_counter()
                findings = inspector.inspect(example.image).findings
                time_ms = (time.perf_counter() - started_s) * 1000
                ours.append((findings.peak_log_odds if findings else np.inf, time_ms))
    defective = np.array([example.mask.any() for example in examples])
    for name, rows in (("PatchCore", peer), ("vision-station", ours)):
        scores, times_ms = np.array(rows, float).T
        quality = auroc(scores[defective], scores[~defective])
        print(f"{name}: image AUROC {quality:.3f}, {np.median(times_ms):.1f} ms an image")


if __name__ == "__main__":
    main()
