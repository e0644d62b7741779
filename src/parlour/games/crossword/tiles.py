"""Tiles: what each letter is worth, how many there are, and their evidence."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from parlour.errors import RuleError
from parlour.games.crossword.letter_sets import LetterSet, letter_set

Evidence: TypeAlias = Literal["bomb", "blackmail", "poison", "money"]

BLANK = "?"
VOWELS = "AEIOU"

LetterPoints: TypeAlias = dict[str, int]
"""What each letter is worth. `BLANK` is among them, at 0."""

# The tiles of a new match. Those already saved go by their own, so these tables may change.
_RACK_SIZE = 7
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

_CARRIERS = {
    "bomb": "AAEEBBOOTTMX",
    "blackmail": "AEEIILLRRKCW",
    "poison": "EEIIOPPNNSVH",
    "money": "AAEOUDDGSSYF",
}


class Tile(Struct, frozen=True, omit_defaults=True):
    """A tile in the bag or on a rack. A blank's letter is `BLANK`."""

    letter: str
    evidence: Evidence | None = None


class Supply(Struct, frozen=True, kw_only=True, dict=True):
    """Every tile of a set, by its evidence: a letter for each tile, and "?" for a blank."""

    plain: str
    bomb: str
    blackmail: str
    poison: str
    money: str

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """A full bag, in alphabetical order."""
        tiles = (Tile(letter, kind) for kind, row in self._rows.items() for letter in row)
        return tuple(sorted(tiles, key=lambda tile: tile.letter))

    @cached_property
    def copies(self) -> Counter[str]:
        return Counter(tile.letter for tile in self.tiles)

    @cached_property
    def carrying(self) -> dict[Evidence | None, LetterSet]:
        """The letters that have a tile with each kind of evidence, or with None, a plain one."""
        return {kind: letter_set(row) for kind, row in self._rows.items()}

    @property
    def _rows(self) -> dict[Evidence | None, str]:
        return {kind: getattr(self, kind or "plain") for kind in (*get_args(Evidence), None)}


class TileSet(Struct, frozen=True, kw_only=True, dict=True):
    """The tiles that a match is played with, as they are stored."""

    points: LetterPoints
    supply: Supply
    rack_size: int

    @cached_property
    def worth_exactly(self) -> dict[int, LetterSet]:
        """The letters that are worth each number of points."""
        return {
            worth: letter_set(letter for letter, points in self.points.items() if points == worth)
            for worth in self.points.values()
        }

    @cached_property
    def dearer_than(self) -> dict[int, LetterSet]:
        """The letters that each budget cannot afford. One that can afford them all is left out."""
        return {
            budget: letter_set(letter for letter, points in self.points.items() if points > budget)
            for budget in range(max(self.points.values()))
        }


def _plain_tiles() -> str:
    copies = Counter({letter: n for row in _COPIES_BY_POINTS.values() for letter, n in row.items()})
    return "".join(sorted((copies - Counter("".join(_CARRIERS.values()))).elements()))


TODAYS_TILES = TileSet(
    points={letter: points for points, row in _COPIES_BY_POINTS.items() for letter in row},
    supply=Supply(plain=_plain_tiles(), **_CARRIERS),
    rack_size=_RACK_SIZE,
)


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
