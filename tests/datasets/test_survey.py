import cv2
import numpy as np
import pytest

from calibration.errors import UserError
from engines.datasets import near_duplicates
from engines.datasets.class_names import likely_typos
from engines.datasets.dataset import open_dataset, open_good_images
from engines.datasets.near_duplicates import fingerprint, group
from engines.datasets.survey import DefectFacts, survey
from tests.datasets.scene import FORMATS, PHOTO, PIT, labelme, save, write


def texture(seed):
    return cv2.resize(np.random.default_rng(seed).integers(40, 200, (14, 18), np.uint8), (120, 90))


def groups_of(images):
    return group([fingerprint(image, np.zeros_like(image)) for image in images])


def test_facts_and_summary(tmp_path):
    FORMATS["masks"](tmp_path)
    save(tmp_path / "images" / "a.png", np.dstack([PHOTO] * 3))
    save(tmp_path / "good" / "b.png", np.dstack([PHOTO, PHOTO, PHOTO // 2]))
    result = survey(open_dataset(tmp_path))
    grey, coloured = result.examples
    assert (grey.height_px, grey.width_px, grey.class_areas_px) == (40, 64, (2136, 160, 264))
    assert grey.defects[0] == DefectFacts(class_index=1, area_px=160, thickness_px=9)
    assert (grey.has_colour, coloured.has_colour, coloured.defects) == (False, True, ())
    lines = [line.split() for line in result.summary().splitlines()]
    assert ["pit", "1", "1", "160/160/160", "9/9/9"] in lines
    assert ["(good)", "1"] in lines


def test_every_unreadable_file_is_listed(tmp_path):
    write(tmp_path / "1.png", "")
    write(tmp_path / "2.jpg", "text")
    with pytest.raises(UserError, match=r"1\.png.*\n.*2\.jpg"):
        survey(open_good_images(tmp_path))


def test_spellings_are_merged_and_typos_reported(tmp_path, caplog):
    for stem, name in enumerate(["scratch", "scratch", "Scratch ", "scrach"]):
        save(tmp_path / f"{stem}.png")
        write(tmp_path / f"{stem}.json", labelme((name, "polygon", PIT)))
    assert survey(open_dataset(tmp_path)).classes == ("background", "scrach", "scratch")
    merged, typo = caplog.messages
    assert "'Scratch ' is read as 'scratch'" in merged
    assert "2.json" in merged
    assert "'scrach' may be a typo for 'scratch'" in typo
    assert "3.json" in typo


@pytest.mark.parametrize(
    ("names", "typo"),
    [
        (("scratch", "scartch"), True),
        (("blow hole", "blow_hole"), True),
        (("dent", "dents"), True),
        (("pit_1", "pit_2"), False),
        (("type a", "type b"), False),
        (("表面划痕", "表面压痕"), False),
        (("crack", "break"), False),
    ],
)
def test_typos(names, typo):
    assert bool(list(likely_typos(names))) == typo


def test_copies_turns_and_exposures_share_a_group():
    part = texture(0)
    twins = [part, part // 2, part[::-1], part[:, ::-1], np.rot90(part), part.T, part[1:, 2:]]
    images = [*map(np.ascontiguousarray, twins), *map(texture, range(1, 21))]
    assert groups_of(images) == (0,) * len(twins) + tuple(range(1, 21))


def test_among_too_many_to_compare_all_copies_and_neighbours_are_still_found(monkeypatch):
    for name, value in {"_ALL_COMPARED": 50, "_RUN": 20, "_RUN_OVERLAP": 4}.items():
        monkeypatch.setattr(near_duplicates, name, value)
    parts = [view for part in map(texture, range(50)) for view in (part, part[1:, 2:])]
    groups = groups_of([*map(np.ascontiguousarray, parts + [np.rot90(part) for part in parts])])
    assert groups == (*np.arange(100) // 2,) * 2


def test_look_alike_parts_do_not_chain_but_their_copies_stay_together():
    parts = [cv2.addWeighted(texture(0), 0.8, texture(seed), 0.2, 0) for seed in range(1, 61)]
    groups = groups_of(parts + parts)
    assert groups[:60] == groups[60:]
    assert np.bincount(groups).max() <= 18
