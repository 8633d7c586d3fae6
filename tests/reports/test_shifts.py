import time
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.errors import UserError
from station.config import load_config
from station.inspection.verdict import Verdict
from station.records.database import Database
from station.shift_tally import ShiftTally
from station.shifts import ShiftSettings, keep_shifts, kept_shifts

CHANGES = {
    "Europe/Berlin": ["2027-03-28T01:00Z", "2027-10-31T01:00Z"],
    "Australia/Lord_Howe": ["2027-04-03T15:00Z", "2027-10-02T15:30Z"],  # by half an hour
    "America/Havana": ["2027-03-14T05:00Z", "2027-11-07T05:00Z"],  # at midnight
    "Pacific/Apia": ["2011-12-30T10:00Z"],  # by a day
}
STARTS = st.sets(st.sampled_from(["00:00", "00:30", "01:45", "02:00", "02:30", "3:00", "23:30"]))


def ms(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


@pytest.mark.parametrize("own_zone", [False, True])
def test_a_night_lasts_seven_or_nine_hours_when_the_clock_changes(own_zone, monkeypatch, request):
    if own_zone:
        if not hasattr(time, "tzset"):
            pytest.skip("this system's zone cannot be set")
        request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
        monkeypatch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
    zone = None if own_zone else "europe/berlin"
    spring, autumn = map(ms, CHANGES["Europe/Berlin"])
    nights = [ShiftSettings(zone=zone).at(moment) for moment in (spring, autumn)]
    assert [(night.name, night.since_ms, night.until_ms) for night in nights] == [
        ("Night", ms("2027-03-27T21:00Z"), ms("2027-03-28T04:00Z")),
        ("Night", ms("2027-10-30T20:00Z"), ms("2027-10-31T05:00Z")),
    ]
    odd = ShiftSettings(zone=zone, starts={"A": "02:30", "B": "12:00"})
    assert next(odd.on(date(2027, 3, 28))).since_ms == spring  # as the clock jumps over it
    assert next(odd.on(date(2027, 10, 31))).since_ms == ms("2027-10-31T00:30Z")  # the first time


@given(
    st.sampled_from([(z, c) for z in CHANGES for c in CHANGES[z]]), STARTS.filter(len), st.data()
)
def test_every_moment_lies_in_exactly_one_shift(change, starts, data):
    shifts = ShiftSettings(zone=change[0], starts={start: start for start in starts})
    moment = ms(change[1]) + data.draw(st.integers(-200, 200)) * 15 * 60_000
    shift = shifts.at(moment)
    assert shift.since_ms <= moment < shift.until_ms
    assert shifts.at(shift.since_ms) == shifts.at(shift.until_ms - 1) == shift
    assert shifts.at(shift.until_ms).since_ms == shift.until_ms
    assert shifts.at(shift.since_ms - 1).until_ms == shift.since_ms
    if shift.since_ms != ms(change[1]):
        assert f"{shifts.wall_time(shift.since_ms):%H:%M}" == shift.name.zfill(5)


@pytest.mark.parametrize(
    ("section", "told"),
    [
        ("starts: {A: 24:00}", "A starts at '24:00'"),
        ("starts: {A: 6:00, B: 06:00}", "A and B both start at 06:00"),
        ("starts: {}", "at least 1"),
        ("zone: Europe/Berln", "Did you mean 'Europe/Berlin'"),
    ],
)
def test_a_mistake_is_named(tmp_path, section, told):
    (tmp_path / "station.yaml").write_text(f"source: sim\nshifts:\n  {section}\n")
    with pytest.raises(UserError, match=told):
        load_config(tmp_path)


def test_the_data_folder_keeps_the_shifts(tmp_path):
    shifts = ShiftSettings(starts={"夜班": "20:00", "null": "8:00"}, zone="Asia/Shanghai")
    keep_shifts(shifts, tmp_path)
    assert kept_shifts(tmp_path) == shifts


def test_the_counts_start_again_with_each_shift(tmp_path):
    change_s = datetime(2027, 1, 31, 14, tzinfo=UTC).timestamp()
    tally = ShiftTally(ShiftSettings(zone="UTC"), Database(tmp_path, create=True), change_s - 9)
    tally.add(Verdict.PASS, change_s - 1, 3)
    assert (tally.counts(change_s).name, tally.counts(change_s).counts.frames) == ("Late", 0)
    tally.add(Verdict.FAIL, change_s, 1)
    tally.add(Verdict.PASS, change_s - 0.001, 1)  # judged before the change, and counted after it
    assert tally.counts(change_s - 1).counts.passed == 4
    assert (tally.counts(change_s).counts.frames, tally.counts(change_s).counts.failed) == (1, 1)
