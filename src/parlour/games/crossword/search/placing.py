"""Finding a place on the board for one of some given words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from parlour.games.crossword.board import Board, LaidTile
from parlour.games.crossword.search.slots import Slot, find_slots
from parlour.games.crossword.tiles import BLANK, Tile
from parlour.games.crossword.views.shapes import EMPTY

_MOST_TRIED = 100


def place_one(
    words: Iterable[str], board: Board, supply: Sequence[Tile], random: Random
) -> tuple[LaidTile, ...] | None:
    """The tiles that lay the first word that can go down by itself, making no other.

    They are the first of the supply that will do, and a blank stands for a letter that it lacks.
    """
    slots = defaultdict(list)
    for slot in find_slots(rows_of(board), board.size):
        if slot.stands_alone(2):
            slots[len(slot.pattern)].append(slot)
    for word in islice(words, _MOST_TRIED):
        fitting = [slot for slot in slots[len(word)] if _fits(word, slot)]
        for slot in random.sample(fitting, len(fitting)):
            if tiles := _spelt(word, slot, list(supply)):
                return tiles
    return None


def rows_of(board: Board) -> list[str]:
    """The board as `find_slots` reads it."""
    rows = [[EMPTY] * board.size for _ in range(board.size)]
    for tile in board.tiles.values():
        rows[tile.row][tile.col] = tile.letter
    return list(map("".join, rows))


def _fits(word: str, slot: Slot) -> bool:
    return all(sign in (EMPTY, letter) for sign, letter in zip(slot.pattern, word, strict=True))


def _spelt(word: str, slot: Slot, left: list[Tile]) -> tuple[LaidTile, ...] | None:
    tiles = []
    for position, letter in enumerate(word):
        if slot.pattern[position] == EMPTY:
            found = (tile for face in (letter, BLANK) for tile in left if tile.letter == face)
            if (tile := next(found, None)) is None:
                return None
            left.remove(tile)
            square, is_blank = slot.square(position), tile.letter == BLANK
            tiles.append(LaidTile(*square, letter, is_blank, tile.evidence))
    return tuple(tiles)
