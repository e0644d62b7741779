"""Words of one length, indexed so that a question about all of them is a few integer operations."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial, reduce
from itertools import repeat
from operator import and_, itemgetter, or_
from string import ascii_uppercase
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.games.crossword.tiles import LetterPoints
from parlour.words.lexicon import EVERYDAY, Lexicon

WordSet: TypeAlias = int
"""Some of an index's words: bit n stands for `words[n]`. Combine sets with `&`, `|` and `~`."""

Codes: TypeAlias = NDArray[np.uint8]
"""A row for each word and a column for each position. As letters, A is 0."""

_Losses: TypeAlias = dict[tuple[int, int], WordSet]

_LONGEST_WORD = 15
_TILE_SETS_KEPT = 4
_in_order = itemgetter(*ascii_uppercase)


class WordIndex:
    """Words of one length, in the order given, and the sets that they fall into."""

    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self.length = length
        self.everything: WordSet = (1 << len(words)) - 1
        self.codes = encode(words, length)

        self.at = [_sets_by_letter(column) for column in self.codes.T]
        """`at[position][letter]` holds the words with that letter there."""

        self.holding = {letter: self._sets_by_copies(letter) for letter in ascii_uppercase}
        """`holding[letter][n]` holds the words with more than n copies. No set is empty."""

        self._sums = lru_cache(_TILE_SETS_KEPT)(partial(SumIndex, self.codes))

    @cached_property
    def features(self) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
        """Two numbers for each position (a row) of each word: its letter by place, and by copy."""
        codes = self.codes.astype(np.int16)
        by_place = codes + 26 * np.arange(self.length, dtype=np.int16)
        by_copy = codes + 26 * count_repeats(self.codes).astype(np.int16)
        return np.ascontiguousarray(by_place.T), np.ascontiguousarray(by_copy.T)

    def with_any(self, position: int, letters: Iterable[str]) -> WordSet:
        """The words that have one of these letters at a position."""
        return reduce(or_, map(self.at[position].__getitem__, letters), 0)

    def with_copies(self, letter: str, copies: int) -> WordSet:
        """The words with at least this many copies of a letter."""
        if copies == 0:
            return self.everything
        sets = self.holding[letter]
        return sets[copies - 1] if copies <= len(sets) else 0

    def matching(self, pattern: str, gaps: Sequence[WordSet] | None = None) -> WordSet:
        """The words with the pattern's upper-case letters in place.

        `.` matches any letter, or with `gaps`, only the words that it holds for that position.
        """
        if len(pattern) != self.length:
            raise ValueError(f"{pattern} does not have {self.length} letters.")
        return reduce(and_, map(dict.get, self.at, pattern, gaps or repeat(self.everything)))

    def sums(self, points: LetterPoints) -> "SumIndex":
        """These words by what their letters are worth. It is kept for the last few tile sets."""
        return self._sums(_in_order(points))

    def spell(self, words: WordSet) -> Iterator[str]:
        """The words of a set, in the index's order."""
        while words:
            first = words & -words
            yield self.words[first.bit_length() - 1]
            words ^= first

    def nth(self, words: WordSet, n: int) -> str:
        """One word of a set, counting from 0 in the index's order.

        It avoids `numbers`: in a tight loop, numpy's brief releases of the interpreter starve play.
        """

        def count_up_to(place: int) -> int:
            return (words & (2 << place) - 1).bit_count()

        return self.words[bisect_right(range(len(self.words)), n, key=count_up_to)]

    def numbers(self, words: WordSet) -> NDArray[np.intp]:
        """The places in `words` of the words of a set, in rising order."""
        packed = np.frombuffer(words.to_bytes(len(self.words) // 8 + 1, "little"), dtype=np.uint8)
        return np.unpackbits(packed, bitorder="little").view(np.bool_).nonzero()[0]

    def _sets_by_copies(self, letter: str) -> list[WordSet]:
        more_than = [0] * self.length
        for sets in self.at:
            for copies in range(self.length - 1, 0, -1):
                more_than[copies] |= more_than[copies - 1] & sets[letter]
            more_than[0] |= sets[letter]
        return [words for words in more_than if words]


class SumIndex:
    """The sets that an index's words fall into when the letters from A to Z have these worths."""

    def __init__(self, codes: Codes, letter_worths: Sequence[int]) -> None:
        worths = np.array(letter_worths, dtype=np.uint16)[codes]
        self.worth_at = [_sets_by_value(column) for column in worths.T]
        """`worth_at[position][points]` holds the words whose letter there is worth that much."""
        self._by_sum = _sets_by_value(worths.sum(axis=1, dtype=np.uint16))
        self._everything: WordSet = (1 << len(codes)) - 1

    def summing_to(
        self, total: int, blanks: int, among: Iterable[int], known: Iterable[int] = ()
    ) -> WordSet:
        """The words that can add up to `total` when so many of their letters are blanks.

        The positions in `known` are blanks, and the others lie somewhere `among` other positions.
        """
        # The words that can lose so many points to so many blanks, position by position.
        losing = {(0, 0): self._everything}
        for position in known:
            losing = self._blank_out(losing, position, blanks, {})
        for position in among if blanks else ():
            losing = self._blank_out(losing, position, blanks, losing.copy())
        found = 0
        for (lost, used), words in losing.items():
            if used == blanks:
                found |= words & self._by_sum.get(total + lost, 0)
        return found

    def _blank_out(self, losing: _Losses, position: int, blanks: int, into: _Losses) -> _Losses:
        for (lost, used), words in losing.items():
            if used < blanks:
                for worth, those in self.worth_at[position].items():
                    key = lost + worth, used + 1
                    into[key] = into.get(key, 0) | words & those
        return into


def word_index(lexicon: Lexicon, max_tier: int, length: int) -> WordIndex:
    """The showable words of one length up to a tier, commonest first. Built on first use."""
    return lexicon.derived(_build_index, max_tier, length)


def index_everyday_words(lexicon: Lexicon, points: LetterPoints) -> None:
    """Build the indexes that a table with the default vocabulary will ask for."""
    for length in range(2, _LONGEST_WORD + 1):
        word_index(lexicon, EVERYDAY, length).sums(points)


def encode(words: Sequence[str], length: int) -> Codes:
    """Upper-case words of one length, as numbers."""
    letters = np.frombuffer("".join(words).encode("ascii"), dtype=np.uint8)
    return (letters - np.uint8(ord("A"))).reshape(len(words), length)


def count_repeats(codes: Codes) -> Codes:
    """For each letter of each word, how often it has already come up in that word."""
    repeats = np.zeros_like(codes)
    for gap in range(1, codes.shape[1]):
        repeats[:, gap:] += codes[:, gap:] == codes[:, :-gap]
    return repeats


def _build_index(lexicon: Lexicon, max_tier: int, length: int) -> WordIndex:
    return WordIndex(lexicon.vocabulary(max_tier, length), length)


def _as_set(members: NDArray[np.bool_]) -> WordSet:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def _sets_by_letter(column: Codes) -> dict[str, WordSet]:
    sets = _sets_by_value(column)
    return {letter: sets.get(code, 0) for code, letter in enumerate(ascii_uppercase)}


def _sets_by_value(column: NDArray[np.unsignedinteger]) -> dict[int, WordSet]:
    column = np.ascontiguousarray(column)
    return {value: _as_set(column == value) for value in np.bincount(column).nonzero()[0].tolist()}
