"""Taking, leaving and being given a seat."""

from collections.abc import Collection, Sequence

from parlour.errors import RuleError
from parlour.games.game import Context, Event
from parlour.games.table import Member, PlayerId, Table
from parlour.games.wobble.model.commands import Role
from parlour.games.wobble.model.events import ChairChange, ChairChanged, Seated, Unseated
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.seats import MAX_DETECTIVES
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.deputies import deputies, next_for_a_seat, rotate


def match_seats_to_table(state: State, context: Context) -> Sequence[Event]:
    """Bring the seats into line with the table: unseat those who have gone, and seat newcomers."""
    if state.phase == "over":
        return ()
    seats, table = state.seats, context.table
    placed, members = seats.placed, [m.id for m in table.members if not m.sitting_out]
    if gone := [player for player in placed if player not in members]:
        leaving = [Unseated(player=player) for player in gone]
        if state.phase == "playing" and seats.chair in gone:
            return [*_move_chair(state, "stepped_away", context), *leaving]
        return leaving
    if seats.free and (newcomers := next_for_a_seat(state, table)):
        return [_join_team(state, member.id) for member in newcomers[: seats.free]]
    # With nobody to finish this round, there would never be a next one to wait for.
    if any(map(table.is_connected, seats.waiting)) and not connected_detectives(state, table):
        return admit_waiting(state)
    return rotate(state, table)


def admit_waiting(state: State) -> Sequence[Event]:
    return [Seated(player=player, place="detective") for player in state.seats.waiting]


def connected_detectives(state: State, table: Table) -> list[PlayerId]:
    seated = state.seats.detectives
    return [member.id for member in table.members if member.connected and member.id in seated]


def is_replaceable(state: State, table: Table) -> bool:
    """Whether a detective may hand the chair to the house."""
    chair = state.seats.chair
    if chair == HOUSE or state.phase == "over":
        return False
    return state.round.overdue or not table.is_connected(chair)


def guardians(state: State, table: Table, player: PlayerId) -> Collection[PlayerId] | None:
    """The people who must allow the chair's owner to be taken back by name."""
    if player != state.seats.owner or state.phase == "over":
        return None
    people = (member for member in table.members if member.connected and not member.computer)
    return [member.id for member in people if member.id in state.seats.team]


def change_seat(state: State, player: PlayerId, role: Role, context: Context) -> Sequence[Event]:
    """Give a member the role that they ask for. Asking for the one they have changes nothing.

    Raises `RuleError` if the seat is not free, or not theirs to take or give away.
    """
    if state.phase == "over":
        state.moment().require("lobby")
    if role not in ("watcher", "house") and (why := _obstacle(context.table.recall(player))):
        raise why
    match role:
        case "mastermind":
            return _take_chair(state, player, context)
        case "detective":
            return _become_detective(state, player)
        case "deputy":
            return _become_deputy(state, player, context.table)
        case "house":
            return _hand_to_house(state, player, context)
        case "watcher" if state.phase == "playing" and player == state.seats.owner:
            return _hand_to_house(state, player, context)
        case "watcher":
            watching = player in state.seats.watchers
            return () if watching else [Seated(player=player, place="watcher")]


def _obstacle(member: Member) -> RuleError | None:
    """Why a member may have no seat, if there is a reason."""
    if member.sitting_out:
        return RuleError("sitting_out", "You are sitting out. Join in again to take a seat.")
    return _seen_racks() if member.seen_secrets else None


def _seen_racks() -> RuleError:
    return RuleError("seen_racks", "You have seen the racks, so you cannot join the detectives.")


def _take_chair(state: State, player: PlayerId, context: Context) -> Sequence[Event]:
    seats = state.seats
    if player == seats.chair:
        return ()
    if seats.chair != HOUSE:
        raise RuleError("chair_taken", "Somebody else is the mastermind.")
    if player == seats.owner:
        return _move_chair(state, "returned", context)
    state.moment().require("lobby")
    return [Seated(player=player, place="mastermind")]


def _become_detective(state: State, player: PlayerId) -> Sequence[Event]:
    seats = state.seats
    if player in seats.team:
        return ()
    if player == seats.owner and state.phase == "playing":
        raise _seen_racks()
    if not seats.free:
        raise RuleError("table_full", f"All {MAX_DETECTIVES} detectives' seats are taken.")
    return [_join_team(state, player)]


def _become_deputy(state: State, player: PlayerId, table: Table) -> Sequence[Event]:
    """A detective hands their seat to the next deputy. Anyone else simply joins the queue."""
    seats = state.seats
    if player not in seats.placed:
        return ()
    if player == seats.owner and state.phase == "playing":
        raise _seen_racks()
    if player not in seats.team:
        return [Unseated(player=player)]
    heir = next(filter(table.is_connected, deputies(state, table)), None)
    if heir is None:
        raise RuleError("no_deputies", "Nobody is waiting for your seat.")
    return [Unseated(player=player), _join_team(state, heir)]


def _hand_to_house(state: State, player: PlayerId, context: Context) -> Sequence[Event]:
    chair = state.seats.chair
    if chair == HOUSE:
        return ()
    if player != chair:
        if player not in state.seats.team:
            raise RuleError("not_detective", "Only a detective can replace the mastermind.")
        if not is_replaceable(state, context.table):
            raise RuleError(
                "not_replaceable",
                "The house can take over only from a mastermind who is disconnected,"
                " or has sat on a turn for three minutes.",
            )
    if state.phase == "lobby":
        return [Unseated(player=chair)]
    return _move_chair(state, "stepped_away" if player == chair else "replaced", context)


def _move_chair(state: State, change: ChairChange, context: Context) -> Sequence[Event]:
    """A word laid ahead stays with the chair, and goes down whoever is in it."""
    moved, staged = ChairChanged(change=change, at=context.now), state.racks.staged
    return [moved, staged] if staged else [moved]


def _join_team(state: State, player: PlayerId) -> Seated:
    return Seated(player=player, place="detective" if state.phase == "lobby" else "waiting")
