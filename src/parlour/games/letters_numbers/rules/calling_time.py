"""Ending a round that has no clock, when not everyone will say that they are done."""

from parlour.errors import RuleError
from parlour.games.game import Context
from parlour.games.letters_numbers.model.events import TimeCalled
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.rules.attendance import people_present
from parlour.games.table import PlayerId, Table
from parlour.millis import MINUTE, SECOND, Millis

LAST_CALL_SECONDS = 15

_PATIENCE = 3 * MINUTE


def callable_from(state: State, round_: Round, table: Table) -> Millis | None:
    """From when a player who is done may call time, as the host may at once. None if nobody can."""
    if round_.stage != "thinking" or round_.deadline is not None:
        return None
    people = people_present(state.contestants(round_), table)
    done = sum(state.is_done(round_, player) for player in people)
    return round_.since if done and 2 * done >= len(people) else round_.since + _PATIENCE


def call_time(state: State, round_: Round, player: PlayerId, context: Context) -> TimeCalled:
    """Start a last few seconds on the clock. Raises `RuleError` unless this player may."""
    allowed_from = callable_from(state, round_, context.table)
    if allowed_from is None:
        raise RuleError("wrong_stage", "Time can be called only while no clock is running.")
    if player != context.table.host:
        if not state.is_done(round_, player):
            raise RuleError("too_soon", "Finish your own answer before you call time.")
        if context.now < allowed_from:
            raise RuleError("too_soon", "Most of the others are still thinking.")
    return TimeCalled(context.now + LAST_CALL_SECONDS * SECOND)
