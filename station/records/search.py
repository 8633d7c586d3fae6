"""Finding results, in the database and its archives. A search walks one index in time order."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Select, exists, func, select, tuple_

from calibration.errors import UserError
from station.inspection.result import Verdict
from station.records import schema
from station.records.archive import DAY_MS, Extent, get_part_key, list_archives
from station.records.database import Database
from station.records.partitions import TimeRange, open_partitions
from station.records.schema import images, result_classes, results, reviews, setups
from station.records.stored_result import StoredResult

_PAGE_ROWS = 2000
_COLUMNS = (
    *(column for column in results.c if column.name != "setup_id"),
    *(column for column in setups.c if column.name not in ("id", "camera_settings")),
    images.c.path.label("image"),
    reviews.c.mark,
    reviews.c.shapes,
)


@dataclass(frozen=True, slots=True)
class Filter:
    since: datetime | None = None
    until: datetime | None = None
    """The first moment that is left out."""
    part: str | None = None
    verdict: Verdict | None = None
    class_name: str | None = None
    recipe: str | None = None
    marked: bool = False
    with_image: bool = False


def parse_time(text: str) -> datetime:
    """Local time, unless it names its offset."""
    try:
        return datetime.fromisoformat(text.strip()).astimezone()
    except (ValueError, OverflowError, OSError) as error:
        raise UserError(f"'{text}' is not a time; write 2027-01-31 or 2027-01-31 06:00") from error


def page(
    database: Database,
    wanted: Filter,
    rows: int,
    after: StoredResult | None = None,
    newest_first: bool = True,
) -> list[StoredResult]:
    query, order = _query(wanted)
    time_range, matches = _get_time_range(wanted), list[StoredResult]()
    if after is not None:
        place, last = tuple_(*order), tuple_(*_get_sort_key(after))
        query = query.where(place < last if newest_first else place > last)
        time_range.narrow(after.row["time_ms"], is_end=newest_first)
    query = query.order_by(*(key.desc() if newest_first else key for key in order)).limit(rows)
    may_match, bounded_query = partial(_may_match, wanted), query
    with open_partitions(database, time_range, may_match, newest_first) as partitions:
        for connection in partitions:
            matches += _fetch(database, connection, bounded_query)
            matches = sorted(matches, key=_get_sort_key, reverse=newest_first)[:rows]
            if len(matches) == rows:  # other partitions matter only up to the page's last result
                last_ms = matches[-1].row["time_ms"]
                time_range.narrow(last_ms, is_end=not newest_first)
                is_in_page = order[0] >= last_ms if newest_first else order[0] <= last_ms
                bounded_query = query.where(is_in_page)
    return matches


def by_id(database: Database, result_id: int) -> StoredResult:
    def has_id(extent: Extent) -> bool:
        return extent.min_id <= result_id <= extent.max_id

    query = _query(Filter())[0].where(results.c.id == result_id)
    with open_partitions(database, TimeRange(), has_id) as partitions:
        for connection in partitions:
            if found := _fetch(database, connection, query):
                return found[0]
    raise UserError(f"{database.folder}: holds no result {result_id}")


def oldest_first(
    database: Database, wanted: Filter, last: int | None = None
) -> Iterator[StoredResult]:
    """A page at a time, so that memory stays flat and no long read holds up the station's log."""
    if last is not None:
        yield from reversed(page(database, wanted, last))
        return
    after = None
    while found := page(database, wanted, _PAGE_ROWS, after, newest_first=False):
        yield from found
        if len(found) < _PAGE_ROWS:
            return
        after = found[-1]


def count(database: Database, wanted: Filter) -> int:
    query = _query(wanted)[0].with_only_columns(func.count(), maintain_column_froms=False)
    time_range, whole_days = _get_time_range(wanted), list[Extent]()
    is_time_only = replace(wanted, since=None, until=None) == Filter()

    def needs_scan(extent: Extent) -> bool:
        return extent not in whole_days and _may_match(wanted, extent)

    with open_partitions(database, time_range, needs_scan) as partitions:
        live_connection = next(partitions)
        total: int = live_connection.execute(query).scalar_one()
        for archive in list_archives(database.folder) if is_time_only else ():
            if time_range.contains(archive.start_ms, archive.start_ms + DAY_MS - 1):
                whole_days.append(summary := archive.read_summary())
                also_live = select(func.count()).where(
                    results.c.time_ms.between(summary.min_time_ms, summary.max_time_ms),
                    (results.c.id + 0).between(summary.min_id, summary.max_id),
                )
                total += summary.row_count - live_connection.execute(also_live).scalar_one()
        return total + sum(chunk.scalar(query) or 0 for chunk in partitions)


def count_verdicts(database: Database, since_ms: int, until_ms: int) -> Counter[Verdict]:
    """From the index alone, so a whole shift takes a moment."""
    query = select(func.count()).where(results.c.time_ms.between(since_ms, until_ms - 1))
    counts = Counter[Verdict]()
    with open_partitions(database, TimeRange(since_ms, until_ms - 1)) as partitions:
        for connection in partitions:
            for verdict in Verdict:
                counts[verdict] += connection.scalar(query.where(results.c.verdict == verdict)) or 0
    return counts


def class_names(database: Database) -> list[str]:
    names = _distinct(database, result_classes.c.name)
    archived = (archive.read_summary().class_names for archive in list_archives(database.folder))
    return sorted(set(names).union(*archived))


def recipe_names(database: Database) -> list[str]:
    names = _distinct(database, results.c.recipe)
    archived = (archive.read_summary().recipes for archive in list_archives(database.folder))
    return sorted(set(names).union(*archived) - {""})


def _get_sort_key(stored: StoredResult) -> tuple[int, int]:
    return stored.row["time_ms"], stored.id


def _get_time_range(query_filter: Filter) -> TimeRange:
    since, until = query_filter.since, query_filter.until
    return TimeRange(
        since.timestamp() * 1000 if since else -math.inf,
        math.ceil(until.timestamp() * 1000) - 1 if until else math.inf,
    )


def _may_match(query_filter: Filter, extent: Extent) -> bool:
    if query_filter.marked or query_filter.with_image:  # such results stay in the database
        return False
    min_key, max_key = get_part_key(extent.min_part), get_part_key(extent.max_part)
    return (
        (query_filter.part is None or min_key <= get_part_key(query_filter.part) <= max_key)
        and query_filter.verdict in (None, *extent.verdicts)
        and query_filter.recipe in (None, *extent.recipes)
        and query_filter.class_name in (None, *extent.class_names)
    )


def _fetch(database: Database, connection: Connection, query: Select[Any]) -> list[StoredResult]:
    if database.version >= schema.LADLE_FRAMES_SINCE:
        seen = schema.ladle_frames
        query = query.add_columns(seen.c.eye, seen.c.occluded)
        query = query.outerjoin(seen, seen.c.result_id == results.c.id)
    found = connection.execute(query)
    names = list(found.keys())
    return [StoredResult(dict(zip(names, row, strict=True)), database.folder) for row in found]


def _distinct(database: Database, indexed: Column[str]) -> list[str]:
    """By leaps through the index; DISTINCT would read all of it."""
    names = [""]
    with database.reading() as connection:
        while name := connection.scalar(select(func.min(indexed)).where(indexed > names[-1])):
            names.append(name)
    return names[1:]


def _query(wanted: Filter) -> tuple[Select[Any], tuple[ColumnElement[Any], ...]]:
    """The filter that narrows most leads; the others are kept from their own indexes."""
    rare_verdict = wanted.verdict not in (None, Verdict.PASS)
    leads = {
        "part": wanted.part is not None,
        "marked": wanted.marked,
        "image": wanted.with_image,
        "verdict": wanted.verdict is Verdict.NOT_INSPECTED,
        "class": wanted.class_name is not None,
        "rejects": rare_verdict,
        "recipe": wanted.recipe is not None,
        "passes": wanted.verdict is not None,
    }
    lead = next((name for name, given in leads.items() if given), "time")
    order: tuple[ColumnElement[Any], ...] = (results.c.time_ms, results.c.id)
    source: Any = results
    conditions: list[ColumnElement[bool]] = []
    if lead == "class":
        order = (result_classes.c.time_ms, result_classes.c.result_id)
        source = result_classes.join(results, results.c.id == result_classes.c.result_id)
        conditions.append(result_classes.c.name == wanted.class_name)
    elif wanted.class_name is not None:
        key = tuple_(result_classes.c.name, result_classes.c.time_ms, result_classes.c.result_id)
        conditions.append(exists().where(key == tuple_(wanted.class_name, *order)))
    if lead in ("marked", "image"):  # few enough to sort
        few = reviews if lead == "marked" else images
        conditions.append(results.c.id.in_(select(few.c.result_id).correlate(None)))
        order = (results.c.time_ms + 0, results.c.id)
    for column, value, leading in (
        (results.c.part, wanted.part, lead == "part"),
        (results.c.verdict, wanted.verdict, lead in ("verdict", "rejects", "passes")),
        (results.c.recipe, wanted.recipe, lead == "recipe"),
    ):
        if value is not None:
            conditions.append((column if leading else column.concat("")) == str(value))
    if wanted.marked:
        conditions.append(reviews.c.mark.concat("") != "")
    if wanted.with_image:
        conditions.append(images.c.path.concat("") != "")
    if wanted.since:
        conditions.append(order[0] >= wanted.since.timestamp() * 1000)
    if wanted.until:
        conditions.append(order[0] < wanted.until.timestamp() * 1000)
    source = (
        source.outerjoin(setups, setups.c.id == results.c.setup_id)
        .outerjoin(images, (images.c.result_id == results.c.id) & images.c.whole)
        .outerjoin(reviews, reviews.c.result_id == results.c.id)
    )
    return select(*_COLUMNS).select_from(source).where(*conditions), order
