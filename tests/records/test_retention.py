import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from sqlalchemy import insert

from station.inspection.result import Result, Verdict
from station.records import image_shelf, schema
from station.records.database import Database
from station.records.entry import Entry
from station.records.image_choice import Worth
from station.records.image_shelf import ImageShelf, Picture
from station.records.review import Mark, Review, save_review

PIXELS = np.zeros((100, 100), np.uint8)
ONE = Picture(0, 0, Worth.PASS, PIXELS).file_bytes


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path, create=True)


def kept(database):
    return sorted(int(path.stem.rpartition("-")[2]) for path in database.folder.rglob("*.tif"))


def store(shelf, worths, first=1):
    return [shelf.store([Picture(n, n * 1000, w, PIXELS)]) for n, w in enumerate(worths, first)]


def test_the_oldest_passes_go_first_then_faults_and_never_a_reject_for_their_sake(database):
    shelf = ImageShelf(database, 4 * ONE)
    store(shelf, [Worth.REJECT, Worth.FAULT, Worth.PASS, Worth.PASS, Worth.REJECT])
    assert kept(database) == [1, 2, 4, 5]
    store(shelf, [Worth.REJECT] * 2, first=6)
    assert store(shelf, [Worth.PASS, Worth.FAULT, Worth.REJECT], first=8) == [0, 0, 1]
    assert kept(database) == [5, 6, 7, 10]


@pytest.mark.parametrize(("free_bytes", "first_kept"), [(1e11, 6), (1e6, 2)])
def test_passes_make_room_for_several_frames_at_once(database, monkeypatch, free_bytes, first_kept):
    monkeypatch.setattr(image_shelf, "_AHEAD_SHARE", 0.25)
    shelf = ImageShelf(database, 20 * ONE)
    store(shelf, [Worth.PASS] * 20)
    disk = SimpleNamespace(total=1e12, free=free_bytes)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    store(shelf, [Worth.PASS], first=21)
    assert kept(database) == [*range(first_kept, 22)]


def test_no_view_of_a_flagged_part_is_deleted_for_size_or_age(database):
    with database.writing() as connection:
        for number, part in enumerate("aab", 1):
            entry = Entry(number, number * 1000, part, Result(Verdict.PASS, ""), view=number)
            connection.execute(insert(schema.results), entry.as_row())
    shelf = ImageShelf(database, 3 * ONE)
    store(shelf, [Worth.PASS] * 3)
    save_review(database, 1, Review(Mark.KEEP), None)
    store(shelf, [Worth.REJECT] * 2, first=4)
    assert kept(database) == [1, 2, 5]
    shelf.expire(5000)
    assert kept(database) == [1, 2, 5]
    shelf.expire(5001)
    assert kept(database) == [1, 2]


def test_a_disk_that_others_fill_costs_one_old_image_for_each_new_one(database, monkeypatch):
    shelf = ImageShelf(database, 1e12)
    store(shelf, [Worth.REJECT] * 3)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=1e12, free=1e6))
    store(shelf, [Worth.REJECT], first=4)
    assert kept(database) == [2, 3, 4]


def test_images_make_way_as_the_results_eat_the_reserve(database, monkeypatch):
    shelf = ImageShelf(database, 1e12)
    store(shelf, [Worth.REJECT, Worth.PASS] * 2)
    shelf.give_way()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=1e12, free=1e6))
    shelf.give_way()
    assert kept(database) == [1, 2, 3, 4]
    grown_bytes = database.size_bytes() + ONE + 1
    monkeypatch.setattr(database, "size_bytes", lambda: grown_bytes)
    for _ in range(3):
        shelf.give_way()
    assert kept(database) == [1, 3]
