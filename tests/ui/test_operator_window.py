import time

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from station.cameras.camera import CameraLostError
from station.snapshot import State
from tests.conftest import wait_until
from tests.screen import pixels_of
from ui.screens.alarm_page import AlarmPage
from ui.screens.application import refresh_interval_ms
from ui.screens.editor_page import EditorPage
from ui.screens.inspection_page import InspectionPage
from ui.screens.ladle_page import LadlePage
from ui.screens.menu_page import MenuPage
from ui.screens.recipe_page import RecipePage
from ui.screens.release_page import ReleasePage
from ui.screens.review_page import ReviewPage
from ui.widgets.two_touch_button import BOUNCE_S


def coloured_pixels(widget):
    return (np.ptp(pixels_of(widget), axis=2) > 100).sum()


def test_the_second_half_of_a_double_touch_lands_nowhere(screen, qtbot, monkeypatch):
    monkeypatch.setattr("ui.screens.operator_window._DOUBLE_TOUCH_S", 60)
    window, answers = screen.window, []

    def touch(widget):
        place = widget.mapTo(window, widget.rect().center())
        qtbot.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        screen.refresh()

    screen.shell.ask("First", lambda _: screen.shell.ask("Second", answers.append))
    screen.refresh()
    for _ in range(2):
        touch(screen.shell.prompt.ok)
    assert (screen.shell.prompt.question.text(), answers) == ("Second", [])
    touch(screen.shell.prompt.keys[0][0])
    touch(screen.shell.prompt.ok)
    assert answers == ["1"]


def test_a_reject_shows_its_verdict_reason_count_and_outline(screen, scratched):
    result = screen.show(scratched)
    screen.refresh()
    page = screen.page
    assert (page.verdict.headline.text(), page.verdict.reason.text()) == ("FAIL", result.reason)
    assert page.counts.failed.value.text() == "1"
    assert "openvino int8" in screen.window.status.backend.value.text()
    assert screen.window.banner.isVisible()
    assert coloured_pixels(page.image) > 300
    for view in (page.raw_view, page.compensated_view):
        screen.touch(view)
        assert coloured_pixels(page.image) == 0


def test_a_lost_camera_greys_the_image_and_takes_the_pass_away(screen, clean):
    screen.show(clean)
    screen.refresh()
    live = pixels_of(screen.page.image)[150:220, 100:600, 0]
    assert screen.page.verdict.headline.text() == "PASS"
    screen.camera.open_error = CameraLostError("unplugged")
    screen.camera.script.put(screen.camera.open_error)
    wait_until(lambda: screen.station.snapshot().alarms)
    screen.window.show_snapshot(screen.station.snapshot())
    assert screen.page.verdict.headline.text() == "NO RESULT"
    assert "Not live" in screen.page.image.message
    assert pixels_of(screen.page.image)[150:220, 100:600, 0].std() < live.std() / 2
    alarms = screen.window.alarms
    assert alarms.count.text() == "1 unacknowledged"
    screen.touch(alarms.acknowledge)
    assert ("Camera lost" in alarms.headline.text(), alarms.count.text()) == (True, "")


def test_stopping_takes_two_separate_touches(screen):
    screen.touch(screen.page.run)
    assert screen.station.snapshot().state is State.RUNNING
    time.sleep(BOUNCE_S * 1.5)
    screen.touch(screen.page.run)
    assert (screen.station.snapshot().state, screen.page.run.text()) == (State.STOPPED, "Start")


def test_a_touched_reject_is_held_while_inspection_goes_on(screen, clean, scratched):
    screen.show(scratched)
    screen.refresh()
    screen.touch(screen.page.rejects.tiles[0])
    screen.show(clean)
    screen.refresh()
    assert screen.page.image.message.startswith("HELD")
    assert screen.page.verdict.headline.text() == "FAIL"
    assert coloured_pixels(screen.page.image) > 300
    assert screen.page.counts.passed.value.text() == "1"
    screen.touch(screen.page.live)
    assert (screen.page.image.message, coloured_pixels(screen.page.image)) == ("", 0)


def test_slow_redraws_come_less_often_but_never_leave_a_verdict_standing_long():
    assert [refresh_interval_ms(s) for s in (0, 0.005, 0.025, 3)] == [100, 100, 250, 400]


def test_a_bug_after_slow_work_leaves_no_page_waiting(screen, qtbot):
    with qtbot.captureExceptions() as caught:
        screen.shell.run(int, lambda zero: 1 / zero)
        screen.refresh()
    assert ([kind for kind, _, _ in caught], screen.shell.jobs) == ([ZeroDivisionError], 0)


def test_zoom_reaches_single_pixels(screen, clean):
    screen.show(clean)
    for _ in range(8):
        screen.touch(screen.page.zoom_in)
    row = pixels_of(screen.page.image)[200, :, 0]
    assert 3 < np.count_nonzero(np.diff(row)) <= len(row) // 48 + 1


@pytest.mark.parametrize(
    ("width", "height", "touch_px"), [(1280, 800, 72), (1920, 1080, 80), (3840, 2160, 160)]
)
def test_it_fits_the_screen_with_targets_for_gloves(screen, width, height, touch_px):
    window = screen.window
    window.resize(width, height)
    screen.refresh()
    assert screen.page.image.width() > 0.57 * width

    def check():
        screen.refresh()
        least = window.layout().minimumSize()
        assert (least.width() <= width, least.height() <= height) == (True, True)
        for target in filter(QAbstractButton.isVisible, window.findChildren(QAbstractButton)):
            assert min(target.width(), target.height()) >= touch_px, target.text()

    for page in (
        InspectionPage,
        LadlePage,
        MenuPage,
        ReviewPage,
        RecipePage,
        EditorPage,
        ReleasePage,
        AlarmPage,
    ):
        window.shell.open(page)
        check()
    window.shell.ask("Name", print)
    check()
