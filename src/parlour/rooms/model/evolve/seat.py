"""How a person's hold on their seat changes."""

from msgspec.structs import replace

from parlour.millis import Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.evolve.changes import with_member, with_notice, with_revoked, with_seat
from parlour.rooms.model.state import Claim, Offer, RoomState
from parlour.rooms.model.views import NoticeKind

_SENT_KEPT = 12
_KEYS_BETWEEN = 3


def on_presence(state: RoomState, event: e.PresenceEvent, at: Millis) -> RoomState:
    player, seat = event.player, state.seats[event.player]
    match event:
        case e.Linked():
            seat = replace(
                seat, links={**seat.links, event.node: at}, away_since=None, gone_since=None
            )
            state = with_member(state, player, connected=True)
        case e.Unlinked():
            links = {node: since for node, since in seat.links.items() if node != event.node}
            seat = replace(seat, links=links, away_since=None if links else at)
        case e.Disconnected():
            seat = replace(seat, away_since=None, gone_since=at)
            state = with_member(state, player, connected=False)
    return with_seat(state, player, seat)


def on_claim(state: RoomState, event: e.ClaimEvent, at: Millis) -> RoomState:
    seat = state.seats[event.player]
    match event:
        case e.Claimed():
            seat = replace(seat, claim=Claim(event.key, at, device=event.device))
        case e.ClaimAllowed():
            assert seat.claim is not None
            allowed_by = seat.claim.allowed_by | {event.by}
            seat = replace(seat, claim=replace(seat.claim, allowed_by=allowed_by))
        case e.ClaimDropped():
            seat = replace(seat, claim=None)
        case e.DeviceSeen():
            seat = replace(seat, device=event.device)
        case e.MoveOffered():
            seat = replace(seat, offer=None if event.key is None else Offer(event.key, at))
        case e.SentInTheirName():
            seat = replace(seat, sent=(*seat.sent, event.summary)[-_SENT_KEPT:])
        case e.TakeoverNoted():
            seat = replace(seat, won_back=False, sent=seat.sent if seat.is_taken else ())
    return with_seat(state, event.player, seat)


def on_key(state: RoomState, event: e.KeyEvent, at: Millis) -> RoomState:
    player, seat = event.player, state.seats[event.player]
    keys = seat.keys
    match event:
        case e.SeatTaken(key=key) if key in keys:
            seat = replace(seat.with_keys(keys[: keys.index(key) + 1]), won_back=True)
        case e.SeatTaken(key=key):
            kept = (keys[0], *keys[1:][-_KEYS_BETWEEN:], key)
            seat = replace(seat.with_keys(kept), won_back=False)
        case e.SeatMoved(key=key):
            state = with_revoked(state, {seat.key: "moved"})
            seat = seat.with_keys((*keys[:-1], key))
        case e.KeyGivenUp(key=key):
            state = with_revoked(state, {key: "moved"})
            seat = seat.with_keys([other for other in keys if other != key])
            seat = seat if seat.is_taken else replace(seat, sent=())
    if not seat.is_taken:
        state = with_member(state, player, reclaimed_at=None)
    elif isinstance(event, e.SeatTaken):
        state = with_member(state, player, reclaimed_at=state.game_time(at))
    if not isinstance(event, e.KeyGivenUp):
        seat = replace(
            seat,
            device=event.device,
            links={},
            away_since=at,
            gone_since=None,
            claim=None,
            offer=None,
        )
        kind: NoticeKind = "moved" if isinstance(event, e.SeatMoved) else "reclaimed"
        state = with_notice(with_member(state, player, connected=True), kind, player)
    return with_seat(state, player, seat)
