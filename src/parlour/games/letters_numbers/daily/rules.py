"""How a go begins, moves from round to round, and ranks."""

from collections.abc import Sequence

from parlour.games.daily import BoardClosed, DailySitting, board_has_closed
from parlour.games.game import Context, Event
from parlour.games.letters_numbers.daily.model import Began, ClockStopped, Go, Puzzle
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.options import Options
from parlour.games.letters_numbers.rules.placings import ranks
from parlour.games.letters_numbers.solo import rounds
from parlour.games.placing import DailyOutcome
from parlour.games.table import Table
from parlour.millis import MINUTE, Millis

_LAST_LOOK = MINUTE
"""The last reveal ends by itself, so that a player who leaves there still has a result."""
_OUT_OF = 1000
"""More than any day's maximum."""


def begin(puzzle: Puzzle, sitting: DailySitting) -> list[Event]:
    initials = "".join(deal.kind[0] for deal in puzzle.deals).upper()
    options = Options(rounds=initials, seconds=puzzle.seconds)
    return [Began(sitting, puzzle.deals), events.OptionsSet(options), events.Seated(sitting.player)]


def advance(go: Go, context: Context) -> Sequence[Event]:
    state, sitting = go.state, go.sitting
    if sitting is None or state.phase == "over":
        return ()
    if state.phase == "lobby":
        # So that neither a slow page nor a lost answer costs any of the first round.
        has_come = context.table.is_connected(sitting.player)
        return rounds.start(state, go.deals[0], context) if has_come else ()
    if sitting.ranked and board_has_closed(sitting.day, context):
        return [BoardClosed()]
    if revealed := rounds.reveal(state, context):
        round_ = state.rounds[-1]
        return [*revealed, ClockStopped(max(0, min(context.now - round_.since, round_.length)))]
    if (ends_at := _ends_at(go)) is not None:
        is_due = rounds.wants_deal(state) or context.now >= ends_at
        return [events.Ended(ranks(state))] if is_due else ()
    if rounds.wants_deal(state):
        return rounds.deal(state, go.deals[len(state.rounds)], context)
    return ()


def wake_at(go: Go, _table: Table) -> Millis | None:
    if (round_ := go.state.round) is None:
        return None
    return round_.deadline if round_.stage == "thinking" else _ends_at(go)


def outcome(go: Go) -> DailyOutcome:
    result = go.result
    return DailyOutcome(
        won=result.won, shortfall=_OUT_OF - result.score, millis=result.millis, result=result
    )


def _ends_at(go: Go) -> Millis | None:
    """None until the last round has been revealed."""
    if len(go.times) < len(go.deals):
        return None
    return go.state.rounds[-1].since + go.times[-1] + _LAST_LOOK
