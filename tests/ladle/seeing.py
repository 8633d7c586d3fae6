"""What the tests and the benchmark of ladle vision share."""

from dataclasses import replace

import numpy as np

from calibration.pixels import Image
from engines.backends.choice import BackendChoice
from station.inspection.inspector import Inspector
from station.inspection.recipe import Recipe, load_product
from station.ladle.settings import LadleSettings
from station.ladle.view import LadleView


def ladle_inspector(view: LadleView, model: str = "ladle") -> Inspector:
    product = replace(load_product(model), recipe=Recipe(ladle=LadleSettings(view=view)))
    return Inspector(product, BackendChoice.OPENVINO)


def unmarked(view: LadleView) -> LadleView:
    return view.model_copy(update={"rim": None})


def iou(found: Image | None, truth: Image) -> float:
    """0 for a frame that was not inspected."""
    return 0.0 if found is None else float(np.sum(found & truth) / np.sum(found | truth))
