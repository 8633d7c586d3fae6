"""Decoding a camera's bytes and locating a part, for each pixel of a usual and a large frame.

python -m tests.benchmarks.frame_sizes
"""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from calibration.image_files import write_image
from station.cameras.genicam.pixel_formats import decode
from station.inspection.areas import Area
from station.inspection.reference_view import PartLocator, ReferenceView
from station.simulation.camshaft.cell import CamshaftCell, placed

SIZES = ((1920, 1200), (6330, 3956))
BITS = {"Mono8": 8, "Mono12": 16, "Mono12p": 12, "Mono10p": 10}
BITS |= {"BayerRG8": 8, "BayerRG12p": 12, "RGB8": 24, "BGR8": 24}
PART_BOX = (205, 410, 1510, 380)
TURN_BYTES = 200_000_000
"""Frames are taken in turn from this much memory: a camera's are never in the cache."""


def ms_each(work, frames):
    times_ms = []
    for frame in frames * 2:
        began_s = time.perf_counter()
        work(frame)
        times_ms.append(1000 * (time.perf_counter() - began_s))
    return float(np.median(times_ms[len(frames) :]))


def copies(frame):
    return [frame.copy() for _ in range(max(TURN_BYTES // frame.nbytes, 4))]


def decoding_ms(name, width, height):
    data = np.frombuffer(np.random.default_rng(0).bytes(width * height * BITS[name] // 8), "u1")
    work = partial(decode, pixel_format=name, width=width, height=height)
    return ms_each(work, [memoryview(copy) for copy in copies(data)])


def locating_ms(cell, width, height):
    good, seen = (
        cv2.resize(cell.part(number, pose=pose).pixels, (width, height))
        for number, pose in enumerate((placed(), placed(30, -20, 1)))
    )
    with TemporaryDirectory() as folder:
        write_image(path := Path(folder, "good.bmp"), good)
        part = Area(box=[side * width // SIZES[0][0] for side in PART_BOX])
        locator = PartLocator(ReferenceView(image=path, part=part), (), ())
    return ms_each(locator.locate, copies(seen))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    steps = {name: partial(decoding_ms, name) for name in BITS}
    steps["locating"] = partial(locating_ms, CamshaftCell())
    growth = np.prod(SIZES[1]) / np.prod(SIZES[0])
    for name, step in steps.items():
        usual_ms, large_ms = (step(*size) for size in SIZES)
        ratio = large_ms / usual_ms / growth
        print(f"{name:<11}{usual_ms:6.2f} ms {large_ms:7.2f} ms   {ratio:.2f} x for each pixel")
