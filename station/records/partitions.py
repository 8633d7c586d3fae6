"""Running one query on the database and on the archives, so that it sees each result once."""

import json
import math
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain

from sqlalchemy import Connection, func, select

from station.records.archive import DAY_MS, Extent, list_archives
from station.records.database import Database
from station.records.schema import results


@dataclass(slots=True)
class TimeRange:
    """Inclusive bounds. Narrowing them inside `open_partitions` skips further chunks."""

    start_ms: float = -math.inf
    end_ms: float = math.inf

    def overlaps(self, start_ms: int, end_ms: int) -> bool:
        return start_ms <= self.end_ms and end_ms >= self.start_ms

    def contains(self, start_ms: int, end_ms: int) -> bool:
        return self.start_ms <= start_ms and end_ms <= self.end_ms

    def narrow(self, time_ms: int, is_end: bool) -> None:
        if is_end:
            self.end_ms = min(self.end_ms, time_ms)
        else:
            self.start_ms = max(self.start_ms, time_ms)


@contextmanager
def open_partitions(
    database: Database,
    time_range: TimeRange,
    may_match: Callable[[Extent], bool] = lambda _: True,
    newest_first: bool = True,
) -> Iterator[Iterator[Connection]]:
    """Iterate over the database and each archive chunk that overlaps `time_range` and `may_match`.

    A result that is in both is removed from the chunk's copy: the database keeps those that
    have an image or a review. A chunk's connection is valid until the next is requested.
    """
    step = -1 if newest_first else 1

    def is_candidate(extent: Extent) -> bool:
        return time_range.overlaps(extent.min_time_ms, extent.max_time_ms) and may_match(extent)

    def iterate_chunks(live_connection: Connection) -> Generator[Connection]:
        for archive in list_archives(database.folder)[::step]:
            is_in_range = time_range.overlaps(archive.start_ms, archive.start_ms + DAY_MS - 1)
            if not (is_in_range and is_candidate(archive.read_summary())):
                continue
            for chunk_index, extent in list(enumerate(archive.read_index()))[::step]:
                if is_candidate(extent):
                    with archive.open_chunk(chunk_index) as chunk:
                        _remove_live_results(chunk, extent, live_connection)
                        yield chunk

    with database.reading() as connection, closing(iterate_chunks(connection)) as chunks:
        # The snapshot precedes the listing, so a result that it lacks is in a listed archive.
        connection.exec_driver_sql("BEGIN")
        connection.scalar(func.max(results.c.id))
        yield chain([connection], chunks) if newest_first else chain(chunks, [connection])


def find_result_time_ms(
    database: Database, before_ms: float = math.inf, newest: bool = True
) -> int | None:
    """Return the time of the newest, or the oldest, result before `before_ms`."""
    time_range, time_ms = TimeRange(end_ms=before_ms - 1), None
    aggregate = func.max if newest else func.min
    with open_partitions(database, time_range, newest_first=newest) as partitions:
        for connection in partitions:
            in_range = results.c.time_ms.between(time_range.start_ms, time_range.end_ms)
            query = select(aggregate(results.c.time_ms)).where(in_range)
            if (candidate_ms := connection.scalar(query)) is not None:
                time_ms = candidate_ms
                time_range.narrow(candidate_ms, is_end=not newest)
    return time_ms


def get_max_result_id(database: Database) -> int:
    with database.reading() as connection:
        live_id = connection.scalar(func.max(results.c.id)) or 0
    return max([live_id, *(a.read_summary().max_id for a in list_archives(database.folder))])


def _remove_live_results(chunk: Connection, extent: Extent, live_connection: Connection) -> None:
    in_extent = results.c.time_ms.between(extent.min_time_ms, extent.max_time_ms)
    if live_ids := live_connection.scalars(select(results.c.id).where(in_extent)).all():
        chunk.exec_driver_sql(
            "DELETE FROM results WHERE id IN (SELECT value FROM json_each(?))",
            (json.dumps(live_ids),),
        )
