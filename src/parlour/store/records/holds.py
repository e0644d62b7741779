"""Which device holds each key to a seat at a table. No log may say, or it would link two rooms."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from parlour.store.engines import add_if_new
from parlour.store.tables import holds, rooms


class Hold(NamedTuple):
    key: str
    device: str | None
    """A digest, if it has said which it is."""
    player: str
    since: int
    """The first match that it was there to begin."""
    left_in: int | None = None


_OF_ROOM = select(*holds.c[Hold._fields]).filter_by(room=bindparam("room"))


def keep(connection: Connection, room: str, hold: Hold) -> None:
    """A key stays with the first device to show it."""
    if not add_if_new(connection, holds, {"room": room, **hold._asdict()}) and hold.device:
        unknown = update(holds).filter_by(room=room, key=hold.key, device=None)
        connection.execute(unknown.values(device=hold.device))


def of_room(connection: Connection, room: str) -> dict[str, Hold]:
    """By key."""
    rows = connection.execute(_OF_ROOM, {"room": room})
    return {row.key: Hold(*row) for row in rows}


def mark_left(connection: Connection, room: str, key: str, match: int) -> None:
    connection.execute(update(holds).filter_by(room=room, key=key).values(left_in=match))


def forget_closed(connection: Connection) -> None:
    """Drop those of the rooms that can have no more matches."""
    is_open = exists().where(rooms.c.id == holds.c.room, rooms.c.code.is_not(None))
    connection.execute(delete(holds).where(~is_open))
