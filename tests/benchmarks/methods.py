"""The published methods against `swift`, each trained, evaluated and timed by the real commands.

    python -m tests.benchmarks.methods DATA WORK [--only TEXT] [--scale 0.5] [--full-width]

DATA holds steel-masks, steel-boxes and fabric, each with train/ and test/. Models and
results.json gather in WORK. All runs take six hours on one core; started again, it goes on where it
stopped. Two can share WORK, with different --only; --retime then times every model alone.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from filelock import FileLock

from calibration.image_files import write_atomically
from engines.model_folder import open_model_folder

STEEL, BOXES = "Segmenters on steel-masks", "Detectors on steel-boxes"
FIRST, SECOND = "U-Net ablation on steel-masks", "Bilateral ablation on steel-masks"
FABRIC = "Loss and generated images on fabric"
FULL_WIDTHS = {
    "unet": "--width 64 --without cells",
    "att-do-unet": "--width 64 --without cells",
    "bilateral": "--width 64",
    "aspp": "--width 64",
    "separable-unet": "--width 64",
    "dual-path-rcnn": "--width 256",
}
GENERATOR_MINUTES, PAINTING_MINUTES = 4, 1.4
"""Only the first is scaled: making the images takes as long whatever the budget."""
FLIPS = "aspp --without augmentation"


@dataclass(frozen=True)
class Run:
    table: str
    row: str
    options: str
    """From the network's name on."""
    minutes: float = 10
    seed: int = 0

    @property
    def data(self):
        return self.table.split()[-1]


RUNS = [
    Run(BOXES, "swift", "swift", 30),
    Run(BOXES, "dual-path-rcnn", "dual-path-rcnn", 90),
    *(Run(STEEL, name, name) for name in ("swift", *list(FULL_WIDTHS)[:-1])),
    Run(FIRST, "Raw U-Net", "unet --without preprocessing"),
    Run(FIRST, "+ preprocessing", "unet --without remainders"),
    Run(FIRST, "+ CBAM", "att-do-unet --without remainders,do-conv"),
    Run(FIRST, "+ DO-Conv", "att-do-unet --without remainders,cbam"),
    Run(FIRST, "+ both", "att-do-unet --without remainders"),
    Run(SECOND, "Whole", "bilateral"),
    Run(SECOND, "No context block", "bilateral --without context-block"),
    Run(SECOND, "No gates", "bilateral --without gates"),
    Run(SECOND, "No attention", "bilateral --without attention"),
    Run(SECOND, "None of them", "bilateral --without context-block,gates,attention"),
    *(
        Run(FABRIC, row, options, 8, seed)
        for row, options in (
            ("Dice, flips", f"{FLIPS},size-adaptive-dice"),
            ("Size-adaptive Dice, flips", FLIPS),
            ("Size-adaptive Dice, flips and generated", f"{FLIPS} --generated"),
        )
        for seed in range(3)
    ),
]


def station(*arguments, **environment):
    command = [sys.executable, "-m", "ui", *map(str, arguments), "--json"]
    print("station", *command[3:], file=sys.stderr, flush=True)
    done = subprocess.run(command, stdout=subprocess.PIPE, env=os.environ | environment, check=True)
    return json.loads(done.stdout)


class Comparison:
    def __init__(self, data, work, scale, full_width):
        self.data, self.work, self.scale, self.full_width = data, work, scale, full_width
        self.file = work / "results.json"
        work.mkdir(parents=True, exist_ok=True)

    def options(self, run):
        wide = FULL_WIDTHS.get(run.options.split()[0], "") * self.full_width
        made = f" generated-{run.seed}-{self.scale:g}" * run.options.endswith("--generated")
        return f"--network {run.options}{made} {wide}".strip()

    def key(self, run):
        """Runs that would be the same command share it."""
        words = f"{run.data} {self.options(run)} {run.minutes * self.scale:g}min seed{run.seed}"
        return "_".join(word.lstrip("-") for word in words.split() if word != "--network")

    def results(self):
        return json.loads(self.file.read_text("utf-8"))["runs"] if self.file.exists() else {}

    def store(self, key, figures):
        with FileLock(self.file.with_suffix(".lock")):
            runs = self.results()
            runs[key] = runs.get(key, {}) | figures
            write_atomically(self.file, json.dumps({"format": 1, "runs": runs}, indent=1).encode())

    def make(self, command, run, out, minutes, options=()):
        if not out.exists():
            budget = ("--minutes", minutes * self.scale, "--seed", run.seed)
            data = self.data / run.data / "train"
            station(command, data, "--out", out, *budget, *options, OMP_NUM_THREADS="1")

    def measure(self, run, retime):
        key = self.key(run)
        model, known = self.work / key, self.results().get(key, {})
        if "accuracy" not in known:
            options = self.options(run).split()
            if "--generated" in options:
                place = options.index("--generated") + 1
                options[place] = self.work / options[place]
                minutes = GENERATOR_MINUTES + PAINTING_MINUTES / self.scale
                self.make("synthesize", run, options[place], minutes)
            self.make("train", run, model, run.minutes, options)
            test = self.data / run.data / "test"
            accuracy = station("evaluate", model, test, "--report", model / "test.html")
            training = open_model_folder(model).manifest.training.model_dump(exclude_none=True)
            self.store(key, {"accuracy": accuracy, "training": training})
        if retime or "timing" not in known:
            self.store(key, {"timing": station("bench", "--model", model, "--frames", 16)})

    def tables(self):
        results = self.results()
        for table, runs in groupby(RUNS, lambda run: run.table):
            names = {"mAP@0.5": "map50", "mAP@0.7": "map70"} if table == BOXES else {"mIoU": "miou"}
            names |= {"Caught": "caught"} | (
                {"False rejects": "false_rejects"} if table == FABRIC else {}
            )
            head = ["", *names, "Parameters", "1920 x 1200", "Budget", "Options"]
            yield from (f"\n## {table}\n", as_row(head), "|---" * len(head) + "|")
            for row, seeds in groupby(runs, lambda run: run.row):
                seeds = list(seeds)
                done = [r for run in seeds if "timing" in (r := results.get(self.key(run), {}))]
                figures = ["not measured", *[""] * (len(names) + 2)]
                if done:
                    figures = [mean([r["accuracy"][n] for r in done]) for n in names.values()]
                    figures += costs(done[0]["training"], done[0]["timing"], len(done))
                yield as_row([row, *figures, f"`{self.options(seeds[0])}`"])


def mean(shares):
    spread = f" ± {100 * statistics.stdev(shares):.1f}" if len(shares) > 1 else ""
    return f"{100 * statistics.mean(shares):.1f}{spread}"


def costs(training, timing, seeds):
    start = f", from {training['pretrained']}" if "pretrained" in training else ""
    return [
        f"{training['parameters'] / 1e6:.2f} M",
        f"{timing['latency_ms']['p50']:.1f} ms, {timing['precision']}",
        f"{training['minutes']:g} min{f' x {seeds} seeds' * (seeds > 1)}, "
        f"{training['steps']:,} steps{start}",
    ]


def as_row(cells):
    return f"| {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--only", default="", help="runs whose table or options hold this text")
    parser.add_argument("--scale", type=float, default=1, help="of every training budget")
    parser.add_argument("--full-width", action="store_true", help="the papers' widths, for a GPU")
    parser.add_argument("--retime", action="store_true", help="time finished runs again, only")
    parser.add_argument("--tables", action="store_true", help="print what is measured, only")
    given = parser.parse_args()
    comparison = Comparison(given.data, given.work, given.scale, given.full_width)
    for run in () if given.tables else RUNS:
        wanted = given.only.lower() in f"{run.table} {run.options}".lower()
        if wanted and (not given.retime or comparison.key(run) in comparison.results()):
            comparison.measure(run, given.retime)
    print(*comparison.tables(), sep="\n")


if __name__ == "__main__":
    main()
