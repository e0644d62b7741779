"""With the option on, each guess is one detective's *go*."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.game import Context
from parlour.games.table import PlayerId, Table
from parlour.games.wobble.model.events import GoGiven
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.seat_changes import connected_detectives
from parlour.millis import SECOND, Millis

GO_LASTS: Millis = 60 * SECOND


def give_go(state: State, context: Context) -> Sequence[GoGiven]:
    """Give the next guess to the next detective, if it has no holder who is here and awake.

    Once all of them have let it go by it is anybody's, so an abandoned table comes to rest.
    """
    if not state.options.take_turns:
        return ()
    go, present = state.round.go, connected_detectives(state, context.table)
    if go is None or (go.player is not None and go.player not in present):
        return [GoGiven(player=_next_of(state, present), at=context.now)]
    due = go_ends_at(state, context.table)
    if due is None or due > context.now:
        return ()
    heir = _next_of(state, present) if state.round.idlers + 1 < len(present) else None
    return [GoGiven(player=heir, idler=go.player, at=context.now)]


def go_ends_at(state: State, table: Table) -> Millis | None:
    """When the go will pass on, if there is anyone to pass it to."""
    go = current_go(state)
    if go is None or go.player is None or len(connected_detectives(state, table)) < 2:
        return None
    return go.at + GO_LASTS


def current_go(state: State) -> GoGiven | None:
    return state.round.go if state.turn == "detectives" and not state.suspended else None


def require_go(state: State, player: PlayerId) -> None:
    """Raise `RuleError` if the next guess is somebody else's."""
    go = current_go(state)
    if go and go.player not in (None, player):
        raise RuleError("not_your_go", "It is another detective's go. Send yours as a tip.")


def _next_of(state: State, present: Sequence[PlayerId]) -> PlayerId:
    """The one who has waited longest."""
    fresh = (each for each in state.seats.detectives if each not in state.had_go)
    return next(each for each in (*fresh, *state.had_go) if each in present)
