"""The plays that a rack can make in a slot."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, repeat, zip_longest
from operator import xor
from typing import NamedTuple

from msgspec import Struct

from parlour.games.crossword.board import LaidTile, Square
from parlour.games.crossword.search.index import WordIndex, WordSet, word_index
from parlour.games.crossword.search.slots import Crossing, Slot
from parlour.games.crossword.tiles import BLANK, LetterPoints, word_points
from parlour.games.crossword.views.shapes import EMPTY
from parlour.words.lexicon import Lexicon


class Run(NamedTuple):
    """A word that a play makes, with its blanks in lower case, and its squares."""

    text: str
    squares: Sequence[Square]
    sum: int

    @property
    def blanks(self) -> int:
        return sum(map(str.islower, self.text))


class Play(Struct, frozen=True):
    """A slot, and the word that fills it, with its blanks in lower case."""

    slot: Slot
    text: str
    letter_points: LetterPoints

    @property
    def tiles(self) -> tuple[LaidTile, ...]:
        """The tiles that go down, with no evidence on them."""
        return tuple(
            LaidTile(*self.slot.square(position), letter.upper(), letter.islower())
            for position, letter in enumerate(self.text)
            if self.slot.pattern[position] == EMPTY
        )

    @property
    def runs(self) -> list[Run]:
        """Every word that the play makes, the one in its slot first."""
        slot = self.slot
        words = [(self.text, [slot.square(position) for position in range(len(self.text))])]
        for position, crossing in enumerate(slot.crossings):
            if crossing:
                offsets = range(-len(crossing.before), len(crossing.after) + 1)
                text = crossing.before + self.text[position] + crossing.after
                words.append((text, [slot.square(position, offset) for offset in offsets]))
        return [Run(text, at, letter_sum(text, self.letter_points)) for text, at in words]

    @property
    def points(self) -> int:
        across = zip(self.slot.crossings, self.text, strict=True)
        words = [self.text, *(letter.join(crossing) for crossing, letter in across if crossing)]
        return sum([word_points(letter_sum(word, self.letter_points)) for word in words])


class Family(Struct, frozen=True):
    """The words that would fill a slot and show the same sheet."""

    slot: Slot
    sum: int
    blanks: int
    words: WordSet


class _Fit(Struct, frozen=True):
    """How a rack suits the words of one length."""

    index: WordIndex
    at: list[WordSet] | None
    """For each position, the words that have one of its letters there. None if it has a blank."""
    beyond: dict[str, list[WordSet]]
    """For each letter that it can play, the words that need more: one more, two more…"""
    retired: WordSet


def letter_sum(text: str, points: LetterPoints) -> int:
    """What some tiles add up to. Blanks, in lower case, and empty squares add nothing."""
    return sum(map(points.get, text, repeat(0)))


def crossing_points(slot: Slot, points: LetterPoints) -> list[int]:
    """The least that each word across a slot would score, from the tiles already down."""
    return [word_points(letter_sum("".join(each), points)) for each in slot.crossings if each]


class PlayFinder:
    """Finds the plays of one rack whose every word is showable and within a tier.

    A blank stands only for a letter that the rack has run out of. No slot is filled with one of
    the `retired` words.
    """

    def __init__(
        self,
        rack: str,
        points: LetterPoints,
        lexicon: Lexicon,
        max_tier: int,
        retired: Collection[str] = (),
    ) -> None:
        self._retired = retired
        self._points = points
        self._lexicon = lexicon
        self._max_tier = max_tier
        self._rack = dict(Counter(rack.replace(BLANK, "")))
        self._blanks = rack.count(BLANK)
        self._shortfalls = range(self._blanks + 1, 1, -1)
        self._fits: dict[int, _Fit] = {}
        self._bridges: dict[Crossing, str] = {}
        self._spellable: dict[tuple[int, str], list[WordSet]] = {}

    def index(self, length: int) -> WordIndex:
        """The vocabulary's words of this length."""
        return word_index(self._lexicon, self._max_tier, length)

    def families(self, slot: Slot) -> list[Family]:
        """Every word that the rack can make in the slot, grouped by the sheet that it shows."""
        pattern = slot.pattern.upper()
        fit = self._fits.get(len(pattern)) or self._fit(len(pattern))
        index = fit.index
        if not (words := index.matching(pattern, fit.at)):
            return []
        for position, crossing in enumerate(slot.crossings):
            if crossing:
                words &= index.with_any(position, self.bridge(crossing))
        laid = pattern.replace(EMPTY, "")
        families = []
        for blanks, spellable in enumerate(self._spell(fit, laid) if words else ()):
            if found := words & spellable:
                laid_sum = letter_sum(slot.pattern, self._points)
                laid_blanks = sum(map(str.islower, slot.pattern))
                for added, members in self._by_points(index, laid, found).items():
                    families.append(Family(slot, laid_sum + added, laid_blanks + blanks, members))
        return families

    def plays(self, family: Family) -> Iterator[Play]:
        """A family's plays, the commonest word first."""
        slot = family.slot
        gaps = [position for position, sign in enumerate(slot.pattern) if sign == EMPTY]
        # A real tile is worth more than a blank where it counts in two words.
        gaps.sort(key=lambda position: slot.crossings[position] is None)
        for word in self.index(len(slot.pattern)).spell(family.words):
            text, left = list(slot.pattern), self._rack.copy()
            for position in gaps:
                letter = word[position]
                left[letter] = left.get(letter, 0) - 1
                text[position] = letter if left[letter] >= 0 else letter.lower()
            yield Play(slot, "".join(text), self._points)

    def bridge(self, crossing: Crossing) -> str:
        """The letters that the rack could put between a crossing's tiles to make a word."""
        if crossing not in self._bridges:
            pattern = EMPTY.join(crossing).upper()
            index = self.index(len(pattern))
            words = index.spell(index.matching(pattern))
            letters = (word[len(crossing.before)] for word in words)
            self._bridges[crossing] = "".join(
                letter for letter in letters if self._blanks or letter in self._rack
            )
        return self._bridges[crossing]

    def _fit(self, length: int) -> _Fit:
        index = self.index(length)
        retired = sum(map(index.matching, {word for word in self._retired if len(word) == length}))
        beyond = {letter: index.holding[letter][copies:] for letter, copies in self._rack.items()}
        if self._blanks:
            fit = _Fit(index, None, index.holding | beyond, retired)
        else:
            at = [index.with_any(position, self._rack) for position in range(length)]
            fit = _Fit(index, at, beyond, retired)
        self._fits[length] = fit
        return fit

    def _spell(self, fit: _Fit, laid: str) -> list[WordSet]:
        """Of the words that fit, those that the rack and the laid letters spell, by blanks used."""
        key = fit.index.length, laid
        if key not in self._spellable:
            beyond = fit.beyond.copy()
            for letter in laid:
                beyond[letter] = beyond.get(letter, [])[1:]
            # short[n] holds the retired words, and those that lack at least n letters.
            short = [fit.index.everything, *[fit.retired] * (self._blanks + 1)]
            for copies in islice(zip_longest(*beyond.values()), self._blanks + 1):
                for needing_another in filter(None, copies):
                    for count in self._shortfalls:
                        short[count] |= short[count - 1] & needing_another
                    short[1] |= needing_another
            self._spellable[key] = list(map(xor, short, short[1:]))
        return self._spellable[key]

    def _by_points(self, index: WordIndex, laid: str, words: WordSet) -> dict[int, WordSet]:
        """Divide words by what the rack's tiles add to their sum."""
        groups = {0: words}
        for letter, copies in self._rack.items():
            worth = self._points[letter]
            for copy in range(copies if worth else 0):
                if using := words & index.with_copies(letter, laid.count(letter) + copy + 1):
                    divided: dict[int, WordSet] = {}
                    for points, group in groups.items():
                        users = group & using
                        for added, part in ((points, group ^ users), (points + worth, users)):
                            if part:
                                divided[added] = divided.get(added, 0) | part
                    groups = divided
        return groups
