"""A record as it is sent, which is only ever to its own device."""

from datetime import date
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from parlour.games.placing import Grade, Placing
from parlour.millis import Millis


class MatchEntry(Struct, frozen=True, kw_only=True, tag="match"):
    """A match at a table."""

    at: Millis
    game: str
    night: str | None
    players: int
    placing: Placing | None
    """Null for a player who began it and gave up."""
    replay: str | None
    """Null once the server has deleted it."""


class GoEntry(Struct, frozen=True, kw_only=True, tag="daily"):
    """A finished go at a daily."""

    at: Millis
    kind: str
    date: date
    ranked: bool
    result: Any
    replay: str | None


class DrillEntry(Struct, frozen=True, kw_only=True, tag="drill"):
    """A stretch of practice."""

    at: Millis
    kind: str
    rounds: int
    points: int
    maximum: int


RecordEntry: TypeAlias = MatchEntry | GoEntry | DrillEntry
Occasion: TypeAlias = Literal["match", "daily", "drill"]


class Totals(Struct, frozen=True, kw_only=True):
    """How much a record holds."""

    nights: int
    matches: int
    wins: int
    dailies: int
    drills: int


class Streak(Struct, frozen=True, kw_only=True):
    """The ranked goes at one daily."""

    kind: str
    played: int
    current: int
    best: int


class PersonalBest(Struct, frozen=True, kw_only=True):
    """The best of a player's feats of one title, as `text` to follow their name."""

    title: str
    text: str
    at: Millis


class Share(Struct, frozen=True, kw_only=True):
    """A score, as a percentage of the maximum."""

    at: Millis
    of: Occasion
    percent: int
    maximum: int


class RecordSummary(Struct, frozen=True, kw_only=True):
    """What a record comes to."""

    name: str | None
    """The one last played under."""
    colour: int
    first_at: Millis | None
    last_at: Millis | None
    totals: Totals
    streaks: tuple[Streak, ...]
    grades: tuple[Grade, ...]
    """The latest on each ladder."""
    solo_grades: tuple[Grade, ...]
    """The same, of those that were earned with nobody else in the room."""
    bests: tuple[PersonalBest, ...]
    shares: tuple[Share, ...]
    """The earliest first."""


class RecordPage(Struct, frozen=True, kw_only=True):
    """The answer to `GET /api/record`."""

    summary: RecordSummary
    entries: tuple[RecordEntry, ...]
    """The latest first."""
    earlier: int
    """How many entries come before these. Ask with it as `before` for the next page."""


class JoinCode(Struct, frozen=True):
    """What a player tells the server's owner, to be given back a lost record."""

    code: str
