"""The contract by which a game supplies practice.

The game deals the rounds of a drill and reports each one. The server keeps a device's figures
and its misses, and says which of those are due to return.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from parlour.games.game import Event, Game
from parlour.games.table import PlayerId
from parlour.words.lexicon import Lexicon

_DAYS_AWAY = (3, 6, 12, 24, 48)


class Practised(Event, frozen=True, tag="practised"):
    """A round of a drill counted. The device's record changes in the same transaction."""

    points: int
    maximum: int
    word: str | None = None
    """The word that there was to find, if it is one to bring back until it has been."""
    found: bool = False


def returns_after(times_missed: int) -> timedelta:
    return timedelta(days=_DAYS_AWAY[min(times_missed, len(_DAYS_AWAY)) - 1])


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Practice:
    """One kind of drill, as the rest of the program sees it."""

    kind: str
    game: Game[Any]
    """What it is played as, in a room for one. It must be `endless`."""

    begin: Callable[[PlayerId, Mapping[str, Any], Sequence[str], Lexicon], Sequence[Event]]
    """The events that open a drill, given its options and the words due, the longest due first.

    Raises `RuleError` for bad options, or a dictionary that will not do.
    """
