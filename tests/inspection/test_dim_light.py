"""With no calibration at all, a part does not pass in far less light than its model knows."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from calibration.light.taught import CELLS, TaughtLight, cell_greys
from station import Verdict, load_inspector
from station.simulation.optics import Lighting
from tests.benchmarks.lighting import camera
from tests.inspection.test_inspector import inspector_for

IMAGES = arrays(np.uint8, st.tuples(st.integers(2, 30), st.integers(2, 30)))


@pytest.mark.parametrize("model", ["steel", "camshaft"])
@pytest.mark.parametrize(
    "lighting", [Lighting(left_lamp=0), Lighting(right_lamp=0), Lighting(0.2, 0.2)]
)
def test_no_part_passes_with_a_lamp_dead(model, lighting):
    parts = camera(model, 0)
    with load_inspector(model) as inspector:
        assert inspector.inspect(parts.grab(1).pixels).verdict is Verdict.PASS
        parts.lighting = Lighting(0.6, 0.6)
        assert inspector.inspect(parts.grab(1).pixels).verdict is Verdict.PASS
        parts.lighting = lighting
        verdicts = {inspector.inspect(parts.grab(1).pixels).verdict for _ in range(4)}
    assert Verdict.PASS not in verdicts


def test_the_reason_says_where_and_a_recipe_can_allow_it(steel, clean, tmp_path):
    fading = (clean * np.linspace(1, 0.05, clean.shape[1])).astype(np.uint8)
    for image, place in ((fading, "right"), (fading[:, ::-1], "left"), (fading.T, "bottom")):
        assert steel.inspect(image).reason.startswith(f"too dim for the model at the {place}: grey")
    lenient = inspector_for(tmp_path, "image_check: {min_light_share: 0}")
    assert "too dim" not in lenient.inspect(fading).reason


def test_a_defect_that_shows_in_dim_light_still_fails(steel, scratched):
    fading = scratched * np.linspace(1, 0, scratched.shape[1]) ** 1.2
    assert steel.inspect(fading.astype(np.uint8)).verdict is Verdict.FAIL


def plain(grey):
    return np.full((CELLS, CELLS), grey, np.uint8)


def test_only_the_light_inside_the_regions_counts():
    taught, watched = TaughtLight.of([plain(100)], []), np.zeros((40, 80), np.uint8)
    watched[5:15, 33:70] = 255
    lit_inside = np.where(watched, 100, 0).astype(np.uint8)
    assert taught.shortfall(lit_inside, watched, 0.9) is None
    assert taught.shortfall(lit_inside, None, 0.4) == ("left", 0, 40)
    assert taught.shortfall(255 - lit_inside * 2 - watched // 8, watched, 0.4) == (None, 24, 40)


def test_a_dark_part_on_a_bright_belt_is_in_good_light():
    scene, watched = np.full((96, 96), 220, np.uint8), np.zeros((96, 96), np.uint8)
    scene[30:60, 20:80], watched[30:60, 20:80] = 50, 255
    taught = TaughtLight.of([cell_greys(scene)], [])
    assert taught.shortfall(scene, watched, 0.4) is None
    assert taught.shortfall(scene // 4, watched, 0.4)


@pytest.mark.parametrize("others", [2, 60])
def test_a_black_frame_among_the_good_does_not_turn_the_check_off(others):
    taught = TaughtLight.of([plain(2), *[plain(130)] * others], [plain(130)] * 10)
    assert taught.shortfall(plain(45), None, 0.4) == (None, 45, 52)


@given(IMAGES, st.floats(0.45, 1))
def test_a_models_only_image_is_bright_enough_at_half_the_light(coarse, light):
    image = cv2.resize(coarse, (160, 96)).clip(20)
    taught = TaughtLight.of([cell_greys(image)], [])
    assert taught.shortfall((image * light).astype(np.uint8), None, 0.4) is None
    assert taught.shortfall(image // 3, None, 0.4)
