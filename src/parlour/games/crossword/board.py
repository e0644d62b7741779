"""The board, and the tiles that lie on it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.crossword.tiles import BLANK, Evidence, LetterPoints, Tile

Square: TypeAlias = tuple[int, int]
"""A row and a column, counted from 0 at the top left."""

Direction: TypeAlias = Literal["across", "down"]

STEPS: dict[Direction, Square] = {"across": (0, 1), "down": (1, 0)}


@lru_cache(maxsize=1024)
def square_at(row: int, col: int) -> Square:
    """One tuple for all the tables that have something on a square."""
    return row, col


class LaidTile(Struct, frozen=True, omit_defaults=True):
    """A tile on a square. A blank has been given its letter."""

    row: int
    col: int
    letter: str
    blank: bool = False
    evidence: Evidence | None = None

    @property
    def square(self) -> Square:
        return square_at(self.row, self.col)

    @property
    def tile(self) -> Tile:
        """The tile as it was on the rack."""
        return Tile(BLANK if self.blank else self.letter, self.evidence)

    def worth(self, points: LetterPoints) -> int:
        return 0 if self.blank else points[self.letter]


class Board(Struct, frozen=True):
    size: int
    tiles: Mapping[Square, LaidTile] = {}

    @property
    def middle(self) -> Square:
        return self.size // 2, self.size // 2

    def holding(self, tiles: Iterable[LaidTile]) -> Self:
        """The board with these tiles added."""
        return replace(self, tiles={**self.tiles, **{tile.square: tile for tile in tiles}})

    def run(self, square: Square, direction: Direction) -> list[LaidTile]:
        """The unbroken line of tiles through an occupied square, in reading order."""
        (row, col), (down, across) = square, STEPS[direction]
        while (row - down, col - across) in self.tiles:
            row, col = row - down, col - across
        run = []
        while tile := self.tiles.get((row, col)):
            run.append(tile)
            row, col = row + down, col + across
        return run


def line(row: int, col: int, direction: Direction, length: int) -> tuple[Square, ...]:
    """The squares of a word that starts at this row and column."""
    down, across = STEPS[direction]
    return tuple(square_at(row + down * step, col + across * step) for step in range(length))
