"""Each device's practice: its drills, and the words that it missed. Every `device` is a digest."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from parlour.store.engines import add_if_new
from parlour.store.tables import drills, misses

MOST_MISSES = 200
"""For each device and kind."""


class DrillOwner(NamedTuple):
    """Whose misses a drill adds to."""

    device: str
    kind: str


class DrillRecord(NamedTuple):
    room: str
    kind: str
    """Of its rounds: `letters`, `numbers` or `conundrum`."""
    began_at: int
    played_at: int
    rounds: int
    points: int
    maximum: int
    """What perfect play would have scored in those rounds."""


class MissRecord(NamedTuple):
    kind: str
    word: str
    due: date
    times: int


def drills_of(connection: Connection, device: str) -> list[DrillRecord]:
    """A device's drills in which a round was played, the earliest first."""
    query = (
        select(*drills.c[DrillRecord._fields]).filter_by(device=device).where(drills.c.rounds > 0)
    )
    return [DrillRecord(*row) for row in connection.execute(query.order_by(drills.c.began_at))]


def misses_of(connection: Connection, device: str) -> list[MissRecord]:
    """The words that a device has yet to get, the soonest due first."""
    query = select(*misses.c[MissRecord._fields]).filter_by(device=device)
    order = misses.c.due, misses.c.word
    return [MissRecord(*row) for row in connection.execute(query.order_by(*order))]


def begin(connection: Connection, room: str, device: str, kind: str, at: int) -> None:
    record = DrillRecord(room, kind, began_at=at, played_at=at, rounds=0, points=0, maximum=0)
    connection.execute(insert(drills), {**record._asdict(), "device": device})


def add_round(
    connection: Connection, room: str, at: int, points: int, maximum: int
) -> DrillOwner | None:
    """Returns None, having saved nothing, if there is no such drill."""
    this = drills.c.room == room
    totals = {
        "rounds": drills.c.rounds + 1,
        "points": drills.c.points + points,
        "maximum": drills.c.maximum + maximum,
    }
    connection.execute(update(drills).where(this).values(played_at=at, **totals))
    row = connection.execute(select(drills.c.device, drills.c.kind).where(this)).first()
    return None if row is None else DrillOwner(*row)


def add_miss(
    connection: Connection, owner: DrillOwner, word: str, due: Callable[[int], date]
) -> None:
    """`due` is told how often the word has now been missed. Past the limit, the last due goes."""
    own = select(misses.c.word).filter_by(**owner._asdict())
    key = {**owner._asdict(), "word": word}
    times = 1 + (connection.scalar(select(misses.c.times).filter_by(**key)) or 0)
    drop_miss(connection, owner, word)
    add_if_new(connection, misses, {**key, "due": due(times), "times": times})
    surplus = own.order_by(misses.c.due, misses.c.word).offset(MOST_MISSES)
    for last in connection.scalars(surplus).all():
        drop_miss(connection, owner, last)


def drop_miss(connection: Connection, owner: DrillOwner, word: str) -> None:
    connection.execute(delete(misses).filter_by(**owner._asdict(), word=word))


def forget(connection: Connection, before: int) -> None:
    """Clear the old drills in which nothing was played. The figures of the others stay."""
    connection.execute(delete(drills).where(drills.c.rounds == 0, drills.c.began_at < before))
