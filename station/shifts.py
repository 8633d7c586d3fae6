"""The `shifts` section of `station.yaml`, and which shift a moment belongs to."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, field_validator

from calibration.errors import UserError
from calibration.image_files import write_atomically
from calibration.settings_file import FormatOne, Settings, load_settings, settings_text, suggest

_KEPT_FILE = "shifts.yaml"


@dataclass(frozen=True, slots=True)
class Span:
    name: str
    since_ms: int
    until_ms: int
    """The first moment that is left out."""


class ShiftSettings(Settings):
    format: FormatOne = 1
    starts: dict[str, str] = Field(
        default={"Early": "06:00", "Late": "14:00", "Night": "22:00"}, min_length=1, max_length=24
    )
    """By the clock on the wall. Each shift lasts until the next one starts."""
    zone: str | None = None
    """None: the PC's own."""

    @field_validator("starts")
    @classmethod
    def _in_order(cls, starts: dict[str, str]) -> dict[str, str]:
        for name, start in starts.items():
            if not re.fullmatch(r"([01]?\d|2[0-3]):[0-5]\d", start, re.ASCII):
                raise ValueError(f"{name} starts at '{start}'; write a time from 00:00 to 23:59")
        ordered = sorted((start.zfill(5), name) for name, start in starts.items())
        for (start, name), (next_start, next_name) in pairwise(ordered):
            if start == next_start:
                raise ValueError(f"{name} and {next_name} both start at {start}; change one")
        return {name: start for start, name in ordered}

    @field_validator("zone")
    @classmethod
    def _known_zone(cls, zone: str | None) -> str | None:
        if zone is None:
            return None
        # Letter case would otherwise matter on Linux and not on Windows.
        known = {name.casefold(): name for name in available_timezones()}
        if zone.casefold() not in known:
            nearest = suggest(zone, known.values()).partition(" Valid:")[0]
            raise ValueError(f"'{zone}' is no time zone, such as Asia/Shanghai. {nearest}")
        return known[zone.casefold()]

    def wall_time(self, time_ms: int) -> datetime:
        zone = ZoneInfo(self.zone) if self.zone else None
        return datetime.fromtimestamp(time_ms / 1000, zone).astimezone(zone)

    def at(self, time_ms: int) -> Span:
        today = self.wall_time(time_ms).date()
        # A day may be skipped where a country moves the date line.
        near = (shift for days in range(-2, 2) for shift in self.on(today + timedelta(days)))
        return next(shift for shift in near if shift.since_ms <= time_ms < shift.until_ms)

    def on(self, day: date) -> Iterator[Span]:
        """Those that start on that day."""
        starts = [datetime.combine(day, time.fromisoformat(own)) for own in self.starts.values()]
        moments_ms = map(self._first_reached_ms, [*starts, starts[0] + timedelta(1)])
        for name, (since_ms, until_ms) in zip(self.starts, pairwise(moments_ms), strict=True):
            if since_ms < until_ms:
                yield Span(name, since_ms, until_ms)

    def named(self, name: str) -> str:
        for own in (name, *self.starts):
            if own in self.starts and own.casefold() == name.casefold():
                return own
        raise UserError(f"no shift is called '{name}'. {suggest(name, self.starts)}")

    def _first_reached_ms(self, wall: datetime) -> int:
        """When the clock first shows that time, or jumps over it."""
        zoned = wall.replace(tzinfo=ZoneInfo(self.zone) if self.zone else None)
        first_s, second_s = (round(zoned.replace(fold=fold).timestamp()) for fold in (0, 1))
        skipped_s = range(second_s, first_s)
        before = bisect_left(
            skipped_s, wall, key=lambda s: self.wall_time(s * 1000).replace(tzinfo=None)
        )
        return (min(first_s, second_s) + before) * 1000


def keep_shifts(shifts: ShiftSettings, data_folder: Path) -> None:
    """So that a report made from the data folder alone has the station's shifts."""
    text = "# A copy of the config's shifts. The station rewrites it at each start.\n"
    write_atomically(data_folder / _KEPT_FILE, (text + settings_text(shifts, None)).encode(), True)


def kept_shifts(data_folder: Path) -> ShiftSettings:
    path = data_folder / _KEPT_FILE
    return load_settings(path, ShiftSettings) if path.exists() else ShiftSettings()
