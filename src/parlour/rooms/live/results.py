"""Finished matches, to and from the store."""

from msgspec import json
from sqlalchemy import Connection

from parlour.games.placing import Placing
from parlour.rooms.model.state import NIGHT_KEPT, RoomState
from parlour.rooms.model.views import FinishedMatch
from parlour.store import goes, log, replays, results

_decode_placings = json.Decoder(tuple[Placing, ...]).decode


def save_result(connection: Connection, room: str, entry: log.Entry, ending: RoomState) -> None:
    """Store all that the end of a match leaves behind, beside the entry that ended it."""
    match = ending.night[-1]
    placings = json.encode(match.placings).decode()
    record = results.ResultRecord(match.number, match.game, match.replay, placings)
    results.save(connection, room, record, entry.at)
    replays.save(connection, match.replay, room, entry.seq, entry.at)
    if ending.solo:
        (only,) = match.placings
        goes.finish(connection, room, goes.Score(only.won, only.score, **only.figures))


def read_night(connection: Connection, room: str, state: RoomState) -> tuple[FinishedMatch, ...]:
    """The matches that had finished by this state, though the room may have moved on since."""
    last = state.match.number if state.match.replay else state.match.number - 1
    return tuple(
        FinishedMatch(number=number, game=game, replay=replay, placings=_decode_placings(placings))
        for number, game, replay, placings in results.latest(connection, room, last, NIGHT_KEPT)
    )
