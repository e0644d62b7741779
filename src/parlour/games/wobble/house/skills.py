"""How the house chooses among its plays: as a rookie, craftily, or fiendishly."""

from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from itertools import islice
from random import Random

from parlour.games.wobble.house.judge import Judge
from parlour.games.wobble.house.plays import Family, Play, PlayFinder
from parlour.games.wobble.house.slots import Slot

_ROOKIE_LOOKS_AT = 12
"""The playable slots that a rookie tries before settling."""

_FINALISTS = 16
"""The families whose words are weighed one by one."""

_WORDS_A_FAMILY = 3


def rookie(slots: list[Slot], finder: PlayFinder, judge: Judge, random: Random) -> Play | None:
    """The best-scoring word in the first few places that come to hand."""
    options = filter(None, map(finder.families, _at_random(slots, random)))
    plays = [
        next(finder.plays(max(families, key=lambda family: (family.sum, -family.blanks))))
        for families in islice(options, _ROOKIE_LOOKS_AT)
    ]
    return max(plays, key=judge.takings, default=None)


def crafty(slots: list[Slot], finder: PlayFinder, judge: Judge, random: Random) -> Play | None:
    """The best trade of points against the number of words that would fit the sheet."""
    return _best(slots, finder, judge.crafty_outlook, judge.crafty_worth, random)


def fiendish(slots: list[Slot], finder: PlayFinder, judge: Judge, random: Random) -> Play | None:
    """The best trade of points against guesses needed, letters given away and tiles kept."""
    return _best(slots, finder, judge.fiendish_outlook, judge.fiendish_worth, random)


def _best(
    slots: Sequence[Slot],
    finder: PlayFinder,
    outlook: Callable[[Family], float],
    worth: Callable[[Play], float],
    random: Random,
) -> Play | None:
    families = [family for slot in slots for family in finder.families(slot)]
    # Many families tie, and the first found would always be a word across near the top.
    finalists = nlargest(_FINALISTS, families, key=lambda each: (outlook(each), random.random()))
    plays = [play for each in finalists for play in islice(finder.plays(each), _WORDS_A_FAMILY)]
    return max(plays, key=worth, default=None)


def _at_random(slots: list[Slot], random: Random) -> Iterable[Slot]:
    """Use up a list in random order, paying only for what is taken."""
    while slots:
        drawn = random.randrange(len(slots))
        slots[drawn], slots[-1] = slots[-1], slots[drawn]
        yield slots.pop()
