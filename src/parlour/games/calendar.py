"""The dailies' days, which turn at midnight in Chicago wherever the server and the players are."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from parlour.errors import RuleError
from parlour.millis import MINUTE, Millis

FIRST_DAY = date(2026, 1, 1)
"""The day of puzzle number 1."""

GRACE = 15 * MINUTE
"""How long a leaderboard stays open after its day, for the goes that midnight interrupted."""

_ZONE = ZoneInfo("America/Chicago")


def daily_date(moment: datetime) -> date:
    """The date of the dailies at a moment. Raises `ValueError` if the moment has no time zone."""
    if moment.utcoffset() is None:
        raise ValueError("The moment needs a time zone, as in datetime.now(UTC).")
    return moment.astimezone(_ZONE).date()


def day_at(now: Millis) -> date:
    return daily_date(datetime.fromtimestamp(now // 1000, UTC))


def end_of(day: date) -> Millis:
    """The first moment of the next day, which is 23, 24 or 25 hours after this one's."""
    return int(datetime.combine(day + timedelta(days=1), time(), _ZONE).timestamp()) * 1000


def earliest_open_day(now: Millis) -> date:
    """The first day whose leaderboards still take results."""
    return day_at(now - GRACE)


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def playable_day(wanted: date | None, today: date) -> date:
    """The day asked for, or else today. Raises `RuleError` if it is too early, or yet to come."""
    if wanted is None or wanted == today:
        return today
    if not FIRST_DAY <= wanted < today:
        raise RuleError("bad_date", f"There are puzzles for each day from {FIRST_DAY} to {today}.")
    return wanted
