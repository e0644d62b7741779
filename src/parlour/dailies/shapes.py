"""What the dailies' routes answer. Only an `OwnGo` opens a room, and it goes to its owner alone.

A `result` is of the daily's own type, which has at least `won` and `millis`.
"""

import datetime
from typing import Any

from msgspec import Struct

from parlour.millis import Millis

FIRST_KINDS = frozenset({"dabble", "murder", "case"})
"""What `puzzles` and `unfinished` keep to, for the clients that know no others."""


class OwnGo(Struct, frozen=True, kw_only=True):
    """One of the asking device's goes, with the `code` and `token` that open it."""

    kind: str
    date: datetime.date
    number: int
    name: str
    ranked: bool
    late: bool
    """It is unfinished and its leaderboard has closed, so it will end as practice."""
    code: str
    token: str
    result: Any
    """Null until it is over."""
    replay: str | None
    """Null until it is over, and once the server has deleted it."""


class StartedGo(OwnGo, frozen=True, kw_only=True):
    """The answer to `POST /api/dailies/KIND`. `device` is the one sent, or a fresh one to keep."""

    device: str


class PuzzleInfo(Struct, frozen=True, kw_only=True):
    """One of a day's puzzles, as it stands for the asking device."""

    kind: str
    title: str
    players: int
    """How many are on its leaderboard."""
    ranked: bool
    """Whether a go begun now would be ranked."""
    finished: OwnGo | None
    streak: int


class Dailies(Struct, frozen=True, kw_only=True):
    """The answer to `GET /api/dailies`."""

    date: datetime.date
    number: int
    today: datetime.date
    first_date: datetime.date
    next_in: Millis
    """How long it is until tomorrow's puzzles."""
    name: str | None
    """The name that the asking device last played under, if it has played."""
    name_is_taken: bool
    """Whether the name asked about belongs to another device."""
    puzzles: tuple[PuzzleInfo, ...]
    unfinished: tuple[OwnGo, ...]
    """Of any day, the latest day first."""
    more_puzzles: tuple[PuzzleInfo, ...]
    more_unfinished: tuple[OwnGo, ...]
    """These two hold every daily but the first three."""


class Leader(Struct, frozen=True, kw_only=True):
    """A line of a leaderboard. Equal results share a rank."""

    rank: int
    name: str
    result: Any
    you: bool


class Leaderboard(Struct, frozen=True, kw_only=True):
    """The best of a day's `players`, and then the asking device's line if it is lower down."""

    kind: str
    date: datetime.date
    players: int
    placings: tuple[Leader, ...]


class History(Struct, frozen=True, kw_only=True):
    """A device's record at one daily, to which the daily adds figures of its own.

    The figures count only finished, ranked goes.
    """

    played: int
    won: int
    streak: int
    best_streak: int
    goes: tuple[OwnGo, ...]
    """Its first finished go, ranked or not, on each of its latest days."""


class ReplayedDaily(Struct, frozen=True, kw_only=True):
    """The puzzle that a replay is of. Anybody with the link may know this much at once."""

    kind: str
    date: datetime.date
    number: int
    opens_in: Millis
    """How long it is until anybody may watch, or 0."""
