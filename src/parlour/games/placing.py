"""How a match came out, in the one form that every game reports."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct

from parlour.games.table import Member, PlayerId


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
    side: str | None = None
    """In a game of teams, the one that they played for."""
    figures: Mapping[str, int] = {}
    """Anything else that the game's leaderboard goes by."""

    @classmethod
    def of(cls, member: Member, **outcome: Any) -> Self:
        return cls(
            player=member.id,
            name=member.name,
            colour=member.colour,
            computer=member.computer,
            **outcome,
        )
