"""The house's next command."""

from random import Random

from parlour.games.commands import Command
from parlour.games.crossword.model.commands import Pass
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


def choose(public: TableView, private: MastermindView, lexicon: Lexicon, random: Random) -> Command:
    """A legal command for the mastermind's turn: a power, a word, or if there is none, a pass.

    Every word that a play makes is showable, and in the vocabulary that the options name.
    """
    situation = Situation(public, private, lexicon)
    play = _SKILLS[public.options.skill](situation, random)
    if situation.card and (power := situation.card.power_before(play)):
        return power
    return Lay(play.placements) if play else Pass()
