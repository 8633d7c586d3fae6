from pathlib import Path

import cv2
import numpy as np
import pytest

from calibration.image_files import read_image, write_image
from calibration.pixels import with_channels
from calibration.pose import Pose
from calibration.settings_file import load_settings
from station import UserError, Verdict, load_inspector
from station.inspection.areas import Area, WatchedPixels
from station.inspection.recipe import Recipe
from station.inspection.reference_view import PartLocator, ReferenceView
from station.simulation.camshaft.cell import CamshaftCell, Kind, placed

PART = Area(box=(205, 410, 1510, 380))
MOVED = placed(96, -60, 3)


@pytest.fixture(scope="module")
def camshafts():
    return CamshaftCell(seed=22)


@pytest.fixture(scope="module")
def good_part():
    return CamshaftCell(seed=23).part(0, pose=placed()).pixels


@pytest.fixture
def locator_for(tmp_path):
    def make(image, regions=(), ignored=(), **settings):
        write_image(tmp_path / "good.bmp", image)
        return PartLocator(ReferenceView(image=tmp_path / "good.bmp", **settings), regions, ignored)

    return make


def photos(name, count):
    folder = Path(__file__).parents[3] / "shared" / "data" / name / "train" / "good"
    if not folder.is_dir():
        pytest.skip(f"the {name} photographs are not in {folder}")
    paths = sorted(folder.glob("*.jpg"))
    return [read_image(path) for path in paths[:: len(paths) // count]]


def error_px(found, true):
    points = np.add(found.centre_px, [[-300, 0], [300, 0]])
    return np.abs(found.move(points) - true.move(points)).max()


@pytest.mark.parametrize("part", [PART, None])
def test_the_pose_is_the_parts_and_not_the_fixtures(locator_for, good_part, camshafts, part):
    locator = locator_for(good_part, part=part)
    for pose in (placed(), placed(30, 20, -1), MOVED, placed(-96, 0, -3)):
        assert error_px(locator.locate(camshafts.part(1, True, pose).pixels), pose) < 2
    with pytest.raises(UserError, match="absent"):
        locator.locate(camshafts.part(1, kind=Kind.ABSENT).pixels)


def test_another_lamp_or_a_large_stain_does_not_lose_the_part(locator_for, good_part, camshafts):
    locator, image = locator_for(good_part, [PART]), camshafts.part(1, pose=MOVED).pixels
    stain = cv2.circle(np.ones(image.shape), (1050, 540), 100, 0.5, -1)
    for light in (0.5, np.linspace(0.4, 1, 1920), stain):
        assert error_px(locator.locate((image * light).astype(np.uint8)), MOVED) < 2


def test_a_missing_lobe_is_named_by_its_place_unless_ignored(locator_for, good_part, camshafts):
    image = camshafts.part(0, pose=placed(), kind=Kind.WRONG).pixels
    with pytest.raises(UserError, match=r"near x 13\d\d, y [56]\d\d: local match 0\.\d\d, at"):
        locator_for(good_part, [PART]).locate(image)
    locator = locator_for(good_part, [PART], [Area(box=(1290, 400, 190, 400))])
    assert error_px(locator.locate(image), placed()) < 2


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"max_shift_px": 100}, r"shifted 11\d\.\d px, limit 100"),
        ({"max_turn_deg": 2.5}, r"turned 3\.0 degrees, limit 2\.5"),
        ({"regions": [Area(box=(205, 410, 1700, 380))]}, r"out of the frame by \d\d px"),
    ],
)
def test_a_part_out_of_place_is_refused(locator_for, good_part, camshafts, settings, reason):
    locator = locator_for(good_part, part=PART, **settings)
    locator.locate(camshafts.part(1, pose=placed()).pixels)
    with pytest.raises(UserError, match=reason):
        locator.locate(camshafts.part(1, pose=MOVED).pixels)


def test_a_reference_may_be_reduced_and_in_colour(locator_for, good_part, camshafts):
    small = cv2.resize(good_part, None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA)
    locator = locator_for(with_channels(small, 3), [PART])
    assert error_px(locator.locate(camshafts.part(1, pose=MOVED).pixels), MOVED) < 2
    with pytest.raises(UserError, match="640 x 400: neither the size of the 1920 x 1080"):
        locator.prepare(1080, 1920)


def test_a_reference_that_shows_nothing_is_refused(locator_for):
    blank = np.random.default_rng(0).normal(120, 2, (400, 600)).astype(np.uint8)
    with pytest.raises(UserError, match="no outline or shape"):
        locator_for(blank).prepare(400, 600)


def test_a_mask_is_redrawn_exactly_from_its_outlines(tmp_path):
    mask = (np.random.default_rng(0).random((60, 80)) < 0.6).astype(np.uint8) * 255
    write_image(tmp_path / "mask.png", mask)
    drawn = WatchedPixels([Area(mask=tmp_path / "mask.png")], ()).for_size(60, 80)
    assert np.array_equal(drawn, mask)


@pytest.mark.parametrize(
    ("areas", "verdict"),
    [
        ("regions: [mask: journal.png]", Verdict.FAIL),
        ("regions: [box: [1036, 440, 130, 240]]", Verdict.PASS),
        ("regions: [box: [205, 410, 1510, 380]]\nignore: [mask: journal.png]", Verdict.PASS),
    ],
)
def test_areas_follow_the_part(tmp_path, good_part, camshafts, areas, verdict):
    journal = cv2.rectangle(np.zeros_like(good_part), (940, 480, 130, 240), 255, -1)
    write_image(tmp_path / "journal.png", journal)
    write_image(tmp_path / "good.bmp", good_part)
    reference = f"reference: {{image: good.bmp, part: {{box: {list(PART.box)}}}}}"
    limits = "limits: {stain: {min_score: 0.999}, scratch: {min_area_px: 999}}"
    (tmp_path / "r.yaml").write_text(f"model: camshaft\n{reference}\n{limits}\n{areas}")
    image = camshafts.part(1, pose=MOVED).pixels
    image[530:560, 1085:1115] //= 2  # on the middle journal, which has moved out of its old place
    with load_inspector(recipe=tmp_path / "r.yaml") as inspector:
        result = inspector.inspect(image)
        assert "too dark" in inspector.inspect(np.zeros_like(image)).reason
    assert result.verdict is verdict
    assert result.as_json()["pose"]["x_px"] == pytest.approx(96, abs=1)
    if verdict is Verdict.FAIL:
        assert cv2.pointPolygonTest(result.outlines.regions[0][0], (1100, 545), False) > 0


def test_no_reference_no_pose(steel, clean):
    assert "pose" not in steel.inspect(clean).as_json()


def test_a_recipe_lists_its_files(tmp_path):
    (tmp_path / "r.yaml").write_text(
        "regions: [mask: a.png, box: [0, 0, 9, 9]]\nignore: [mask: b.png, mask: a.png]\n"
        "reference: {image: c.png, part: {mask: d.png}}"
    )
    files = load_settings(tmp_path / "r.yaml", Recipe).files()
    assert files == tuple(tmp_path / f"{name}.png" for name in "abcd")


def test_photographs_of_a_ball_screw_match_each_other_and_are_followed(locator_for):
    first, *others = photos("ball-screw", 12)
    locator = locator_for(first, [Area(box=(150, 70, 830, 320))])
    move = Pose(56, 23, 3, (565, 230))
    for photo in (photo for photo in others if photo.shape == first.shape):
        middle = np.array([565, 230])
        moved = cv2.warpAffine(photo // 2, move.matrix(), photo.shape[1::-1])
        expected = move.move(locator.locate(photo).move(middle))
        assert locator.locate(moved).move(middle) == pytest.approx(expected, abs=3)
    with pytest.raises(UserError, match="absent or wrong"):
        locator.locate(first[::-1].copy())  # the other hand of thread


def test_a_photographed_tile_on_a_busy_still_background(locator_for):
    tile, *others = (cv2.resize(photo, (480, 340)) for photo in photos("magnetic-tile", 5))
    background = cv2.resize(with_channels(photos("ball-screw", 1)[0], 1), (960, 600))

    def scene(part, pose):
        matrix = pose.matrix()
        matrix[:, 2] = pose.move(np.array([240, 130]))
        over = cv2.BORDER_TRANSPARENT
        return cv2.warpAffine(part, matrix, (960, 600), background.copy(), borderMode=over)

    locator = locator_for(scene(tile, Pose()), [Area(box=(220, 110, 520, 380))])
    move = Pose(-48, 30, 3, (480, 300))
    assert error_px(locator.locate(scene(tile, move)), move) < 2
    for image in (background, *(scene(other, move) for other in others)):
        with pytest.raises(UserError, match="match"):
            locator.locate(image)
