"""The screens in Chinese, and how the language is chosen."""

import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from calibration.errors import UserError
from station.cameras.camera import CameraLostError
from station.config import StationConfig, config_at_hand
from station.language import Language
from station.language_choice import remember_language, wanted_language
from station.records.search import Filter, page
from station.simulation.steel_cell import SimulatedCamera
from tests.conftest import station, wait_until
from ui.cli import doctor
from ui.display import CHINESE_FONT_FIX
from ui.languages import fonts
from ui.languages.translation import switch_to
from ui.screens.operator_window import OperatorWindow
from ui.widgets.image_view import ImageView
from ui.widgets.touch_list import TouchList
from ui.widgets.value_button import ValueButton

TECHNICAL = {"PLC", "openvino", "int", "px", "mm", "ms", "GB", "English", "A", "B", "s", "dB"}
NAMES = {"steel", "Steel", "scratch", "inclusion", "patch", "b", "cam"}


@pytest.fixture(autouse=True)
def installed_fonts(monkeypatch, qapp):
    """The same on every PC. Text is read here, never drawn."""
    families = ["Noto Sans CJK JP", "Noto Sans CJK SC"]
    monkeypatch.setattr(fonts.QFontDatabase, "families", lambda _: families)
    yield families
    switch_to(Language.ENGLISH)


def texts_on(window):
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if isinstance(widget, ValueButton):
            yield from (widget.caption, widget.value)
        elif isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, TouchList):
            yield from (text for row in widget.rows for text in row[:3])
        elif isinstance(widget, ImageView):
            yield widget.message


def english_on(screen):
    text = " ".join(texts_on(screen.window)).replace(str(screen.desk.database.folder), "")
    return set(re.findall("[A-Za-z]+", re.sub(r"\b[0-9a-f]{8,}\b", "", text))) - TECHNICAL - NAMES


def choose(screen, language):
    screen.touch(screen.window.menu)
    screen.touch(screen.shell.front.languages[language])


def test_a_shift_shows_no_english_and_is_recorded_in_english(open_screen, clean, scratched):
    screen = open_screen(language="zh-CN", roles={"first_user_on_screen": True})
    screen.desk.add_first_user("张工", "correct horse")
    for image in (clean, clean * 0, scratched):
        screen.show(image)
        screen.refresh()
        assert english_on(screen) == set()
    assert screen.page.verdict.headline.text() == "不合格"
    screen.camera.open_error = CameraLostError("The camera is not open.")
    screen.camera.script.put(screen.camera.open_error)
    wait_until(lambda: screen.station.snapshot().alarms)
    screen.station.recorder.flush()
    review = screen.open("review")
    assert re.fullmatch(r"scratch \d+ × \d+ px，不允许出现", review.marking.reason.text())
    assert page(screen.desk.database, Filter(), 1)[0].row["reason"].endswith("none allowed")
    screen.touch(review.marking.good)
    assert english_on(screen) == set()
    alarms = screen.open("alarms")
    for tab in (alarms.now, alarms.history, alarms.audit):
        screen.touch(tab)
        assert alarms.entries.rows
        assert english_on(screen) == set()
    for command in ("edit", "release"):
        recipes = screen.open("recipes")
        screen.pick("", recipes.choices)
        screen.touch(getattr(recipes, command))
        assert english_on(screen) == set()
    screen.shell.attempt(lambda: screen.desk.log_in("张工", "wrong"))
    assert screen.shell.notice.text() == "未执行：用户名或密码错误"


def test_the_lighting_tabs_show_no_english(open_screen):
    screen = open_screen(camera=SimulatedCamera(0), fps=5, language="zh-CN")
    screen.station.staged.lighting = replace(screen.station.staged.lighting, left_lamp=0.1)
    lighting = screen.open("lighting")
    wait_until(lambda: screen.refresh() or "左侧" in lighting.live.advice.text())
    for tab in lighting.tabs.values():
        screen.touch(tab)
        assert english_on(screen) == set()
    screen.touch(lighting.simulator)
    assert english_on(screen) == set()


def test_a_touch_changes_the_language_keeps_unsaved_work_and_is_remembered(open_screen, qtbot):
    screen = open_screen(roles={"first_user_on_screen": True})
    screen.desk.add_first_user("张工", "correct horse")

    def editor():
        recipes = screen.open("recipes")
        screen.pick("", recipes.choices)
        screen.touch(recipes.edit)
        return screen.shell.front

    screen.touch(editor().values.name)
    screen.type("Camera lost")
    calibrating = screen.open("lighting").lighting
    choose(screen, Language.CHINESE)
    assert [choice.text() for choice in screen.shell.front.languages.values()] == [
        "English",
        "简体中文",
    ]
    assert (english_on(screen), screen.window.status.state.value.text()) == (set(), "运行中")
    assert 'font-family: "Noto Sans CJK SC"' in screen.window.styleSheet()
    assert editor().values.name.value == "Camera lost"
    assert screen.open("lighting").lighting is calibrating
    for given, menu in ((None, "菜单"), (Language.ENGLISH, "Menu"), (None, "菜单")):
        qtbot.addWidget(restarted := OperatorWindow(screen.station, given))
        assert restarted.menu.text() == menu
    choose(screen, Language.ENGLISH)
    assert screen.window.menu.text() == "Menu"


def test_without_a_font_the_screens_stay_english_and_say_why(open_screen, installed_fonts):
    installed_fonts.clear()
    screen = open_screen(language="zh-CN")
    assert CHINESE_FONT_FIX in screen.window.banner.text()
    choose(screen, Language.CHINESE)
    assert CHINESE_FONT_FIX in screen.shell.notice.text()
    assert not re.search("[\u4e00-\u9fff]", " ".join(texts_on(screen.window)))


def test_the_doctor_warns_of_a_missing_font_only_where_it_is_needed(monkeypatch):
    monkeypatch.setattr(doctor, "qt_problem", lambda: None)
    monkeypatch.setattr(doctor, "chinese_font", lambda: None)
    english, chinese = ([*doctor._screen(language)][-1] for language in Language)
    assert (english.status, chinese.status) == ("ok", "warning")
    assert CHINESE_FONT_FIX in chinese.fix


def test_a_changed_config_overrides_an_older_touch_and_a_damaged_file_nothing(data_folder):
    english, chinese = (StationConfig(language=language) for language in Language)
    assert wanted_language(StationConfig()) is Language.ENGLISH
    remember_language(english, Language.ENGLISH)
    assert wanted_language(chinese) is Language.CHINESE
    remember_language(chinese, Language.ENGLISH)
    assert wanted_language(chinese) is Language.ENGLISH
    (data_folder / "language.yaml").write_bytes(b"\0\xff")
    assert wanted_language(chinese) is Language.CHINESE


def test_a_language_may_be_written_as_people_do_and_another_is_refused(tmp_path):
    path = tmp_path / "station.yaml"
    for written in ("zh-CN", "zh_cn", "ZH", "简体中文"):
        path.write_text(f"language: {written}", "utf-8-sig")
        assert config_at_hand(path).language is Language.CHINESE
    path.write_text("language: zh-TW")
    with pytest.raises(UserError, match="'en' or 'zh-CN'"):
        config_at_hand(path)
    assert "give en or zh-CN" in station("demo", "--language", "de", status=2).stderr
