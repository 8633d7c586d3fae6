"""Synthetic results, recorded without a camera or a model."""

import random
from contextlib import closing, contextmanager

import numpy as np

from engines.defect import Defect
from engines.findings import Findings
from station.inspection.result import Result, Verdict
from station.records.database import Database, now_ms
from station.records.entry import Entry
from station.records.recorder import Recorder
from station.records.search import Filter, oldest_first
from station.records.settings import RecordSettings

CLASS_NAMES = ("scratch", "划痕")
SETUP = {
    **dict.fromkeys(("recipe_version", "model", "model_version", "backend", "precision"), "a"),
    "recipe_number": 1,
    "camera": "c",
    "camera_settings": {},
    "simulated": True,
    "software": "1",
}


def create_entry(result_id, verdict=Verdict.PASS, time_ms=None, defect_count=1, **fields):
    """A failed result has `defect_count` defects."""
    outline, class_name = np.zeros((4, 2), np.int32), CLASS_NAMES[result_id % 2]
    defects = tuple(
        Defect(class_name, outline, (index, 2, 3, 4), result_id + index, 5.0, 2.0, 0.9)
        for index in range(defect_count * (verdict is Verdict.FAIL))
    )
    result = Result(verdict, "a reason", "cam", None, Findings(defects, (9, 9), 1.0), defects)
    part = fields.pop("part", str(result_id))
    return Entry(result_id, time_ms or now_ms(), part, result, **fields)


@contextmanager
def open_recorder(directory, **settings):
    settings = RecordSettings(**{"archive_after_days": 36_500, **settings})
    with closing(Recorder(directory, settings)) as recorder:
        yield recorder


def record_results(recorder, times_ms, seed=0):
    rng, setup_id = random.Random(seed), recorder.setup_id(**SETUP)
    for time_ms in times_ms:
        verdict, recipe = rng.choice(list(Verdict)), rng.choice("ab")
        fields = {"recipe": recipe, "setup_id": setup_id, "part": str(rng.randrange(30))}
        defect_count = rng.choice((1, 1, 2, 40))  # 40 need an overflow page
        entry = create_entry(recorder.next_id(), verdict, time_ms, defect_count, **fields)
        recorder.add(entry, None, False)
    recorder.flush()


def read_results(directory):
    with closing(Database(directory)) as database:
        return [stored.as_json() for stored in oldest_first(database, Filter())]
