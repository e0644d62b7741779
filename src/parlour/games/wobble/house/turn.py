"""The house's next command."""

from random import Random

from parlour.games.commands import Command
from parlour.games.wobble.commands import Lay
from parlour.games.wobble.crossword.commands import Pass
from parlour.games.wobble.house import skills
from parlour.games.wobble.house.card import held_card
from parlour.games.wobble.house.judge import Judge
from parlour.games.wobble.house.plays import PlayFinder
from parlour.games.wobble.house.slots import find_slots
from parlour.games.wobble.search.index import TIERS
from parlour.games.wobble.views import MastermindView, TableView
from parlour.words.lexicon import Lexicon

_SKILLS = {"rookie": skills.rookie, "crafty": skills.crafty, "fiendish": skills.fiendish}


def choose(public: TableView, private: MastermindView, lexicon: Lexicon, random: Random) -> Command:
    """A legal command for the mastermind's turn: a power, a word, or if there is none, a pass.

    Every word that a play makes is showable, and in the vocabulary that the options name.
    """
    rack = "".join(tile.letter for tile in private.racks.now)
    finder = PlayFinder(rack, lexicon, TIERS[public.options.vocabulary])
    card = held_card(public, private.racks)
    judge = Judge(public, rack, finder, card.bonus if card else lambda _play: 0)
    slots = find_slots(private.hidden_rows, len(rack))
    play = _SKILLS[public.options.skill](slots, finder, judge, random)
    if card and (power := card.power_before(play)):
        return power
    return Lay(play.placements) if play else Pass()
