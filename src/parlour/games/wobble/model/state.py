"""Everything about a table's game, secrets included."""

from msgspec import Struct

from parlour.errors import RuleError
from parlour.games.crossword.board import Board
from parlour.games.crossword.first_release import FIRST_EQUIPMENT
from parlour.games.crossword.model.card_ids import CardId
from parlour.games.crossword.model.events import Laid
from parlour.games.crossword.model.sides import Side, Tally
from parlour.games.crossword.model.state import Crossword
from parlour.games.game import Moment, Phase
from parlour.games.table import PlayerId
from parlour.games.wobble.model.casebook import Case, Standing
from parlour.games.wobble.model.cast import Cast
from parlour.games.wobble.model.equipment import Amounts, Figures
from parlour.games.wobble.model.events import Ended, GoGiven
from parlour.games.wobble.model.first_release import FIRST_FIGURES
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.racks import Racks
from parlour.games.wobble.model.rota import Rota
from parlour.games.wobble.model.seats import Seats
from parlour.games.wobble.model.tips import Tips
from parlour.millis import Millis


class Round(Struct, frozen=True, kw_only=True):
    """The round in progress. Its number is 0 until the first begins."""

    number: int = 0
    turn: Side = "mastermind"
    words_left: int = 0
    words_laid: int = 0
    guesses: int = 0
    """The team's allowance, as fixed when the round began."""
    guesses_left: int = 0
    guessers: tuple[PlayerId, ...] = ()
    acted_at: Millis = 0
    """When the side whose turn it is got the turn, or last did something with it."""
    overdue: bool = False
    busy: bool = False
    """Whether the mastermind has tiles out on the board."""
    go: GoGiven | None = None
    """When the team takes turns, whose the next guess is."""
    idlers: int = 0
    """How many have let that guess go by."""


class State(Struct, frozen=True, kw_only=True):
    phase: Phase = "lobby"
    options: Options = Options()
    even: bool = False
    """Whether the options are an Even match, which follows the table until the start."""
    figures: Figures = FIRST_FIGURES
    seats: Seats = Seats()
    rota: Rota = Rota()
    cast: Cast = Cast()
    racks: Racks = Racks()
    crossword: Crossword = Crossword(Board(Options().board), FIRST_EQUIPMENT)
    authors: tuple[PlayerId, ...] = ()
    """Who made the word of each sheet."""
    round: Round = Round()
    scores: Tally = Tally()
    """Totals, with bonuses."""
    passes: int = 0
    """The mastermind's passes since the last word."""
    suspended: bool = False
    script: tuple[Laid | None, ...] | None = None
    """The plays that a scripted house has yet to make."""
    result: Ended | None = None
    tips: Tips = Tips()
    had_go: tuple[PlayerId, ...] = ()
    """The detectives who have been given a go, the latest last."""
    passed_guesses: int = 0
    """How many guesses the team has given up."""
    standing: Standing | None = None
    """None until the table has opened the Casebook."""
    opening_level: float = 0
    """The standing's level as play began."""
    case: Case | None = None
    retired: tuple[str, ...] = ()

    @property
    def turn(self) -> Side | None:
        return self.round.turn if self.phase == "playing" else None

    @property
    def on_target(self) -> bool:
        return self.scores.mastermind >= self.options.target

    @property
    def is_stalled(self) -> bool:
        return self.passes >= self.figures.stalling_passes

    @property
    def is_dead(self) -> bool:
        return self.is_stalled and not self.racks.bag

    @property
    def is_last_round(self) -> bool:
        return self.phase == "playing" and (self.on_target or self.is_dead)

    def amounts(self, card: CardId) -> Amounts:
        return self.figures.cards[card].amounts

    def moment(self) -> Moment:
        return Moment(self.phase, self.round.number, self.turn or "")

    def require_side(self, player: PlayerId, side: Side) -> None:
        """Raise `RuleError` unless the game is running, and the player plays for this side."""
        self.moment().require("playing")
        if side == "mastermind":
            if player != self.seats.chair:
                raise RuleError("not_mastermind", "Only the mastermind can do that.")
        elif player in self.seats.waiting:
            raise RuleError("next_round", "You join the team in the next round.")
        elif player not in self.seats.detectives:
            raise RuleError("not_detective", "Only a detective can do that.")

    def require_turn(self, player: PlayerId, side: Side) -> None:
        """Raise `RuleError` unless the player plays for this side, and it is that side's turn."""
        self.require_side(player, side)
        if self.turn != side:
            whose = "detectives'" if side == "mastermind" else "mastermind's"
            raise RuleError("not_your_turn", f"It is the {whose} turn.")
        if self.suspended:
            raise RuleError("no_detectives", "Play waits until a detective is connected.")

    def side_of(self, player: PlayerId) -> Side:
        return "mastermind" if player == self.seats.chair else "detectives"
