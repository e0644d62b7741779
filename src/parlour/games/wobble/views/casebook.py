"""A case, and the table's record, as the table sees them."""

from typing import Literal

from msgspec import Struct

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.wobble.model.casebook import Standing
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.assessing import share_cracked
from parlour.games.wobble.rules.casebook.dial import RANKS, rank_at
from parlour.games.wobble.rules.powers.deck import DECK

_NOTICEABLE = 2
"""A change of level that is worth mentioning."""
_TOO_FEW_ROUNDS = 3


class RecordView(Struct, frozen=True, kw_only=True):
    """A table's record in the Casebook. Once a case is over, it counts that case."""

    rank: str
    stars: int
    """The rank's place among them all, from 1."""
    standing: Standing


class DebriefView(Struct, frozen=True, kw_only=True):
    """What the Casebook made of a case."""

    cracked: int
    """The percentage of the board's words that the team cracked."""
    next: Literal["easier", "similar", "harder"]
    promotion: int
    """The ranks gained, or if negative, lost."""


class CaseView(Struct, frozen=True, kw_only=True):
    """A case of the Casebook. The house plays its `villain`."""

    number: int
    title: str
    crime: str
    villain: CardId
    villain_name: str
    debrief: DebriefView | None
    """Null until it is over."""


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
