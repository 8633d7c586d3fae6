"""Write the `camshaft` model's data set: python -m station.simulation.camshaft.dataset FOLDER"""

import sys
from pathlib import Path

import numpy as np

from calibration.image_files import write_image
from calibration.pixels import shrunk
from station.simulation.camshaft.cell import CLASSES, VIEWS, CamshaftCell, placed

_SEEDS = {"train": range(1000, 1016), "val": range(2000, 2004)}
"""Far from the small seeds that the simulated camera and the tests use."""
_REFERENCE_VIEW = "good-part.png"
"""Written beside the folder, for the model's recipe."""
_PARTS_PER_SEED = 12
_PLAY = np.array([110, 70, 4.0])
"""x and y in pixels, turn in degrees."""


def write_dataset(folder: Path) -> None:
    for split, seeds in _SEEDS.items():
        for kind in ("images", "masks"):
            (folder / split / kind).mkdir(parents=True)
        # Training needs defects; the threshold needs good parts.
        good_every = 6 if split == "train" else 2
        for seed in seeds:
            cell, rng = CamshaftCell(seed), np.random.default_rng(seed)
            for number in range(_PARTS_PER_SEED):
                pose, view = placed(*rng.uniform(-_PLAY, _PLAY)), int(rng.integers(VIEWS))
                part = cell.part(number, number % good_every > 0, pose, view=view, defect_view=view)
                write_image(folder / split / "images" / f"{seed}-{number}.bmp", part.pixels)
                write_image(folder / split / "masks" / f"{seed}-{number}.png", part.mask())
    (folder / "classes.txt").write_text("\n".join(CLASSES) + "\n", encoding="utf-8")
    good_part = CamshaftCell(_SEEDS["train"][0]).part(0, pose=placed()).pixels
    write_image(folder.with_name(_REFERENCE_VIEW), shrunk(good_part, 4))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write_dataset(Path(sys.argv[1]))
