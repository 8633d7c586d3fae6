"""The Python API on frames of every size and kind, clean and covered with specks. Simulated.

python -m tests.benchmarks.frames
"""

import json
import time
from functools import partial

import cv2
import numpy as np

from calibration.pixels import mirror_out
from station import load_inspector
from station.cameras.genicam.pixel_formats import decode
from station.records.entry import Entry
from station.simulation.steel_cell import SteelCell

SIZES = {"200 x 200": (200, 200), "1920 x 1200": (1200, 1920), "25 megapixels": (4576, 5472)}
SPECKS = 5000
ROUNDS, ROUND_S = 5, 0.15


def clean_frame(height, width, number=0):
    return mirror_out(SteelCell(seed=23).part(number, defective=False).pixels, height, width)


def with_specks(frame, count=SPECKS):
    """Dark, and far enough apart to be found one by one."""
    rng, marks = np.random.default_rng(0), np.zeros_like(frame)
    pitch_px = max((frame.size / count) ** 0.5, 21)
    for y in np.arange(pitch_px / 2, len(frame), pitch_px):
        for x in np.arange(pitch_px / 2, frame.shape[1], pitch_px):
            centre = np.add((x, y), rng.uniform(-1, 1, 2)).astype(int).tolist()
            cv2.circle(marks, centre, 3, 90, -1, cv2.LINE_AA)
    return cv2.subtract(frame, marks)


def median_ms(jobs):
    """They take turns, so that each meets the same machine."""
    times_ms = {name: [] for name in jobs}
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            until_s = time.perf_counter() + ROUND_S
            while (began_s := time.perf_counter()) < until_s:
                job()
                times_ms[name].append(1000 * (time.perf_counter() - began_s))
    return {name: float(np.median(own)) for name, own in times_ms.items()}


def jobs_on(inspector, clean, specked):
    inspect, result = inspector.inspect, inspector.inspect(specked)
    bayer = partial(decode, clean.tobytes(), "BayerRG8", *clean.shape[::-1])
    return {
        "mono": partial(inspect, clean),
        "colour": partial(inspect, cv2.cvtColor(clean, cv2.COLOR_GRAY2RGB)),
        "Bayer, with its decoding": lambda: inspect(bayer()),
        f"{len(result.defects):,} specks": partial(inspect, specked),
        "  then their mask": result.mask,
        "  then their JSON": lambda: json.dumps(result.as_json()),
        "  then their record": lambda: json.dumps(Entry(1, 0, "", result).as_row()),
    }


def main():
    with load_inspector("steel") as inspector:
        for size, (height, width) in SIZES.items():
            clean = clean_frame(height, width)
            inspector.prepare(height, width)
            times_ms = median_ms(jobs_on(inspector, clean, with_specks(clean)))
            print(size)
            for name, ms in times_ms.items():
                per_megapixel, ratio = ms / clean.size * 1e6, ms / times_ms["mono"]
                print(f"  {name:<26}{ms:8.2f} ms{per_megapixel:8.2f} a megapixel{ratio:6.2f} x")


if __name__ == "__main__":
    main()
