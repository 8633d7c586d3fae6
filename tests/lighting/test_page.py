"""The lighting page, by touch."""

import pytest

from station.alarms import AlarmKind
from station.inspection.recipe import load_product
from station.simulation.steel_cell import SimulatedCamera
from station.snapshot import State
from tests.conftest import wait_until


@pytest.fixture
def lighting(open_screen):
    screen = open_screen(camera=SimulatedCamera(0), fps=5, roles={"first_user_on_screen": True})
    page = screen.open("lighting")
    look_again(screen, page)
    return screen, page


def look_again(screen, page):
    for _ in range(2):
        seen = page.lighting.live.latest()
        wait_until(lambda seen=seen: page.lighting.live.latest() is not seen)
    screen.refresh()


def exposure_us(screen):
    return screen.station.snapshot().camera.info.settings["ExposureTime"]


def log_in_and_stop(screen, page):
    screen.desk.add_first_user("engineer", "correct horse")
    screen.touch_twice(page.run)


def test_the_camera_is_only_lent_while_stopped_and_comes_back_as_it_was(lighting):
    screen, page = lighting
    screen.desk.add_first_user("engineer", "correct horse")
    screen.touch(page.live.exposure)
    screen.type("900")
    assert "stop inspection first" in screen.shell.notice.text()
    screen.touch_twice(page.run)
    screen.touch(page.live.exposure)
    screen.type("50000")
    assert "from 20 to 40000" in screen.shell.notice.text()
    screen.touch(page.live.exposure)
    screen.type("900")
    look_again(screen, page)
    assert "too dark" in page.live.advice.text()
    screen.station.start()
    assert (screen.station.snapshot().state, exposure_us(screen)) == (State.CALIBRATING, 900)
    bench = page.lighting.bench()
    screen.touch(screen.window.live)
    screen.wait_for(State.STOPPED)
    with pytest.raises(Exception, match="gone back to inspection"):
        bench.set(700)
    assert exposure_us(screen) == 2000


def test_a_whole_calibration_reaches_the_recipe(lighting):
    screen, page = lighting
    log_in_and_stop(screen, page)
    screen.touch(page.live.exposure)
    screen.type("2200")
    screen.touch(page.tabs[page.steps])
    for _ in range(4):
        screen.touch(page.steps.take)
    screen.pick("checkerboard")
    screen.type("20")
    assert [row.note for row in page.steps.steps.rows] == ["done"] * 4 + [""]
    screen.touch(page.steps.save)
    screen.wait_for(State.STOPPED)
    product = load_product(recipe_path=screen.station.snapshot().loaded.recipe.path)
    assert (product.recipe.camera, product.calibration.author) == (
        {"ExposureTime": "2200"},
        "engineer",
    )
    assert product.mm_per_px == pytest.approx(0.25, rel=0.002)
    screen.refresh()  # or Start is still disabled, as it was while the recipe loaded
    passed = screen.station.snapshot().counts.passed
    screen.touch_twice(page.run)
    wait_until(lambda: screen.station.snapshot().counts.passed > passed)
    assert AlarmKind.CALIBRATION_STALE not in screen.standing()
    recipes = screen.open("recipes")
    screen.pick("2 ", recipes.choices)
    screen.touch(recipes.edit)
    assert screen.shell.front.values.limits["max_length_px"].caption == "Max length, mm"


def test_two_set_ups_are_compared_on_a_marked_defect(lighting):
    screen, page = lighting
    log_in_and_stop(screen, page)
    screen.touch(page.simulator)
    screen.pick("In view")
    screen.pick("standing still")
    look_again(screen, page)
    x, y, width, height = screen.camera._cell.part(2, True).defects[0].box
    screen.touch(page.live.mark)
    screen.draw(page.live.image, (x, y), (x + width, y + height))
    screen.touch(page.tabs[page.compare])
    screen.touch(page.compare.keep["A"])
    screen.touch(page.simulator)
    screen.pick("Left lamp")
    screen.type("30")
    screen.touch(page.compare.keep["B"])
    rows = {head.name: checks for head, checks in page.compare.checks.rows.items()}
    assert rows["Uniformity"][1].advice.startswith("left edge")
    assert all(check.value for check in rows["Contrast to noise"])
    screen.touch(page.tabs[page.filters])
    screen.touch(page.filters.kernel)
    screen.pick("7 x 7")
    assert "needs retraining" in page.filters.note.text()
    assert "contrast" in page.filters.captions["result"].text()
