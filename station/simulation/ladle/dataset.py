"""Write the `ladle` model's data set: python -m station.simulation.ladle.dataset FOLDER"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from calibration.image_files import write_image
from calibration.pixels import Image, resized, with_channels
from engines.datasets.dataset import Labelled
from engines.model_folder import BARE_STEEL, INSIDE_RIM
from station.simulation.ladle.drawing.sketch import Sketch
from station.simulation.ladle.scene import LadleScene

SEEDS = {"train": range(10_000, 11_000), "val": range(20_000, 20_020)}
"""Far from those that the simulator, its trials and the tests use."""
_SIDE_PX, _FRAMES_PER_SCENE, _SKETCHES_PER_SCENE = 224, 2, 3
_SIZES = ((336, 448), (300, 480), (360, 360))
_INFRARED_SHARE = 0.08


def write_dataset(folder: Path, seeds_by_split: dict[str, range] = SEEDS) -> None:
    for split, seeds in seeds_by_split.items():
        for kind in ("images", "masks"):
            (folder / split / kind).mkdir(parents=True)
        for seed in seeds:
            for number, example in enumerate(_examples(seed)):
                write_image(folder / split / "images" / f"{seed}-{number}.bmp", example.image)
                write_image(folder / split / "masks" / f"{seed}-{number}.png", example.mask)
    (folder / "classes.txt").write_text(
        f"background\n{BARE_STEEL}\n{INSIDE_RIM}\n", encoding="utf-8"
    )


def _examples(seed: int) -> Iterator[Labelled]:
    rng = np.random.default_rng(seed)
    plugs = int(rng.integers(1, 3))
    scene = LadleScene(seed, plugs, size=_SIZES[seed % len(_SIZES)])
    for _ in range(_FRAMES_PER_SCENE):
        areas_m2 = (0.04 + 3 / plugs * rng.random(plugs) ** 2) * (rng.random(plugs) > 0.14)
        present = rng.random() > 0.03
        frame = scene.render(areas_m2.tolist(), rng.uniform(0, 600), present=present)
        image = resized(frame.pixels, _SIDE_PX, _SIDE_PX)
        steel, mouth = (
            resized(mask * np.uint8(255), _SIDE_PX, _SIDE_PX) > 127
            for mask in (frame.mask, scene.mouth() * np.uint8(present))
        )
        mask = np.where(steel, 1, 2 * mouth).astype(np.uint8)
        if rng.random() < _INFRARED_SHARE:
            image = _as_infrared(image, mask, rng)
        yield Labelled(image, mask)
    for number in range(_SKETCHES_PER_SCENE):
        yield Sketch(seed * _SKETCHES_PER_SCENE + number, _SIDE_PX).draw()


def _as_infrared(image: Image, mask: Image, rng: np.random.Generator) -> Image:
    """As a model gets long-wave infrared, inverted: a white shop, dark slag and grey steel."""
    grey = with_channels(image, 1)
    inverted = np.where(mask, grey * rng.uniform(0.6, 0.9), 255 - grey // 3)
    return cast(Image, cv2.GaussianBlur(inverted.astype(np.uint8), (3, 3), 0.6))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write_dataset(Path(sys.argv[1]))
