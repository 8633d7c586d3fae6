import itertools
import random
import shutil
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import delete, insert, select

from calibration.errors import UserError
from station.doctor import check_records
from station.inspection.result import Verdict
from station.records import archiver, schema, search
from station.records.archive import DAY_MS, list_archives
from station.records.archiver import archive_results
from station.records.database import DATABASE_FILE, Database, now_ms
from station.records.id_reservation import RESERVATION_FILE
from station.records.recorder import Recorder
from station.records.review import Mark, Review, save_review
from station.records.search import Filter
from station.records.settings import RecordSettings
from station.reports import spans
from station.reports.shift import shift_report
from station.shifts import ShiftSettings
from tests.conftest import json_lines, station, wait_until
from tests.records.fixtures import CLASS_NAMES, open_recorder, read_results, record_results

START_MS, HOUR_MS, RESULT_COUNT = 20_000 * DAY_MS, 3_600_000, 240
CUTOFF_MS = START_MS + 3 * DAY_MS
TIMES = st.none() | st.integers(-1, 97).map(
    lambda hour: datetime.fromtimestamp((START_MS + hour * HOUR_MS) / 1000, UTC)
)


@pytest.fixture(scope="module", autouse=True)
def _small_chunks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(archiver, "MAX_CHUNK_ROWS", 25)
        patch.setattr(archiver, "MAX_CHUNK_DEFECT_BYTES", 20_000)
        yield


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Four days in random order and with equal times. Results 1 to 20 have an image or a mark."""
    directory, rng = tmp_path_factory.mktemp("original"), random.Random(0)
    with open_recorder(directory) as recorder:
        times_ms = [START_MS + rng.randrange(96) * HOUR_MS for _ in range(RESULT_COUNT)]
        record_results(recorder, times_ms)
    with closing(Database(directory)) as database:
        for result_id in range(1, 11):
            save_review(database, result_id, Review(Mark.KEEP), None)
        with database.writing() as connection:
            for result_id in range(11, 21):
                connection.execute(insert(schema.images).values((result_id, 0, 0, "a", 0, True)))
            for result_id in range(15, 60):
                connection.execute(insert(schema.ladle_frames).values((result_id, None, True)))
    with closing(Database(directory)) as database:
        yield database


def open_copy(database, directory):
    ignored = shutil.ignore_patterns("*-shm", "*-wal")
    return closing(Database(shutil.copytree(database.folder, directory, ignore=ignored)))


@pytest.fixture(scope="module")
def archived(original, tmp_path_factory):
    with open_copy(original, tmp_path_factory.mktemp("archived") / "data") as database:
        assert sum(archive_results(database, CUTOFF_MS, RESULT_COUNT)) > RESULT_COUNT / 2
        yield database


def get_rows(stored_results):
    return [stored.row for stored in stored_results]


def read_rows(database):
    return get_rows(search.oldest_first(database, Filter()))


def select_ids(database, column, *conditions):
    with database.reading() as connection:
        return set(connection.scalars(select(column).where(*conditions)))


@given(TIMES, TIMES, st.booleans(), st.data())
def test_searches_return_the_same_results(original, archived, since, until, newest_first, data):
    choices = (["7", "29", "x"], list(Verdict), list(CLASS_NAMES), ["a", "b"], [True], [True])
    values = [data.draw(st.sampled_from([None] * len(own) * 4 + own)) for own in choices]
    query_filter = Filter(since, until, *values[:4], *map(bool, values[4:]))
    expected, matches = search.page(original, query_filter, 999, None, newest_first), []
    while page := search.page(
        archived, query_filter, 70, matches[-1] if matches else None, newest_first
    ):
        matches += page
    assert get_rows(matches) == get_rows(expected)
    assert search.count(archived, query_filter) == len(expected)


def test_lookups_and_reports_are_the_same(original, archived):
    def read_everything(database):
        shifts, span = ShiftSettings(), spans.span_between(database, None, None)
        return (
            span,
            list(spans.worked_shifts(database, shifts)),
            shift_report(database, span, shifts).totals,
            [search.by_id(database, result_id).row for result_id in range(1, RESULT_COUNT, 17)],
            search.count_verdicts(database, START_MS, CUTOFF_MS),
            search.class_names(database),
            search.recipe_names(database),
        )

    assert read_everything(archived) == read_everything(original)


def test_only_results_with_an_image_or_a_mark_stay_until_they_lose_it(original, tmp_path):
    with open_copy(original, tmp_path / "data") as database:
        list(archive_results(database, now_ms(), RESULT_COUNT))
        assert select_ids(database, schema.results.c.id) == set(range(1, 21))
        for table in (schema.result_classes, schema.ladle_frames):
            assert set() < select_ids(database, table.c.result_id) <= set(range(1, 21))
        with pytest.raises(UserError, match="no stored image"):
            save_review(database, 21, Review(Mark.KEEP), None)
        with database.writing() as connection:
            connection.execute(delete(schema.images))
        assert sum(archive_results(database, now_ms(), RESULT_COUNT)) == 10
        assert len(list_archives(database.folder)) == 4
        assert [row["id"] for row in read_rows(database)] == [
            row["id"] for row in read_rows(original)
        ]


def test_an_interruption_at_any_step_loses_and_duplicates_nothing(original, tmp_path):
    expected = read_rows(original)
    with open_copy(original, tmp_path / "data") as database:
        for step_count in itertools.count(1):
            with closing(archive_results(database, CUTOFF_MS, RESULT_COUNT)) as steps:
                is_finished = len(list(itertools.islice(steps, step_count))) < step_count
                assert read_rows(database) == expected
                assert search.count(database, Filter()) == RESULT_COUNT
            if is_finished:
                break
        assert step_count > 3
        assert (
            max(select_ids(database, schema.results.c.id, schema.results.c.time_ms < CUTOFF_MS))
            <= 20
        )


def test_results_that_a_clock_change_adds_to_an_archived_day_get_another_archive(
    original, tmp_path
):
    with open_copy(original, tmp_path / "data") as database:
        for max_id in (100, RESULT_COUNT):
            list(archive_results(database, CUTOFF_MS, max_id))
        assert len(list_archives(database.folder)) == 6
        assert read_rows(database) == read_rows(original)


def test_a_station_archives_by_default_and_shrinks_the_database(data_folder, monkeypatch):
    monkeypatch.setattr(archiver, "_DUTY_CYCLE", 1)
    with open_recorder(data_folder) as recorder:
        record_results(recorder, [now_ms() - DAY_MS] + [now_ms() - 3 * DAY_MS] * 300)
    expected, path = read_results(data_folder), data_folder / DATABASE_FILE
    size_bytes = path.stat().st_size
    with closing(Recorder(data_folder, RecordSettings())) as recorder:
        wait_until(lambda: path.stat().st_size < size_bytes / 3)
        assert select_ids(recorder.database, schema.results.c.id) == {1}
    assert read_results(data_folder) == expected
    (data_folder / RESERVATION_FILE).unlink()
    with open_recorder(data_folder) as recorder:
        assert recorder.next_id() == 302


def test_the_command_archives_and_a_damaged_archive_is_named(original, tmp_path):
    with open_copy(original, tmp_path / "data") as database:
        pass
    [summary] = json_lines(station("records", "archive", "--data", database.folder, "--json"))
    assert summary == {"archived": RESULT_COUNT - 20}
    with (path := list_archives(database.folder)[1].path).open("r+b") as file:
        file.seek(200)
        file.write(bytes(100))
    assert [check.status for check in check_records(database.folder)] == ["ok", "error"]
    with pytest.raises(UserError, match=f"{path.name}: cannot be read"):
        read_results(database.folder)
