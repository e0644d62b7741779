"""Keeping apart the seats that hold secrets and the seats that must not know them."""

from collections.abc import Collection

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.rooms.model import events as e
from parlour.rooms.model.names import name_key
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step


def opponents(state: RoomState, player: PlayerId) -> Collection[PlayerId] | None:
    """If this seat holds secrets, the connected people who guard them."""
    guardians = state.match.game.guardians
    return guardians(state.match.state, state.table, player) if guardians else None


def note_insiders(step: Step) -> None:
    """Remember who is being shown secrets, in case they come back as somebody else."""
    state = step.state
    if state.match.game.guardians is None or state.match.phase != "playing":
        return
    for player, seat in state.seats.items():
        if opponents(state, player) is not None:
            side = state.match.game.side(state.match.state, player)
            marks = _marks(state.table.recall(player).name, seat.device)
            if new := [mark for mark in marks if (mark, side) not in state.match.insiders]:
                step.emit(e.SecretsSeen(tuple(sorted(new)), side))


def sides_seen(state: RoomState, name: str, device: str | None) -> set[str | None]:
    """Whose secrets this name or this device has been shown. None stands for no team's."""
    marks = _marks(name, device)
    return {side for mark, side in state.match.insiders if mark in marks}


def other_seat(state: RoomState, device: str | None, but_for: PlayerId | None) -> PlayerId | None:
    """Another player whose seat this device holds."""
    held = (player for player, seat in state.seats.items() if device and seat.device == device)
    return next((player for player in held if player != but_for), None)


def require_free_device(
    state: RoomState, device: str | None, but_for: PlayerId | None = None
) -> None:
    """Raise `RuleError` if this device holds some other seat."""
    if other := other_seat(state, device, but_for):
        name = state.table.recall(other).name
        raise RuleError("has_a_seat", f"This device is already playing as {name}.")


def require_fit_device(state: RoomState, player: PlayerId, device: str | None) -> None:
    """Raise `RuleError` unless this device may take over this player's seat."""
    require_free_device(state, device, but_for=player)
    match, member = state.match, state.table.recall(player)
    seen = {side for mark, side in match.insiders if mark == device}
    if opponents(state, player) is not None:
        seen.discard(match.game.side(match.state, player))
    elif member.side:
        seen.discard(member.side)
    if seen and match.phase == "playing" and not member.seen_secrets:
        raise RuleError(
            "seen_racks",
            "This device has seen another side’s secrets, so it cannot take that seat for now.",
        )


def _marks(name: str, device: str | None) -> set[str]:
    return {f"name {name_key(name)}", *([device] if device else [])}
