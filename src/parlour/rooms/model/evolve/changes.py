"""The small changes that events are made of."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.games.table import PlayerId
from parlour.rooms.model.state import Revocation, RoomState, Seat
from parlour.rooms.model.views import NoticeKind, NoticeView

_NOTICES_KEPT = 3
_REVOKED_KEPT = 16


def with_table(state: RoomState, **changes: object) -> RoomState:
    return replace(state, table=replace(state.table, **changes))


def with_member(state: RoomState, player: PlayerId, **changes: object) -> RoomState:
    members = tuple(replace(m, **changes) if m.id == player else m for m in state.table.members)
    return with_table(state, members=members)


def with_seat(state: RoomState, player: PlayerId, seat: Seat) -> RoomState:
    return replace(state, seats={**state.seats, player: seat})


def with_revoked(state: RoomState, keys: Mapping[str, Revocation]) -> RoomState:
    return replace(state, revoked=dict([*state.revoked.items(), *keys.items()][-_REVOKED_KEPT:]))


def with_notice(state: RoomState, kind: NoticeKind, player: PlayerId | None) -> RoomState:
    name = state.table.recall(player).name if player else ""
    notice = NoticeView(state.notices[-1].id + 1 if state.notices else 1, kind, name)
    return replace(state, notices=(*state.notices, notice)[-_NOTICES_KEPT:])
