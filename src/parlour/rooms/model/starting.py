"""Starting a match: at once, or after the demonstration of a game that is new to the room."""

from contextlib import suppress

from parlour.errors import RuleError
from parlour.games.commands import Start
from parlour.games.table import PlayerId
from parlour.millis import SECOND
from parlour.rooms.model import events as e
from parlour.rooms.model import matches
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step

_LONGEST_WAIT = 30 * SECOND
"""If no server has run for this long since a demonstration's end, its table may have gone home."""


def start(step: Step, host: PlayerId) -> None:
    """Raises `RuleError`, having emitted nothing, if the game will not start."""
    opening = step.match.game.decide(step.match.state, host, Start(), step.context)
    matches.stop_demonstration(step)
    step.emit(*opening)
    matches.line_up(step)
    matches.clear_votes(step)
    matches.show_finale(step, False)


def demonstrate(step: Step, host: PlayerId) -> None:
    """Begin the demonstration, or start if none is due. Refused just when `start` would be."""
    match = step.match
    if match.demonstration is None and not _is_due(step.state):
        start(step, host)
        return
    match.game.decide(match.state, host, Start(), step.context)
    if match.demonstration is None:
        matches.show_finale(step, False)
        step.emit(e.DemonstrationBegan(step.now + match.game.demonstration, step.has_screen))


def settle_demonstration(step: Step) -> None:
    """When it ends the game starts, if it can. Otherwise the lobby is as it was."""
    demonstration, host = step.match.demonstration, step.state.table.host
    if demonstration is None or step.now < demonstration.ends_at:
        return
    matches.stop_demonstration(step)
    if host and step.now <= demonstration.ends_at + _LONGEST_WAIT:
        step.advance_game()  # So that anyone who has come or gone this instant is counted.
        with suppress(RuleError):
            start(step, host)


def _is_due(state: RoomState) -> bool:
    game = state.match.game
    # Before format 4, only the night records what a room has played.
    known = {*state.known_games, *(match.game for match in state.night.matches)}
    return game.demonstration > 0 and game.kind not in known
