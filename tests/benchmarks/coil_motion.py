"""The motion check's detections and false alarms on photographs, and its cost.

python -m tests.benchmarks.coil_motion                    the cost per 1920 x 1200 frame
python -m tests.benchmarks.coil_motion DIRECTORY VIEW_PX  rates, on that directory's images

Images of the first one's height are joined into a web that moves along their width.
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

from station.simulation.strip.web import MM_PER_PX, StripWeb
from station.strip.motion_check import SAMPLE_INTERVAL, SAMPLE_LENGTH, MotionCheck
from station.strip.passage import Place
from station.strip.web_view import Shot, WebView
from tests.strip.line import strip_setup
from tests.strip.motion import create_fixed_pattern, map_line

FRAME_COUNT, RUN_COUNT = 160, 8
INDICES = np.arange(FRAME_COUNT)
UNTIL_STOP = np.minimum(INDICES, 24)
# The true and the reported travel at each frame, in view lengths.
VALID_LINES = {
    **{f"step {step}": (step * INDICES,) * 2 for step in (0.004, 0.1, 0.5, 0.9, 0.98)},
    "stop": (0.03 * UNTIL_STOP,) * 2,
    "scale off by 5 %": (0.5 * INDICES, 0.525 * INDICES),
}
FAULTY_LINES = {
    **{f"stuck, step {s}": (s * INDICES, s * UNTIL_STOP) for s in (0.004, 0.1, 0.5, 0.95)},
    **{f"web stops, step {s}": (s * UNTIL_STOP, s * INDICES) for s in (0.01, 0.3, 0.95)},
    **{
        f"step {true}, reported {reported}": (true * INDICES, reported * INDICES)
        for true, reported in ((0.6, 0.3), (0.3, 0.6), (1.3, 0.3), (1.3, 0.6), (0.45, 0.9))
    },
}


def measure_rates(directory, view_px):
    images = [cv2.imread(str(path), 0) for path in sorted(directory.iterdir())[:600]]
    images = [image for image in images if image is not None]
    images = [image for image in images if len(image) == len(images[0])]
    gain = create_fixed_pattern((len(images[0]), view_px))
    for title, lines in (("false alarms", VALID_LINES), ("detections", FAULTY_LINES)):
        for name, (true, reported) in lines.items():
            fault_count = 0
            for seed in range(RUN_COUNT):
                order = np.random.default_rng(seed).permutation(len(images))[:150]
                coil = map_line(
                    np.hstack([images[index] for index in order]),
                    view_px,
                    true * view_px,
                    (reported + 0.5) * view_px,
                    fps=(54, 20)[seed % 2],
                    jitter_s=0.004,
                    distort=lambda frame, _: frame * gain,
                )
                fault_count += "check the encoder" in (coil.summary.doubt or "")
            print(f"{title}, {name}: {fault_count} of {RUN_COUNT}")


def measure_cost():
    web, view = StripWeb(), WebView(strip_setup(moves="left"), 1200, 1920)
    for name, step_mm in (("moving", 400), ("slow", 20), ("stopped", 0)):
        check, elapsed_s = MotionCheck("left", MM_PER_PX), 0.0
        for index in range(frame_count := 40 * SAMPLE_INTERVAL):
            place, sample_index = Place(1000 + index * step_mm, 0), index % SAMPLE_INTERVAL
            pixels = web.photograph(place.position_mm) if sample_index < SAMPLE_LENGTH else None
            shot = Shot(0, view.size, [], index, None, pixels, sample_index)
            start_s = time.perf_counter()
            check.process_frame(shot, view, place)
            elapsed_s += time.perf_counter() - start_s
        print(f"{name}: {1000 * elapsed_s / frame_count:.3f} ms per frame, fault={check.fault}")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure_rates(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        measure_cost()
