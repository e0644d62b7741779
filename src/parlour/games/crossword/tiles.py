"""The hundred tiles: what each letter is worth, how many there are, and their evidence."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.errors import RuleError

Evidence: TypeAlias = Literal["bomb", "blackmail", "poison", "money"]

BLANK = "?"
VOWELS = "AEIOU"
RACK_SIZE = 7

_COPIES_BY_POINTS = {
    0: {"A": 8, "E": 11, "I": 7, "O": 7, "U": 4, "N": 5, "R": 6, "S": 5, "T": 6, BLANK: 2},
    1: {"D": 4, "L": 4},
    2: {"C": 3, "G": 3, "H": 3, "M": 3, "P": 3},
    3: {"B": 2, "Y": 2},
    4: {"F": 2, "K": 2, "W": 2},
    5: {"V": 2},
    7: {"X": 1},
    8: {"J": 1, "Z": 1},
    9: {"Q": 1},
}

_CARRIERS: dict[Evidence, str] = {
    "bomb": "AAEEBBOOTTMX",
    "blackmail": "AEEIILLRRKCW",
    "poison": "EEIIOPPNNSVH",
    "money": "AAEOUDDGSSYF",
}

POINTS = {letter: points for points, row in _COPIES_BY_POINTS.items() for letter in row}
COPIES = {letter: copies for row in _COPIES_BY_POINTS.values() for letter, copies in row.items()}


class Tile(Struct, frozen=True, omit_defaults=True):
    """A tile in the bag or on a rack. A blank's letter is `BLANK`."""

    letter: str
    evidence: Evidence | None = None


def _copies_of(letter: str) -> Iterator[Tile]:
    marked = [kind for kind, letters in _CARRIERS.items() for _ in range(letters.count(letter))]
    yield from (Tile(letter, kind) for kind in marked)
    yield from [Tile(letter)] * (COPIES[letter] - len(marked))


TILES = tuple(tile for letter in sorted(COPIES) for tile in _copies_of(letter))


def read_letter(text: str) -> str:
    """One letter, in upper case. Raises `RuleError` if the text is anything else."""
    if len(text) != 1 or not text.isascii() or not text.isalpha():
        raise RuleError("bad_letter", "Choose one letter from A to Z.")
    return text.upper()


def word_points(letter_sum: int) -> int:
    """What a word with this letter sum scores for the mastermind."""
    return max(letter_sum, 1)


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    """`tiles` less one copy of each of `taken`. Raises `ValueError` if one is missing."""
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return tuple(left)
