"""Whose record a match goes into.

It goes to the device that holds the seat, and follows a seat that is moved. But whoever takes a
seat by name gets only the matches that begin afterwards.
"""

from collections.abc import Iterator, Mapping

from msgspec import json
from sqlalchemy import Connection

from parlour.games.placing import Feat
from parlour.games.table import PlayerId
from parlour.rooms.model import events as e
from parlour.rooms.model.state import RoomState, Seat
from parlour.rooms.model.step import Step
from parlour.store.dailies import goes
from parlour.store.records import appearances, holds
from parlour.store.records.holds import Hold


def new_holds(step: Step, devices: Mapping[str, str]) -> list[Hold]:
    """The holds of those who connect in this step. `devices` are digests, by key."""
    state, match = step.state, step.match
    since = match.number if match.phase == "lobby" else match.number + 1
    return [
        Hold(seat.key, devices.get(seat.key), event.player, since)
        for event in step.events
        if isinstance(event, e.Linked) and not state.solo
        if (seat := state.seats.get(event.player))
    ]


def leavers(before: RoomState, step: Step) -> list[Seat]:
    """The seats that are given up in this step, in the course of a match."""
    if before.match.phase != "playing":
        return []
    gone = (event.player for event in step.events if isinstance(event, e.Departed))
    return [before.seats[player] for player in gone if player in before.seats]


def note_leaver(connection: Connection, room: str, seat: Seat, match: int) -> None:
    """Settle whose the match is now, since the room is about to forget the seat's keys."""
    if hold := _credited(seat, holds.of_room(connection, room), match):
        holds.mark_left(connection, room, hold.key, match)


def save_appearances(connection: Connection, room: str, at: int, ending: RoomState) -> None:
    """Give each device its own part of the match that has just ended."""
    match, _, stored = ending.night.played[-1]
    feats = json.decode(stored, type=list[Feat])
    owner = goes.whose(connection, room) if ending.solo else None
    if owner:
        players = {owner.device: next(iter(ending.seats))}
    else:
        players = dict(_players(ending, holds.of_room(connection, room)))
    outcome = ending.match.game.outcome
    made = [
        appearances.Appearance(
            device=device,
            room=room,
            number=match.number,
            game=match.game,
            replay=match.replay,
            ended_at=at,
            night=ending.night_id,
            players=len(match.placings),
            alone=len(ending.seats) == 1 and not ending.leavers,
            placings=_text([each for each in match.placings if each.player == player]),
            feats=_text([each for each in feats if each.player == player]),
            daily=owner.kind if owner else None,
            day=owner.day if owner else None,
            result=_text(outcome(ending.match.state).result) if outcome else None,
        )
        for device, player in players.items()
    ]
    appearances.save(connection, made)


def _players(ending: RoomState, held: Mapping[str, Hold]) -> Iterator[tuple[str, PlayerId]]:
    """The devices of those who began and gave up, and then of those who were placed."""
    number = ending.match.number
    placed = {each.player for each in ending.night.matches[-1].placings}
    quitters = set(ending.match.starters) - set(map(ending.person, placed))
    credited = [
        *(hold for hold in held.values() if hold.left_in == number),
        *filter(None, (_credited(seat, held, number) for seat in ending.seats.values())),
    ]
    known = [(hold.device, hold.player) for hold in credited if hold.device]
    yield from ((device, player) for device, player in known if ending.person(player) in quitters)
    yield from ((device, player) for device, player in known if player in placed)


def _credited(seat: Seat, held: Mapping[str, Hold], match: int) -> Hold | None:
    known = (held[key] for key in reversed(seat.keys) if key in held)
    return next((h for h in known if h.key == seat.original_key or h.since <= match), None)


def _text(value: object) -> str:
    return json.encode(value).decode()
