"""Sets of letters as bit masks, which are cheap to keep for every square of every table."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase
from typing import TypeAlias

LetterSet: TypeAlias = int

BITS: dict[str, LetterSet] = {letter: 1 << index for index, letter in enumerate(ascii_uppercase)}
EVERY_LETTER: LetterSet = sum(BITS.values())


def letter_set(letters: Iterable[str]) -> LetterSet:
    """The set of these upper-case letters. Any other character is ignored."""
    bits = 0
    for letter in letters:
        bits |= BITS.get(letter, 0)
    return bits


def all_but(letters: Iterable[str]) -> LetterSet:
    return EVERY_LETTER & ~letter_set(letters)


@lru_cache(maxsize=8192)
def spell(letters: LetterSet) -> str:
    """The letters of a set, in alphabetical order."""
    return "".join([letter for letter, bit in BITS.items() if letters & bit])
