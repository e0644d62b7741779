"""A puzzle as it is stored: outcomes alone, so that no upgrade or dictionary can change it."""

from collections.abc import Iterator
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from parlour.games.crossword.equipment import Equipment
from parlour.games.crossword.first_release import FIRST_EQUIPMENT
from parlour.games.crossword.model.events import Laid
from parlour.games.wobble.chase import Chase

PuzzleKind: TypeAlias = Literal["dabble", "murder", "case"]
KINDS: tuple[PuzzleKind, ...] = get_args(PuzzleKind)

TITLES: dict[PuzzleKind, str] = {"dabble": "Dabble", "murder": "Murder", "case": "Daily Case"}


Part: TypeAlias = Literal["culprit", "weapon", "place"]


class Charge(Struct, frozen=True):
    """Who did it, with what, and where."""

    culprit: str
    weapon: str
    place: str

    def __iter__(self) -> Iterator[str]:
        return iter((self.culprit, self.weapon, self.place))


class Lineup(Struct, frozen=True):
    """Six words for each of the Murder's sealed words, in alphabetical order."""

    culprit: tuple[str, ...]
    weapon: tuple[str, ...]
    place: tuple[str, ...]

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        return iter((self.culprit, self.weapon, self.place))


class Mystery(Struct, frozen=True):
    lineup: Lineup
    solution: Charge
    story: str
    witnesses_needed: int = 2
    """The cracks that give grounds to accuse. The default is the first release's."""


class Spread(Struct, frozen=True, kw_only=True, tag="spread"):
    """Words that are all down at the start: a Dabble, or with a mystery, a Murder."""

    board: int
    laid: Laid
    guesses: int
    mystery: Mystery | None = None
    equipment: Equipment = FIRST_EQUIPMENT


Puzzle: TypeAlias = Spread | Chase
