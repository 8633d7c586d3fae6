"""The renderer's truth, and the geometry that is checked against it."""

import cv2
import numpy as np
import pytest
from pydantic import ValidationError

from station.ladle.ellipse import Ellipse
from station.ladle.eyes import areas_by_plug
from station.ladle.perspective import bath_to_image
from station.ladle.view import LadleView
from station.simulation.ladle.scene import LadleScene

RIM = [(100, 200), (300, 80), (500, 200), (300, 320), (441, 285)]


@pytest.mark.parametrize("seed", range(8))
def test_the_marked_view_turns_true_masks_into_true_areas(seed):
    scene = LadleScene(seed, plugs=2)
    frame = scene.render([0.5, 0.25], time_s=seed)
    to_bath = np.linalg.inv(bath_to_image(Ellipse.through(scene.view.rim), scene.view))
    areas_m2, merged = areas_by_plug(frame.mask, to_bath, scene.view.plugs)
    assert frame.areas_m2 == pytest.approx([0.5, 0.25], rel=0.02)
    assert areas_m2 == pytest.approx(frame.areas_m2, rel=0.025)
    assert not merged


def test_a_large_eye_is_not_shared_with_a_blocked_plug_until_it_covers_it():
    to_bath, plugs = np.diag([0.01, 0.01, 1]), [(0.9, 1.5), (2.1, 1.5)]

    def read(radius_px):
        steel = cv2.circle(np.zeros((300, 300), np.uint8), (120, 150), radius_px, 1, -1)
        return areas_by_plug(steel, to_bath, plugs)

    assert read(60) == (pytest.approx((np.pi * 0.6**2, 0), rel=0.01), False)
    (first_m2, second_m2), merged = read(100)
    assert merged
    assert first_m2 > second_m2 > 0.5


def test_a_seed_gives_one_scene_with_fresh_noise_and_a_new_seat_each_heat():
    scene = LadleScene(3, colour=False, size=(240, 320))
    first, again = scene.render([1], 5), scene.render([1], 5)
    assert np.array_equal(LadleScene(3, 1, False, (240, 320)).render([1], 5).pixels, first.pixels)
    assert first.pixels.shape == (240, 320)
    assert not np.array_equal(first.pixels, again.pixels)
    assert np.array_equal(first.mask, again.mask)
    assert not np.array_equal(first.mask, scene.render([1], 5, heat=1).mask)
    assert not scene.render([0], 5).mask.any()


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"rim": RIM[:4]}, "rim"),
        ({"rim": [(x, 2 * x) for x in range(0, 600, 100)]}, "rim"),
        ({"rim": [*RIM, (300, 200), (310, 190)]}, "rim"),
        ({"rim_diameter_m": 2900}, "rim_diameter_m"),
        ({"freeboard_m": 2}, "freeboard_m"),
        ({"camera_distance_m": 1}, "camera_distance_m"),
        ({"plugs": []}, "plugs"),
        ({"plugs": [(320, 240)]}, "plugs"),
        ({"plugs": [(0, 0), (0.1, 0)]}, "plugs"),
    ],
)
def test_an_impossible_view_is_refused_by_name(values, named):
    with pytest.raises(ValidationError) as refusal:
        LadleView(**{"rim": RIM, **values})
    [error] = refusal.value.errors()
    assert named in f"{error['loc']} {error['msg']}"
