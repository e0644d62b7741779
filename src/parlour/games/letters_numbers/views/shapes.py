"""The types of the table's view, and of each player's."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.letters_numbers.model.commands import Pile
from parlour.games.letters_numbers.model.options import (
    LONGEST_CLOCK,
    LONGEST_GAME,
    MOST_ROUNDS,
    MOST_TEAMS,
    SHORTEST_CLOCK,
    Format,
    Options,
    RoundKind,
    Scoring,
)
from parlour.games.letters_numbers.model.reveal import DefinedWord, Result
from parlour.games.letters_numbers.model.state import SEATS, Stage
from parlour.games.letters_numbers.model.strengths import STRENGTHS
from parlour.games.letters_numbers.puzzles.solver import Solution
from parlour.games.letters_numbers.puzzles.sums import MAX_LENGTH
from parlour.games.letters_numbers.rules.tiles.picking import Selection
from parlour.games.letters_numbers.views.recap import RecapRound
from parlour.games.table import PlayerId, PlayerView
from parlour.millis import Millis

Sequel: TypeAlias = Literal["round", "tie_break", "end"]


class Contestant(PlayerView, frozen=True, kw_only=True):
    """A player with a seat."""

    score: int
    playing: bool
    """Whether they are in this round: a late arrival is not, nor anyone outside a tie-break."""
    answered: bool
    buzzes: int
    ready: bool
    team: int | None
    junior: bool


class Team(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    score: int
    rounds: tuple[int | None, ...]
    """The points of each round that has been revealed; null for one that it had nobody in."""
    rank: int | None
    """Once the game is over, unless all its players have left."""


class RoundView(Struct, frozen=True, kw_only=True):
    """The round in play. The fields from `results` on are filled at the reveal."""

    number: int
    kind: RoundKind
    stage: Stage
    tie_break: bool
    picker: PlayerId | None
    choices: tuple[Pile, ...]
    selections: tuple[Selection, ...]
    slots: int
    """How many tiles there will be."""
    letters: str
    numbers: tuple[int, ...]
    target: int | None
    scramble: str
    from_pack: bool
    """Whether the tiles hide or scramble a word of the room's pack."""
    deadline: Millis | None
    """When the clock runs out. Null unless it is running."""
    seconds: int
    """The length of the clock: 0 if there is none, until time is called."""
    callable_from: Millis | None
    """While no clock is running, from when a player who is done may call time."""
    pick_deadline: Millis | None
    results: tuple[Result, ...] | None
    maximum: int | None
    words: tuple[DefinedWord, ...]
    runners_up: tuple[DefinedWord, ...]
    pack_word: str | None
    solution: Solution | None
    sequel: Sequel | None
    """What moving on will lead to."""


class FinalStanding(Struct, frozen=True, kw_only=True):
    """A line of the final leaderboard."""

    player: PlayerId
    rank: int
    score: int
    rounds: tuple[int | None, ...]
    """The points of each round; null for one that they were not in."""
    maximum: int
    """What perfect play would have scored in their rounds."""
    share: int
    """Their score as a percentage of that."""
    team: int | None
    """Whose `rank` it is, in a game of teams."""


class Bounds(Struct, frozen=True, kw_only=True):
    """The bounds that a client's controls should keep to."""

    seats: int = SEATS
    rounds: int = MOST_ROUNDS
    longest_game: int = LONGEST_GAME
    teams: int = MOST_TEAMS
    shortest_clock: int = SHORTEST_CLOCK
    longest_clock: int = LONGEST_CLOCK
    answer_length: int = MAX_LENGTH
    strengths: tuple[str, ...] = tuple(STRENGTHS)


class PublicView(Struct, frozen=True, kw_only=True):
    players: tuple[Contestant, ...]
    departed: tuple[PlayerView, ...]
    """Those in the round's `results` or the `standings` who have since left."""
    options: Options
    limits: Bounds = Bounds()
    formats: tuple[Format, ...]
    """The presets, while in the lobby."""
    scoring: Scoring
    teams: tuple[Team, ...]
    plan: tuple[RoundKind, ...]
    """The kind of every round, with any tie-breaks so far."""
    round: RoundView | None
    standings: tuple[FinalStanding, ...]
    """Empty until the game is over."""
    recap: tuple[RecapRound, ...]
    """Likewise."""
    left_early: tuple[PlayerView, ...]
    """Those in the `recap` who have left, and are not in the `standings`."""


class PrivateView(Struct, frozen=True, omit_defaults=True):
    answer: str | None
    """This player's standing answer, or their latest buzz."""
    clue: str | None = None
    """For a junior, how the conundrum begins."""
