"""How a round that the detectives did not win can end the game."""

from msgspec.structs import replace

from parlour.games.wobble.model.names import Ending
from parlour.games.wobble.model.state import State


def ending_after_round(state: State) -> Ending | None:
    """How the game ends if the round stops here, or None if another follows."""
    if state.on_target:
        return "escaped"
    if state.is_dead and state.crossword.sheets:
        return "dead_game"
    if not state.is_stalled:
        return None
    if not state.crossword.open_sheets:
        return "conceded"
    return None if state.round.guessers else "dead_game"


def ending_on_pass(state: State) -> Ending | None:
    """How the game ends if the side to move passes, and nothing more is done this round."""
    if state.turn == "mastermind":
        return ending_after_round(replace(state, passes=state.passes + 1))
    return ending_after_round(state) if state.turn else None
