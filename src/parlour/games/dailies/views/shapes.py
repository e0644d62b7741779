"""The types of a go's view."""

from datetime import date

from msgspec import Struct

from parlour.games.crossword.model.sides import Side, Tally
from parlour.games.crossword.views.shapes import CrosswordView
from parlour.games.dailies.model.events import Ending, Result
from parlour.games.dailies.model.puzzle import Charge, Lineup, Part, PuzzleKind
from parlour.games.table import PlayerView


class ChaseView(Struct, frozen=True, kw_only=True):
    """Where a Daily Case has got to."""

    round: int
    target: int
    last_round: bool


class Verdict(Struct, frozen=True, kw_only=True):
    """The truth of a Murder, and the accusation that was made, if one was."""

    solution: Charge
    story: str
    accusation: Charge | None


class DailyView(CrosswordView, frozen=True, kw_only=True):
    """A go at a daily. The Murder's sealed sheets are its culprit, weapon and place, in order."""

    players: tuple[PlayerView, ...]
    kind: PuzzleKind
    date: date
    number: int
    ranked: bool
    turn: Side | None
    guesses_left: int
    guesses_allowed: int
    """In the whole go, or in a Daily Case, in a round."""
    scores: Tally
    """Both stay at 0 unless there is a `chase`."""
    chase: ChaseView | None
    lineup: Lineup | None
    suspects: dict[Part, str]
    """The word picked so far in each row of the line-up."""
    can_accuse: bool
    winner: Side | None
    ending: Ending | None
    result: Result | None
    verdict: Verdict | None
    """These four are null until the go is over."""
