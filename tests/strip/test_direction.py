import cv2
import numpy as np
import pytest

from station.strip.direction import DirectionCheck
from station.strip.passage import Place

TURNS = {"left": 0, "down": 1, "right": 2, "up": 3}
NOISE = np.random.default_rng(0).normal(0, 1, (240, 3000))
GRAIN = 128 + 100 * cv2.GaussianBlur(NOISE, (0, 0), 2)
WEAVE = 128 + 40 * np.outer(np.sin(np.arange(240)), np.sin(np.arange(3000) * np.pi / 10))


def check(web, truth, told, step_px=160, told_mm=160):
    direction = DirectionCheck(told, 1)
    for number in range(8):
        frame = web[:, number * step_px :][:, :320].astype(np.uint8)
        direction.see(np.rot90(frame, TURNS[truth]).copy(), Place(number * told_mm, 0))
    return direction


@pytest.mark.parametrize("truth", TURNS)
@pytest.mark.parametrize("told", TURNS)
def test_the_texture_tells_which_way_the_web_moves(truth, told):
    direction = check(GRAIN, truth, told)
    assert direction.settled
    assert direction.doubt is None if told == truth else direction.doubt.endswith(truth)


@pytest.mark.parametrize(
    ("web", "step_px", "told_mm"),
    [(WEAVE, 160, 160), (0 * GRAIN, 160, 160), (GRAIN, 330, 330), (GRAIN, 0, 160)],
    ids=["weave", "plain", "no overlap", "standing"],
)
def test_frames_that_tell_nothing_raise_no_doubt(web, step_px, told_mm):
    assert not check(web, "left", "right", step_px, told_mm).settled
