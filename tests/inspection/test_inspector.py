import numpy as np
import pytest

from calibration.image_files import write_image
from station import UserError, Verdict, load_inspector


def inspector_for(tmp_path, text):
    (tmp_path / "r.yaml").write_text(f"model: steel\n{text}", encoding="utf-8")
    return load_inspector(recipe=tmp_path / "r.yaml")


def noisy(level, shape=(400, 400)):
    return np.random.default_rng(0).normal(level, 3, shape).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize(
    ("image", "reason"),
    [
        (noisy(2), "too dark"),
        (noisy(2, (400, 400, 3)), "too dark"),
        (noisy(258), "saturated"),
        (noisy(120), "featureless"),
        (noisy(120, (8, 400)), "too small"),
        (noisy(120, (0, 0)), "too small"),
        (noisy(120, (16, 32_001)), "too large"),
    ],
)
def test_an_unusable_image_never_passes(steel, image, reason):
    result = steel.inspect(image)
    assert (result.verdict, result.mask()) == (Verdict.NOT_INSPECTED, None)
    assert reason in result.reason


def test_an_exception_never_passes(steel, clean, monkeypatch):
    assert steel.inspect(clean).verdict is Verdict.PASS
    monkeypatch.setattr(steel.model.backend, "scores", lambda image: 1 / 0)
    assert steel.inspect(clean).verdict is Verdict.NOT_INSPECTED


def test_colour_alpha_and_strided_arrays_give_the_same_result(steel, scratched):
    expected = steel.inspect(scratched).defects
    for channels in (1, 3, 4):
        assert steel.inspect(np.dstack([scratched] * channels)).defects == expected
    assert steel.inspect(np.asfortranarray(scratched)).defects == expected


def test_the_wrong_kind_of_array_is_explained(steel, clean):
    with pytest.raises(UserError, match="uint8"):
        steel.inspect(clean / 255)


def test_only_the_part_of_a_defect_inside_the_regions_counts(tmp_path, scratched):
    limit = "limits: {scratch: {max_length_px: 120}}\n"
    assert inspector_for(tmp_path, limit).inspect(scratched).verdict is Verdict.FAIL
    result = inspector_for(tmp_path, limit + "regions: [box: [0, 0, 200, 320]]").inspect(scratched)
    assert result.verdict is Verdict.PASS
    assert result.defects[0].length_px == pytest.approx(100, abs=6)
    assert result.mask()[151, 350]


def test_an_ignore_mask_hides_a_defect(tmp_path, scratched):
    mask = np.zeros_like(scratched)
    mask[120:180] = 255
    write_image(tmp_path / "clamp.png", mask)
    inspector = inspector_for(tmp_path, "ignore: [mask: clamp.png]")
    assert inspector.inspect(scratched).verdict is Verdict.PASS
    assert "is 480 x 320, unlike" in inspector.inspect(scratched[:300]).reason


@pytest.mark.parametrize(
    ("areas", "reason"),
    [
        ("regions: [box: [400, 0, 100, 100]]", "reaches outside"),
        ("ignore: [polygon: [[0, 0], [999, 0], [0, 999]]]", "ignores all"),
        ("regions: [box: [0, 0, 96, 96]]", "too dark"),
    ],
)
def test_a_region_that_cannot_be_seen_never_passes(tmp_path, clean, areas, reason):
    clean[:100, :100] = 0
    result = inspector_for(tmp_path, areas).inspect(clean)
    assert result.verdict is Verdict.NOT_INSPECTED
    assert reason in result.reason


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("limits: {scrach: {max_count: 1}}", "'limits.scrach'.*Did you mean 'scratch'"),
        ("limits: {patch: {max_area: 1}}", "'limits.patch.max_area'. Did you mean 'max_area_px'"),
        ("limits: {patch: 5}", "'limits.patch' is '5'"),
        ("limits: {patch: {max_count: -1}}", "'limits.patch.max_count' is '-1'"),
        ("regions: [bx: [0, 0, 1, 1]]", "'regions.0.bx'. Did you mean 'box'"),
        ("limits: {patch: {max_count: 3, max_area_px:40}}", "needs a space.*'max_area_px'"),
        ("limits: {patch: {max_area_px: 10,000}}", "a number no comma"),
        ("limits: {patch: {max_count: 3, max_area_px: }}", "'max_area_px' has no value"),
        ("limits: {patch: {min_area_px: 99, max_area_px: 40}}", "would pass"),
        ("regions: [{}]", "exactly one of"),
    ],
)
def test_a_mistake_in_a_recipe_names_file_key_and_fix(tmp_path, text, message):
    with pytest.raises(UserError, match=rf"r\.yaml: .*{message}"):
        inspector_for(tmp_path, text)
