"""Build the public view of a case, and of the table's record."""

from parlour.games.wobble.model.casebook import Standing
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.assessing import share_cracked
from parlour.games.wobble.rules.casebook.dial import RANKS, rank_at
from parlour.games.wobble.rules.powers.deck import DECK
from parlour.games.wobble.views.shapes import CaseView, DebriefView, RecordView

_NOTICEABLE = 2
"""A change of level that is worth mentioning."""
_TOO_FEW_ROUNDS = 3


def show_case(state: State) -> CaseView | None:
    if (case := state.case) is None:
        return None
    return CaseView(
        number=case.number,
        title=case.title,
        crime=case.crime,
        villain=case.villain,
        villain_name=DECK[case.villain].name,
        debrief=_debrief(state, state.standing) if state.result and state.standing else None,
    )


def show_record(standing: Standing) -> RecordView:
    rank = rank_at(standing.level)
    return RecordView(rank=RANKS[rank], stars=rank + 1, standing=standing)


def was_too_easy(state: State) -> bool:
    return (
        state.result is not None
        and state.result.winner == "detectives"
        and state.round.number <= _TOO_FEW_ROUNDS
        and state.seats.chair == HOUSE
        and state.options == Options().played_as(state.options)
    )


def _debrief(state: State, after: Standing) -> DebriefView:
    change = after.level - state.opening_level
    return DebriefView(
        cracked=round(100 * share_cracked(state)),
        next="similar" if abs(change) < _NOTICEABLE else "harder" if change > 0 else "easier",
        promotion=rank_at(after.level) - rank_at(state.opening_level),
    )
