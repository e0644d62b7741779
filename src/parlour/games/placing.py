"""How a match came out, in the one form that every game reports: its placings and its feats."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct

from parlour.games.table import Member, PlayerId
from parlour.millis import Millis


class Grade(Struct, frozen=True, kw_only=True):
    """How far up one of a game's ladders a player stands, such as a rank in the Casebook."""

    ladder: str
    title: str
    step: int
    """From 1, of so many `steps`."""
    steps: int
    progress: Mapping[str, float] = {}
    """Whatever the game needs in order to carry on from here."""


class Placing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How one member did, under the name that they had then. It is stored, and never changes."""

    player: PlayerId
    name: str
    colour: int
    computer: str | None = None
    rank: int
    """From 1, and shared by equals and teammates. The house has no placing, even when it wins."""
    won: bool
    score: int
    partial: bool = False
    """Whether they missed the start. The room fills this in."""
    side: str | None = None
    """In a game of teams, the one that they played for."""
    figures: Mapping[str, int] = {}
    """Anything else that the game's leaderboard goes by."""
    maximum: int | None = None
    """What perfect play would have scored, in a game where that is known."""
    grade: Grade | None = None
    """Where this match left them, if it counted towards one."""

    @classmethod
    def of(cls, member: Member, **outcome: Any) -> Self:
        return cls(
            player=member.id,
            name=member.name,
            colour=member.colour,
            computer=member.computer,
            **outcome,
        )


class Feat(Struct, frozen=True, kw_only=True):
    """Something that a player did well. The night's best of each `title` wins an award."""

    player: PlayerId
    title: str
    """The award, such as "Longest word"."""
    text: str
    """What they did, as words to follow their name: "found HOUNDED". True with or without it."""
    merit: int
    """More is better, among feats of one title."""


class DailyOutcome(Struct, frozen=True, kw_only=True):
    """How a go at a daily came out. A leaderboard goes by `shortfall`, and then by `millis`."""

    won: bool
    """Whether it keeps a streak going."""
    shortfall: int
    """How far it was from the best that could be, in any measure. Less ranks higher."""
    millis: Millis
    result: Struct
    """What anybody is shown of it, at once. It is stored, and must spoil nothing."""
