"""How each finished match came out. A result is never changed or deleted."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from parlour.store.tables import results


class ResultRecord(NamedTuple):
    number: int
    game: str
    replay: str
    placings: str


_LATEST = (
    select(*(results.c[name] for name in ResultRecord._fields))
    .where(results.c.room == bindparam("room"), results.c.number <= bindparam("last"))
    .order_by(results.c.number.desc())
    .limit(bindparam("most"))
)


def save(connection: Connection, room: str, result: ResultRecord, ended_at: int) -> None:
    connection.execute(insert(results), {"room": room, "ended_at": ended_at, **result._asdict()})


def latest(connection: Connection, room: str, last: int, most: int) -> list[ResultRecord]:
    """A room's `most` latest results, up to the match numbered `last`, the oldest first."""
    rows = connection.execute(_LATEST, {"room": room, "last": last, "most": most}).all()
    return [ResultRecord(*row) for row in reversed(rows)]
