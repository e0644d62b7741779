"""The tiles and the scoring of a letters round."""

from collections import Counter
from random import Random
from typing import Literal, TypeAlias

LetterKind: TypeAlias = Literal["vowel", "consonant"]

TILES = 9
SHORTEST_WORD = 2
PILES: dict[LetterKind, Counter[str]] = {
    "vowel": Counter(A=15, E=21, I=13, O=13, U=5),
    "consonant": Counter(B=2, C=3, D=6, F=2, G=3, H=2, J=1, K=1, L=5, M=4, N=8)
    + Counter(P=4, Q=1, R=9, S=9, T=9, V=1, W=1, X=1, Y=1, Z=1),
}
FEWEST_VOWELS = 3


def count(sound: LetterKind, tiles: str) -> int:
    return sum(letter in PILES[sound] for letter in tiles)


def choices(drawn: str, fewest_consonants: int) -> tuple[LetterKind, ...]:
    """The piles that the picker may ask for next, and still end with enough of each."""
    if len(drawn) == TILES:
        return ()
    most = {"vowel": TILES - fewest_consonants, "consonant": TILES - FEWEST_VOWELS}
    return tuple(sound for sound in PILES if count(sound, drawn) < most[sound])


def draw(sound: LetterKind, drawn: str, random: Random) -> str:
    """Take one of the tiles that are left in a pile."""
    return random.choice(list((PILES[sound] - Counter(drawn)).elements()))


def filled_out(word: str, fewest_consonants: int, random: Random) -> str:
    """A word, and enough drawn tiles to make nine, with as fair a mix as it leaves room for."""
    fewest = {"vowel": FEWEST_VOWELS, "consonant": fewest_consonants}
    while len(word) < TILES:
        sounds = [sound for sound in PILES if count(sound, word) < fewest[sound]] or list(PILES)
        word += draw(random.choice(sounds), word, random)
    return word


def points(word: str) -> int:
    """What a good word scores: a point a letter, doubled for using every tile."""
    return len(word) * (2 if len(word) == TILES else 1)


def tile_problem(word: str, tiles: str) -> str | None:
    """Why `word` cannot be spelt with the tiles, or None if it can. Needs no dictionary."""
    for letter in Counter(word) - Counter(tiles):
        held = tiles.count(letter)
        if held > 1:
            return f"There are only {held} {letter}s."
        if held:
            return f"There is only one {letter}."
        return f"There is no {letter}." if letter.isalpha() else "A word has letters only."
    return None
