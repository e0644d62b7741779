"""Finished matches, to and from the store."""

from collections.abc import Sequence

from msgspec import json
from sqlalchemy import Connection

from parlour.games.placing import Placing
from parlour.rooms.model.night.record import KEPT, Night
from parlour.rooms.model.night.shapes import FinishedMatch
from parlour.rooms.model.state import RoomState
from parlour.store import goes, log, replays, results

_decode_placings = json.Decoder(tuple[Placing, ...]).decode


def save_result(connection: Connection, room: str, entry: log.Entry, ending: RoomState) -> None:
    """Store all that the end of a match leaves behind, beside the entry that ended it."""
    match, feats = ending.night.matches[-1], ending.night.stored_feats[-1]
    placings = json.encode(match.placings).decode()
    record = results.ResultRecord(match.number, match.game, match.replay, entry.at, placings, feats)
    results.save(connection, room, record)
    replays.save(connection, match.replay, room, entry.seq, entry.at)
    if ending.solo:
        (only,) = match.placings
        goes.finish(connection, room, goes.Score(only.won, only.score, **only.figures))


def read_night(connection: Connection, room: str, state: RoomState) -> Night:
    """The matches that had finished by this state, though the room may have moved on since."""
    last = state.match.number if state.match.replay else state.match.number - 1
    return night_of(results.latest(connection, room, last, KEPT))


def night_of(records: Sequence[results.ResultRecord]) -> Night:
    matches = [
        FinishedMatch(number=number, game=game, replay=replay, placings=_decode_placings(placings))
        for number, game, replay, _, placings, _ in records
    ]
    return Night(tuple(matches), tuple([record.feats for record in records]))
