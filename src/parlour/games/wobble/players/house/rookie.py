"""The rookie house: a decent play, without much thought."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import TypeVar

from parlour.games.crossword.board import Direction
from parlour.games.crossword.search.finder import Family, Play
from parlour.games.crossword.search.slots import Lines
from parlour.games.wobble.players.house.situation import Situation

_Item = TypeVar("_Item")

_PLACES_TRIED = 12
_PLACES_A_LINE = 4


def choose_play(situation: Situation, random: Random) -> Play | None:
    """The best-scoring word in the first few playable slots that come to hand, if there is one."""
    finder = situation.finder
    lines = Lines(situation.rows, len(situation.rack), finder.bridge)

    def places_in(line: tuple[Direction, int]) -> Iterator[list[Family]]:
        slots = _at_random(filter(situation.allows, lines.slots_in(*line)), random)
        return islice(filter(None, map(finder.families, slots)), _PLACES_A_LINE)

    playable = chain.from_iterable(map(places_in, _at_random(lines, random)))
    plays = [
        next(finder.plays(max(families, key=lambda family: (family.sum, -family.blanks))))
        for families in islice(playable, _PLACES_TRIED)
    ]
    return max(plays, key=situation.takings, default=None)


def _at_random(items: Iterable[_Item], random: Random) -> Iterator[_Item]:
    """A shuffle that is paid for only as far as it is used."""
    left = list(items)
    while left:
        drawn = int(random.random() * len(left))
        left[drawn], left[-1] = left[-1], left[drawn]
        yield left.pop()
