"""Sets of letters as bit masks, which are cheap to keep for every square of every table."""

from collections.abc import Iterable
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


def spell(letters: LetterSet) -> str:
    """The letters of a set, in alphabetical order."""
    return _A_TO_I[letters & 511] + _J_TO_R[letters >> 9 & 511] + _S_TO_Z[letters >> 18 & 255]


def _every_spelling(letters: str) -> list[str]:
    spellings = [""]
    for letter in letters:
        spellings += [each + letter for each in spellings]
    return spellings


_A_TO_I, _J_TO_R, _S_TO_Z = map(_every_spelling, ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ"))
