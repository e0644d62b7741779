"""Rooms and their logs. A room's state is the fold of its entries, and is stored nowhere else."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from parlour.store.engines import add_if_new, insert_if_new
from parlour.store.prepared import Prepared
from parlour.store.tables import entries, rooms


class RoomRecord(NamedTuple):
    id: str
    code: str
    game: str
    """Of its first match."""


class Entry(NamedTuple):
    """The events of one change to a room. `seq` counts from 1, with no gaps."""

    seq: int
    at: int
    command: str | None
    events: str


class Schedule(NamedTuple):
    """When a room next needs attention, and when its code is freed. None means never."""

    wake_at: int | None
    expires_at: int | None


_ROOM = select(rooms.c.id, rooms.c.code, rooms.c.game)
_DUE = _ROOM.where(rooms.c.wake_at <= bindparam("now"), rooms.c.code.is_not(None)).order_by(
    rooms.c.wake_at
)
_APPEND = Prepared(partial(insert_if_new, table=entries), ("room", *Entry._fields))
_CHANGE = update(rooms).where(rooms.c.id == bindparam("room"))
_ADVANCE = Prepared(lambda _: _CHANGE, ("seq", *Schedule._fields))
_ENTRIES = (
    select(entries.c.seq, entries.c.at, entries.c.command, entries.c.events)
    .where(entries.c.room == bindparam("room"))
    .order_by(entries.c.seq)
)
_SINCE = _ENTRIES.where(entries.c.seq > bindparam("after"))
_BETWEEN = _ENTRIES.where(entries.c.seq.between(bindparam("first"), bindparam("last")))
_CURRENT_MATCH = _ENTRIES.where(
    entries.c.seq
    >= select(rooms.c.match_seq).where(rooms.c.id == bindparam("room")).scalar_subquery()
)


def create(connection: Connection, room: RoomRecord, first: Entry, schedule: Schedule) -> bool:
    """Start a room's log. Returns False, having saved nothing, if its code is in use."""
    row = {**room._asdict(), "seq": first.seq, **schedule._asdict()}
    if not add_if_new(connection, rooms, row):
        return False
    connection.execute(insert(entries), {"room": room.id, **first._asdict()})
    return True


def append(connection: Connection, room: str, entry: Entry, schedule: Schedule) -> bool:
    """Add an entry. Returns False, having saved nothing, if its `seq` or `command` is taken."""
    if not _APPEND.execute(connection, {"room": room, **entry._asdict()}):
        return False
    _ADVANCE.execute(connection, {"room": room, "seq": entry.seq, **schedule._asdict()})
    return True


def read(connection: Connection, room: str, after: int = 0) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_SINCE, {"room": room, "after": after})]


def read_between(connection: Connection, room: str, first: int, last: int) -> list[Entry]:
    bounds = {"room": room, "first": first, "last": last}
    return [Entry(*row) for row in connection.execute(_BETWEEN, bounds)]


def mark_opening(connection: Connection, room: str, seq: int) -> None:
    """Note that a match opens at this entry, so that the room can be read from there."""
    connection.execute(_CHANGE, {"room": room, "match_seq": seq})


def read_current_match(connection: Connection, room: str) -> list[Entry]:
    """The entries from the newest opening on."""
    return [Entry(*row) for row in connection.execute(_CURRENT_MATCH, {"room": room})]


def holds_command(connection: Connection, room: str, command: str) -> bool:
    query = select(entries.c.seq).where(entries.c.room == room, entries.c.command == command)
    return connection.scalar(query) is not None


def find(connection: Connection, code: str) -> RoomRecord | None:
    row = connection.execute(_ROOM.where(rooms.c.code == code)).first()
    return None if row is None else RoomRecord(*row)


def in_use(connection: Connection, games: Collection[str], most: int) -> list[RoomRecord]:
    """The rooms that opened with one of these games and still have a code, the latest first."""
    query = _ROOM.where(rooms.c.code.is_not(None), rooms.c.game.in_(games))
    latest = query.order_by(rooms.c.expires_at.desc()).limit(most)
    return [RoomRecord(*row) for row in connection.execute(latest)]


def heads(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    """The newest `seq` of each of these rooms."""
    rows = connection.execute(select(rooms.c.id, rooms.c.seq).where(rooms.c.id.in_(ids)))
    return {row.id: row.seq for row in rows}


def due(connection: Connection, now: int) -> list[RoomRecord]:
    """The rooms whose wake time has come, longest waiting first."""
    return [RoomRecord(*row) for row in connection.execute(_DUE, {"now": now})]


def keep_codes(connection: Connection, ids: Collection[str], until: int) -> None:
    """Put off freeing the codes of these rooms until at least `until`."""
    chosen = select(rooms.c.id).where(rooms.c.id.in_(ids), rooms.c.expires_at < until)
    unlocked = rooms.c.id.in_(chosen.with_for_update(skip_locked=True))
    connection.execute(update(rooms).where(unlocked).values(expires_at=until))


def free_code(connection: Connection, room: str) -> None:
    connection.execute(_CHANGE, {"room": room, "code": None, "wake_at": None})


def free_codes(connection: Connection, now: int) -> None:
    """Free the codes of idle rooms. Their logs stay, for their replays."""
    chosen = select(rooms.c.id).where(rooms.c.code.is_not(None), rooms.c.expires_at <= now)
    unlocked = rooms.c.id.in_(chosen.with_for_update(skip_locked=True))
    connection.execute(update(rooms).where(unlocked).values(code=None, wake_at=None))
