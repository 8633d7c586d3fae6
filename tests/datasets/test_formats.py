import numpy as np
import PIL.Image
import pytest

from calibration.errors import UserError
from engines.datasets.dataset import open_dataset, open_good_images
from tests.datasets.scene import (
    CLASSES,
    FORMATS,
    MASK,
    PHOTO,
    PIT,
    coco,
    encoded,
    labelme,
    masks_in,
    save,
    voc,
    write,
    yolo,
)


def splits_in(folder):
    return {example.name: example.split for example in open_dataset(folder).examples}


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_scene(tmp_path, name, caplog):
    FORMATS[name](tmp_path)
    for path in ("images/a.png", "images/new.png", "good/a.png"):
        save(tmp_path / path)
    write(tmp_path / "images" / "new.camera.json", {"exposure_us": 1})
    dataset = open_dataset(tmp_path)
    assert (dataset.format, dataset.classes) == (name.split(",")[0], CLASSES)
    assert [(e.name, e.is_good) for e in dataset.examples] == [
        ("images/a.png", False),
        ("good/a.png", True),
    ]
    assert np.array_equal(dataset.load(dataset.examples[0]).mask, MASK)
    assert dataset.boxes_only == (name == "Pascal VOC")
    assert dataset.unlabelled == (tmp_path / "images" / "new.png",)
    [warning] = caplog.messages
    assert "new.png" in warning


@pytest.mark.parametrize("name", FORMATS)
def test_a_label_drawn_on_the_upright_photo_stays_as_it_is(tmp_path, name):
    FORMATS[name](tmp_path)
    save(tmp_path / "images" / "a.png", np.rot90(PHOTO), orientation=6)
    dataset = open_dataset(tmp_path)
    loaded = dataset.load(dataset.examples[0])
    assert np.array_equal(loaded.image, PHOTO)
    assert np.array_equal(loaded.mask, MASK)


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("name", ["masks", "LabelMe", "COCO, packed runs", "Pascal VOC"])
def test_a_label_drawn_on_the_stored_pixels_turns_with_them(tmp_path, name, orientation):
    FORMATS[name](tmp_path)
    save(tmp_path / "images" / "a.png", MASK, orientation)
    dataset = open_dataset(tmp_path)
    loaded = dataset.load(dataset.examples[0])
    assert loaded.mask.shape == MASK.T.shape
    assert np.array_equal(loaded.mask, loaded.image)


def test_a_half_turn_is_refused_for_a_bare_mask_and_reported_for_boxes(tmp_path, caplog):
    for name in ("masks", "Pascal VOC"):
        FORMATS[name](tmp_path / name)
        save(tmp_path / name / "images" / "a.png", orientation=3)
    with pytest.raises(UserError, match="which way up"):
        masks_in(tmp_path / "masks")
    save(tmp_path / "masks" / "masks" / "a.png", MASK, orientation=3)
    assert np.array_equal(masks_in(tmp_path / "masks")[0], MASK[::-1, ::-1])
    assert np.array_equal(masks_in(tmp_path / "Pascal VOC")[0], MASK)
    assert "upright photo" in caplog.text


@pytest.mark.parametrize(
    ("kind", "points", "area_px"),
    [
        (None, PIT, 160),
        ("circle", [[30, 20], [30, 30]], 316),
        ("point", [[30, 20]], 80),
        ("line", [[10, 20], [40, 20]], 380),
        ("linestrip", [[10, 20], [25, 20], [40, 20]], 380),
        ("rectangle", [[10.1, 10.1], [10.2, 10.2]], 1),
        ("rectangle", [[-5, -5], [3, 2]], 6),
        ("polygon", [[5, 5.1], [24, 5.1], [24, 5.2]], 20),
    ],
)
def test_labelme_shapes(tmp_path, kind, points, area_px):
    save(tmp_path / "a.png")
    write(tmp_path / "a.json", labelme(("pit", kind, points)))
    assert masks_in(tmp_path)[0].sum() == area_px


def test_a_labelme_mask_on_an_image_that_is_only_embedded(tmp_path):
    content = labelme(("pit", "mask", [[30, 10], [55, 33]]), imageData=encoded(PHOTO))
    content["shapes"][0]["mask"] = encoded(MASK[10:34, 30:56] // 2)
    write(tmp_path / "a.json", content)
    save(tmp_path / "other day" / "a.png", 255 - PHOTO)
    dataset = open_dataset(tmp_path)
    loaded = dataset.load(dataset.examples[0])
    assert np.array_equal(loaded.image, PHOTO)
    assert np.array_equal(loaded.mask, MASK == 2)


@pytest.mark.parametrize(
    ("image", "written"), [("x/b.png", "D:\\old\\gone.png"), ("photos/c.png", "..\\photos\\c.png")]
)
def test_labelme_finds_its_image(tmp_path, image, written):
    save(tmp_path / image)
    write(tmp_path / "x" / "b.json", labelme(imagePath=written))
    assert list(splits_in(tmp_path)) == [image]


def test_a_large_shape_does_not_hide_a_small_one(tmp_path):
    save(tmp_path / "a.png")
    whole = ("stain", "rectangle", [[0, 0], [64, 40]])
    write(tmp_path / "a.json", labelme(("pit", "polygon", PIT), whole))
    assert np.array_equal(masks_in(tmp_path)[0], np.where(MASK == 1, 1, 2))


def test_a_roboflow_coco_export(tmp_path):
    for side in ("train", "valid", "test"):
        content = coco()
        content["categories"] = [
            {"id": 0, "name": "parts", "supercategory": "none"},
            *({**category, "supercategory": "parts"} for category in content["categories"][::-1]),
        ]
        write(tmp_path / side / "_annotations.coco.json", content)
        save(tmp_path / side / "a.png")
    assert open_dataset(tmp_path).classes == ("background", "划痕", "pit")
    assert splits_in(tmp_path) == {
        "train/a.png": "train",
        "valid/a.png": "val",
        "test/a.png": "test",
    }


def test_coco_files_name_the_split(tmp_path):
    for side in ("train", "val"):
        write(tmp_path / "annotations" / f"instances_{side}2017.json", coco(None, f"{side}_1.png"))
        save(tmp_path / "images" / f"{side}_1.png")
    assert splits_in(tmp_path) == {"images/train_1.png": "train", "images/val_1.png": "val"}


def test_a_turned_cvat_box(tmp_path):
    content = coco()
    content["annotations"][0] |= {"bbox": [7, 3, 10, 16], "attributes": {"rotation": 90}}
    write(tmp_path / "a.json", content)
    save(tmp_path / "a.png")
    assert np.array_equal(masks_in(tmp_path)[0], MASK)


def test_yolo_with_stale_paths_and_an_empty_file(tmp_path):
    lines = "path: /gone\ntrain: C:\\old\\images\\one\nval: ../images/two\nnames: [no, 007]"
    write(tmp_path / "data.yaml", lines)
    write(tmp_path / "README.dataset.txt", "Exported on a Monday")
    for side, rows in (("one", yolo()), ("two", "")):
        save(tmp_path / "images" / side / "a.png")
        write(tmp_path / "labels" / side / "a.txt", rows)
    dataset = open_dataset(tmp_path)
    assert dataset.classes == ("background", "no", "007")
    assert [(e.split, e.is_good) for e in dataset.examples] == [("train", False), ("val", True)]


def test_voc_image_sets(tmp_path):
    for side, stem in (("train", "a.1"), ("val", "a.2")):
        save(tmp_path / "JPEGImages" / f"{stem}.jpg")
        write(tmp_path / "Annotations" / f"{stem}.xml", voc(size=(0, 0)))
        write(tmp_path / "ImageSets" / "Main" / f"{side}.txt", stem)
    assert splits_in(tmp_path) == {"JPEGImages/a.1.jpg": "train", "JPEGImages/a.2.jpg": "val"}


def test_splits_with_their_own_class_lists_are_matched_by_name(tmp_path):
    for side in ("test", "train"):
        FORMATS["masks"](tmp_path / side)
        save(tmp_path / side / "images" / "a.png")
    write(tmp_path / "train" / "classes.txt", "划痕\npit")
    test, train = masks_in(tmp_path)
    assert np.array_equal(test == 1, train == 2)
    assert list(splits_in(tmp_path).values()) == ["test", "train"]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.json", "{", "not valid JSON"),
        ("a.json", labelme(("pit", "cube", PIT)), "unknown shape_type"),
        ("a.json", labelme(("pit", "polygon", [[1, None]] * 3)), "missing"),
        ("a.json", labelme(("", "polygon", PIT)), "no class name"),
        ("a.json", labelme(("pit", "point", [[500, 5]])), "marks no pixel"),
        ("a.json", labelme(imageWidth=99), "99 x 40"),
        ("a.json", coco({"size": [40, 64], "counts": [5, 5]}), "do not add up"),
        ("a.json", coco(None, "gone.png"), "gone.png: no image"),
        ("a.txt", "0 12 11 16 10", "line 1: coordinates"),
        ("a.txt", "0 .5 .5 .1 .1 .9", "no confidence"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY x "y">]><annotation/>', "entities"),
        ("a.xml", voc().replace("<xmin>5</xmin>", ""), "needs a bndbox"),
    ],
)
def test_a_bad_label_is_refused_with_its_reason(tmp_path, name, content, reason):
    PIL.Image.fromarray(PHOTO).save(tmp_path / "a.png")
    write(tmp_path / name, content)
    with pytest.raises(UserError, match=f"{name}.*{reason}"):
        masks_in(tmp_path)


def test_faults_of_opening_and_of_decoding_are_listed_together(tmp_path):
    for stem, content in (("a", "{"), ("b", labelme(imageHeight=7)), ("c", labelme())):
        save(tmp_path / f"{stem}.png")
        write(tmp_path / f"{stem}.json", content)
    write(tmp_path / "c.png", "")
    with pytest.raises(UserError, match=r"a\.json.*\n.*b\.json.*64 x 7.*\n.*c\.png"):
        open_dataset(tmp_path)


def test_a_defect_labelled_in_the_good_folder_is_refused(tmp_path):
    save(tmp_path / "good" / "a.png")
    write(tmp_path / "good" / "a.json", labelme())
    with pytest.raises(UserError, match="is in good/"):
        open_dataset(tmp_path)


def test_plain_images_are_good_only_when_asked_and_nothing_says_otherwise(tmp_path):
    save(tmp_path / "a.png")
    save(tmp_path / "b.png")
    with pytest.raises(UserError, match="no labelled images"):
        open_dataset(tmp_path)
    plain = open_good_images(tmp_path)
    assert plain.classes == ("background", "defect")
    assert [example.is_good for example in plain.examples] == [True, True]
    write(tmp_path / "a.json", labelme())
    assert open_good_images(tmp_path).unlabelled == (tmp_path / "b.png",)
