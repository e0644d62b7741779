"""Becoming a member, under a name that the room will have."""

from itertools import count

from parlour.errors import RuleError
from parlour.games.table import Member, PlayerId
from parlour.rooms.model import events as e
from parlour.rooms.model.names import name_key
from parlour.rooms.model.people.keys import Caller
from parlour.rooms.model.people.secrets import require_free_device, sides_seen
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.words.rudeness import is_rude_name


def named(state: RoomState, name: str) -> Member | None:
    wanted = name_key(name)
    return next((m for m in state.table.members if name_key(m.name) == wanted), None)


def name_taken(name: str) -> RuleError:
    return RuleError("name_taken", f"{name} is already at this table. Pick another name.")


def require_fit_name(state: RoomState, name: str) -> None:
    """Raise `RuleError` for a rude name at a family table."""
    if state.table.family and is_rude_name(name):
        raise RuleError("bad_name", "This is a family table. Pick another name.")


def admit(step: Step, name: str, caller: Caller) -> PlayerId:
    """Add a person whose name is new here. Raises `RuleError` if the room will not have them."""
    if step.state.locked:
        raise RuleError(
            "locked",
            "The host has locked this table, and nobody here has that name. You can still watch.",
        )
    require_fit_name(step.state, name)
    require_free_device(step.state, caller.device)
    return add_member(step, name, caller)


def add_member(
    step: Step, name: str, caller: Caller | None = None, *, computer: str | None = None
) -> PlayerId:
    """Add a person or a computer player, with none of `admit`'s checks."""
    state = step.state
    player, (key, device) = f"p{state.arrivals + 1}", caller or (None, None)
    person = state.leavers.get(name_key(name)) if caller else None
    seen, colour = sides_seen(state, name, device), _colour_for(state, person)
    side = next(iter(seen)) if len(seen) == 1 else None
    barred = bool(seen) and side is None
    step.emit(e.Joined(player, name, colour, key, computer, device, barred, person, side))
    return player


def _colour_for(state: RoomState, person: PlayerId | None) -> int:
    """The lowest that is free. Someone in the standings keeps theirs, even while they are away."""
    placed = {each: tally.placing.colour for each, tally in state.night.tallies.items()}
    used = {member.colour for member in state.table.members}
    if person in placed and placed[person] not in used:
        return placed[person]
    return next(number for number in count() if number not in used.union(placed.values()))


def watchers(state: RoomState) -> list[PlayerId]:
    """The people who have joined by name and have no seat in the game, the earliest first."""
    seated = {player.id for player in state.players}
    return [player for player in state.seats if player not in seated]


def make_room(step: Step, most: int) -> None:
    """While there are more than `most` watchers, forget the earliest that has no socket."""
    state, everyone = step.state, watchers(step.state)
    kept = (state.table.host, state.absent_host, everyone[-1] if everyone else None)
    gone = [player for player in everyone if not state.seats[player].links and player not in kept]
    step.emit(
        *(e.Departed(player, removed=False) for player in gone[: max(0, len(everyone) - most)])
    )
