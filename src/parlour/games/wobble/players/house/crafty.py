"""The crafty house: points, against how many words would fit the sheet."""

from collections.abc import Iterable
from random import Random

from parlour.games.crossword.search.effort import guesses_needed
from parlour.games.crossword.search.finder import Family, Play, crossing_points
from parlour.games.crossword.search.slots import Slot
from parlour.games.crossword.tiles import word_points
from parlour.games.crossword.views.shapes import EMPTY
from parlour.games.wobble.players.house.shortlist import best_play
from parlour.games.wobble.players.house.situation import Situation

_CROWD = 4.0
"""The points that it gives up for a crowd of words that takes one more guess to search."""


def choose_play(situation: Situation, random: Random) -> Play | None:
    """The play that best trades points for a crowd to hide in, if there is a play."""
    return choose_among(situation.slots, situation, random)


def choose_among(slots: Iterable[Slot], situation: Situation, random: Random) -> Play | None:
    """As `choose_play`, keeping to some of the situation's slots."""
    return best_play(slots, situation.finder, _Judge(situation), random)


class _Judge:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def outlooks(self, slot: Slot, families: Iterable[Family]) -> list[float]:
        shown = self._situation.shown(slot)
        crossings = sum(crossing_points(slot, self._situation.points))
        return [
            word_points(each.sum)
            + crossings
            + _crowd(self._situation.fitting(shown, each.sum, each.blanks), shown)
            for each in families
        ]

    def worth(self, play: Play) -> float:
        fitting = self._situation.fitting_like(play.runs[0])
        return self._situation.takings(play) + _crowd(fitting, self._situation.shown(play.slot))


def _crowd(fitting: int, shown: str) -> float:
    """A bare count would favour long words, whose many marks soon thin any crowd."""
    return _CROWD * guesses_needed(fitting, shown.count(EMPTY))
