"""What happens in a go with no command: cascades, the house's plays, and the end."""

from collections.abc import Sequence

from parlour.games.crossword.rules.guessing import cascade, uncover
from parlour.games.dailies.model.events import Ending
from parlour.games.dailies.model.state import Go
from parlour.games.daily import BoardClosed, board_has_closed
from parlour.games.game import Context, Event
from parlour.games.wobble.chase import advance_chase


def advance(go: Go, context: Context) -> Sequence[Event]:
    if go.began is None or go.finished:
        return ()
    if go.began.ranked and board_has_closed(go.began.day, context):
        return [BoardClosed()]
    if go.chase:
        if (ended := go.chase.result) is None:
            return advance_chase(go.chase, context)
        return [go.finish("solved" if ended.winner == "detectives" else "escaped", context.now)]
    if cracked := cascade(go.crossword):
        return [cracked]
    if go.mystery:
        return ()
    if not go.crossword.open_sheets:
        return end_go(go, "solved", context)
    return () if go.guesses_left else end_go(go, "out_of_guesses", context)


def end_go(go: Go, ending: Ending, context: Context) -> Sequence[Event]:
    """Show every word, and record the result."""
    return [uncover(go.crossword), go.finish(ending, context.now)]
