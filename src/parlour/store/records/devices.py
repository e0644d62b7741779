"""All that is kept under a device's digest: handing it to another device, and erasing it."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from sqlalchemy import Connection, Table, delete, exists, select, union, update

from parlour.store import tables as t
from parlour.store.records import join_requests

_Settle: TypeAlias = Callable[[Connection, Table, str, str], None]
"""Clears the way for one device's rows in a table to become another's."""

_ROOMS_AT_ONCE = 500


def _never_clash(_connection: Connection, _table: Table, _giver: str, _heir: str) -> None:
    pass


def _keep_the_heirs(connection: Connection, table: Table, giver: str, heir: str) -> None:
    """Of two rows that differ in their key only by device."""
    twin = table.alias()
    same = [twin.c[key.name] == key for key in table.primary_key if key.name != "device"]
    clashes = exists().where(twin.c.device == heir, *same)
    connection.execute(delete(table).where(table.c.device == giver, clashes))


def _drop_the_givers(connection: Connection, table: Table, giver: str, _heir: str) -> None:
    connection.execute(delete(table).filter_by(device=giver))


def _rank_one_go(connection: Connection, goes: Table, giver: str, heir: str) -> None:
    """Of two ranked goes at a puzzle the first to be begun stands, unless only the other ended."""
    query = select(*goes.c["room", "day", "kind"]).where(goes.c.device.in_([giver, heir]))
    order = goes.c.result.is_(None), goes.c.began_at, goes.c.room
    standing: dict[object, str] = {}
    for room, *puzzle in connection.execute(query.where(goes.c.ranked).order_by(*order)).all():
        if standing.setdefault(tuple(puzzle), room) != room:
            practice = update(goes).values(ranked=False, shortfall=None)
            connection.execute(practice.filter_by(room=room))
    connection.execute(update(goes).filter_by(device=giver).values(inherited=True))


def _add_up_misses(connection: Connection, misses: Table, giver: str, heir: str) -> None:
    """A word that both have missed returns on the sooner of its two days."""
    heirs = {
        (row.kind, row.word): row
        for row in connection.execute(select(misses).filter_by(device=heir))
    }
    for row in connection.execute(select(misses).filter_by(device=giver)).all():
        if own := heirs.get((row.kind, row.word)):
            both = update(misses).values(due=min(own.due, row.due), times=own.times + row.times)
            connection.execute(both.filter_by(device=heir, kind=row.kind, word=row.word))
    _keep_the_heirs(connection, misses, giver, heir)


TABLES: dict[Table, _Settle] = {
    t.names: _never_clash,
    t.first_goes: _keep_the_heirs,
    t.goes: _rank_one_go,
    t.drills: _never_clash,
    t.misses: _add_up_misses,
    t.holds: _never_clash,
    t.appearances: _keep_the_heirs,
    t.join_requests: _drop_the_givers,
}
"""Every table with a `device`, and what becomes of its rows when two devices' clash."""


def merge(connection: Connection, giver: str, heir: str) -> None:
    """Make all that one device has the other's."""
    if giver == heir:
        return
    for table, settle in TABLES.items():
        settle(connection, table, giver, heir)
        connection.execute(update(table).filter_by(device=giver).values(device=heir))
    join_requests.drop_about(connection, giver)


def erase(connection: Connection, device: str) -> list[str]:
    """Delete a device's rows, and the rooms that were its alone. Returns the ids of those."""
    own = _own_rooms(connection, device)
    for table in TABLES:
        connection.execute(delete(table).filter_by(device=device))
    join_requests.drop_about(connection, device)
    for first in range(0, len(own), _ROOMS_AT_ONCE):
        _delete_rooms(connection, own[first : first + _ROOMS_AT_ONCE])
    return own


def _own_rooms(connection: Connection, device: str) -> list[str]:
    """Its goes, its drills, and the tables to which nobody else ever came."""
    mine = t.appearances
    played = select(mine.c.room).filter_by(device=device, alone=True).distinct().subquery()
    played_alone = exists().where(
        mine.c.device == device,
        mine.c.room == t.results.c.room,
        mine.c.number == t.results.c.number,
        mine.c.alone,
    )
    unshared = select(played.c.room).where(
        ~exists().where(t.results.c.room == played.c.room, ~played_alone),
        ~exists().where(t.holds.c.room == played.c.room, t.holds.c.device.is_distinct_from(device)),
    )
    solo = [select(table.c.room).filter_by(device=device) for table in (t.goes, t.drills)]
    return list(connection.scalars(union(unshared, *solo)))


def _delete_rooms(connection: Connection, rooms: Collection[str]) -> None:
    for table in reversed(t.metadata.sorted_tables):
        if "room" in table.c:
            connection.execute(delete(table).where(table.c.room.in_(rooms)))
    connection.execute(delete(t.rooms).where(t.rooms.c.id.in_(rooms)))
