"""What the dailies' routes answer. Only an `OwnGo` opens a room, and it goes to its owner alone."""

import datetime

from msgspec import Struct

from parlour.games.dailies.model.events import Result
from parlour.games.dailies.model.puzzle import Kind
from parlour.millis import Millis


class OwnGo(Struct, frozen=True, kw_only=True):
    """One of the asking device's goes, with the `code` and `token` that open it."""

    kind: Kind
    date: datetime.date
    number: int
    name: str
    ranked: bool
    code: str
    token: str
    result: Result | None


class StartedGo(OwnGo, frozen=True, kw_only=True):
    """The answer to `POST /api/dailies/KIND`. `device` is the one sent, or a fresh one to keep."""

    device: str


class PuzzleInfo(Struct, frozen=True, kw_only=True):
    """One of a day's puzzles, as it stands for the asking device."""

    kind: Kind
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


class Leader(Struct, frozen=True, kw_only=True):
    """A line of a leaderboard. Equal results share a rank."""

    rank: int
    name: str
    result: Result
    you: bool


class Leaderboard(Struct, frozen=True, kw_only=True):
    """The best of a day's `players`, and then the asking device's line if it is lower down."""

    kind: Kind
    date: datetime.date
    players: int
    placings: tuple[Leader, ...]


class History(Struct, frozen=True, kw_only=True):
    """A device's record at one kind of puzzle. The figures count only finished, ranked goes."""

    played: int
    won: int
    streak: int
    best_streak: int
    wins_by_guesses: dict[int, int]
    goes: tuple[OwnGo, ...]
    """Its first finished go, ranked or not, on each of its latest days."""
