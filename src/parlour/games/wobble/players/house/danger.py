"""How near a perfect team is to catching the mastermind, this round and in the next few."""

from collections.abc import Sequence
from math import ceil, exp, log1p, sqrt
from typing import NamedTuple

from parlour.games.wobble.views.shapes import TableView

_USUAL_POINTS = 3.0
_USUAL_GUESSES = 2.5
"""The word that the house counts on laying each time that it owes one."""
_LUCK = 1.2
"""The guesses that a team saves by following up whichever sheet goes well."""
_SPREAD = 0.42
"""How far the guesses that a team takes stray from the guesses expected, by their square root."""
_LATER = 0.55
"""How much each round's danger matters, beside that of the round before."""
_ROUNDS = 3
_OUT_OF_REACH = 30.0
"""The guesses put down for points that the hidden words do not hold."""


class Crack(NamedTuple):
    """The points of the words that a crack would uncover, and the guesses that it would take."""

    points: int
    guesses: float


class Danger:
    """The team's cheapest way to draw level, and how likely it is to get there in time."""

    def __init__(self, public: TableView, hidden: Sequence[Crack]) -> None:
        self._public = public
        self._per_round = public.options.words_for(public.round + 1, public.guesses_per_round)
        costs = [0.0]
        for crack in hidden:
            costs = _with(costs, crack)
        # _costs[n][points] is the fewest guesses that crack so many, with n usual words to come.
        self._costs = [costs]
        self._known: dict[tuple[int, tuple[Crack, ...]], float] = {}

    def after(self, takings: int, new: tuple[Crack, ...]) -> float:
        """The danger once a play has scored so much and left these words to crack.

        It is 0 if there is none, and each 1 divides the chance of getting away by about e.
        """
        if (takings, new) not in self._known:
            self._known[takings, new] = self._reckon(takings, new)
        return self._known[takings, new]

    def _reckon(self, takings: int, new: Sequence[Crack]) -> float:
        public = self._public
        score = public.scores.mastermind + takings
        to_target = max(ceil((public.options.target - score) / _USUAL_POINTS), 0)
        picks = [Crack(0, 0)]
        for crack in new:
            picks += [Crack(a + crack.points, b + crack.guesses) for a, b in picks]
        danger = 0.0
        for later in range(_ROUNDS):
            words = min(public.words_left - 1 + later * self._per_round, to_target)
            gap = score + words * _USUAL_POINTS - public.scores.detectives
            to_crack = gap / public.crack_multiplier
            needed = min(
                [guesses + self._cost(words, to_crack - points) for points, guesses in picks]
            )
            spare = public.guesses_left + later * public.guesses_per_round + _LUCK - needed
            danger += _LATER**later * log1p(exp(spare / (_SPREAD * sqrt(needed + 0.1))))
            if words == to_target:
                break
        return danger

    def _cost(self, words: int, points: float) -> float:
        """The fewest guesses that crack so many points. Words to come blur the steps."""
        if points <= 0:
            return 0
        while len(self._costs) <= words:
            usual = Crack(round(_USUAL_POINTS), _USUAL_GUESSES)
            self._costs.append(_with(self._costs[-1], usual))
        costs, at = self._costs[words], ceil(points)
        near = costs[at - 1 : at + 2] if words else costs[at : at + 1]
        return sum(near) / len(near) if near else _OUT_OF_REACH


def _with(costs: Sequence[float], crack: Crack) -> list[float]:
    """The costs once one more word can be cracked."""
    using = [cost + crack.guesses for cost in [*[0.0] * crack.points, *costs]]
    return [*map(min, costs, using), *using[len(costs) :]]
