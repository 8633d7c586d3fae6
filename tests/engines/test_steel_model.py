import cv2
import numpy as np
import pytest

from engines.datasets.dataset import open_dataset
from engines.model_folder import BUNDLED
from station import Verdict
from station.teaching.evaluation import evaluate
from tests.benchmarks.frames import with_specks


def test_it_is_small():
    assert sum(path.stat().st_size for path in (BUNDLED / "steel").iterdir()) < 3_000_000


def test_clean_simulated_parts_pass(steel, cell):
    parts = (cell.part(number, defective=False) for number in range(60))
    assert {steel.inspect(part.pixels).verdict for part in parts} == {Verdict.PASS}


def test_simulated_defects_are_found_where_they_are(steel, cell):
    for number in range(30):
        part = cell.part(number, defective=True)
        result = steel.inspect(part.pixels)
        assert result.verdict is Verdict.FAIL
        for true in part.defects:
            x, y, width, height = true.box
            assert (
                steel.model.classes.index(true.class_name)
                in result.mask()[y : y + height, x : x + width]
            )


@pytest.mark.parametrize("contrast", [-50, 50])
def test_a_hairline_that_the_median_erases_is_measured(steel, cell, contrast):
    image = cell.part(1, defective=False).pixels
    line = cv2.line(np.zeros_like(image), (500, 400), (1300, 750), 1)
    [defect] = steel.inspect((image + contrast * line.astype(int)).astype(np.uint8)).rejected
    assert defect.class_name == "scratch"
    assert defect.length_px == pytest.approx(873, rel=0.03)


@pytest.mark.parametrize("centre", [(900, 600), (60, 500)])
@pytest.mark.parametrize("radius_px", [60, 150, 300])
def test_a_stain_that_compensation_flattens_keeps_its_core(steel, cell, radius_px, centre):
    image = cell.part(1, defective=False).pixels
    stain = cv2.circle(np.zeros_like(image), centre, radius_px, 1, -1)
    defect = steel.inspect(image - 50 * stain).rejected[0]
    assert defect.class_name == "patch"
    assert defect.area_px == pytest.approx(int(stain.sum()), rel=0.1)


@pytest.mark.parametrize("count", [500, 5000])
def test_a_shower_of_specks_is_not_taken_for_the_grain(steel, cell, count):
    result = steel.inspect(with_specks(cell.part(1, defective=False).pixels, count))
    assert result.verdict is Verdict.FAIL
    assert len(result.defects) == pytest.approx(count, rel=0.1)


def test_accuracy_on_real_photographs(steel, steel_photos):
    data = open_dataset(steel_photos)
    evaluation = evaluate(steel, map(data.load, data.examples), data.classes)
    assert evaluation.miou >= 0.805
    assert evaluation.caught >= 0.95
    assert evaluation.not_inspected == 0
