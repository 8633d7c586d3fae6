"""What the image and the trend put on the screen."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtGui import QColor, QPen

from engines.defect import Defect
from engines.findings import Findings
from station.inspection.result import Result, Verdict
from tests.screen import pixels_of
from ui.widgets.image_view import ImageView
from ui.widgets.trend import Trend

SIDE_PX = 800


def square(x, y, side):
    outline = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.int32) * (side - 1) + np.int32([x, y])
    return Defect("pit", outline, (x, y, side, side), side**2, side, side, 0.9)


def coloured(widget):
    return np.ptp(pixels_of(widget), axis=2) > 60


@pytest.fixture
def view(qtbot):
    qtbot.addWidget(view := ImageView())
    view.resize(SIDE_PX, SIDE_PX)
    return view


@pytest.mark.parametrize("side_px", [2, 10])
def test_every_defect_of_a_crowded_frame_shows_and_zooming_in_outlines_the_last(view, side_px):
    defects = tuple(square(x, y, side_px) for y, x in product(range(5, SIDE_PX, 20), repeat=2))
    findings = Findings(defects, (SIDE_PX, SIDE_PX), 1)
    result = Result(Verdict.FAIL, "", findings=findings, rejected=defects[:1000])
    view.show_frame(np.zeros(findings.size, np.uint8), result, ("background", "pit"))
    assert coloured(view).reshape(40, 20, 40, 20).any(axis=(1, 3))[3:].all()
    view.aim_at(defects[-1])
    view.zoom_by(40)
    near, far = (SIDE_PX // 2 + sign * 20 * (side_px - 1) for sign in (-1, 1))
    assert coloured(view)[far, near:far].mean() > 0.2


def test_a_new_frame_or_another_part_of_it_replaces_the_picture_that_was_kept(view):
    frame = np.zeros((1601, 1601, 3), np.uint8)
    view.show_frame(frame.copy(), None, ())
    assert pixels_of(view).max() == 0
    frame[:400, :400] = (200, 100, 50)
    view.show_frame(frame, None, ())
    assert pixels_of(view)[100, 100].tolist() == [200, 100, 50]
    view.zoom_by(4)
    assert pixels_of(view).max() == 0


def test_a_trend_takes_the_first_scale_that_fits_and_leaves_gaps_open(qtbot):
    qtbot.addWidget(trend := Trend((1, 2, 10), (1, 10, 100), "", QPen(QColor("red"), 2)))
    trend.resize(400, 200)
    assert not coloured(trend).any()
    trend.show_curves([120, 90, 60, 30, 0], [10, 10, np.nan, 0, 0])
    rows, columns = np.nonzero(coloured(trend))
    high = rows < 100
    assert (rows[high].max() < 25, rows[~high].min() > 160) == (True, True)
    assert (columns[high].min() < 70, columns[~high].max() > 385) == (True, True)
    assert columns[~high].min() - columns[high].max() == pytest.approx(np.ptp(columns) / 2, abs=5)
