"""Simulated games. Each side is given its view alone, and every command goes through the rules."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct, to_builtins

from parlour.games.commands import Command, Start
from parlour.games.crossword.model.card_ids import CardId
from parlour.games.crossword.model.sides import Side
from parlour.games.game import Context, Event
from parlour.games.table import Member, PlayerId, Table
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.casebook import Experience
from parlour.games.wobble.model.commands import ChooseCard, OpenCasebook, Seat
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.players import house, team
from parlour.games.wobble.players.house import spider_queen
from parlour.games.wobble.players.team import Strength
from parlour.games.wobble.rules.powers.deck import holders
from parlour.games.wobble.views.build import private_view, public_view
from parlour.words.lexicon import Lexicon

CASES = 10
SETTLING_IN = 3
"""A table plays so many cases of the Casebook, of which the first few are not counted."""

_QUEEN: PlayerId = "queen"


class Setup(Struct, frozen=True, kw_only=True):
    """Who plays, and under which options."""

    options: Options = Options()
    detectives: int = 2
    team: Strength = "sharp"
    experience: Experience = "beginners"
    """What a table tells the Casebook at first."""
    spider_queen: bool = False
    """Whether a stand-in for a person has the chair, with the card that the house is not dealt."""

    @property
    def games_a_table(self) -> int:
        return CASES - SETTLING_IN if self.options.casebook else 1


class Outcome(Struct, frozen=True):
    """How a game ended, the cards that were dealt for it, and what its sheets were like."""

    winner: Side
    rounds: int
    cards: tuple[CardId, ...] = ()
    sheets: int = 0
    short_sheets: int = 0
    """Those of two or three letters."""
    nested_sheets: int = 0
    """Those that lie inside another."""
    repeated_sheets: int = 0
    """Those whose word the table had had already."""


def play_table(setup: Setup, seed: int, number: int, lexicon: Lexicon) -> list[Outcome]:
    """The counted games at one of a seed's tables, which depend on nothing else."""
    sitting = Sitting(setup, f"{seed}/{number}", lexicon)
    if not setup.options.casebook:
        return [sitting.play_game()]
    sitting.send(sitting.host, OpenCasebook(setup.experience))
    return [sitting.play_game() for _ in range(CASES)][SETTLING_IN:]


class Sitting:
    """One table, for as many games as it plays."""

    def __init__(self, setup: Setup, seed: str, lexicon: Lexicon) -> None:
        self._setup = setup
        self._seats = [f"detective-{seat + 1}" for seat in range(setup.detectives)]
        self.host = self._seats[0]
        people = self._seats + [_QUEEN] * setup.spider_queen
        table = Table(members=tuple(Member(id=each, name=each) for each in people), host=self.host)
        # The players draw on their own chance, so that they can learn nothing of the bag's.
        dealer, self._random = (Random(f"{seed}/{user}") for user in ("dealer", "players"))
        self._context = Context(now=0, table=table, random=dealer, lexicon=lexicon)
        self._words: set[str] = set()
        self.state = self._lobby(WOBBLE.create(to_builtins(setup.options)))
        if setup.spider_queen:
            self.send(_QUEEN, Seat("mastermind"))
            self.send(_QUEEN, ChooseCard("spider_queen"))

    def send(self, seat: PlayerId, command: Command) -> None:
        self.state, _ = WOBBLE.play(self.state, seat, command, self._context)

    def play_game(self) -> Outcome:
        """Play from the lobby to the end, and deal again."""
        self.send(self.host, Start())
        while (result := self.state.result) is None:
            self.send(*self._next_command())
        outcome = self._outcome(result.winner)
        self.state = self._lobby(WOBBLE.carry_over(self.state))
        return outcome

    def _lobby(self, events: Sequence[Event]) -> State:
        opened = WOBBLE.fold(WOBBLE.initial, [*WOBBLE.equipment, *events])
        return WOBBLE.settle(opened, self._context)[0]

    def _next_command(self) -> tuple[PlayerId, Command]:
        table, lexicon, chair = self._context.table, self._context.lexicon, self.state.seats.chair
        public = public_view(self.state, table)
        if public.turn == "detectives":
            return team.choose_together(
                self._seats, self._setup.team, public, lexicon, self._random
            )
        private = private_view(self.state, table, chair)
        assert private is not None, "the chair's holder sees the racks"
        choose = spider_queen.choose if chair == _QUEEN else house.choose
        return chair, choose(public, private, lexicon, self._random)

    def _outcome(self, winner: Side) -> Outcome:
        sheets, known = self.state.crossword.sheets, len(self._words)
        self._words.update(sheet.word for sheet in sheets)
        squares = [set(sheet.squares) for sheet in sheets]
        return Outcome(
            winner=winner,
            rounds=self.state.round.number,
            cards=tuple(holders(self.state)),
            sheets=len(sheets),
            short_sheets=sum(len(sheet.word) < 4 for sheet in sheets),
            nested_sheets=sum(any(inner < outer for outer in squares) for inner in squares),
            repeated_sheets=len(sheets) - (len(self._words) - known),
        )
