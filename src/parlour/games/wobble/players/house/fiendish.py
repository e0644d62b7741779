"""The fiendish house: above all, do not be caught.

It reckons the guesses that a perfect team would need for each hidden word, and lays the word that
leaves the team furthest from drawing level. That comes out as short words of much the same value,
so that no one crack pays for two.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from parlour.games.crossword.board import Square
from parlour.games.crossword.search.effort import guesses_needed
from parlour.games.crossword.search.facts import agreeing, all_facts, open_squares
from parlour.games.crossword.search.finder import Family, Play, Run, crossing_points
from parlour.games.crossword.search.slots import Slot
from parlour.games.crossword.tiles import BLANK, LetterPoints, Supply, word_points
from parlour.games.crossword.views.shapes import EMPTY, SheetView
from parlour.games.wobble.players.house.danger import Crack, Danger
from parlour.games.wobble.players.house.keeping import keeping_worth, kept_after
from parlour.games.wobble.players.house.shortlist import best_play
from parlour.games.wobble.players.house.situation import Situation

_LONGEST_HARD_WORD = 5
"""A longer word falls to two guesses, so one is laid only for want of another."""
_WORDS_RECKONED = 4
"""The words of a play whose cracks are tried in every combination."""

# What a play is worth, for each of these. The weights were fitted in simulated games.
_POINT = 0.35
_GUESS = 1.0
_DANGER = -8.0
_CROSS_WORD = -1.4
_POINT_GIVEN_AWAY = -0.65
_BLANK_ON_SHEET = -1.15

# The guesses that a word takes, beyond those that the number of words that fit would suggest.
_SCARCE_TILE = 0.7
_CROSSED_SQUARE = -1.8


class _Hidden(NamedTuple):
    points: int
    open_squares: frozenset[Square]
    guesses: float


def choose_play(situation: Situation, random: Random) -> Play | None:
    """The play that best weighs points against guesses, letters given away and tiles kept."""
    judge, finder = _Judge(situation), situation.finder
    short = (slot for slot in situation.slots if len(slot.pattern) <= _LONGEST_HARD_WORD)
    return best_play(short, finder, judge, random) or best_play(
        situation.slots, finder, judge, random
    )


def worth(play: Play, situation: Situation) -> float:
    return _Judge(situation).worth(play)


class _Judge:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._scarcity = _scarcity(situation.points, situation.public.supply)
        sheets = situation.public.sheets
        self._hidden = [self._already_down(sheet) for sheet in sheets if not sheet.cracked]
        cracks = [_crack(each, self._hidden) for each in self._hidden]
        self._danger = Danger(situation.public, cracks)

    def outlooks(self, slot: Slot, families: Iterable[Family]) -> list[float]:
        shown = self._situation.shown(slot)
        crossings = crossing_points(slot, self._situation.points)
        unknown, extra = shown.count(EMPTY), sum(crossings)
        shared = unknown - slot.pattern.count(EMPTY)
        leaked = _CROSSED_SQUARE * len(crossings)
        outlooks = []
        for family in families:
            points = word_points(family.sum)
            fitting = self._situation.fitting(shown, family.sum, family.blanks)
            # Rounded, so that most families find their danger already worked out.
            guesses = round(max(guesses_needed(fitting, unknown) + leaked, 1), 1)
            crack = Crack(points + round(extra / 2), guesses)
            outlooks.append(
                _POINT * (points + extra)
                + _GUESS * guesses
                + _DANGER * self._danger.after(points + extra, (crack,))
                + _CROSS_WORD * len(crossings)
                + _POINT_GIVEN_AWAY * 2 * points * shared / unknown
                + _BLANK_ON_SHEET * family.blanks
            )
        return outlooks

    def worth(self, play: Play) -> float:
        main, *crossing = play.runs
        new = [self._about_to_go_down(main, len(crossing))]
        new += [self._about_to_go_down(run, 0) for run in crossing]
        takings = sum(each.points for each in new) + self._situation.bonus(play)
        cracks = tuple(_crack(each, self._hidden + new) for each in new[:_WORDS_RECKONED])
        return (
            _POINT * takings
            + _GUESS * new[0].guesses
            + _DANGER * self._danger.after(takings, cracks)
            + _CROSS_WORD * len(crossing)
            + _POINT_GIVEN_AWAY * sum(_given_away(each, self._hidden) for each in new)
            + keeping_worth(kept_after(play, self._situation.rack), self._situation.points)
        )

    def _already_down(self, sheet: SheetView) -> _Hidden:
        public, index = self._situation.public, self._situation.finder.index(sheet.length)
        fitting = agreeing(index, all_facts(index, sheet, public)).bit_count()
        unknown = open_squares(sheet, public.board)
        return _Hidden(sheet.points or 0, unknown, guesses_needed(fitting, len(unknown)))

    def _about_to_go_down(self, run: Run, crossings: int) -> _Hidden:
        unknown = frozenset(run.squares).difference(self._situation.proved)
        tiles = zip(run.text, run.squares, strict=True)
        guesses = (
            guesses_needed(self._situation.fitting_like(run), len(unknown))
            + _SCARCE_TILE
            * sum([self._scarcity.get(tile, 0) for tile, at in tiles if at in unknown])
            + _CROSSED_SQUARE * crossings
        )
        return _Hidden(word_points(run.sum), unknown, max(guesses, 1))


def _scarcity(points: LetterPoints, supply: Supply) -> dict[str, float]:
    """How much scarcer a letter's tiles are than those of the others that are worth the same."""
    copies = {letter: count for letter, count in supply.copies.items() if letter != BLANK}
    alike = defaultdict(list)
    for letter, count in copies.items():
        alike[points[letter]].append(count)
    return {letter: log(fmean(alike[points[letter]]) / count) for letter, count in copies.items()}


def _crack(word: _Hidden, hidden: Sequence[_Hidden]) -> Crack:
    """Cracking a word is paid for every word that it leaves with no open square."""
    points = sum([each.points for each in hidden if each.open_squares <= word.open_squares])
    return Crack(points, word.guesses)


def _given_away(new: _Hidden, hidden: Sequence[_Hidden]) -> float:
    """The points that cracking the new word would uncover in others, and theirs in it."""
    return sum(
        len(shared) * (old.points / len(old.open_squares) + new.points / len(new.open_squares))
        for old in hidden
        if (shared := old.open_squares & new.open_squares)
    )
