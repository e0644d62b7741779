from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from parlour import daily_date
from parlour.dailies.streaks import streaks
from parlour.games.calendar import FIRST_DAY, day_at, end_of, number_of, playable_day
from tests.support.refusals import refused

HOUR = 3_600_000


@pytest.mark.parametrize(
    ("day", "starts_at_utc"),
    [("2027-03-14", 6), ("2027-03-15", 5), ("2026-11-01", 5), ("2026-11-02", 6)],
)
def test_the_day_turns_at_midnight_in_chicago_on_either_side_of_a_clock_change(day, starts_at_utc):
    midnight = datetime.fromisoformat(f"{day}T0{starts_at_utc}:00Z")
    assert daily_date(midnight).isoformat() == day
    assert daily_date(midnight - timedelta(microseconds=1)) == midnight.date() - timedelta(days=1)


@pytest.mark.parametrize(("day", "hours"), [("2027-03-14", 23), ("2026-11-01", 25)])
def test_the_days_of_the_clock_changes_are_short_and_long(day, hours):
    day = date.fromisoformat(day)
    assert end_of(day) - end_of(day - timedelta(days=1)) == hours * HOUR


def test_numbers_rise_by_one_at_each_midnight():
    day = FIRST_DAY
    for number in range(1, 800):
        assert number_of(day) == number
        assert day_at(end_of(day) - 1) == day
        day = day_at(end_of(day))


def test_the_zone_that_a_moment_is_written_in_does_not_matter():
    moment = datetime(2027, 1, 5, 5, 59, tzinfo=UTC)
    assert daily_date(moment.astimezone(timezone(timedelta(hours=13)))) == date(2027, 1, 4)


def test_a_moment_with_no_zone_is_refused():
    with pytest.raises(ValueError, match="time zone"):
        daily_date(datetime.fromisoformat("2027-01-05T12:00"))


@pytest.mark.parametrize("wanted", [date(2027, 1, 6), date(2025, 12, 31), date.max, date.min])
def test_days_to_come_and_days_before_the_first_have_no_puzzle(wanted):
    with refused("bad_date", "2026-01-01 to 2027-01-05"):
        playable_day(wanted, date(2027, 1, 5))


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        ("", 0, 0),
        ("WWW", 3, 3),
        ("WWW.", 3, 3),
        ("WWW..", 0, 3),
        ("WWWL", 0, 3),
        ("WW.W", 1, 2),
        ("WLWW.", 2, 2),
    ],
)
def test_a_loss_or_a_missed_day_ends_a_streak(days, current, best):
    today = date(2027, 3, 15)
    won = {today - timedelta(ago): day == "W" for ago, day in enumerate(days[::-1]) if day != "."}
    assert streaks(won, today) == (current, best)
