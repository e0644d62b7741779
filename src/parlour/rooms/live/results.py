"""Finished matches and rounds of practice, to and from the store."""

from collections.abc import Sequence

from msgspec import json
from sqlalchemy import Connection

from parlour.games.calendar import day_at, earliest_open_day
from parlour.games.drill import Practised, returns_after
from parlour.games.placing import Placing
from parlour.rooms.model.night.points import Scorecard
from parlour.rooms.model.night.record import KEPT, Night, Played
from parlour.rooms.model.night.shapes import FinishedMatch
from parlour.rooms.model.state import RoomState
from parlour.store.dailies import goes
from parlour.store.records import drills
from parlour.store.rooms import log, replays, results

_decode_placings = json.Decoder(tuple[Placing, ...]).decode
_decode_card = json.Decoder(Scorecard | None).decode


def save_result(connection: Connection, room: str, entry: log.Entry, ending: RoomState) -> None:
    """Store all that the end of a match leaves behind, beside the entry that ended it."""
    match, card, feats = ending.night.played[-1]
    record = results.ResultRecord(
        match.number, match.game, match.replay, entry.at, _text(match.placings), feats, _text(card)
    )
    results.save(connection, room, record)
    replays.save(connection, match.replay, room, entry.seq, entry.at)
    if rank := ending.match.game.outcome:
        outcome = rank(ending.match.state)
        score = goes.Score(outcome.won, outcome.shortfall, outcome.millis, _text(outcome.result))
        goes.finish(connection, room, score, earliest_open_day(entry.at))


def save_practice(connection: Connection, room: str, entry: log.Entry, round_: Practised) -> None:
    """Add a round to its device's record, unless that has been erased since the drill began."""
    owner = drills.add_round(connection, room, entry.at, round_.points, round_.maximum)
    if owner is None or round_.word is None:
        return
    if round_.found:
        drills.drop_miss(connection, owner, round_.word)
    else:
        today = day_at(entry.at)
        drills.add_miss(connection, owner, round_.word, lambda times: today + returns_after(times))


def save_night(connection: Connection, room: str, state: RoomState) -> None:
    if state.night_id is not None:
        results.save_night(
            connection, state.night_id, results.NightRecord(room, _text(state.renamed))
        )


def read_night(connection: Connection, room: str, state: RoomState) -> Night:
    """The matches that had finished by this state, though the room may have moved on since."""
    last = state.match.number if state.match.replay else state.match.number - 1
    return night_of(results.latest(connection, room, last, KEPT))


def night_of(records: Sequence[results.ResultRecord]) -> Night:
    return Night(tuple(map(_played, records)))


def _played(record: results.ResultRecord) -> Played:
    number, game, replay, _, placings, feats, card = record
    match = FinishedMatch(
        number=number, game=game, replay=replay, placings=_decode_placings(placings)
    )
    return Played.of(match, _decode_card(card), feats)


def _text(value: object) -> str:
    return json.encode(value).decode()
