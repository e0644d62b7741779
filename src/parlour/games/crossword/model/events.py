"""What can happen to a crossword."""

from typing import TypeAlias

from msgspec import Struct

from parlour.games.crossword.board import Direction, LaidTile, Square, line
from parlour.games.crossword.model.clues import Clue
from parlour.games.game import Event
from parlour.games.table import PlayerId
from parlour.millis import Millis


class NewWord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A word that a play made, with the figures for its sheet."""

    word: str
    row: int
    col: int
    direction: Direction
    sum: int
    blanks: int
    points: int
    sealed: bool = False

    @property
    def squares(self) -> tuple[Square, ...]:
        return line(self.row, self.col, self.direction, len(self.word))


class Laid(Event, frozen=True, kw_only=True, tag="laid"):
    """Tiles went down face down, and each word that they made got the next sheet."""

    tiles: tuple[LaidTile, ...]
    words: tuple[NewWord, ...]
    at: Millis

    @property
    def points(self) -> int:
        return sum(word.points for word in self.words)


class Guessed(Event, frozen=True, kw_only=True, omit_defaults=True, tag="guessed"):
    player: PlayerId
    sheet: int
    word: str
    marks: str
    at: Millis
    tipster: PlayerId | None = None
    """Who suggested it, and shares the credit."""


class Cracked(Event, frozen=True, kw_only=True, tag="cracked"):
    """These sheets' tiles turned face up, for `points` in all. `free` if no guess did it."""

    sheets: tuple[int, ...]
    points: int
    free: bool


class ClueGiven(Event, frozen=True, kw_only=True, tag="clue_given"):
    sheet: int
    clue: Clue


class Uncovered(Event, frozen=True, kw_only=True, tag="uncovered"):
    """Play is over, and every tile and word is shown."""

    definitions: dict[str, str]


CrosswordEvent: TypeAlias = Laid | Guessed | Cracked | ClueGiven | Uncovered
