import cv2
import numpy as np
import PIL.Image
import pytest

from calibration.errors import UserError
from engines.datasets.dataset import open_dataset
from tests.datasets.scene import MASK, masks_in, save, write

WHITE = np.sign(MASK) * 255
SOFT = cv2.GaussianBlur(WHITE, (0, 0), 0.7)


def with_palette(indices, colours):
    picture = PIL.Image.fromarray(indices)
    picture.putpalette(colours)
    return picture


def pair(folder, mask, name="masks/a.png"):
    save(folder / "a.png")
    save(folder / name, mask)
    return folder


@pytest.mark.parametrize(
    ("mask", "name"),
    [
        (np.sign(MASK), "masks/a.png"),
        (WHITE, "a_mask.png"),
        (WHITE > 0, "ground_truth/a_mask.png"),
        (WHITE, "masks/a.jpg"),
        (np.dstack([WHITE] * 3), "Masks/A.png"),
        (np.dstack([0 * WHITE] * 3 + [WHITE]), "masks/a.png"),
        (with_palette(1 - np.sign(MASK), [255, 255, 255, 0, 0, 0]), "labels/a.png"),
        (SOFT, "masks/a.png"),
        (SOFT // 2, "masks/a.png"),
        (SOFT // 5, "masks/a.png"),
    ],
)
def test_one_class_however_it_is_drawn(tmp_path, mask, name):
    assert open_dataset(pair(tmp_path, mask, name)).classes == ("background", "defect")
    assert np.array_equal(masks_in(tmp_path)[0], MASK > 0)


@pytest.mark.parametrize("mask", [MASK, with_palette(MASK, [0, 0, 0, 128, 0, 0, 0, 128, 0])])
def test_indices_without_a_list_get_names(tmp_path, mask):
    assert open_dataset(pair(tmp_path, mask)).classes == ("background", "class_1", "class_2")
    assert np.array_equal(masks_in(tmp_path)[0], MASK)


def test_a_faint_mark_survives_beside_a_bold_one(tmp_path):
    mask = np.hstack([SOFT[:, :25] // 3, SOFT[:, 25:]])
    assert np.array_equal(masks_in(pair(tmp_path, mask))[0], MASK > 0)


def test_the_void_outline_is_background_and_reported(tmp_path, caplog):
    outlined = MASK.copy()
    outlined[5, 4:20] = 255
    assert np.array_equal(masks_in(pair(tmp_path, outlined))[0], MASK)
    assert "255" in caplog.text


def test_an_empty_mask_is_a_good_image(tmp_path):
    assert open_dataset(pair(tmp_path, 0 * MASK)).examples[0].is_good


@pytest.mark.parametrize(
    ("mask", "name", "classes", "reason"),
    [
        (WHITE, "masks/a.png", "pit\nscratch", "which class"),
        (MASK, "masks/a.jpg", "pit\nscratch", "JPEG"),
        (MASK, "masks/a.png", "pit", "value 2"),
        (MASK * 100, "masks/a.png", "pit", "value 100"),
        (MASK[:9], "masks/a.png", "pit\nscratch", "64 x 9"),
        (MASK, "masks/b.png", "pit\nscratch", "no image"),
        (np.dstack([WHITE, 0 * MASK, MASK]), "masks/a.png", "pit", "in colour"),
    ],
)
def test_an_unclear_mask_is_refused(tmp_path, mask, name, classes, reason):
    write(tmp_path / "classes.txt", classes)
    with pytest.raises(UserError, match=reason):
        masks_in(pair(tmp_path, mask, name))
