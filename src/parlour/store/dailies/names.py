"""The names on the leaderboards, for the owner to look after. Every `device` here is a digest."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from parlour.store.tables import goes, names

NOBODY = ""
"""The device that holds a name which may not be used."""


class Spelling(NamedTuple):
    """A name as some ranked goes show it."""

    name: str
    goes: int
    last_played: int


def spellings(connection: Connection) -> list[Spelling]:
    """The latest to play first."""
    latest = func.max(goes.c.began_at)
    query = select(goes.c.name, func.count(), latest).where(goes.c.ranked).group_by(goes.c.name)
    return [Spelling(*row) for row in connection.execute(query.order_by(latest.desc()))]


def holders(connection: Connection) -> dict[str, str]:
    """The device that holds each name's key."""
    return {row.name: row.device for row in connection.execute(select(names))}


def give(connection: Connection, key: str, device: str | None) -> None:
    """Hand a name to a device, or with None, to whoever next asks for it."""
    connection.execute(delete(names).where(names.c.name == key))
    if device is not None:
        connection.execute(insert(names), {"name": key, "device": device})


def respell(connection: Connection, old: Collection[str], new: str) -> None:
    connection.execute(update(goes).where(goes.c.name.in_(old), goes.c.ranked).values(name=new))


def unrank(connection: Connection, old: Collection[str]) -> None:
    """Make practice of every go under these names, finished or not."""
    connection.execute(
        update(goes).where(goes.c.name.in_(old)).values(ranked=False, shortfall=None)
    )
