"""How each finished match came out. A result is never changed or deleted, nor is a night."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from parlour.store.tables import nights, results


class ResultRecord(NamedTuple):
    number: int
    game: str
    replay: str
    ended_at: int
    placings: str
    feats: str


_LATEST = (
    select(*(results.c[name] for name in ResultRecord._fields))
    .where(results.c.room == bindparam("room"), results.c.number <= bindparam("last"))
    .order_by(results.c.number.desc())
    .limit(bindparam("most"))
)


def save(connection: Connection, room: str, result: ResultRecord) -> None:
    connection.execute(insert(results), {"room": room, **result._asdict()})


def latest(connection: Connection, room: str, last: int, most: int) -> list[ResultRecord]:
    """A room's `most` latest results, up to the match numbered `last`, the oldest first."""
    rows = connection.execute(_LATEST, {"room": room, "last": last, "most": most}).all()
    return [ResultRecord(*row) for row in reversed(rows)]


def open_night(connection: Connection, night: str, room: str) -> None:
    connection.execute(insert(nights), {"id": night, "room": room})


def room_of_night(connection: Connection, night: str) -> str | None:
    room: str | None = connection.scalar(select(nights.c.room).where(nights.c.id == night))
    return room
