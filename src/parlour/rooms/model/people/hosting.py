"""The host's role, and what the host may do to the room and the people in it."""

from parlour.errors import RuleError
from parlour.games.table import Member, PlayerId
from parlour.millis import MINUTE, Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.names import clean_name
from parlour.rooms.model.people.admission import name_taken, named, require_fit_name
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step

DESERTED_AFTER = 10 * MINUTE


def settle_host(step: Step) -> None:
    """Give the role back to a host who has returned, or find the next person to stand in."""
    table, absent = step.state.table, step.state.absent_host
    if absent and table.is_connected(absent):
        step.emit(e.HostChanged(absent))
    elif not table.is_connected(table.host):
        people = list(step.state.seats)
        first = people.index(table.host) if table.host in people else 0
        if heir := next(filter(table.is_connected, people[first:] + people[:first]), None):
            step.emit(e.StoodIn(heir) if absent or table.host else e.HostChanged(heir))


def unlocks_at(state: RoomState) -> Millis | None:
    """When a lock lapses because nobody is left inside to lift it. 0 if there are no members."""
    if not state.locked:
        return None
    gone = [seat.gone_since for seat in state.seats.values() if seat.gone_since is not None]
    if len(gone) < len(state.seats):
        return None
    return max(gone) + DESERTED_AFTER if gone else 0


def settle_lock(step: Step) -> None:
    if (due := unlocks_at(step.state)) is not None and due <= step.now:
        step.emit(e.Locked(False, by_itself=True))


def hand_over(step: Step, player: PlayerId) -> None:
    """Make somebody else the host. A stand-in can pass on only the standing in."""
    member, state = _member(step, player), step.state
    if member.computer:
        raise RuleError("not_a_person", "A computer player cannot be the host.")
    if not member.connected:
        raise RuleError("not_connected", f"{member.name} is away, and cannot be the host just now.")
    if player not in (state.table.host, state.absent_host):
        step.emit(e.StoodIn(player) if state.absent_host else e.HostChanged(player))


def remove(step: Step, host: PlayerId, player: PlayerId) -> None:
    _member(step, player)
    _spare_absent_host(step, player, "remove the host")
    step.emit(e.Departed(player, removed=player != host))


def rename(step: Step, player: PlayerId, typed: str) -> None:
    member, name = _member(step, player), clean_name(typed)
    _spare_absent_host(step, player, "rename the host")
    require_fit_name(step.state, name)
    if (other := named(step.state, name)) and other.id != player:
        raise name_taken(other.name)
    if name != member.name:
        step.emit(e.Renamed(player, name))


def set_family(step: Step, on: bool) -> None:
    if on == step.state.table.family:
        return
    if not on and step.state.absent_host:
        raise _only_standing_in("switch family mode off")
    step.emit(e.FamilySet(on))


def _member(step: Step, player: PlayerId) -> Member:
    if (member := step.state.table.find(player)) is None:
        raise RuleError("unknown_player", "That player is not at this table.")
    return member


def _spare_absent_host(step: Step, player: PlayerId, deed: str) -> None:
    if player == step.state.absent_host:
        raise _only_standing_in(deed)


def _only_standing_in(deed: str) -> RuleError:
    return RuleError("standing_in", f"You are only standing in, so you cannot {deed}.")
