"""How well a simulated coil is mapped, from known boxes and so without the model's mistakes.

python -m tests.benchmarks.coil_mapping
"""

import time

import numpy as np

from tests.strip.line import (
    VIEW_MM,
    Line,
    boxes,
    misplacements_mm,
    motion,
    random_boxes,
    steady,
)

TIMING = {"scan_s": 0.02, "jitter_s": 0.002}


def apart(rng, count, length_mm):
    """One in each stretch, so that the true count is beyond doubt."""
    flaws = random_boxes(rng, count, length_mm)
    flaws[:, 0] = (np.arange(count) + rng.uniform(0.2, 0.8, count)) * length_mm / count
    return flaws


def positions():
    for speed_m_s in (1, 2, 5, 10, 20):
        for jitter_s in (0.001, 0.002, 0.005):
            length_mm = max(100_000, 40_000 * speed_m_s)
            flaws = apart(np.random.default_rng(1), 400, length_mm)
            [coil] = Line(
                flaws, *steady(length_mm, speed_m_s), scan_s=0.02, jitter_s=jitter_s
            ).run()
            off = 100 * misplacements_mm(coil, flaws) / VIEW_MM
            print(
                f"{speed_m_s} m/s, up to {jitter_s * 1000:g} ms late: {len(coil.marks)} marks of "
                f"400, off by {np.median(off):.2f} % of a frame, at worst {off.max():.2f} %"
            )


def seams():
    rng = np.random.default_rng(2)
    flaws = boxes(np.arange(500) * 4000 + rng.uniform(1700, 2300, 500), rng.uniform(20, 900, 500))
    flaws[:, 2] = rng.uniform(100, 3000, 500)
    [coil] = Line(flaws, *steady(2_000_000, 10), fps=18, **TIMING).run()
    off_mm = abs(coil.marks["length_mm"] - flaws[:, 2]).max() if len(coil.marks) == 500 else np.nan
    print(f"500 defects of 0.1 to 3 m, 7 % overlap: {len(coil.marks)} marks, {off_mm:.0f} mm out")


def periods():
    found, extra, worst = 0, 0, 0.0
    for seed in range(100):
        rng = np.random.default_rng(seed)
        period_mm = rng.uniform(200, 5000)
        along_mm = 500 + period_mm * np.flatnonzero(rng.random(40) < 0.8)
        length_mm = 40 * period_mm + 2000
        noise = random_boxes(rng, int(length_mm / 500), length_mm)
        flaws = np.vstack([boxes(along_mm, rng.normal(400, 1.5, len(along_mm))), noise])
        [coil] = Line(flaws, *steady(length_mm, 5), fps=18, seed=seed, **TIMING).run()
        errors = [abs(repeat.period_mm / period_mm - 1) for repeat in coil.summary.repeats]
        found, extra = found + (min(errors, default=1) < 0.02), extra + max(len(errors) - 1, 0)
        worst = max(worst, *errors, 0)
    print(
        f"100 rolls of 0.2 to 5 m, a fifth of their marks missing: {found} found, {extra} extra, "
        f"period at worst {100 * worst:.2f} % out"
    )


def no_periods():
    for name, per_m, lane_mm in (("all over", 1, 0), ("all over", 10, 0), ("in one lane", 3, 10)):
        repeats = 0
        for seed in range(10):
            rng = np.random.default_rng(seed)
            flaws = random_boxes(rng, 500 * per_m, 500_000)
            if lane_mm:
                flaws[:, 1] = rng.uniform(400, 400 + lane_mm, len(flaws))
            [coil] = Line(flaws, *steady(500_000, 8), fps=18, seed=seed, **TIMING).run()
            repeats += len(coil.summary.repeats)
        print(f"10 coils of 500 m, {per_m} random marks a metre {name}: {repeats} repeats")


def stops():
    knots = (0, 0), (1, 0), (4, 3), (14, 3), (17, 0), (27, 0), (29, -2), (34, -2), (40, 4), (50, 4)
    moving = motion(*knots, (54, 0), (56, 0))
    flaws = apart(np.random.default_rng(3), 200, moving(56))
    [coil] = Line(flaws, moving, 56, **TIMING).run()
    print(f"stopped and reversed: {len(coil.marks)} marks of 200, {coil.summary.reason}")
    fast = motion((0, 0), (1, 0), (6, 15), (16, 15), (21, 0), (23, 0))
    [coil] = Line(boxes([], []), fast, 23, fps=18, **TIMING).run()
    true_mm = (np.diff(fast(np.arange(0.2, 23, 1 / 18))) - VIEW_MM).clip(0).sum()
    print(f"too fast, {true_mm / 1000:.2f} m unseen: {coil.summary.reason}")


def ten_kilometres():
    flaws = random_boxes(np.random.default_rng(4), 100_000, 10_000_000)
    line, began_s = Line(flaws, *steady(10_000_000, 20), **TIMING), time.process_time()
    [coil] = line.run()
    each_ms = (time.process_time() - began_s) * 1000 / (line.seconds * line.fps)
    print(
        f"10 km, 100,000 random defects: {len(coil.marks):,} marks, {len(coil.summary.repeats)} "
        f"repeats; {each_ms:.2f} ms of processor a frame, the simulation included"
    )


if __name__ == "__main__":
    for measure in (positions, seams, periods, no_periods, stops, ten_kilometres):
        measure()
