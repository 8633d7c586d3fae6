"""The bundled model, on seeds and a renderer that training never saw."""

import cv2
import numpy as np
import pytest

from calibration.image_files import read_image, write_image
from calibration.pixels import resized, with_channels
from engines.backends.tensorrt_compiler import load_tensorrt
from engines.model_folder import open_model_folder
from station import Verdict
from station.ladle.ellipse import Ellipse
from station.ladle.rim_search import rim_from_edges
from station.ladle.view import LadleView
from station.simulation.ladle.scene import LadleScene
from tests.conftest import json_lines, station
from tests.ladle.other_renderer import other_ladle
from tests.ladle.seeing import iou, ladle_inspector


@pytest.fixture(scope="module")
def scenes():
    made = [LadleScene(seed, plugs=1 + seed % 2) for seed in range(8)]
    return [(scene, ladle_inspector(scene.view)) for scene in made]


def eyes(scene, area_m2):
    return [area_m2, area_m2 / 2][: scene.view.plug_count]


def test_outlines_and_areas_are_accurate(scenes):
    overlaps, errors = [], []
    for scene, inspector in scenes:
        for heat, area_m2 in enumerate((0.5, 0.8, 1.2)):
            frame = scene.render(eyes(scene, area_m2), 7 * heat, heat)
            inspector.begin_heat()
            result = inspector.inspect(frame.pixels)
            assert result.verdict is Verdict.PASS, result.reason
            overlaps.append(iou(result.mask(), frame.mask))
            errors += list(np.divide(result.eye.areas_m2, frame.areas_m2) - 1)
            found_px = sum(eye.area_px for eye in result.defects)
            assert found_px == pytest.approx(int(result.mask().sum()), rel=0.02)
    assert np.mean(overlaps) >= 0.93
    assert np.median(np.abs(errors)) <= 0.045  # for each plug, with eyes down to 0.25 m2


def test_another_renderers_ladles_need_no_marks():
    inspector = ladle_inspector(LadleView())
    pictures = [other_ladle(seed, 0.4 + 0.15 * seed) for seed in range(8)]
    assert np.mean([iou(inspector.inspect(p.pixels).mask(), p.mask) for p in pictures]) >= 0.93


def test_a_closed_eye_is_a_valid_zero(scenes):
    for scene, inspector in scenes:
        result = inspector.inspect(scene.render(eyes(scene, 0), 3).pixels)
        assert result.verdict is Verdict.PASS, result.reason
        assert sum(result.eye.areas_m2) < 0.02


def test_smoke_seldom_reads_as_a_smaller_eye_and_never_as_a_much_smaller_one(scenes):
    ratios = []
    for scene, inspector in scenes:
        for step, smoke in enumerate(np.linspace(0.05, 0.7, 14)):
            frame = scene.render(eyes(scene, 0.8), 11 * step, smoke=smoke)
            if eye := inspector.inspect(frame.pixels).eye:
                ratios.append(sum(eye.areas_m2) / sum(frame.areas_m2))
    assert len(ratios) > 20
    assert np.mean(np.less(ratios, 0.85)) < 0.04
    assert min(ratios) > 0.75


@pytest.mark.parametrize(
    ("fault", "spoil", "occluded"),
    [
        ({"smoke": 0.9}, np.asarray, True),
        ({"glare": 0.8}, np.asarray, True),
        ({}, lambda pixels: cv2.blur(pixels, (45, 45)), True),
        ({}, np.zeros_like, False),
        ({"moved": True}, np.asarray, False),
        ({"present": False}, np.asarray, False),
    ],
    ids=["smoke", "glare", "dirty window", "black", "moved camera", "no ladle"],
)
def test_a_view_that_cannot_be_trusted_gives_no_area(scenes, fault, spoil, occluded):
    other_reasons = []
    for scene, inspector in scenes:
        assert inspector.inspect(scene.render(eyes(scene, 0.8), 0).pixels).eye
        result = inspector.inspect(spoil(scene.render(eyes(scene, 0.8), 1, **fault).pixels))
        assert (result.verdict, result.eye) == (Verdict.NOT_INSPECTED, None)
        other_reasons += [result.reason] * (result.occluded is not occluded)
    # An empty stand can look like thin smoke, which is refused as well.
    assert len(other_reasons) <= ("present" in fault), other_reasons


def test_the_rim_is_kept_during_a_heat_and_fitted_again_at_the_next(scenes):
    scene, inspector = scenes[0]

    def rim(heat, time_s):
        return inspector.inspect(scene.render([0.8], time_s, heat).pixels).eye.rim

    for heat in range(4):
        inspector.begin_heat()
        first = rim(heat, 0)
        assert np.array_equal(first, rim(heat, 9))
        found = cv2.fillConvexPoly(np.zeros((480, 640), np.uint8), first, 1)
        assert iou(found, scene.mouth(heat)) > 0.97


def test_a_rim_is_found_by_its_edge_alone_and_not_in_an_empty_shop():
    scene, no_steel = LadleScene(0), np.zeros((224, 224), np.uint8)
    shop = with_channels(resized(scene.render([0], 0, present=False).pixels, 224, 224), 1)
    assert rim_from_edges(shop, no_steel) is None
    true = Ellipse(120, 105, 85, 60, 0.2)
    ladle = cv2.fillConvexPoly(shop.copy(), np.rint(true.outline(90)).astype(np.int32), 120)
    assert true.reach(rim_from_edges(ladle, no_steel).outline(20)) == pytest.approx(1, abs=0.03)


def test_dark_steel_is_measured_when_the_polarity_says_so(scenes):
    scene, _ = scenes[0]
    frame = scene.render([0.8], 2)
    inspector = ladle_inspector(scene.view.model_copy(update={"polarity": "steel_darker"}))
    assert inspector.inspect(~frame.pixels).eye.areas_m2 == pytest.approx([0.8], rel=0.05)


def test_inspect_writes_masks_of_bare_steel_for_pictures_of_any_size(tmp_path):
    pictures = {
        "a": LadleScene(0).render([0.8], 0),
        "b": other_ladle(2, 0.6),
        "c": other_ladle(3, 1, smoke=0.95),
    }
    (tmp_path / "in").mkdir()
    for name, picture in pictures.items():
        write_image(tmp_path / "in" / f"{name}.png", picture.pixels)
    arguments = ("inspect", "in", "--model", "ladle", "--out", "out", "--json")
    first, _, smoky = json_lines(station(*arguments, status=1, cwd=tmp_path))
    assert first["eye"]["areas_m2"] == pytest.approx([0.8], rel=0.12)
    assert (smoky["verdict"], smoky["occluded"]) == ("not_inspected", True)
    for name in "ab":
        assert (
            iou(read_image(tmp_path / "out" / "masks" / f"{name}.png"), pictures[name].mask) > 0.9
        )


def test_the_model_says_that_it_has_seen_renders_only_and_compiles_for_tensorrt():
    folder = open_model_folder("ladle")
    assert folder.manifest.training.rendered_only
    pytest.importorskip("tensorrt_rtx")
    assert len(load_tensorrt().build(folder, 224, 224)) > 100_000
