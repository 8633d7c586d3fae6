"""Which span of time a report is asked for."""

from collections.abc import Iterator
from datetime import date, datetime

from calibration.errors import UserError
from station.records.coils import newest_coils
from station.records.database import Database, now_ms
from station.records.partitions import find_result_time_ms
from station.shifts import ShiftSettings, Span

_EARLIEST, _LATEST = date(1971, 1, 1), date(2999, 1, 1)


def worked_shifts(database: Database, shifts: ShiftSettings) -> Iterator[Span]:
    """Those that have results, newest first."""
    time_ms = find_result_time_ms(database)
    while time_ms is not None:
        yield (shift := shifts.at(time_ms))
        time_ms = find_result_time_ms(database, shift.since_ms)


def find_shift(
    database: Database, shifts: ShiftSettings, name: str | None, day: str | None
) -> Span:
    """Without a day, the newest that has results. A day without a name is all of its shifts."""
    known = (own.casefold() for own in shifts.starts)
    if name and not day and name.casefold() in {"current", "previous"}.difference(known):
        current = shifts.at(now_ms())
        return current if name.casefold() == "current" else shifts.at(current.since_ms - 1)
    name = name and shifts.named(name)
    among = list(shifts.on(_parse_day(day))) if day else worked_shifts(database, shifts)
    if isinstance(among, list) and among and not name:
        return Span("", among[0].since_ms, among[-1].until_ms)
    if found := next((shift for shift in among if name in (None, shift.name)), None):
        return found
    if day:
        raise UserError(f"on {day} the clock jumps over that shift")
    if name:
        raise UserError(f"{database.folder}: holds no result of a shift {name}")
    return shifts.at(now_ms())


def span_between(database: Database, since: datetime | None, until: datetime | None) -> Span:
    """An end that is not given is that of the records."""
    for moment in filter(None, (since, until)):
        _check_range(moment.date())
    first_ms, last_ms = (
        find_result_time_ms(database, newest=newest) or now_ms() for newest in (False, True)
    )
    # A coil is opened a moment after its first frame, which may have been the last.
    last_ms = max([last_ms, *(coil.began_ms for coil in newest_coils(database, 1))])
    since_ms = round(since.timestamp() * 1000) if since else first_ms // 60_000 * 60_000
    until_ms = round(until.timestamp() * 1000) if until else max(last_ms, since_ms) + 1
    if until_ms <= since_ms:
        raise UserError(f"--until must come after {'--since' if since else 'the first result'}")
    return Span("", since_ms, until_ms)


def _parse_day(text: str) -> date:
    try:
        return _check_range(date.fromisoformat(text.strip()))
    except ValueError as error:
        raise UserError(f"'{text}' is not a day; write 2027-01-31") from error


def _check_range(day: date) -> date:
    if not _EARLIEST <= day < _LATEST:
        raise UserError(f"{day} is not between {_EARLIEST.year} and {_LATEST.year}")
    return day
