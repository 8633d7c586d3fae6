from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.backends.tiling import TilingBackend
from engines.findings import find_defects


def tiled(scores, shrink=1):
    inner = SimpleNamespace(name="", precision="", device="", prepare=max, scores=scores)
    return TilingBackend(inner, 224 * shrink, 224 * shrink, shrink)


def corners_of_cells(image):
    return image[None, ::4, ::4].astype(np.float32) - 128


@given(st.integers(16, 700), st.integers(16, 700), st.sampled_from([1, 2]))
def test_a_local_network_gives_the_same_scores_in_tiles(height, width, shrink):
    image = np.random.default_rng(height).integers(0, 256, (height, width), np.uint8)
    joined = tiled(corners_of_cells, shrink).scores(image)
    np.testing.assert_allclose(joined, corners_of_cells(image), atol=1e-3)


def test_tiles_that_disagree_leave_no_step_and_a_defect_across_them_stays_one():
    offsets = iter([0, 8] * 10)
    backend = tiled(lambda tile: corners_of_cells(tile) + next(offsets))
    image = np.zeros((200, 900), np.uint8)
    image[100:108, 20:880] = 200
    scores = backend.scores(image)
    assert np.ptp(scores[0, 0]) == pytest.approx(8)
    assert np.abs(np.diff(scores[0, 0])).max() < 1.5
    [scratch] = find_defects(scores, image.shape, ("background", "scratch")).defects
    assert scratch.length_px == pytest.approx(860, abs=4)
