"""The house's next command."""

from random import Random

from parlour.games.commands import Command
from parlour.games.crossword.model.commands import Pass
from parlour.games.crossword.search.finder import Play
from parlour.games.wobble.model.commands import Lay
from parlour.games.wobble.players.house import crafty, fiendish, rookie
from parlour.games.wobble.players.house.situation import Situation
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.words.lexicon import Lexicon

_SKILLS = {
    "rookie": rookie.choose_play,
    "crafty": crafty.choose_play,
    "fiendish": fiendish.choose_play,
}
_CASE_LENGTHS = (4, 3)
"""In a case it lays only words that are worth guessing, and a short one only for want of those."""


def choose(public: TableView, private: MastermindView, lexicon: Lexicon, random: Random) -> Command:
    """A legal command for the mastermind's turn: a power, a word, or if there is none, a pass.

    Every word that a play makes is showable, and in the vocabulary that the options name.
    """
    situation, play = find_play(public, private, lexicon, random)
    if situation.card and (power := situation.card.power_before(play)):
        return power
    return Lay.of(play.tiles) if play else Pass()


def find_play(
    public: TableView, private: MastermindView, lexicon: Lexicon, random: Random
) -> tuple[Situation, Play | None]:
    for shortest in _CASE_LENGTHS if public.case else (None,):
        situation = Situation(public, private, lexicon, shortest)
        if play := _SKILLS[public.options.skill](situation, random):
            break
    return situation, play
