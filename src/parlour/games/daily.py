"""The contract by which a game supplies a daily.

The game makes a puzzle, opens a go at it, and says how the go ranks (`Game.outcome`). The days,
names, goes, streaks and leaderboards are the server's, and are the same for every daily.
"""

import hmac
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from parlour.games.calendar import earliest_open_day
from parlour.games.game import Context, Event, Game
from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.words.lexicon import Lexicon

Puzzle = TypeVar("Puzzle")
Result = TypeVar("Result", bound=Struct)


class Chance:
    """Chance that is fixed by a secret, so that no day's puzzle tells of another's."""

    def __init__(self, secret: bytes, kind: str, day: date) -> None:
        self._secret = secret
        self._kind = kind
        self._day = day
        self.random = Random(self._signed(day.isoformat()))
        """This day's own."""

    def is_turn_of(self, name: str, cycle: int) -> bool:
        """Whether this is the one day in every `cycle` that falls to a name.

        Names that are alike get unrelated days, so name a whole puzzle and never a part of one.
        """
        return int.from_bytes(self._signed(f"turn/{name}")) % cycle == self._day.toordinal() % cycle

    def _signed(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, f"{self._kind}/{purpose}".encode(), "sha256")


class DailySitting(Struct, frozen=True, kw_only=True):
    """Who is having a go at which day's puzzle, and whether it counts."""

    day: date
    player: PlayerId
    ranked: bool
    at: Millis


class BoardClosed(Event, frozen=True, tag="board_closed"):
    """A ranked go was still unfinished when its leaderboard closed. It goes on as practice."""


def board_has_closed(day: date, context: Context) -> bool:
    return day < earliest_open_day(context.table.wall_time(context.now))


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Daily(Generic[Puzzle, Result]):
    """One kind of daily puzzle, as the rest of the program sees it."""

    kind: str
    title: str
    game: Game[Any]
    """What a go is played as, in a room for one. It must have an `outcome`."""

    puzzle: Any
    """The msgspec type in which a puzzle is stored, for ever."""
    result: type[Result]
    """The type of an outcome's `result`."""
    summary: type[Struct]
    """The type that `summarise` gives."""

    suits: Callable[[Lexicon], bool]
    """Whether a host's own dictionary will do. If not, the standard one is used."""

    make: Callable[[Chance, Lexicon], Puzzle]
    """Make a day's puzzle. Runs off the event loop."""

    begin: Callable[[Puzzle, DailySitting], Sequence[Event]]
    """The events that open a go. Its player counts as away until their first socket joins."""

    summarise: Callable[[Sequence[Result]], Struct]
    """The figures that a device's history adds to the usual ones, from its ranked results."""


AnyDaily: TypeAlias = Daily[Any, Any]

DailyGames: TypeAlias = Mapping[str, AnyDaily]
"""The dailies that a server offers, by kind, in the order in which they are listed."""
