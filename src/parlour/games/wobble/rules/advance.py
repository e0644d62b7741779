"""What happens by itself: seating and dealing, each round's two turns, and the endings."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.games.crossword.model.sides import Side
from parlour.games.crossword.rules.guessing import cascade, uncover
from parlour.games.game import Context, Event
from parlour.games.table import Table
from parlour.games.wobble.model import events
from parlour.games.wobble.model.casebook import StandingSet
from parlour.games.wobble.model.names import HOUSE, Ending
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.assessing import assess
from parlour.games.wobble.rules.casebook.opening import prepare_case
from parlour.games.wobble.rules.endings import ending_after_round
from parlour.games.wobble.rules.laying import lay_staged
from parlour.games.wobble.rules.pack_words import lay_pack_word
from parlour.games.wobble.rules.powers.dealing import deal
from parlour.games.wobble.rules.powers.earning import beat_bonuses, income
from parlour.games.wobble.rules.presets import follow_table
from parlour.games.wobble.rules.seat_changes import (
    admit_waiting,
    connected_detectives,
    match_seats_to_table,
)
from parlour.games.wobble.rules.taking_turns import give_go, go_ends_at
from parlour.millis import MINUTE, Millis

PATIENCE: Millis = 3 * MINUTE
"""How long a mastermind may sit on a turn before a detective can replace them."""


def advance(state: State, context: Context) -> Sequence[Event]:
    return reseat(state, context) or (_proceed(state, context) if state.phase == "playing" else ())


def reseat(state: State, context: Context) -> Sequence[Event]:
    """Give each member their seat, each seat its card, and a preset its options."""
    return (
        match_seats_to_table(state, context)
        or prepare_case(state)
        or deal(state, context.random)
        or follow_table(state, context.table)
    )


def wake_at(state: State, table: Table) -> Millis | None:
    return go_ends_at(state, table) if state.turn == "detectives" else overdue_at(state, table)


def _proceed(state: State, context: Context) -> Sequence[Event]:
    """The next thing to happen in a running game without a command, if there is one."""
    if state.crossword.sheets and state.scores.detectives >= state.scores.mastermind:
        return _end(state, "detectives", "caught")
    if state.suspended == bool(connected_detectives(state, context.table)):
        return [events.Resumed(at=context.now) if state.suspended else events.Suspended()]
    if state.suspended:
        return ()
    if state.round.number == 0:
        return _begin_round(state, context)
    if state.turn == "mastermind":
        return _masterminds_turn(state, context)
    if state.round.guesses_left and state.crossword.open_sheets:
        return give_go(state, context)
    if cracked := cascade(state.crossword):
        return [cracked, *beat_bonuses(state, cracked)]
    return _check(state) or _begin_round(state, context)


def overdue_at(state: State, _table: Table) -> Millis | None:
    """When a person in the chair will have sat on this turn too long, if they yet might."""
    if state.turn != "mastermind" or state.seats.chair == HOUSE:
        return None
    return None if state.round.overdue or state.suspended else state.round.acted_at + PATIENCE


def _begin_round(state: State, context: Context) -> Sequence[Event]:
    connected = sum(map(context.table.is_connected, state.seats.team))
    guesses = state.options.guesses_for(connected)
    words = state.options.words_for(state.round.number + 1, guesses)
    rack = state.racks.next if state.round.number else state.racks.now
    began = events.RoundBegan(guesses=guesses, words=words, at=context.now)
    return [*admit_waiting(state), began, *income(state, rack)]


def _masterminds_turn(state: State, context: Context) -> Sequence[Event]:
    if not state.round.words_left or state.on_target:
        return [events.GuessingBegan(at=context.now)]
    if state.script is not None:
        play = state.script[0] if state.script else None
        return [replace(play, at=context.now) if play else events.MastermindPassed()]
    if state.racks.staged:
        return lay_staged(state, state.racks.staged, context)
    if laid := lay_pack_word(state, context):
        return laid
    due = overdue_at(state, context.table)
    return [events.Overdue()] if due is not None and due <= context.now else ()


def _check(state: State) -> Sequence[Event]:
    """End the game if this round, in which the detectives did not draw level, was its last."""
    ending = ending_after_round(state)
    if ending is None:
        return ()
    return _end(state, "detectives" if ending == "conceded" else "mastermind", ending)


def _end(state: State, winner: Side, ending: Ending) -> Sequence[Event]:
    ended = [uncover(state.crossword), events.Ended(winner=winner, ending=ending)]
    if state.case is None or state.standing is None:
        return ended
    standing = assess(state, state.standing, solved=winner == "detectives")
    return [*ended, StandingSet(standing=standing)]
