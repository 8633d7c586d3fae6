from contextlib import closing

import numpy as np

from station.inspection.result import Result, Verdict
from station.ladle.reading import EyeReading
from station.records.entry import Entry
from station.records.recorder import Recorder
from station.records.settings import RecordSettings
from tests.conftest import json_lines, station


def test_ladle_frames_are_listed_with_what_they_showed(data_folder):
    eye = EyeReading((0.51234, 0.0), merged=True, rim=np.zeros((9, 2), np.int32))
    results = [
        Result(Verdict.PASS, str(eye), eye=eye),
        Result(Verdict.NOT_INSPECTED, "smoke", occluded=True),
        Result(Verdict.PASS, "a part"),
    ]
    with closing(Recorder(data_folder, RecordSettings())) as recorder:
        for number, result in enumerate(results, 1):
            recorder.add(Entry(number, number, "", result), None, triggered=False)
    listed = json_lines(station("records", "list", "--json"))
    assert [{key: row[key] for key in ("eye", "occluded") if key in row} for row in listed] == [
        {"eye": {"areas_m2": [0.5123, 0.0], "merged": True}},
        {"occluded": True},
        {},
    ]
