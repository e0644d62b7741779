"""The rookie house: a decent play, without much thought."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from parlour.games.wobble.house.plays import Play
from parlour.games.wobble.house.situation import Situation
from parlour.games.wobble.house.slots import Slot

_PLACES_TRIED = 12


def choose_play(situation: Situation, random: Random) -> Play | None:
    """The best-scoring word in the first few playable slots that come to hand, if there is one."""
    finder = situation.finder
    playable = filter(None, map(finder.families, _at_random(situation.slots, random)))
    plays = [
        next(finder.plays(max(families, key=lambda family: (family.sum, -family.blanks))))
        for families in islice(playable, _PLACES_TRIED)
    ]
    return max(plays, key=situation.takings, default=None)


def _at_random(slots: Sequence[Slot], random: Random) -> Iterator[Slot]:
    """A shuffle that is paid for only as far as it is used."""
    left = list(slots)
    while left:
        drawn = random.randrange(len(left))
        left[drawn], left[-1] = left[-1], left[drawn]
        yield left.pop()
