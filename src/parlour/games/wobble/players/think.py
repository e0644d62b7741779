"""What a computer player makes of its views."""

from random import Random

from parlour.games.commands import Command
from parlour.games.table import PlayerId
from parlour.games.wobble.players import house, team
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.words.lexicon import Lexicon


def think(
    seat: PlayerId,
    public: TableView,
    private: MastermindView | None,
    lexicon: Lexicon,
    random: Random,
) -> Command:
    """The house's command if the seat has racks to see, and otherwise a detective's."""
    if private is None:
        return team.choose(seat, public, lexicon, random)
    return house.choose(public, private, lexicon, random)
