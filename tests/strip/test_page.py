"""The coil page, under a finger."""

import numpy as np
from PySide6.QtCore import QPoint, Qt

from station.strip.map_picture import MapWindow, gap_columns
from station.strip.mark import Mark
from tests.conftest import wait_until
from tests.strip.line import Line, boxes, steady
from tests.strip.test_station import recipe_file
from ui.screens.coil_page import CoilPage
from ui.widgets.coil_map_view import CoilMapView


def test_touching_a_mark_opens_its_image_although_its_frame_passed(
    open_screen, tmp_path, scratched, clean
):
    recipe = recipe_file(tmp_path, "moves: down, mm_per_px: 5, speed_m_min: 1")
    recipe.write_text(recipe.read_text().replace('"min_score": 0.99', '"max_count": 9'))
    screen = open_screen(recipe=recipe, records={"pass_image_every": 0})
    page = screen.shell.front
    assert isinstance(page, CoilPage)
    assert screen.show(scratched).verdict == "pass"
    screen.show(clean)
    screen.touch_twice(page.run)
    wait_until(lambda: (coil := screen.station.snapshot().strip.coil) and coil.summary.finished)
    screen.refresh()
    assert page.grade.headline.text() == "FAIL"
    mark, marks = Mark(*page.map.coil.marks[0].item()), len(page.map.coil.marks)
    screen.touch(page.map, pos=page.map.point_of(mark).toPoint())
    assert page.image.message.startswith("HELD: scratch at")
    assert np.array_equal(page.image._pixels, scratched)
    screen.touch(page.live)
    assert np.array_equal(page.image._pixels, clean)
    screen.station.recorder.flush()
    screen.touch(page.coils)
    screen.pick("1   FAIL")
    assert page.image.message.startswith("HELD: coil 1")
    assert Mark(*page.map.coil.marks[0].item()) == mark
    reports = screen.open("reports")
    screen.touch(reports.make)
    assert [figure.value.text() for figure in reports.figures][:3:2] == ["Fail", str(marks)]
    screen.touch(reports.shifts)
    screen.touch(reports.make)
    shown = {figure.caption.text(): figure.value.text() for figure in reports.figures}
    assert (shown["Coils"], shown["Failed"], shown["Not inspected"]) == ("1", "1", "0")
    assert [row.headline for row in reports.details.rows] == ["Length"]


def test_the_map_zooms_to_a_mark_is_dragged_and_ignores_a_touch_far_from_any(qtbot):
    [coil] = Line(boxes([20_000, 20_100], [300, 330]), *steady(60_000, 5), fps=10).run()
    view, touched = CoilMapView(), []
    qtbot.addWidget(view)
    view.resize(1000, 300)
    view.show_coil(coil)
    view.touched.connect(touched.append)
    first, second = (Mark(*mark) for mark in coil.marks.tolist())
    view.choose(first)
    view.zoom_by(30)
    for point in (view.point_of(second).toPoint(), QPoint(900, 250)):
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=point)
    before_px = view.point_of(first).x()
    qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=QPoint(500, 100))
    qtbot.mouseMove(view, QPoint(700, 100))
    qtbot.mouseRelease(view, Qt.MouseButton.LeftButton, pos=QPoint(700, 100))
    assert touched == [second, None]
    assert round(view.point_of(first).x() - before_px) == 200
    assert view.grab().toImage().pixelColor(view.point_of(second).toPoint()).name() == "#00e5ff"


def test_the_shortest_gap_shows_on_the_longest_coil():
    gaps = np.array([[0, 2], [5e6, 5e6 + 2], [5e6 + 9, 5e6 + 11], [1e7 - 2, 1e7]])
    assert gap_columns(gaps, MapWindow(0, 1e7, 1000, 1000, 200)) == [(0, 3), (500, 3), (997, 3)]
