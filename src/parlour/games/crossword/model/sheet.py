"""A word's clue sheet."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.crossword.board import Direction, Square
from parlour.games.crossword.marks import MISS
from parlour.games.crossword.model.clues import Clue, LetterClue
from parlour.games.crossword.model.events import Guessed, NewWord
from parlour.games.table import PlayerId


class GuessView(Struct, frozen=True, omit_defaults=True):
    """A guess, its author and its marks: `B` a box, `L` a line, `.` a miss."""

    word: str
    marks: str
    player: PlayerId
    tipster: PlayerId | None = None
    """Who suggested it, if anybody did."""


class Sheet(Struct, frozen=True, kw_only=True):
    """A word on the board, and all that has been tried on it. `word` is a secret until cracked."""

    id: int
    word: str
    direction: Direction
    squares: tuple[Square, ...]
    sum: int
    blanks: int
    points: int
    sealed: bool
    cracked: bool = False
    guesses: tuple[GuessView, ...] = ()
    clues: tuple[Clue, ...] = ()
    holds: str = ""
    """The letters that marks and clues have shown it to hold, once for each copy."""

    @classmethod
    def of(cls, new: NewWord, number: int) -> Self:
        return cls(
            id=number,
            word=new.word,
            direction=new.direction,
            squares=new.squares,
            sum=new.sum,
            blanks=new.blanks,
            points=new.points,
            sealed=new.sealed,
        )

    @property
    def is_open(self) -> bool:
        return not self.cracked and not self.sealed

    def with_guess(self, guessed: Guessed) -> Self:
        pairs = zip(guessed.word, guessed.marks, strict=True)
        landed = "".join([letter for letter, mark in pairs if mark != MISS])
        guess = GuessView(guessed.word, guessed.marks, guessed.player, guessed.tipster)
        return replace(self, guesses=(*self.guesses, guess), holds=self._holding(landed))

    def with_clue(self, clue: Clue) -> Self:
        shown = clue.letter * clue.copies if isinstance(clue, LetterClue) else ""
        return replace(self, clues=(*self.clues, clue), holds=self._holding(shown))

    def _holding(self, letters: str) -> str:
        for held in self.holds:
            letters = letters.replace(held, "", 1)
        return "".join(sorted(self.holds + letters))
