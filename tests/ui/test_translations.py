"""The translations are whole, and current with the English that the source holds."""

import errno
import os
import re
import sqlite3
from collections import Counter
from contextlib import closing
from string import Formatter
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QTranslator

from calibration.errors import UserError
from calibration.light.operating_range import ImageFault, RangeViolation
from calibration.light.signature import Signature
from calibration.light.taught import CELLS, TaughtLight
from calibration.preprocessing import Preprocessing
from calibration.settings_file import check_settings
from station import load_inspector
from station.alarms import AlarmKind
from station.cameras.folder import FolderCamera
from station.inspection.image_check import Glance, ImageCheck
from station.inspection.limits import Limits, judge
from station.inspection.range_check import describe_violation
from station.ladle.reading import EyeReading
from station.ladle.state import Mode
from station.language import Language
from station.lighting.watch import Bounds
from station.plc.signals import StationBlock
from station.records.logbook import details_as_text
from station.records.review import Mark
from station.strip.coil_map import CoilSummary
from station.strip.grading import best_grade
from station.strip.settings import Grade, MarkLimits
from tests.ui.english import (
    HOLE,
    is_made_of,
    pieces,
    screen_strings,
    skeleton,
    station_strings,
    words,
)
from ui.languages.catalogue import kind_of
from ui.languages.translation import Translation, linguist_file, read_linguist_file

SCREENS, STATION = (linguist_file(subject, Language.CHINESE) for subject in ("screens", "station"))
WHOLLY_TRANSLATED = re.compile(
    r"station/(acquisition|alarms|cell|desk|frame_queue|inspection_thread|judging|ledger|pipeline"
    r"|supervision|triggers|roles/\w+|inspection/(image_check|limits|part_views|range_check|reference_view)"
    r"|ladle/(controller|plug_faults|reading|runner|validity)|strip/(coil\w*|grading|runner)"
    r"|lighting/(checks|exposure|lighting_desk|summary|watch|workbench))\.py"
    r"|calibration/(flat_field|scale|targets|light/(contrast|focus|readings))\.py"
)
NEVER_ON_A_SCREEN = {
    "Dark level",
    "Flat field",
    "serial",
    "by",
    "OR IGNORE",
    "its tiles are damaged",
}
UNITS = {"px", "mm", "m"}


@pytest.fixture(scope="module")
def chinese(qapp):
    return Translation(Language.CHINESE)


def messages(path):
    parts = read_linguist_file(path).items()
    return {(context, text): own for context, part in parts for text, own in part.items()}


def english_in(text):
    return set(re.findall("[A-Za-z]+", text)) - UNITS


def test_every_screen_string_has_a_translation_and_none_is_left_over():
    assert screen_strings() ^ set(messages(SCREENS)) == set(), "run `make translations`"


def test_the_compiled_file_is_current(qapp):
    compiled = QTranslator()
    assert compiled.load(str(SCREENS.with_suffix(".qm")))
    stale = [key for key, own in messages(SCREENS).items() if compiled.translate(*key) != own]
    assert stale == [], "run `make translations`"


@pytest.mark.parametrize("path", [SCREENS, STATION], ids=["screens", "station"])
def test_a_translation_keeps_the_placeholders(path):
    def fields(text):
        found = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
        return Counter(found), [spec for name, spec in found if not name]

    for (_, english), own in messages(path).items():
        assert own.strip()
        assert fields(own) == fields(english), english
        if path == STATION:
            names = [name for name, _ in fields(english)[0].elements()]
            assert {*map(kind_of, names)} <= {"n", "why", "name"}, english
            assert len(names) == len(set(names)), english


def reasons(name):
    defect = SimpleNamespace(class_name=name, score=1, area_px=930, length_px=212, width_px=9)
    in_mm = SimpleNamespace(**vars(defect), area_mm2=9.3, length_mm=21.2, width_mm=0.9)
    defect.area_mm2 = defect.length_mm = defect.width_mm = None
    yield from (judge([one], {}).reason for one in (defect, in_mm))
    for key in (key for key in Limits.model_fields if key.startswith("max_")):
        yield judge([in_mm], {name: Limits(**{key: 0})}).reason


def coil_reasons(name):
    columns = [("class_index", int), ("length_mm", float), ("area_mm2", float)]
    marks = np.array([(0, 1200.5, 30)] * 2, columns)
    grades = [Grade(name="甲"), Grade(name="甲", max_repeats=0)]
    for key in MarkLimits.model_fields:
        grades += [Grade(name="甲", **{key: 1}), Grade(name="甲", classes={name: {key: 1}})]
    for grade in grades:
        best, grading = best_grade([grade], marks, [name], 1, 1000)
        for missed_mm, finished in ((0, True), (0, False), (1234567, True)):
            coil = dict.fromkeys(CoilSummary.__dataclass_fields__)
            coil |= {"not_inspected_mm": missed_mm, "finished": finished}
            yield CoilSummary(**coil | {"best_grade": best, "grading": grading}).reason


def dim_reasons():
    taught = TaughtLight.of([np.full((CELLS, CELLS), 200, np.uint8)], [])
    for columns in (slice(None), slice(0, 50), slice(150, 250)):
        image = np.full((400, 400), 200, np.uint8)
        image[:, columns] = 10
        yield ImageCheck().too_dim_to_pass(Glance(image), taught)


def light_drifts():
    bounds = Bounds(lowest=Signature(*[-0.5] * 5), highest=Signature(*[0.5] * 5))
    return [bounds.breach(values) for values in np.r_[np.eye(5), -np.eye(5)].tolist()]


def refused_values():
    wrong = [(Limits, {"min_score": text}) for text in ("一", "1", "-1")]
    wrong += [(Limits, {"max_count": "1.5"}), (Preprocessing, {"median_kernel_px": "999"})]
    for schema, values in wrong:
        with pytest.raises(UserError) as refusal:
            check_settings(values, schema, origin="the recipe")
        yield str(refusal.value).replace(*values, "键")


def audit_details():
    rate = {"count": 1, "of": 8}
    details = [("file", "1.png"), ("good", True), ("good", False), ("forced", {}), ("lost", 3)]
    details += [("misses", rate), ("false_rejects", rate), *(("mark", m.value) for m in Mark)]
    details += [("rate", {"max_fps": 23.5, "configured_fps": 54}), ("accepted_low_recall", 0.4)]
    details += [("changes", ["键: none -> 1", "键: 1 -> none", "键 changed"])]
    yield from (details_as_text({key: value}) for key, value in details)
    yield from (mode.name.lower() for mode in Mode if mode is not Mode.FALLBACK)


@pytest.fixture(scope="module")
def produced(cell, tmp_path_factory):
    """Sentences that the station puts together from parts, or takes from a library."""
    image = cell.part(1, defective=False).pixels[300:620, 600:1080].copy()
    image[[60, 61, 62, 250, 251, 252], 100:400] += 60
    recipe = (folder := tmp_path_factory.mktemp("words")) / "tolerant.yaml"
    recipe.write_text("model: steel\nlimits: {scratch: {max_count: 9}}")
    (folder / "broken.png").write_text("no image")
    camera = FolderCamera(folder, repeat=False)
    camera.open()
    with load_inspector(recipe=recipe, backend="openvino") as inspector:
        tolerated = inspector.inspect(image).reason
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as full:
        database.executescript("PRAGMA max_page_count = 1; CREATE TABLE results (id)")
    numbers = (errno.ENOSPC, errno.ENOENT, errno.EACCES, errno.EROFS, errno.ECONNREFUSED)
    return [
        tolerated,
        str(full.value),
        camera.grab(1).reason,
        *reasons("划痕"),
        *coil_reasons("划痕"),
        *light_drifts(),
        *dim_reasons(),
        *(describe_violation(RangeViolation(fault, "left")) for fault in ImageFault),
        *refused_values(),
        *audit_details(),
        *(str(EyeReading(areas, merged=True)) for areas in ((0,), (0.5, 1.25))),
        *(str(OSError(number, os.strerror(number), "文件")) for number in numbers),
        str(OSError(errno.EHOSTUNREACH, os.strerror(errno.EHOSTUNREACH))),
    ]


def test_what_is_put_together_comes_out_wholly_in_chinese(chinese, produced):
    for sentence in produced:
        assert english_in(chinese.audit.translate(sentence)) <= {
            "png",
            "PNG",
            "JPEG",
            "BMP",
            "TIFF",
        }, sentence


def test_every_template_still_matches_the_source(chinese, produced):
    whole = set().union(*station_strings().values())
    known = [{p for text in texts for p in pieces(text)} for texts in station_strings().values()]
    used = {
        template for sentence in produced for template in chinese.audit.best(sentence).templates
    }
    stale = []
    for message in ElementTree.parse(STATION).iter("message"):
        english = message.findtext("source")
        if skeleton(english) not in whole and english not in used:
            composed = message.findtext("comment") == "composed"
            if not (composed and any(is_made_of(skeleton(english), own) for own in known)):
                stale.append(english)
    assert stale == []


def test_the_stations_core_words_nothing_that_has_no_template():
    translated = {skeleton(english) for _, english in messages(STATION)}
    composed = [
        f" {words(skeleton(message.findtext('source')))} "
        for message in ElementTree.parse(STATION).iter("message")
        if message.findtext("comment") == "composed"
    ]
    missing = [
        (file, text.replace(HOLE, "{}"))
        for file, texts in station_strings().items()
        if WHOLLY_TRANSLATED.fullmatch(file)
        for text in texts - translated
        if " " in text
        for piece in pieces(text) - NEVER_ON_A_SCREEN - UNITS - {"dB"}
        if not any(f" {piece} " in template for template in composed)
    ]
    assert missing == []


def test_alarms_and_signals(chinese):
    texts = [text for kind in AlarmKind for text in (kind.title, kind.action)]
    texts += [signal.meaning for signal in StationBlock.signals() if english_in(signal.meaning)]
    assert [text for text in texts if chinese.catalogue.translate(text) == text] == []


NAMES = ["left", "Level", "file mark", "forced crack", "part 2", "Camera lost", "{n}", "<b>a: b"]


@given(st.sampled_from(NAMES) | st.text("abn 1:{}划痕", min_size=1, max_size=12).map("x{}".format))
def test_a_class_keeps_its_name_whatever_it_is(chinese, name):
    for reason in reasons(name):
        for wrapped, begins in ((reason, ""), (f"view 1 of 2: {reason}", "视角 1/2：")):
            shown = chinese.catalogue.translate(wrapped)
            assert shown.startswith(begins + name)
            assert not english_in(shown.removeprefix(begins + name))


def test_what_has_no_template_stays_as_it_is(chinese):
    for text in ("", "a new message: with {braces}; and more", "a: " * 300, "a; b: " * 100_000):
        assert chinese.catalogue.translate(text) == text
    both = chinese.catalogue.translate("a b.yaml: 'number' is missing\nnew words")
    assert both == "a b.yaml：缺少“number”\nnew words"
