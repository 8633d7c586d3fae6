"""What training and evaluation do differently for a ladle: its labels, polarity and recipe."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from calibration.errors import UserError
from calibration.pixels import with_channels
from calibration.settings_file import save_settings
from engines.datasets.dataset import Labelled
from engines.model_folder import INSIDE_RIM, LADLE_CLASSES, RECIPE
from station.inspection.recipe import Recipe
from station.ladle.settings import LadleSettings
from station.ladle.view import LadleView

_SURROUNDINGS = np.ones((25, 25), np.uint8)
_ADVICE = "For areas to control by, mark ladle.view.rim and give the ladle's sizes there."


def can_be_a_ladles(labelled_as: tuple[str, ...]) -> bool:
    return labelled_as[1:2] != (INSIDE_RIM,) and labelled_as[2:] in ((), (INSIDE_RIM,))


def ladle_classes(labelled_as: tuple[str, ...]) -> tuple[str, ...]:
    """The classes of the model that a data set with these makes."""
    if not can_be_a_ladles(labelled_as):
        raise UserError(
            f"the data set has the classes {', '.join(labelled_as[1:])}; for a ladle, label the "
            f"bare steel as the first class, and at most {INSIDE_RIM} as a second (see classes.txt)"
        )
    return LADLE_CLASSES + labelled_as[2:]


def steel_is_darker(examples: Iterable[Labelled]) -> bool:
    """Than the slag round it. A model always learns bright steel, so such frames are inverted."""
    votes = 0
    for example in examples:
        grey, steel = with_channels(example.image, 1), (example.mask == 1).view(np.uint8)
        slag = cv2.dilate(steel, _SURROUNDINGS) - steel
        votes += int(np.sign(cv2.mean(grey, slag)[0] - cv2.mean(grey, steel)[0]))
    return votes > 0


def write_ladle_recipe(folder: Path, steel_darker: bool) -> list[str]:
    """Returns the report's notes on it."""
    darker = LadleSettings(view=LadleView(polarity="steel_darker"))
    recipe = Recipe(
        format=1, number=1, model=".", ladle=darker if steel_darker else LadleSettings()
    )
    save_settings(folder / RECIPE, recipe, _ADVICE, only_given=True)
    return ["These images were held out from training.", _ADVICE]
