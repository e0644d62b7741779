"""What the detective is shown of a go."""

from datetime import date

from msgspec import Struct
from msgspec.structs import asdict

from parlour.games.dailies.calendar import number_of
from parlour.games.dailies.events import Ending
from parlour.games.dailies.go import Go
from parlour.games.dailies.puzzle import Charge, Kind, Lineup, Mystery
from parlour.games.game import Result
from parlour.games.table import PlayerView, Table
from parlour.games.wobble.crossword.showing import show_crossword
from parlour.games.wobble.crossword.views import CrosswordView
from parlour.games.wobble.names import Side
from parlour.games.wobble.state import State
from parlour.games.wobble.tally import Tally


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
    kind: Kind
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
    can_accuse: bool
    winner: Side | None
    ending: Ending | None
    result: Result | None
    verdict: Verdict | None
    """These four are null until the go is over."""


def public_view(go: Go, table: Table) -> DailyView:
    began, chase, mystery, finished = go.began, go.chase, go.mystery, go.finished
    assert began is not None, "a go's room begins with it"
    winner: Side = "detectives" if finished and finished.result.won else "mastermind"
    return DailyView(
        **asdict(show_crossword(go.crossword)),
        players=tuple(map(PlayerView.of, table.members)),
        kind=began.kind,
        date=began.day,
        number=number_of(began.day),
        ranked=began.ranked,
        turn=None if finished else "detectives",
        guesses_left=go.guesses_left,
        guesses_allowed=chase.round.guesses if chase else go.guesses_left + go.guesses_used,
        scores=chase.scores if chase else Tally(),
        chase=_show_chase(chase) if chase else None,
        lineup=mystery.lineup if mystery else None,
        can_accuse=go.can_accuse,
        winner=winner if finished else None,
        ending=finished.ending if finished else None,
        result=finished.result if finished else None,
        verdict=_show_verdict(mystery, go.accusation) if mystery and finished else None,
    )


def _show_chase(chase: State) -> ChaseView:
    return ChaseView(
        round=chase.round.number, target=chase.options.target, last_round=chase.is_last_round
    )


def _show_verdict(mystery: Mystery, accusation: Charge | None) -> Verdict:
    return Verdict(solution=mystery.solution, story=mystery.story, accusation=accusation)
