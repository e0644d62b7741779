"""What a play is worth to the mastermind, beyond its points."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import log2
from typing import NamedTuple

from parlour.games.wobble.board import Square
from parlour.games.wobble.crossword.views import EMPTY, FACE_DOWN
from parlour.games.wobble.house.plays import Family, Play, PlayFinder, Run, letter_sum
from parlour.games.wobble.house.rack import keeping_worth, kept_after
from parlour.games.wobble.search.effort import guesses_needed
from parlour.games.wobble.search.facts import open_squares
from parlour.games.wobble.search.index import WordSet
from parlour.games.wobble.tiles import word_points
from parlour.games.wobble.views import TableView

# Each weight is in points, and was found with the simulator.
_DOUBLING = 0.6
"""To the crafty house: twice as many words fitting a sheet."""
_GUESS = 1.5
"""To the fiendish house: each guess that a sheet will cost the team."""
_EXPOSURE = 1.5
"""For each point of a word, what it stands to lose over the guesses that the word takes."""
_GIVEAWAY = 0.8
"""For each point of a hidden word, a crossing that would give all of it away."""
_GETAWAY = 6.0
"""Reaching the target with the turn's last word, which leaves the team no further round."""
_BLANK = 1.0
"""Spending a blank, until the tiles kept are weighed properly."""


class _Hidden(NamedTuple):
    points: int
    open_squares: frozenset[Square]


class Judge:
    """Weighs the plays of one turn.

    An *outlook* is a quick estimate for a whole family; a *worth* looks at one play closely.
    """

    def __init__(
        self, public: TableView, rack: str, finder: PlayFinder, bonus: Callable[[Play], int]
    ) -> None:
        self._public = public
        self._rack = rack
        self._finder = finder
        self._bonus = bonus
        self._summing: dict[tuple[int, int, int], WordSet] = {}
        self._seen = {
            (row, col): sign.upper()
            for row, signs in enumerate(public.board.rows)
            for col, sign in enumerate(signs)
            if sign not in (EMPTY, FACE_DOWN)
        }

    def takings(self, play: Play) -> int:
        """What a play adds to the score, the card's bonus included."""
        return play.points + self._bonus(play)

    def crafty_outlook(self, family: Family) -> float:
        fitting = self._fitting(self._shown(family), family.sum, family.blanks)
        return word_points(family.sum) + _crossing_points(family) + _DOUBLING * log2(fitting)

    def crafty_worth(self, play: Play) -> float:
        run = play.runs[0]
        return self.takings(play) + _DOUBLING * log2(self._fitting_run(run))

    def fiendish_outlook(self, family: Family) -> float:
        shown, points = self._shown(family), word_points(family.sum)
        fitting = self._fitting(shown, family.sum, family.blanks)
        unknown = shown.count(EMPTY)
        shared = unknown - family.slot.pattern.count(EMPTY)
        guesses = guesses_needed(fitting, unknown)
        return (
            _sheet_worth(points, guesses)
            + _GUESS * guesses
            - 2 * _GIVEAWAY * points * shared / unknown
            - _BLANK * family.blanks
            + self._getaway(points + _crossing_points(family))
        )

    def fiendish_worth(self, play: Play) -> float:
        bonus, points, worth, hardest = self._bonus(play), 0, 0.0, 0.0
        hidden = list(self._hidden)
        for run in play.runs:
            new = _Hidden(word_points(run.sum), frozenset(run.squares).difference(self._seen))
            guesses = guesses_needed(self._fitting_run(run), len(new.open_squares))
            worth += _sheet_worth(new.points, guesses) - _GIVEAWAY * _given_away(new, hidden)
            points, hardest = points + new.points, max(hardest, guesses)
            hidden.append(new)
        kept = keeping_worth(kept_after(play, self._rack))
        return worth + _GUESS * hardest + bonus + kept + self._getaway(points + bonus)

    @cached_property
    def _hidden(self) -> list[_Hidden]:
        board = self._public.board
        sheets = (sheet for sheet in self._public.sheets if not sheet.cracked)
        return [_Hidden(sheet.points or 0, open_squares(sheet, board)) for sheet in sheets]

    def _getaway(self, points: int) -> float:
        public = self._public
        escapes = public.scores.mastermind + points >= public.options.target
        return _GETAWAY if escapes and public.words_left == 1 else 0

    def _shown(self, family: Family) -> str:
        """The letters of a family's slot that the team already knows."""
        slot = family.slot
        return "".join(
            [
                sign if sign == EMPTY else self._seen.get(slot.square(position), EMPTY)
                for position, sign in enumerate(slot.pattern)
            ]
        )

    def _fitting_run(self, run: Run) -> int:
        shown = "".join([self._seen.get(square, EMPTY) for square in run.squares])
        return self._fitting(shown, run.sum, run.blanks)

    def _fitting(self, shown: str, total: int, blanks: int) -> int:
        index = self._finder.index(len(shown))
        sheet = index.length, total, blanks
        if sheet not in self._summing:
            self._summing[sheet] = index.summing_to(total, blanks, range(index.length))
        return (self._summing[sheet] & index.matching(shown)).bit_count()


def _sheet_worth(points: int, guesses: float) -> float:
    """A word's points, less the risk that the team collects double: the easier, the greater."""
    return points * (1 - _EXPOSURE / guesses)


def _crossing_points(family: Family) -> int:
    """What the tiles already down would score again in the words that cross a family's."""
    crossings = filter(None, family.slot.crossings)
    return sum([word_points(letter_sum(before + after)) for before, after in crossings])


def _given_away(new: _Hidden, others: Sequence[_Hidden]) -> float:
    """The points that cracking the new word would uncover in others, and theirs in it."""
    return sum(
        len(shared) * (old.points / len(old.open_squares) + new.points / len(new.open_squares))
        for old in others
        if (shared := old.open_squares & new.open_squares)
    )
