"""What a replay needs beside the room's log: its id, and the drafts that players typed."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select

from parlour.store.tables import drafts, entries, replays, rooms

_IDS_AT_ONCE = 500
_OPENING = select(rooms.c.match_seq).where(rooms.c.id == bindparam("of_room"))
_SAVE = insert(replays).values(match_seq=_OPENING.scalar_subquery())


class ReplayRecord(NamedTuple):
    id: str
    room: str
    first_game: str
    """The room's, which is all that a log of format 1 goes by."""
    match_seq: int
    seq: int


class DraftBatch(NamedTuple):
    room: str
    at: int
    batch: str


def save(connection: Connection, replay: str, room: str, seq: int, ended_at: int) -> None:
    """Keep a replay of the room's current match, which ends at the entry `seq`."""
    row = {"id": replay, "room": room, "seq": seq, "ended_at": ended_at}
    connection.execute(_SAVE, {**row, "of_room": room})


def find(connection: Connection, replay: str) -> ReplayRecord | None:
    query = select(replays.c.id, replays.c.room, rooms.c.game, replays.c.match_seq, replays.c.seq)
    row = connection.execute(query.join(rooms).where(replays.c.id == replay)).first()
    return None if row is None else ReplayRecord(*row)


def kept_of(connection: Connection, room: str) -> set[str]:
    """The ids of the room's replays that have not been deleted."""
    return set(connection.scalars(select(replays.c.id).where(replays.c.room == room)))


def kept_among(connection: Connection, ids: Sequence[str]) -> set[str]:
    """Those of these replays that have not been deleted."""
    kept: set[str] = set()
    for first in range(0, len(ids), _IDS_AT_ONCE):
        some = replays.c.id.in_(ids[first : first + _IDS_AT_ONCE])
        kept.update(connection.scalars(select(replays.c.id).where(some)))
    return kept


def save_drafts(connection: Connection, batches: Sequence[DraftBatch]) -> None:
    connection.execute(insert(drafts), [batch._asdict() for batch in batches])


def count_drafts(connection: Connection, replay: ReplayRecord) -> int:
    """How many batches of its room's had been begun by the end of a replay."""
    end = select(replays.c.ended_at).where(replays.c.id == replay.id).scalar_subquery()
    query = select(func.count()).where(drafts.c.room == replay.room, drafts.c.at <= end)
    return connection.execute(query).scalar_one()


def read_drafts(connection: Connection, room: str, first: int, last: int) -> list[str]:
    """The batches that were begun between two times."""
    query = select(drafts.c.batch).where(drafts.c.room == room, drafts.c.at.between(first, last))
    return list(connection.scalars(query.order_by(drafts.c.at)))


def forget(connection: Connection, ended_before: int) -> None:
    """Delete old replays, and the logs of closed rooms that no replay needs. Results stay."""
    connection.execute(delete(replays).where(replays.c.ended_at < ended_before))
    unneeded = select(rooms.c.id).where(
        rooms.c.code.is_(None), ~exists().where(replays.c.room == rooms.c.id)
    )
    for table in (drafts, entries):
        connection.execute(delete(table).where(table.c.room.in_(unneeded)))
    connection.execute(delete(rooms).where(rooms.c.id.in_(unneeded)))
