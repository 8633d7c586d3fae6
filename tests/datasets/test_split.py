from pathlib import Path

import numpy as np
import pytest

from engines.datasets.dataset import Dataset, Example
from engines.datasets.split import split
from engines.datasets.survey import ExampleFacts, Survey

CLASSES = ("background", "a", "b", "c")


def described(marks, groups, sides=None):
    """`marks` says which of the three classes each example has."""
    sides = sides or [None] * len(groups)
    examples = tuple(Example(Path(), None, "", side) for side in sides)
    facts = tuple(ExampleFacts(9, 9, False, (9, *map(int, row)), ()) for row in marks)
    return Dataset(Path(), CLASSES, examples, "masks"), Survey(CLASSES, facts, tuple(groups), 0)


def kinds(marks):
    return {kind for row in marks for kind in np.flatnonzero(row).tolist() or ["good"]}


@pytest.mark.parametrize("seed", range(100))
def test_groups_stay_whole_and_training_keeps_every_class(seed):
    rng = np.random.default_rng(seed)
    count = rng.integers(1, 30)
    marks, groups = rng.random((count, 3)) < 0.25, rng.integers(0, rng.integers(1, 20), count)
    training, validation = split(*described(marks, groups), 0.2, seed)
    assert sorted(training + validation) == list(range(count))
    assert not set(groups[training]) & set(groups[validation])
    assert kinds(marks[training]) == kinds(marks)
    assert bool(validation) == any(kinds(marks[groups != g]) == kinds(marks) for g in groups)


def test_the_share_holds_for_every_class_and_the_seed_decides():
    kind = np.repeat(range(4), [200, 100, 40, 20])
    data = described(np.eye(4)[kind, 1:], np.arange(len(kind)) // 2)
    _, validation = split(*data, 0.2, seed=1)
    assert np.bincount(kind[validation]).tolist() == [40, 20, 8, 4]
    assert validation == split(*data, 0.2, seed=1)[1] != split(*data, 0.2, seed=2)[1]


def test_an_own_split_is_honoured_and_a_loose_twin_follows_it():
    data = described(np.ones((5, 3)), [0, 0, 1, 2, 1], ["train", "val", "val", "test", None])
    assert split(*data, 0.2, 0) == ([0], [1, 2, 4])


def test_without_an_own_validation_it_comes_from_train_and_never_from_test():
    data = described(np.ones((10, 3)), range(10), ["train"] * 5 + ["test"] * 5)
    training, validation = split(*data, 0.2, 0)
    assert (len(validation), sorted(training + validation)) == (1, [0, 1, 2, 3, 4])


def test_good_images_have_a_share_of_their_own_and_a_giant_defect_is_trained_on():
    marks = np.zeros((80, 3))
    marks[:40, 0] = [70_000] + [100] * 39
    for seed in range(20):
        training, validation = split(*described(marks, range(80)), 0.2, seed, good_share=0.3)
        assert (0 in training, len(validation), sum(i >= 40 for i in validation)) == (True, 20, 12)
