"""How sure a new model must be before its recipe rejects a part."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import NormalDist

import numpy as np

from calibration.pixels import Image, mirror_out
from calibration.settings_file import save_settings
from engines.datasets.clean_regions import clean_square
from engines.datasets.dataset import Labelled
from engines.defect import as_score
from engines.model import Model
from engines.model_folder import RECIPE, open_model_folder
from station.inspection.limits import Limits
from station.inspection.recipe import Recipe

_FALSE_REJECT_PERCENTS = (3, 5, 8)
_MISS_COST = 2
"""In false rejects."""
_FALSE_REJECT_PERCENT_OF_SQUARES = 9
"""Higher, because the unlabelled parts of defective images hold faint real marks."""
_FAINT_DEFECT_SHARE = 0.03
_UNDECIDED_LOG_ODDS = 3.0
"""Halfway between where training pushes the peaks of good and of defective crops."""
_LOWEST_LOG_ODDS = 4.0
"""A few good parts can all be easy ones, and a threshold just above them then rejects many."""
_SURE_LOG_ODDS = 12.0
_SQUARE_PX, _SQUARES_PER_IMAGE, _MIRRORED_PX, _MAX_SQUARES = 96, 6, 768, 400
_ADVICE = (
    "A defect that scores min_score or more rejects the part. To tolerate small ones, add\n"
    "max_length_px, max_width_px, max_area_px, max_count or max_total_area_px to its class."
)


def write_recipe(
    folder: Path, validation: Iterable[Labelled], false_reject_percent: float | None, seed: int
) -> str:
    """Write the model's own recipe, and return a sentence on how its threshold was set."""
    rng = np.random.default_rng(seed)
    good: list[float] = []
    defective: list[float] = []
    squares: list[Image] = []
    with closing(Model(open_model_folder(folder))) as model:
        for example in validation:
            peak = model.find(example.image).peak_log_odds
            (defective if example.mask.any() else good).append(peak)
            if not good and len(squares) < _MAX_SQUARES:
                squares += _clean_squares(example, rng)
        if has_good_images := bool(good):
            percent = default_false_reject_percent(good, defective)
            basis = f"{len(good)} good images"
        else:
            percent = _FALSE_REJECT_PERCENT_OF_SQUARES
            basis = f"{len(squares)} unlabelled squares, for want of good images"
            frames = (mirror_out(square, _MIRRORED_PX, _MIRRORED_PX) for square in squares)
            good = [model.find(frame).peak_log_odds for frame in frames]
    target = percent if false_reject_percent is None else false_reject_percent
    threshold = aimed = threshold_log_odds(good, defective, target / 100)
    if false_reject_percent is None and defective and has_good_images:
        threshold = max(threshold, min(_LOWEST_LOG_ODDS, float(np.median(defective)) / 2))
    min_score = round(as_score(threshold), 6)
    how = f"min_score {min_score:g} aims at {target:g} % false rejects, judged on {basis}."
    if threshold > aimed:
        how = (
            f"min_score {min_score:g} is the lowest default. Judged on {basis}, "
            f"{as_score(aimed):.6g} would give {target:g} % false rejects and catch more."
        )
    if not good:
        how = "There was no defect-free material to set min_score on, so every finding rejects."
    save_recipe(folder, model.classes, min_score, f"{how}\n{_ADVICE}")
    return how


def save_recipe(folder: Path, classes: Sequence[str], min_score: float, comment: str) -> None:
    limits = dict.fromkeys(classes[1:], Limits(min_score=min_score))
    recipe = Recipe(format=1, number=1, model=".", limits=limits)
    save_settings(folder / RECIPE, recipe, comment, only_given=True)


def default_false_reject_percent(good: Sequence[float], defective: Sequence[float]) -> int:
    """The lowest, unless a higher one catches enough more defects to be worth its false rejects."""

    def cost(percent: int) -> float:
        threshold = threshold_log_odds(good, defective, percent / 100)
        missed = sum(peak < threshold for peak in defective) / max(len(defective), 1)
        return percent + _MISS_COST * 100 * missed

    return min(_FALSE_REJECT_PERCENTS, key=cost)


def threshold_log_odds(
    good: Sequence[float], defective: Sequence[float], false_reject_share: float
) -> float:
    """From the peak log-odds of good and of defective images."""
    if not good:
        return 0.0
    threshold = float(np.quantile(good, 1 - false_reject_share, method="higher")) + 0.01
    if 1 < len(good) < 1 / false_reject_share:
        # Too few to have shown that tail, so a normal curve stands in for it.
        spread = np.std(good, ddof=1) * np.sqrt(1 + 1 / len(good))
        tail = np.mean(good) + spread * NormalDist().inv_cdf(1 - false_reject_share)
        threshold = max(threshold, float(tail))
    if defective:  # where good and bad lie apart, new parts are safest with the line in between
        faintest = float(np.quantile(defective, _FAINT_DEFECT_SHARE, method="lower"))
        between = (max(threshold, 0) + faintest) / 2
        threshold = max(threshold, min(between, _UNDECIDED_LOG_ODDS))
    return min(max(threshold, 0.0), _SURE_LOG_ODDS)


def _clean_squares(example: Labelled, rng: np.random.Generator) -> Iterator[Image]:
    for _ in range(_SQUARES_PER_IMAGE):
        if (square := clean_square(example, _SQUARE_PX, rng)) is not None:
            yield square.copy()
