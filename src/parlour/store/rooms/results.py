"""How each finished match came out. A result never changes, and goes only with an erased record."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from parlour.store.tables import nights, results


class ResultRecord(NamedTuple):
    number: int
    game: str
    replay: str
    ended_at: int
    placings: str
    feats: str
    card: str


class NightRecord(NamedTuple):
    room: str
    renamed: str


_LATEST = (
    select(*results.c[ResultRecord._fields])
    .where(results.c.room == bindparam("room"), results.c.number <= bindparam("last"))
    .order_by(results.c.number.desc())
    .limit(bindparam("most"))
)
_SAVE = insert(results)
_CHANGE_NIGHT = update(nights).where(nights.c.id == bindparam("night"))


def save(connection: Connection, room: str, result: ResultRecord) -> None:
    connection.execute(_SAVE, {"room": room, **result._asdict()})


def latest(connection: Connection, room: str, last: int, most: int) -> list[ResultRecord]:
    """A room's `most` latest results, up to the match numbered `last`, the oldest first."""
    rows = connection.execute(_LATEST, {"room": room, "last": last, "most": most}).all()
    return [ResultRecord(*row) for row in reversed(rows)]


def save_night(connection: Connection, night: str, record: NightRecord) -> None:
    """Give a night its page, or bring the page's names up to date."""
    values = record._asdict()
    if not connection.execute(_CHANGE_NIGHT, {"night": night, **values}).rowcount:
        connection.execute(insert(nights), {"id": night, **values})


def find_night(connection: Connection, night: str) -> NightRecord | None:
    query = select(nights.c.room, nights.c.renamed).where(nights.c.id == night)
    row = connection.execute(query).first()
    return None if row is None else NightRecord(*row)
