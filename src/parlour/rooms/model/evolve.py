"""How each event changes a room."""

from collections.abc import Mapping
from typing import TypeVar, assert_never, cast

from msgspec.structs import asdict, replace

from parlour.games.game import Event, Games
from parlour.games.table import Member, PlayerId
from parlour.millis import Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.state import NIGHT_KEPT, Claim, Match, RoomState, Seat
from parlour.rooms.model.views import FinishedMatch, NoticeKind, NoticeView
from parlour.words.lexicon import DictionaryRecord

T = TypeVar("T")

_NOTICES_KEPT = 3


def evolve(state: RoomState, event: Event, at: Millis, games: Games) -> RoomState:
    """The state after an event of the room's or of its game's, which happened at `at`."""
    if not isinstance(event, e.RoomEvent):
        return _evolve_game(state, event)
    if isinstance(event, e.SeatEvent):
        return _evolve_seat(state, event, at)
    if isinstance(event, e.MatchEvent):
        return _evolve_match(state, event, at, games)
    return _evolve_company(state, cast(e.CompanyEvent, event), at)


def _evolve_game(state: RoomState, event: Event) -> RoomState:
    match = replace(state.match, state=state.match.game.evolve(state.match.state, event))
    if match.replay is not None and match.phase == "lobby":  # Format 1 deals again in place.
        match = replace(match, number=match.number + 1, replay=None)
    return replace(state, match=match)


def _evolve_match(state: RoomState, event: e.MatchEvent, at: Millis, games: Games) -> RoomState:
    current = state.match
    match event:
        case e.MatchOpened(number, kind, company):
            opened = Match.new(number, games[kind])
            return RoomState(**asdict(company), match=opened, night=state.night)
        case e.MatchEnded(replay, placings):
            finished = FinishedMatch(
                number=current.number, game=current.game.kind, replay=replay, placings=placings
            )
            night = (*state.night, finished)[-NIGHT_KEPT:]
            return replace(state, match=replace(current, replay=replay), night=night)
        case e.ReplaySaved():
            return replace(state, match=replace(current, replay=event.id))
        case e.Paused(paused):
            held = _hold_clock(state, 0 if current.paused_at is None else at - current.paused_at)
            return replace(held, match=replace(current, paused_at=at if paused else None))
        case e.TimeGivenBack(span):
            return _hold_clock(state, span)


def _evolve_company(state: RoomState, event: e.CompanyEvent, at: Millis) -> RoomState:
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
        case e.DictionaryPinned():
            return replace(state, dictionary=DictionaryRecord(event.id, event.name))
        case e.MadeSolo(until):
            return replace(state, private_until=until)
        case e.Voted(player, game):
            others = _without(state.votes, player)
            return replace(state, votes=others if game is None else others | {player: game})
        case e.CalledOff(host):
            return _tell(state, "ended", host)


def _evolve_seat(state: RoomState, event: e.SeatEvent, at: Millis) -> RoomState:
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
    player = event.player
    return replace(
        _tell(state, "removed" if event.removed else "left", player),
        table=state.table.without(player),
        seats=_without(state.seats, player),
        votes=_without(state.votes, player),
    )


def _without(by_player: Mapping[PlayerId, T], player: PlayerId) -> dict[PlayerId, T]:
    return {other: value for other, value in by_player.items() if other != player}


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
