"""One squad's part of the chase."""

from typing import Literal, Self, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.crossword.model.state import Crossword

SquadId: TypeAlias = Literal["hounds", "owls", "foxes", "badgers"]
SQUADS: tuple[SquadId, ...] = get_args(SquadId)

Absence: TypeAlias = Literal["asleep", "idle"]
"""Its phones were all disconnected; or it was there, and let a whole round go by."""


class Squad(Struct, frozen=True, kw_only=True):
    """Its `crossword` is its secret. The rest is public."""

    id: SquadId
    crossword: Crossword
    trail: tuple[int, ...] = (0,)
    """Its score at the start, and after each guess that it has made, passed or let run out."""
    guesses_left: int = 0
    arrested: bool = False
    absence: Absence | None = None
    """Why it last lost its guesses, if it has done nothing since."""

    @property
    def score(self) -> int:
        return self.trail[-1]

    @property
    def spent(self) -> int:
        return len(self.trail) - 1

    def score_after(self, guesses: int) -> int:
        return self.trail[min(guesses, self.spent)]

    def spending(self, guesses: int, points: int = 0) -> Self:
        trail = (*self.trail, *[self.score + points] * guesses)
        return replace(self, trail=trail, guesses_left=self.guesses_left - guesses)
