"""How each event changes a room."""

from typing import Any, assert_never, cast

from msgspec.structs import replace

from parlour.games.game import Event, Game
from parlour.games.table import Member, PlayerId
from parlour.millis import Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.state import Claim, RoomState, Seat
from parlour.rooms.model.views import NoticeKind, NoticeView
from parlour.words.lexicon import DictionaryRecord

_NOTICES_KEPT = 3


def evolve(game: Game[Any], state: RoomState, event: Event, at: Millis) -> RoomState:
    """The state after an event of the room's or of its game's, which happened at `at`."""
    if isinstance(event, e.RoomEvent):
        return _evolve_room(state, cast(e.AnyRoomEvent, event), at)
    after = game.evolve(state.game, event)
    still_over = state.replay is not None and game.moment(after).phase == "over"
    return replace(state, game=after, replay=state.replay if still_over else None)


def _evolve_room(state: RoomState, event: e.AnyRoomEvent, at: Millis) -> RoomState:
    match event:
        case e.Joined():
            return _join(state, event, at)
        case e.Departed():
            return _depart(state, event)
        case e.HostChanged(player):
            told = _tell(state, "host", player) if state.arrivals > 1 else state
            return replace(told, table=replace(state.table, host=player))
        case e.Locked(locked):
            return replace(state, locked=locked)
        case e.CodeHidden(hidden):
            return replace(state, code_hidden=hidden)
        case e.Paused(paused):
            span = 0 if state.paused_at is None else at - state.paused_at
            return replace(_hold_clock(state, span), paused_at=at if paused else None)
        case e.TimeGivenBack(span):
            return _hold_clock(state, span)
        case e.DictionaryPinned():
            return replace(state, dictionary=DictionaryRecord(event.id, event.name))
        case e.ReplaySaved():
            return replace(state, replay=event.id)
        case e.MadeSolo(until):
            return replace(state, private_until=until)
        case _:
            return _evolve_seat(state, event, at)


def _evolve_seat(
    state: RoomState,
    event: (
        e.Linked
        | e.Unlinked
        | e.Disconnected
        | e.Claimed
        | e.ClaimAllowed
        | e.ClaimDropped
        | e.SeatTaken
    ),
    at: Millis,
) -> RoomState:
    player = event.player
    seat = state.seats[player]
    match event:
        case e.Linked():
            seat = replace(seat, links={**seat.links, event.node: at}, away_since=None)
            state = _change_member(state, player, connected=True)
        case e.Unlinked():
            links = {node: since for node, since in seat.links.items() if node != event.node}
            seat = replace(seat, links=links, away_since=None if links else at)
        case e.Disconnected():
            seat = replace(seat, away_since=None)
            state = _change_member(state, player, connected=False)
        case e.Claimed():
            seat = replace(seat, claim=Claim(event.key, at))
        case e.ClaimAllowed():
            assert seat.claim is not None
            allowed_by = seat.claim.allowed_by | {event.by}
            seat = replace(seat, claim=replace(seat.claim, allowed_by=allowed_by))
        case e.ClaimDropped():
            seat = replace(seat, claim=None)
        case e.SeatTaken():
            seat = Seat(original_key=seat.original_key, key=event.key, away_since=at)
            since = None if event.key == seat.original_key else state.game_time(at)
            state = _change_member(state, player, connected=True, reclaimed_at=since)
            state = _tell(state, "reclaimed", player)
        case _:
            assert_never(event)
    return replace(state, seats={**state.seats, player: seat})


def _join(state: RoomState, event: e.Joined, at: Millis) -> RoomState:
    member = Member(id=event.player, name=event.name, colour=event.colour, computer=event.computer)
    seats = dict(state.seats)
    if event.key is not None:
        seats[member.id] = Seat(original_key=event.key, key=event.key, away_since=at)
    table = replace(state.table, members=(*state.table.members, member))
    joined = replace(state, table=table, seats=seats, arrivals=state.arrivals + 1)
    return _tell(joined, "joined", member.id)


def _depart(state: RoomState, event: e.Departed) -> RoomState:
    player, table = event.player, state.table
    members = tuple(member for member in table.members if member.id != player)
    return replace(
        _tell(state, "removed" if event.removed else "left", player),
        table=replace(table, members=members, host=None if table.host == player else table.host),
        seats={other: seat for other, seat in state.seats.items() if other != player},
    )


def _change_member(state: RoomState, player: PlayerId, **changes: object) -> RoomState:
    members = tuple(replace(m, **changes) if m.id == player else m for m in state.table.members)
    return replace(state, table=replace(state.table, members=members))


def _hold_clock(state: RoomState, span: Millis) -> RoomState:
    return replace(state, table=replace(state.table, stopped_for=state.table.stopped_for + span))


def _tell(state: RoomState, kind: NoticeKind, player: PlayerId) -> RoomState:
    member = state.table.find(player)
    assert member is not None
    notice = NoticeView(state.notices[-1].id + 1 if state.notices else 1, kind, member.name)
    return replace(state, notices=(*state.notices, notice)[-_NOTICES_KEPT:])
