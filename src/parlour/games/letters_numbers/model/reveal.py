"""How a round came out. None of this exists before the reveal, and all of it is public after."""

from msgspec import Struct

from parlour.games.letters_numbers.puzzles.solver import Solution
from parlour.games.table import PlayerId


class Result(Struct, frozen=True, kw_only=True):
    """One contestant's answer, with its points or the reason for none."""

    player: PlayerId
    text: str | None = None
    points: int = 0
    reason: str | None = None
    unlisted: bool = False
    """Whether its only fault is that the dictionary lacks it, so that it may be appealed."""
    value: int | None = None
    """What a sum came to."""
    distance: int | None = None
    """How far that is from the target."""
    team: int | None = None
    """The team that it was given for."""
    bonus: int = 0
    """How many of the points are a junior's allowance."""
    allowance: str | None = None
    """What allowance was made for a junior, in a few words."""


class DefinedWord(Struct, frozen=True):
    word: str
    definition: str | None


class Reveal(Struct, frozen=True, kw_only=True):
    results: tuple[Result, ...]
    """The best first."""
    maximum: int
    """What a perfect answer would have scored."""
    words: tuple[DefinedWord, ...] = ()
    """The best words of a letters round, or the conundrum's solution."""
    runners_up: tuple[DefinedWord, ...] = ()
    """Shorter words: the best everyday one, and others if the best words are few."""
    solution: Solution | None = None
