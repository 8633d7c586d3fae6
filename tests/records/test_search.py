import random
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import insert

from station.inspection.result import Result, Verdict
from station.records import schema, search
from station.records.database import Database
from station.records.entry import Entry
from station.records.review import Mark, Review, save_review
from station.records.search import Filter

NAMES = ["<b>x", "'; DROP TABLE results; --", "划痕", "%"]
MOMENTS = st.none() | st.integers(0, 60).map(lambda s: datetime.fromtimestamp(s, UTC))


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    database, rng, facts = (
        Database(tmp_path_factory.mktemp("data"), create=True),
        random.Random(0),
        [],
    )
    for number in range(1, 301):
        time_ms, (part, recipe, name) = rng.randrange(60) * 1000, rng.choices(NAMES, k=3)
        verdict, marked, image = rng.choice(list(Verdict)), rng.random() < 0.3, rng.random() < 0.5
        entry = Entry(number, time_ms, part, Result(verdict, ""), recipe)
        with database.writing() as connection:
            connection.execute(insert(schema.results), entry.as_row())
            connection.execute(insert(schema.result_classes).values((name, time_ms, number)))
            connection.execute(insert(schema.images).values((number, time_ms, 0, "a", 0, image)))
        if marked:
            save_review(database, number, Review(Mark.KEEP), None)
        facts.append((time_ms, number, (part, verdict, name, recipe, marked, image)))
    return database, sorted(facts)


@given(MOMENTS, MOMENTS, st.data())
def test_pages_hold_what_matches_once_and_in_order(filled, since, until, data):
    database, facts = filled
    kinds = (NAMES, list(Verdict), NAMES, NAMES, [True], [True])
    values = [data.draw(st.sampled_from([None] * len(kind) * 2 + kind)) for kind in kinds]
    wanted = Filter(since, until, *values[:4], *map(bool, values[4:]))
    expected = [
        number
        for time_ms, number, own in facts
        if all(value in (None, fact) for value, fact in zip(values, own, strict=True))
        and (since is None or time_ms >= since.timestamp() * 1000)
        and (until is None or time_ms < until.timestamp() * 1000)
    ]
    found = []
    while page := search.page(database, wanted, 40, found[-1] if found else None):
        found += page
    assert [stored.id for stored in reversed(found)] == expected
    assert [stored.id for stored in search.oldest_first(database, wanted)] == expected
    assert search.count(database, wanted) == len(expected)


def test_names_are_listed_once(filled):
    assert search.class_names(filled[0]) == search.recipe_names(filled[0]) == sorted(NAMES)
