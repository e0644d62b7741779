"""What happens by itself: seating, each round's word and clock, and the ending."""

from collections.abc import Sequence

from parlour.games.crossword.rules.guessing import uncover
from parlour.games.game import Context, Event
from parlour.games.manhunt.model.events import Ended, Forfeited, LastCall, RoundBegan
from parlour.games.manhunt.model.squad import Absence, Squad
from parlour.games.manhunt.model.state import State
from parlour.games.manhunt.rules.house import choose_word
from parlour.games.manhunt.rules.race import (
    guesses_left,
    is_awake,
    is_chasing,
    is_connected,
    judge,
    to_beat,
)
from parlour.games.manhunt.rules.squads import reseat
from parlour.games.table import Table
from parlour.millis import SECOND, Millis

LAST_CALL = 20 * SECOND
"""Long enough to wake a phone that locked while its owner was thinking."""


def advance(state: State, context: Context) -> Sequence[Event]:
    return reseat(state, context) or _proceed(state, context)


def wake_at(state: State, table: Table) -> Millis | None:
    return state.round_ends_at if _is_running(state, table) else None


def _is_running(state: State, table: Table) -> bool:
    """With nobody there, the rounds do not tick by."""
    return state.phase == "playing" and any(map(table.is_connected, state.roster))


def _proceed(state: State, context: Context) -> Sequence[Event]:
    if not _is_running(state, context.table):
        return ()
    if state.round == 0:
        return _begin_round(state, context)
    squads = state.squads.values()
    awake = [each for each in squads if is_awake(state, each, context.table)]
    if thinking := [each for each in squads if guesses_left(state, each)]:
        return _wait_for(thinking, awake, state, context)
    decided = to_beat(state) is not None and not any(is_chasing(state, each) for each in awake)
    if decided or state.round >= state.options.rounds:
        return [uncover(state.crossword), Ended(result=judge(state))]
    return _begin_round(state, context)


def _wait_for(
    thinking: Sequence[Squad], awake: Sequence[Squad], state: State, context: Context
) -> Sequence[Event]:
    """Squads that are awake have the whole clock, and one that has just dropped out a last call."""
    if context.now < state.round_ends_at:
        if not awake or any(guesses_left(state, each) for each in awake):
            return [LastCall(until=None)] if state.last_call else ()
        if any(state.members(each.id) and each.absence is None for each in thinking):
            return () if state.last_call else [LastCall(until=context.now + LAST_CALL)]
    return [
        Forfeited(squad=each.id, absence=_absence(state, each, context.table)) for each in thinking
    ]


def _absence(state: State, squad: Squad, table: Table) -> Absence | None:
    if not is_connected(state, squad, table):
        return "asleep"
    return "idle" if squad.guesses_left == state.options.guesses else None


def _begin_round(state: State, context: Context) -> Sequence[Event]:
    began = RoundBegan(deadline=context.now + state.options.seconds * SECOND)
    laid = choose_word(state.crossword, state.retired, context)
    return [began, laid] if laid else [began]
