"""The words that still fit a sheet."""

import weakref
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from parlour.games.crossword.model.card_ids import PoolPowerId
from parlour.games.crossword.model.clues import FactClue
from parlour.games.crossword.search.facts import Fact, agreeing, all_facts
from parlour.games.crossword.search.index import WordIndex, WordSet, word_index
from parlour.games.crossword.views.shapes import CrosswordView, SheetView
from parlour.games.crossword.vocabulary import TIERS
from parlour.words import hints
from parlour.words.lexicon import Lexicon

Reading: TypeAlias = Callable[[WordIndex, SheetView, CrosswordView], Iterable[Fact]]
"""The facts that a detective takes from a sheet: `all_facts`, `plain_facts` or `glance`."""

_HINTS: dict[PoolPowerId, Callable[[str, Lexicon], str | None]] = {
    "background_check": hints.background_check,
    "wiretap": hints.wiretap,
    "case_file": hints.case_file,
}


class Candidates(NamedTuple):
    """Some words of an index."""

    among: WordIndex
    members: WordSet

    @property
    def size(self) -> int:
        return self.members.bit_count()

    @property
    def words(self) -> list[str]:
        """Commonest first."""
        return [self.among.words[number] for number in self.among.numbers(self.members).tolist()]


def candidates(
    sheet: SheetView, view: CrosswordView, lexicon: Lexicon, tier: int, reading: Reading = all_facts
) -> Candidates:
    """The showable words up to a tier that fit a sheet and any hints bought for it.

    If there are none, because a person laid a rarer word, the next vocabulary is tried. There are
    none at all only if the answer is not showable.
    """
    for max_tier in sorted({tier, *(wider for wider in TIERS.values() if wider > tier)}):
        index = word_index(lexicon, max_tier, sheet.length)
        found = Candidates(index, agreeing(index, reading(index, sheet, view)))
        for clue in sheet.clues:
            if isinstance(clue, FactClue):
                found = _hinted(found, clue, lexicon)
        if found.members:
            break
    return found


def hint_giver(lexicon: Lexicon) -> Callable[[PoolPowerId, str], str | None]:
    """What a pool power would say about a word, while the lexicon lives. It remembers answers."""
    return lexicon.derived(_remembering_hints)


def _remembering_hints(lexicon: Lexicon) -> Callable[[PoolPowerId, str], str | None]:
    lexicon = weakref.proxy(lexicon)

    @lru_cache(maxsize=1 << 16)
    def hint(power: PoolPowerId, word: str) -> str | None:
        return _HINTS[power](word, lexicon)

    return hint


def _hinted(found: Candidates, clue: FactClue, lexicon: Lexicon) -> Candidates:
    index, hint = found.among, hint_giver(lexicon)
    numbers = index.numbers(found.members).tolist()
    told = clue.text if clue.on_file else None
    matching = (1 << n for n in numbers if hint(clue.power, index.words[n]) == told)
    return Candidates(index, sum(matching))
