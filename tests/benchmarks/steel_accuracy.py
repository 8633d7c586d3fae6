"""How a steel model holds up beyond its own crops.

    python -m tests.benchmarks.steel_accuracy DATASET [--model MODEL]

The stains, scratches and specks are drawn with plain OpenCV calls, not by the training's painter.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np

from calibration.pixels import mirror_out, with_channels
from engines.datasets.clean_regions import clean_square
from engines.datasets.dataset import Labelled, open_dataset
from station import Verdict, load_inspector
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX, SteelCell
from station.teaching.evaluation import evaluate

CONTRAST = 50
SQUARES_PER_IMAGE = 4


def full_frame(image):
    return mirror_out(image, HEIGHT_PX, WIDTH_PX)


def variations():
    def relit(light):
        return lambda e: Labelled(np.rint(e.image * light(*e.mask.shape)).astype(np.uint8), e.mask)

    return {
        "as photographed": lambda e: e,
        "lamp 1.0 to 0.45 across": relit(lambda height, width: np.linspace(1, 0.45, width)),
        "lamp 1.0 to 0.45 down": relit(lambda height, width: np.linspace(1, 0.45, height)[:, None]),
        "half brightness": relit(lambda height, width: 0.5),
        "mirrored out to a frame": lambda e: Labelled(full_frame(e.image), full_frame(e.mask)),
    }


def with_stain(frame, rng, diameter_px):
    centre = rng.integers(300, (WIDTH_PX - 300, HEIGHT_PX - 300)).tolist()
    shape = (centre, (diameter_px, diameter_px * rng.uniform(0.7, 1)), rng.uniform(0, 180))
    cover = cv2.ellipse(np.zeros(frame.shape, np.float32), shape, 1, -1)
    cover = cv2.GaussianBlur(cover, (0, 0), rng.uniform(0.3, min(diameter_px / 20, 8)))
    return (frame - CONTRAST * cover).clip(0, 255).astype(np.uint8)


def with_scratch(frame, rng):
    centre = rng.integers(400, (WIDTH_PX - 400, HEIGHT_PX - 400))
    angle, cover = rng.uniform(0, np.pi), np.zeros(frame.shape, np.int16)
    reach = (rng.uniform(150, 390) * np.array([np.cos(angle), np.sin(angle)])).astype(int)
    across = np.array([0, 1] if abs(reach[0]) > abs(reach[1]) else [1, 0])
    for middle in (centre + offset * across for offset in range(rng.integers(1, 4))):
        cv2.line(cover, (middle - reach).tolist(), (middle + reach).tolist(), 1)
    # Lighter or darker, but not so that clipping takes more than a tenth of the contrast.
    beneath = frame[cover > 0].astype(int)
    kept = {s: np.abs((beneath + s * CONTRAST).clip(0, 255) - beneath).mean() for s in (-1, 1)}
    signs = [s for s in kept if kept[s] >= min(0.9 * CONTRAST, max(kept.values()))]
    return (frame + rng.choice(signs) * CONTRAST * cover).clip(0, 255).astype(np.uint8)


def with_shower(frame, rng):
    """Specks 7 to 13 px across at random places, all light or all dark."""
    cover = np.zeros(frame.shape, np.int16)
    count, radius_px = int(500 * 10 ** rng.random()), int(rng.integers(3, 7))
    for centre in rng.integers((WIDTH_PX, HEIGHT_PX), size=(count, 2)).tolist():
        cv2.circle(cover, centre, radius_px, 1, -1)
    sign = rng.choice([s for s in (-1, 1) if 0 <= frame.mean() + s * CONTRAST <= 255])
    return (frame + sign * CONTRAST * cover).clip(0, 255).astype(np.uint8)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("--model", default="steel")
    arguments = parser.parse_args()
    data, rng = open_dataset(arguments.dataset), np.random.default_rng(0)
    examples = [Labelled(with_channels(e.image, 1), e.mask) for e in map(data.load, data.examples)]
    squares = [clean_square(e, 96, rng) for e in examples for _ in range(SQUARES_PER_IMAGE)]

    def clean_frames():
        return (full_frame(square) for square in squares if square is not None)

    def simulated(defective):
        return (
            cell.part(n, defective).pixels
            for cell in map(SteelCell, range(1, 6))
            for n in range(200)
        )

    trials = {
        "clean simulated frames": simulated(defective=False),
        "simulated frames with defects": simulated(defective=True),
        "unlabelled squares mirrored out": clean_frames(),
        "  with a stain 100-600 px across": (
            with_stain(f, rng, rng.uniform(100, 600)) for f in clean_frames()
        ),
        "  with a stain 100-600 px in area": (
            with_stain(f, rng, rng.uniform(12.3, 30)) for f in clean_frames()
        ),
        "  with a scratch 1-3 px wide": (with_scratch(frame, rng) for frame in clean_frames()),
        "  with 500-5,000 specks": (with_shower(frame, rng) for frame in clean_frames()),
    }
    with load_inspector(arguments.model) as inspector:
        for name, vary in variations().items():
            result = evaluate(inspector, map(vary, examples), data.classes)
            print(f"{name}: mIoU {100 * result.miou:.1f}, caught {result.caught:.1%}, {result.iou}")
        for name, frames in trials.items():
            rejected = [inspector.inspect(frame).verdict is not Verdict.PASS for frame in frames]
            print(f"{name}: {sum(rejected)} of {len(rejected)} rejected, {np.mean(rejected):.1%}")


if __name__ == "__main__":
    main()
