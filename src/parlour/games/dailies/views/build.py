"""Build the view of a go."""

from msgspec.structs import asdict

from parlour.games.calendar import number_of
from parlour.games.crossword.model.sides import Side, Tally
from parlour.games.crossword.views.build import show_crossword
from parlour.games.dailies.model.puzzle import Charge, Mystery
from parlour.games.dailies.model.state import Go
from parlour.games.dailies.views.shapes import ChaseView, DailyView, Verdict
from parlour.games.table import PlayerView, Table
from parlour.games.wobble.chase import ChaseState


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
        suspects=go.suspects,
        can_accuse=go.can_accuse,
        winner=winner if finished else None,
        ending=finished.ending if finished else None,
        result=finished.result if finished else None,
        verdict=_show_verdict(mystery, go.accusation) if mystery and finished else None,
    )


def _show_chase(chase: ChaseState) -> ChaseView:
    return ChaseView(
        round=chase.round.number, target=chase.options.target, last_round=chase.is_last_round
    )


def _show_verdict(mystery: Mystery, accusation: Charge | None) -> Verdict:
    return Verdict(solution=mystery.solution, story=mystery.story, accusation=accusation)
