"""What can be learned about a sheet without a guess. Every clue is public, and stays on it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.crossword.model.card_ids import PoolPowerId
from parlour.games.crossword.tiles import Evidence


class VowelsClue(Struct, frozen=True, tag="vowels"):
    """Whether each square is one of A, E, I, O and U."""

    squares: tuple[bool, ...]


class WorthsClue(Struct, frozen=True, tag="worths"):
    """What each square is worth."""

    squares: tuple[int, ...]


class EvidenceClue(Struct, frozen=True, tag="evidence"):
    """The evidence on each square, or that it is a blank, or null for a plain tile."""

    squares: tuple[Literal[Evidence, "blank"] | None, ...]


class LetterClue(Struct, frozen=True, tag="letter"):
    """The word holds at least this many copies of a letter; with 0, it holds none."""

    letter: str
    copies: int


class SquareClue(Struct, frozen=True, tag="square"):
    """The letter at one position in the word, counted from 0."""

    position: int
    letter: str


class FactClue(Struct, frozen=True, tag="fact"):
    """Something about the word's meaning or sound; or, for free, that nothing is on file."""

    power: PoolPowerId
    text: str
    on_file: bool = True


Clue: TypeAlias = VowelsClue | WorthsClue | EvidenceClue | LetterClue | SquareClue | FactClue
