from collections import Counter

import cv2
import numpy as np
import pytest

from station import Verdict, load_inspector
from station.cameras.genicam.settings import GenICamSettings
from station.cameras.sources import make_camera
from station.config import load_config
from station.simulation.camshaft.camera import CamshaftCamera
from station.simulation.camshaft.cell import CLASSES, VIEWS, CamshaftCell, Kind, placed


@pytest.fixture(scope="module")
def camshafts():
    return CamshaftCell(seed=21)


@pytest.fixture(scope="module")
def inspector():
    with load_inspector("camshaft", backend="openvino") as inspector:
        yield inspector


def test_a_seed_repeats_but_a_parked_part_has_fresh_noise(camshafts):
    assert np.array_equal(camshafts.part(4, True).pixels, CamshaftCell(21).part(4, True).pixels)
    first, second = (camshafts.part(number, pose=placed()).pixels for number in (1, 2))
    assert 1 < cv2.absdiff(first, second).mean() < 3


def test_the_truth_marks_what_the_defects_changed(camshafts):
    for number in range(12):
        good, bad = camshafts.part(number), camshafts.part(number, defective=True)
        changed, mask = cv2.absdiff(good.pixels, bad.pixels) > 25, bad.mask()
        assert not good.mask().any()
        assert (mask[changed] > 0).mean() > 0.8  # the rest is soft rims
        for defect in bad.defects:
            x, y, width, height = defect.box
            assert CLASSES.index(defect.class_name) in mask[y : y + height, x : x + width]


def test_one_view_shows_the_defect_and_all_share_the_pose(camshafts):
    views = [camshafts.part(3, True, view=view, defect_view=2) for view in range(VIEWS)]
    assert [bool(view.defects) for view in views] == [False, False, True, False]
    assert {(view.defective, view.pose) for view in views} == {(True, views[0].pose)}
    assert (cv2.absdiff(views[0].pixels, views[1].pixels) > 40).sum() > 10_000


def test_the_source_is_named_in_a_config(tmp_path):
    (tmp_path / "station.yaml").write_text("source: Sim:Camshaft")
    assert isinstance(make_camera(load_config(tmp_path).source, GenICamSettings()), CamshaftCamera)


def test_the_camera_brings_all_three_verdicts(inspector):
    camera = CamshaftCamera(defective_share=0.2, absent_share=0.2)
    camera.open()
    verdicts = Counter(inspector.inspect(camera.grab(0).pixels).verdict for _ in range(30))
    assert set(verdicts) == set(Verdict)
    assert verdicts[Verdict.PASS] > 12


@pytest.mark.parametrize("pose", [placed(), placed(96, 60, 3), placed(-96, 60, -3)])
def test_the_bundled_model_judges_alike_wherever_the_part_lies(camshafts, inspector, pose):
    def inspect(number, **what):
        return inspector.inspect(camshafts.part(number, pose=pose, **what).pixels)

    for number in range(3):  # one of each wrong layout
        assert inspect(number).verdict is Verdict.PASS
        assert inspect(number, defective=True).verdict is Verdict.FAIL
        assert inspect(number, kind=Kind.WRONG).verdict is Verdict.NOT_INSPECTED
    assert "absent" in inspect(0, kind=Kind.ABSENT).reason
