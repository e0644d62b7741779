"""What the host can set."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from msgspec import Struct

from parlour.games.commands import change_options

LIMITS = {"guesses": (2, 6), "rounds": (4, 10), "head_start": (10, 50), "seconds": (30, 300)}
"""The least head start is more than any word scores, so no crack in round 1 can make it up."""


class Options(Struct, frozen=True, kw_only=True):
    """The set-up of a manhunt."""

    squads: Literal[0, 2, 3, 4] = 0
    """With 0, as many as suit the people who are here."""
    guesses: int = 4
    """What each squad gets in a round."""
    rounds: int = 9
    head_start: int = 32
    seconds: int = 150

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Raises `RuleError` unless a host may ask for these changes."""
        return change_options(self, changes, LIMITS)
