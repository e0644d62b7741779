"""What makes a go ranked: a name that is the device's own, and the device's first go of the day.

A name has one device until that is erased, so a device's first go is its names' first go too.
Every `device` here is a digest, and every name a key.
"""

import hashlib
from collections.abc import Collection
from datetime import date

from sqlalchemy import Connection, delete, exists, select

from parlour.store.engines import add_if_new
from parlour.store.tables import entries, first_goes, goes, names, resting_names


def claim_name(connection: Connection, name: str, device: str, today: date) -> bool:
    """Give a name to a device unless it is taken or resting. Returns whether the device has it."""
    if is_resting(connection, name, today):
        return False
    add_if_new(connection, names, {"name": name, "device": device})
    return owner(connection, name) == device


def owner(connection: Connection, name: str) -> str | None:
    device: str | None = connection.scalar(select(names.c.device).where(names.c.name == name))
    return device


def names_of(connection: Connection, device: str) -> list[str]:
    return sorted(connection.scalars(select(names.c.name).filter_by(device=device)))


def rest_names(connection: Connection, device: str, today: date) -> None:
    """Keep a device's names from everyone until tomorrow, without keeping the names."""
    for name in names_of(connection, device):
        add_if_new(connection, resting_names, {"mark": _mark(name, today), "day": today})


def is_resting(connection: Connection, name: str, today: date) -> bool:
    query = select(resting_names.c.day).filter_by(mark=_mark(name, today))
    return connection.scalar(query) is not None


def wake_names(connection: Connection, today: date) -> None:
    """Clear the marks of the names whose rest is over."""
    connection.execute(delete(resting_names).where(resting_names.c.day < today))


def is_taken(connection: Connection, name: str, device: str, today: date) -> bool:
    """Whether `claim_name` would fail."""
    return owner(connection, name) not in (None, device) or is_resting(connection, name, today)


def claim_first_go(connection: Connection, device: str, day: date, kind: str) -> bool:
    """Spend a device's first go at a puzzle. Returns False if it was spent already."""
    if kind in spent(connection, device, day):
        return False
    return add_if_new(connection, first_goes, {"device": device, "day": day, "kind": kind})


def spent(connection: Connection, device: str, day: date) -> Collection[str]:
    """The puzzles at which a device has had its first go.

    Practice under somebody else's name may be a slip, so it counts only once a move is made in it.
    """
    claimed = select(first_goes.c.kind).filter_by(device=device, day=day)
    has_move = exists().where(entries.c.room == goes.c.room, entries.c.command.is_not(None))
    practised = select(goes.c.kind).filter_by(device=device, day=day).where(has_move)
    return set(connection.scalars(claimed.union(practised)))


def _mark(name: str, day: date) -> str:
    return hashlib.sha256(f"{day}/{name}".encode()).hexdigest()
