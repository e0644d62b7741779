"""Finding the best of thousands of plays while weighing only a few dozen."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import islice
from operator import itemgetter
from random import Random
from typing import Protocol

from parlour.games.crossword.search.finder import Family, Play, PlayFinder
from parlour.games.crossword.search.index import WordSet
from parlour.games.crossword.search.slots import Slot

_FINALISTS = 28
_WORDS_A_FAMILY = 4
"""Only a family's commonest words are weighed."""
_WHIM = 0.01
"""Enough chance to break ties, or the house would always build across and near the top."""


class Judge(Protocol):
    """A way to value plays. Higher is better."""

    def outlooks(self, slot: Slot, families: Iterable[Family]) -> list[float]:
        """A quick estimate for each family of a slot."""

    def worth(self, play: Play) -> float:
        """A close look at one play."""


def best_play(
    slots: Iterable[Slot], finder: PlayFinder, judge: Judge, random: Random
) -> Play | None:
    """The play worth most among the families with the best outlooks. A tie goes to the commoner."""
    # The same words often fit many slots, and would crowd all others off the list.
    shortlist: dict[tuple[int, WordSet], tuple[float, Family]] = {}
    for slot in slots:
        if families := finder.families(slot):
            for family, outlook in zip(families, judge.outlooks(slot, families), strict=True):
                words = len(slot.pattern), family.words
                prospect = outlook + _WHIM * random.random()
                if words not in shortlist or prospect > shortlist[words][0]:
                    shortlist[words] = prospect, family
    finalists = nlargest(_FINALISTS, shortlist.values(), key=itemgetter(0))
    plays = (play for _, each in finalists for play in islice(finder.plays(each), _WORDS_A_FAMILY))
    return max(plays, key=judge.worth, default=None)
