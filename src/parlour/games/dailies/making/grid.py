"""Fitting words together on a small board."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from parlour.games.crossword.board import Direction, LaidTile, Square, line
from parlour.games.crossword.model.events import Laid, NewWord
from parlour.games.crossword.rules.plays import read_run
from parlour.games.crossword.search.index import WordIndex
from parlour.games.crossword.search.slots import find_slots
from parlour.games.crossword.tiles import TODAYS_TILES
from parlour.games.crossword.views.shapes import EMPTY
from parlour.games.dailies.making.answers import SHORT, short_answers
from parlour.words.lexicon import Lexicon

Pool: TypeAlias = Mapping[int, WordIndex]
"""Short words to choose from, by length."""


def short_pool(lexicon: Lexicon) -> Pool:
    return lexicon.derived(_short_pool)


def _short_pool(lexicon: Lexicon) -> Pool:
    words = short_answers(lexicon)
    by_length = {length: [word for word in words if len(word) == length] for length in SHORT}
    return {length: WordIndex(those, length) for length, those in by_length.items() if those}


def place(word: str, row: int, col: int, direction: Direction, *, sealed: bool = False) -> NewWord:
    squares = zip(line(row, col, direction, len(word)), word, strict=True)
    run = [LaidTile(*square, letter) for square, letter in squares]
    return replace(read_run(run, direction, TODAYS_TILES.points), sealed=sealed)


def letters_of(words: Iterable[NewWord]) -> dict[Square, str]:
    return {at: letter for new in words for at, letter in zip(new.squares, new.word, strict=True)}


def fits_the_tiles(words: Iterable[NewWord]) -> bool:
    """Whether one set of tiles could spell them, which the aid *Used up* relies on."""
    return Counter(letters_of(words).values()) <= TODAYS_TILES.supply.copies


def cross(
    words: Sequence[NewWord], size: int, pool: Pool, random: Random, *, crossings: int
) -> NewWord | None:
    """A new word from the pool that crosses at least so many of these, and touches no others."""
    letters = letters_of(words)
    rows = ["".join(letters.get((row, col), EMPTY) for col in range(size)) for row in range(size)]
    slots = [
        slot
        for slot in find_slots(rows, SHORT[-1])
        if len(slot.pattern) in pool
        and slot.stands_alone(SHORT[0])
        and len(slot.pattern.replace(EMPTY, "")) >= crossings
    ]
    random.shuffle(slots)
    taken = {new.word for new in words}
    for slot in slots:
        index = pool[len(slot.pattern)]
        if fitting := [w for w in index.spell(index.matching(slot.pattern)) if w not in taken]:
            return place(random.choice(fitting), *slot.square(0), slot.direction)
    return None


def lay_out(words: Sequence[NewWord], size: int, random: Random) -> Laid:
    """The words as one play in the middle of the board, as often as not with rows for columns."""
    rows, cols = zip(*letters_of(words), strict=True)
    down, across = ((size - 1 - min(each) - max(each)) // 2 for each in (rows, cols))
    words = [replace(new, row=new.row + down, col=new.col + across) for new in words]
    if random.random() < 0.5:
        words = [_transposed(new) for new in words]
    tiles = tuple(LaidTile(*at, letter) for at, letter in sorted(letters_of(words).items()))
    # Sealed words keep their order, which is what says which is which.
    words = sorted(words, key=lambda new: (1,) if new.sealed else (0, new.row, new.col))
    return Laid(tiles=tiles, words=tuple(words), at=0)


def _transposed(new: NewWord) -> NewWord:
    direction = "down" if new.direction == "across" else "across"
    return replace(new, row=new.col, col=new.row, direction=direction)
