"""No part passes in an image that its model was not validated in."""

from functools import partial

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.errors import UserError
from calibration.image_files import files_under, read_image
from calibration.light.operating_range import FrameQuality
from calibration.light.window_features import FEATURE_COUNT
from engines.synthesis.surfaces import steel_reflectance, uneven_light
from station import Verdict, load_inspector
from station.simulation.camshaft.cell import CamshaftCell
from station.simulation.steel_cell import SteelCell
from tests.inspection.test_inspector import inspector_for
from tests.optical_faults import SEVERE_FAULTS, add_noise, apply_fault, change_part, cover, defocus


def count_passes(inspector, images):
    return sum(inspector.inspect(image).verdict is Verdict.PASS for image in images)


@pytest.fixture(scope="module")
def photographs(steel_photos):
    return [read_image(path) for path in files_under(steel_photos / "images")]


@pytest.mark.parametrize("name", SEVERE_FAULTS)
def test_at_most_2_percent_of_defective_photographs_pass_under_a_fault(steel, photographs, name):
    degraded = (apply_fault(SEVERE_FAULTS[name], image) for image in photographs)
    assert count_passes(steel, degraded) <= 0.02 * len(photographs)


def test_no_defective_camshaft_passes_out_of_focus():
    cell = CamshaftCell(3)
    frames = (cv2.GaussianBlur(cell.part(n, True).pixels, (0, 0), 8) for n in range(10))
    with load_inspector("camshaft") as inspector:
        assert count_passes(inspector, frames) == 0


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("defocus, radius 16 px", "image out of focus"),
        ("motion 13 px down", "motion blur"),
        ("fog, 25 % of the contrast", "contrast too low"),
        ("half clipped", "image overexposed"),
        ("noise 10", "image too noisy"),
        ("half the rows repeated", "image rows repeat"),
    ],
)
def test_the_reason_names_the_fault(steel, cell, name, reason):
    result = steel.inspect(apply_fault(SEVERE_FAULTS[name], cell.part(1, False).pixels))
    assert (result.verdict, result.reason.partition(":")[0]) == (Verdict.NOT_INSPECTED, reason)


def test_a_fault_in_one_region_is_located_unless_the_recipe_ignores_it(steel, clean, tmp_path):
    covered = apply_fault(lambda image: change_part(image, 0.15, 1, cover), clean)
    reason = steel.inspect(covered).reason
    assert reason == "view covered, or no part: check the lens and the fixture (at the right)"
    assert steel.inspect(covered[:, ::-1]).reason.endswith("(at the left)")
    left_only = inspector_for(tmp_path, "regions: [{box: [0, 0, 380, 320]}]")
    assert left_only.inspect(covered).verdict is Verdict.PASS


@pytest.mark.parametrize("side_px", [48, 200])
def test_a_small_second_region_is_checked_too(cell, tmp_path, side_px):
    regions = f"regions: [{{box: [0, 0, 1200, 1200]}}, {{box: [1500, 500, {side_px}, {side_px}]}}]"
    inspector, frame = inspector_for(tmp_path, regions), cell.part(1, False).pixels
    assert inspector.inspect(frame).verdict is Verdict.PASS
    blurred = apply_fault(lambda i: change_part(i, 0.3, 1, partial(defocus, radius_px=9)), frame)
    assert inspector.inspect(blurred).verdict is Verdict.NOT_INSPECTED


def test_a_defect_that_shows_outside_the_range_still_fails(steel, clean, scratched):
    def degrade(image):
        return apply_fault(lambda i: change_part(i, 0.4, 0, lambda p: defocus(p, 8)), image)

    assert steel.inspect(degrade(clean)).verdict is Verdict.NOT_INSPECTED
    assert steel.inspect(degrade(scratched)).verdict is Verdict.FAIL


@pytest.mark.parametrize("depth", [30, -30])
@pytest.mark.parametrize("edge_px", [1, 40])
@pytest.mark.parametrize("axis", [0, 1])
def test_a_stain_over_most_of_the_frame_does_not_pass(steel, cell, depth, edge_px, axis):
    frame = cell.part(2, False).pixels
    offsets_px = np.indices(frame.shape)[axis] - 0.6 * frame.shape[axis]
    stained = apply_fault(lambda i: i - depth * (0.5 - np.tanh(offsets_px / edge_px) / 2), frame)
    assert steel.inspect(stained).verdict is not Verdict.PASS


def test_defects_that_the_recipe_tolerates_are_no_image_fault(cell, tmp_path):
    frame = cell.part(2, False).pixels
    frame[134:137, 100:1800] += 60
    stain = cv2.circle(np.zeros_like(frame), (900, 600), 130, 45, -1)
    limits = "limits: {patch: {max_count: 9}, scratch: {max_count: 9}, inclusion: {max_count: 9}}"
    result = inspector_for(tmp_path, limits).inspect(frame - stain)
    assert (result.verdict, bool(result.defects)) == (Verdict.PASS, True)


def test_good_frames_pass_with_ordinary_variation(steel):
    frames = [SteelCell(seed).part(0, False).pixels for seed in (41, 42)]
    changes = (
        np.copy,
        np.transpose,
        lambda i: i * 0.8,
        lambda i: i * 1.2,
        lambda i: add_noise(i, 1),
    )
    varied = [apply_fault(change, frame) for frame in frames for change in changes]
    assert count_passes(steel, varied) == len(varied)


@pytest.mark.parametrize("size", [(1200, 1920), (600, 960), (700, 700)])
def test_a_lamps_falloff_is_no_shadow(steel, size):
    rng = np.random.default_rng(1)
    sheet = 170 * steel_reflectance(rng, *size) * uneven_light(rng, *size)
    assert steel.inspect(apply_fault(partial(add_noise, sigma=1.5), sheet)).verdict is Verdict.PASS


@given(st.integers(16, 400), st.integers(16, 400), st.booleans(), st.integers(0, 2**16))
def test_any_frame_and_region_gives_finite_features_and_regions(height, width, is_rgb, seed):
    rng = np.random.default_rng(seed)
    image = rng.integers(rng.integers(1, 257), size=(height, width, 3), dtype=np.uint8)
    watched = np.zeros((height, width), np.uint8)
    watched[rng.integers(height) :, : rng.integers(width)] = 255
    for mask in (None, watched):
        quality = FrameQuality(image if is_rgb else image[..., 0], mask)
        assert quality.features.shape == (quality.regions.weights.shape[1], FEATURE_COUNT)
        assert np.isfinite(quality.features).all()
        np.testing.assert_allclose(quality.regions.weights.sum(axis=1), 1, rtol=1e-5)


def test_a_damaged_range_is_refused_when_the_model_loads(steel_copy):
    manifest = steel_copy / "manifest.yaml"
    manifest.write_text(manifest.read_text().replace("shape: [40, 192]", "shape: [192, 40]"))
    with pytest.raises(UserError, match=r"operating_range.*expected"):
        load_inspector(steel_copy)
