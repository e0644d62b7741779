"""One simulated game."""

from random import Random

from msgspec import Struct, to_builtins

from parlour.games.commands import Start
from parlour.games.crossword.model.card_ids import CardId
from parlour.games.crossword.model.sides import Side
from parlour.games.game import Context
from parlour.games.table import Member, Table
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.players import house, team
from parlour.games.wobble.players.team import Strength
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.words.lexicon import Lexicon


class Setup(Struct, frozen=True, kw_only=True):
    """Who plays, and under which options."""

    options: Options = Options()
    detectives: int = 2
    team: Strength = "sharp"


class Outcome(Struct, frozen=True):
    """How a game ended, and the cards that were dealt for it."""

    winner: Side
    rounds: int
    cards: tuple[CardId, ...] = ()


def play_game(setup: Setup, seed: int, number: int, lexicon: Lexicon) -> Outcome:
    """Play one of a seed's games. It depends on nothing else, so games may be shared out freely.

    Each side is given its view and nothing more, and every command goes through the rules.
    """
    seats = [f"detective-{seat + 1}" for seat in range(setup.detectives)]
    members = tuple(Member(id=seat, name=seat) for seat in seats)
    table = Table(members=members, host=seats[0])
    # The players draw on their own chance, so that they can learn nothing of the bag's.
    dealer, players = (Random(f"{seed}/{number}/{user}") for user in ("dealer", "players"))
    context = Context(now=0, table=table, random=dealer, lexicon=lexicon)

    state = WOBBLE.fold(WOBBLE.initial, WOBBLE.opening(to_builtins(setup.options)))
    state, _ = WOBBLE.settle(state, context)
    state, _ = WOBBLE.play(state, seats[0], Start(), context)
    while True:
        public = WOBBLE.public_view(state, table)
        assert isinstance(public, TableView)
        if public.winner:
            cards = public.powers.cards if public.powers else ()
            return Outcome(public.winner, public.round, tuple(card.id for card in cards))
        if public.turn == "mastermind":
            private = WOBBLE.private_view(state, table, HOUSE)
            assert isinstance(private, MastermindView)
            seat, command = HOUSE, house.choose(public, private, lexicon, players)
        else:
            seat, command = team.choose_together(seats, setup.team, public, lexicon, players)
        state, _ = WOBBLE.play(state, seat, command, context)
