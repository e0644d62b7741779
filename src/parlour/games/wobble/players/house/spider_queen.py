"""The Spider Queen, played as a person would: the simulator's way to measure her card."""

from math import inf
from random import Random

from msgspec import json

from parlour.games.commands import Command
from parlour.games.wobble.model.commands import SwitchRacks
from parlour.games.wobble.players.house import fiendish, turn
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.words.lexicon import Lexicon


def choose(public: TableView, private: MastermindView, lexicon: Lexicon, random: Random) -> Command:
    """As the house chooses, but from whichever rack has the play that it likes better."""
    if private.can_switch_racks:
        other = private.with_racks_switched()
        if _worth(public, other, lexicon) > _worth(public, private, lexicon):
            return SwitchRacks()
        random = _chance_for(private)
    return turn.choose(public, private, lexicon, random)


def _worth(public: TableView, private: MastermindView, lexicon: Lexicon) -> float:
    situation, play = turn.find_play(public, private, lexicon, _chance_for(private))
    if play is None:
        return -inf
    # To the fiendish house a dear word is a danger, since cracking it pays the team double.
    is_wary = public.options.skill == "fiendish"
    return fiendish.worth(play, situation) if is_wary else situation.takings(play)


def _chance_for(private: MastermindView) -> Random:
    """A rack must suggest the same play at each look, or she might switch back and forth."""
    return Random(json.encode([private.racks.now, private.hidden_rows]))
