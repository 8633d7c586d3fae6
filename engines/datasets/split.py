"""Choosing the examples to hold out for validation."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from engines.datasets.dataset import Dataset
from engines.datasets.label_files import warn_about
from engines.datasets.survey import Survey

_GOOD = 0
"""Good images are balanced as one more class, in the background's place."""
_LIONS_SHARE = 0.25


def split(
    dataset: Dataset, survey: Survey, share: float, seed: int, good_share: float | None = None
) -> tuple[list[int], list[int]]:
    """The places in `dataset.examples` to train on, and those to validate on.

    The data set's own test examples are in neither. Validation is empty only if holding out
    any group would leave training without one of its classes, or without good images.
    """
    own = [example.split for example in dataset.examples]
    usable = [index for index, side in enumerate(own) if side != "test"]
    areas_px = np.array([example.class_areas_px for example in survey.examples])
    kinds = areas_px > 0
    kinds[:, _GOOD] = ~kinds[:, 1:].any(axis=1)
    # Without a split of its own, `train` only means "not test".
    sides = set(own)
    has_own = "val" in sides and not sides.isdisjoint({"train", None})
    settled = {i for i in usable if has_own and (own[i] or "train" not in sides)}
    validation = {index for index in settled if own[index] == "val"}

    # An example outside the data set's own split follows its twins, into training if in doubt.
    trained_groups = {survey.groups[index] for index in settled - validation}
    validated_groups = {survey.groups[index] for index in validation}
    free: defaultdict[int, list[int]] = defaultdict(list)
    for index in (index for index in usable if index not in settled):
        if (group := survey.groups[index]) in trained_groups:
            continue
        if group in validated_groups:
            validation.add(index)
        else:
            free[group].append(index)
    if groups := list(free.values()):
        counts = np.array([kinds[members].sum(axis=0) for members in groups])
        taught = kinds[sorted(settled - validation)].sum(axis=0) > 0
        shares = np.full(kinds.shape[1], share)
        shares[_GOOD] = good_share or share
        # One such image may be all that shows how large a defect can be.
        areas = np.array([areas_px[members].sum(axis=0) for members in groups])
        lion_px = _LIONS_SHARE * areas_px[usable].sum(axis=0)
        giant = (areas > lion_px) & (counts < _LIONS_SHARE / 2 * counts.sum(axis=0))
        precious = giant[:, 1:].any(axis=1)
        for place in _held_out(counts, taught, shares, precious, seed, bool(validation)):
            validation.update(groups[place])

    training = [index for index in usable if index not in validation]
    untaught = (kinds[usable].sum(axis=0) > 0) & (kinds[training].sum(axis=0) == 0)
    names = [name for name, lost in zip(dataset.classes[1:], untaught[1:], strict=True) if lost]
    warn_about(names, "Only in the data set's own validation split, so never learnt")
    return training, sorted(validation)


def _held_out(
    counts: NDArray[np.int64],
    taught: NDArray[np.bool_],
    shares: NDArray[np.float64],
    precious: NDArray[np.bool_],
    seed: int,
    may_be_empty: bool,
) -> list[int]:
    """Rows of `counts`, the images of each kind in each group, that add up to about `shares`.

    `precious` rows are taken only if there is no other of their kind.
    """
    totals = counts.sum(axis=0)
    wanted = np.maximum(totals * shares, 1)
    most = totals - np.where(taught | (totals == 0), 0, 1)
    order = np.random.default_rng(seed).permutation(len(counts))
    held, chosen = np.zeros_like(totals), np.zeros(len(counts), bool)

    def miss(amounts: NDArray[np.int64]) -> float:
        return float((((amounts - wanted) / wanted) ** 2).sum())

    def allowed(rows: NDArray[np.intp]) -> list[int]:
        return [row for row in rows.tolist() if (held + counts[row] <= most).all()]

    # The rarest kind first: it has the fewest groups to choose from.
    for kind in np.argsort(totals, kind="stable"):
        rows = order[(counts[order, kind] > 0) & ~chosen[order]]
        for row in rows[~precious[rows]]:
            after = held + counts[row]
            if (after <= most).all() and miss(after) < miss(held):
                held, chosen[row] = after, True
        # A class that is never validated gets no threshold, so overshooting is the lesser harm.
        if not held[kind] and not may_be_empty and (fitting := allowed(rows)):
            row = min(fitting, key=lambda row: miss(held + counts[row]))
            held, chosen[row] = held + counts[row], True
    return np.flatnonzero(chosen).tolist()
