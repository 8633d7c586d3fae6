"""A detector's threshold, where the data set has no good image to set it on.

Boxes are drawn loosely: outside them, crazed or pitted steel is still crazed or pitted. So their
unlabelled squares cannot stand in for good parts, and would halve what the recipe catches.
"""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import numpy as np

from engines.datasets.dataset import Labelled
from engines.defect import as_score
from engines.model import Model
from engines.model_folder import open_model_folder
from station.teaching.thresholds import save_recipe

_MISSED_SHARE = 0.02
_ADVICE = "False rejects are unknown, for want of good images: add some in good/ and train again."


def write_box_recipe(folder: Path, defective: Iterable[Labelled]) -> str:
    """Write the model's own recipe, and return how its threshold was set."""
    with closing(Model(open_model_folder(folder))) as model:
        peaks = [model.find(example.image).peak_log_odds for example in defective]
    # Halfway to the faintest, because new defects will be fainter still.
    min_score = round(as_score(max(float(np.quantile(peaks, _MISSED_SHARE)), 0) / 2), 6)
    how = f"min_score {min_score:g} was set on {len(peaks)} defective images alone."
    save_recipe(folder, model.classes, min_score, f"{how}\n{_ADVICE}")
    return f"{how} {_ADVICE}"
