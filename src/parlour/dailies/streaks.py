"""Runs of days on which a puzzle was won at the first go."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

_DAY = timedelta(days=1)


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(won: Mapping[date, bool], today: date) -> Streaks:
    """A loss or a missed day ends a run. Until today's go is over, yesterday's run still stands."""
    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - _DAY, 0) + 1 if won[day] else 0
    return Streaks(runs.get(today, runs.get(today - _DAY, 0)), max(runs.values(), default=0))
