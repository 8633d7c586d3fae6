import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import JSON, Boolean, Float, Integer, insert

from station.doctor import check_records
from station.records import schema
from station.records.database import DATABASE_FILE, Database, RecordsError
from station.records.salvage import salvage_records
from station.roles.users import Users
from tests.conftest import json_lines, station
from tests.records.fixtures import open_recorder, read_results, record_results

PAGE_BYTES = 4096


def create_row(table, number):
    def create_value(column):
        values = {Boolean: True, Integer: number, Float: number + 0.5, JSON: {"key": number}}
        text = "raised" if column.name == "event" else f"划 {number}"
        return values.get(type(column.type), text)

    return {column.name: create_value(column) for column in table.columns}


@pytest.fixture(scope="module")
def intact_directory(tmp_path_factory):
    """Every table has rows, and free pages hold deleted ones."""
    directory = tmp_path_factory.mktemp("intact")
    with open_recorder(directory, max_image_days=36_500) as recorder:
        record_results(recorder, range(10**12, 10**12 + 300))
        with recorder.database.writing() as connection:
            for table in set(schema.metadata.tables.values()) - {
                schema.results,
                schema.result_classes,
            }:
                rows = [create_row(table, number) for number in range(1000, 1200)]
                for row in rows if table is schema.images else ():
                    row |= {"worth": 2, "time_ms": 10**12}
                connection.execute(insert(table), rows)
            connection.exec_driver_sql("DELETE FROM users WHERE wrong_tries > 1005")
    return directory


@pytest.fixture
def directory(intact_directory, tmp_path):
    return shutil.copytree(intact_directory, tmp_path / "data")


def overwrite_page(directory, page_number, content=bytes(PAGE_BYTES)):
    with (directory / DATABASE_FILE).open("r+b") as file:
        file.seek((page_number - 1) * PAGE_BYTES)
        file.write(content)


def read_tables(directory):
    with closing(sqlite3.connect(directory / DATABASE_FILE)) as connection:
        return {
            name: set(connection.execute(f"SELECT * FROM {name}"))
            for name in schema.metadata.tables
        }


def find_pages(directory, marker):
    content = (directory / DATABASE_FILE).read_bytes()
    pages = (content[start : start + PAGE_BYTES] for start in range(0, len(content), PAGE_BYTES))
    return [(number, page) for number, page in enumerate(pages, 1) if marker in page]


def get_statuses(directory):
    return [check.status for check in check_records(directory)]


def test_an_intact_database_is_left_alone_and_a_running_station_is_refused(directory):
    content = (directory / DATABASE_FILE).read_bytes()
    assert get_statuses(directory) == ["ok"]
    assert salvage_records(directory) is None
    assert (directory / DATABASE_FILE).read_bytes() == content
    with open_recorder(directory), pytest.raises(RecordsError, match="another station"):
        salvage_records(directory)


def test_every_row_survives_the_loss_of_an_interior_page(directory):
    expected = read_tables(directory)
    overwrite_page(directory, 2)  # the root of a table with several leaves
    assert get_statuses(directory) == ["error"]
    assert salvage_records(directory)["lost_results"] == 0
    tables = read_tables(directory)
    [gap] = tables.pop("audit") - expected.pop("audit")
    assert gap[3] == "records gap"
    assert tables == expected
    assert get_statuses(directory) == ["ok"]


def test_a_zeroed_leaf_loses_only_its_results_and_the_command_counts_them(directory):
    expected = read_results(directory)
    leaves = [number for number, page in find_pages(directory, b"a reason") if page[0] == 13]
    overwrite_page(directory, leaves[len(leaves) // 2])
    damaged_content = (directory / DATABASE_FILE).read_bytes()
    with pytest.raises(RecordsError, match="station records salvage"):
        read_results(directory)
    [summary] = json_lines(station("records", "salvage", "--data", directory, "--json"))
    rows = read_results(directory)
    assert 0 < summary["lost_results"] == len(expected) - len(rows) < 40
    assert all(row in expected for row in rows)
    assert Path(summary["damaged_files"], DATABASE_FILE).read_bytes() == damaged_content


def test_a_zeroed_overflow_page_is_noticed_and_loses_no_verdict(directory):
    expected = [row["verdict"] for row in read_results(directory)]
    overflow = [number for number, page in find_pages(directory, b"outline") if page[0] == 0]
    overwrite_page(directory, overflow[3])
    assert get_statuses(directory) == ["error"]
    salvage_records(directory)
    rows = read_results(directory)
    assert [row["verdict"] for row in rows] == expected
    assert sum("defects were lost" in row["reason"] for row in rows) == 1


@pytest.mark.parametrize("seed", range(3))
def test_random_damage_invents_no_result(directory, seed):
    def read_verdicts():
        return {(row["id"], row["time"], row["verdict"]) for row in read_results(directory)}

    expected, rng = read_verdicts(), random.Random(seed)
    page_count = (directory / DATABASE_FILE).stat().st_size // PAGE_BYTES
    for page_number in (1, *rng.sample(range(2, page_count), 20)):
        header = bytes([rng.choice((2, 10, 13)), 0, 0, 0, 200])
        overwrite_page(directory, page_number, header + rng.randbytes(PAGE_BYTES - len(header)))
    salvage_records(directory)
    assert read_verdicts() <= expected
    assert len(read_verdicts()) > len(expected) / 2


def test_format_1_is_salvaged_without_its_first_page(tmp_path):
    directory = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "data")
    expected = read_results(directory)
    overwrite_page(directory, 1)
    salvage_records(directory)
    assert read_results(directory) == expected
    with closing(Database(directory)) as database:
        assert Users(database).verify("engineer", "format one") == "engineer"
