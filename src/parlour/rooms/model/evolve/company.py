"""How the members, and what they have chosen, change."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from parlour.games.table import Member, PlayerId
from parlour.millis import Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.evolve.changes import (
    with_member,
    with_notice,
    with_revoked,
    with_seat,
    with_table,
)
from parlour.rooms.model.names import name_key
from parlour.rooms.model.state import RoomState, Seat

T = TypeVar("T")

_LEAVERS_KEPT = 64


def on_member(state: RoomState, event: e.MemberEvent, at: Millis) -> RoomState:
    match event:
        case e.Joined():
            return _join(state, event, at)
        case e.Departed():
            return _depart(state, event)
        case e.HostChanged(player):
            told = with_notice(state, "host", player) if state.arrivals > 1 else state
            return with_table(replace(told, absent_host=None), host=player)
        case e.StoodIn(player):
            state = replace(state, absent_host=state.absent_host or state.table.host)
            return with_table(with_notice(state, "host", player), host=player)
        case e.Renamed(player, name):
            # The old name may be one that the host wants off every screen.
            old = state.table.recall(player).name
            notices = tuple(replace(n, name=name) if n.name == old else n for n in state.notices)
            renamed = {**state.renamed, state.person(player): name}
            state = with_member(replace(state, notices=notices, renamed=renamed), player, name=name)
            return with_notice(state, "renamed", player)
        case e.SatOut(player, out):
            return with_member(state, player, sitting_out=out)
        case e.Voted(player, game):
            others = _without(state.votes, player)
            return replace(state, votes=others if game is None else others | {player: game})
        case e.CalledOff(host):
            return with_notice(state, "ended", host)


def on_setting(state: RoomState, event: e.SettingEvent) -> RoomState:
    match event:
        case e.Locked(locked, by_itself):
            return replace(
                with_notice(state, "unlocked", None) if by_itself else state, locked=locked
            )
        case e.CodeHidden(hidden):
            return replace(state, code_hidden=hidden)
        case e.FamilySet(on):
            return with_table(state, family=on)
        case e.MadeSolo(until):
            return replace(state, private_until=until)
        case e.NightBegan():
            return replace(state, night_id=event.id)
        case e.Closed():
            return replace(state, closed=True)


def _join(state: RoomState, event: e.Joined, at: Millis) -> RoomState:
    member = Member(
        id=event.player,
        name=event.name,
        colour=event.colour,
        computer=event.computer,
        seen_secrets=event.seen_secrets,
        side=event.side,
    )
    if event.key is not None:
        seat = Seat(original_key=event.key, key=event.key, device=event.device, away_since=at)
        state = with_seat(state, member.id, seat)
    if event.person is not None:
        leavers = {key: person for key, person in state.leavers.items() if person != event.person}
        state = replace(state, leavers=leavers, persons={**state.persons, member.id: event.person})
    state = with_table(state, members=(*state.table.members, member))
    return with_notice(replace(state, arrivals=state.arrivals + 1), "joined", member.id)


def _depart(state: RoomState, event: e.Departed) -> RoomState:
    player = event.player
    keys = state.seats[player].keys if player in state.seats else ()
    if keys:
        leaver = name_key(state.table.recall(player).name), state.person(player)
        state = replace(state, leavers=dict([*state.leavers.items(), leaver][-_LEAVERS_KEPT:]))
    if event.removed:
        state = with_revoked(state, dict.fromkeys(keys, "removed"))
    else:
        state = with_revoked(state, dict.fromkeys(keys[:-1], "given_up"))
    return replace(
        with_notice(state, "removed" if event.removed else "left", player),
        table=state.table.without(player),
        absent_host=None if state.absent_host == player else state.absent_host,
        seats=_without(state.seats, player),
        votes=_without(state.votes, player),
    )


def _without(by_player: Mapping[PlayerId, T], player: PlayerId) -> dict[PlayerId, T]:
    return {other: value for other, value in by_player.items() if other != player}
