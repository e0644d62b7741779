"""What makes a go ranked: a name that is the device's own, and the device's first go of the day.

A name has one device for ever, so a device's first go is its names' first go too. Every `device`
here is a digest, and every name a key.
"""

from datetime import date

from sqlalchemy import Connection, select

from parlour.store.engines import insert_if_new
from parlour.store.tables import first_goes, names


def claim_name(connection: Connection, name: str, device: str) -> bool:
    """Give a name to a device unless it is taken. Returns whether the device has it."""
    row = {"name": name, "device": device}
    connection.execute(insert_if_new(connection.dialect.name, names), row)
    return owner(connection, name) == device


def owner(connection: Connection, name: str) -> str | None:
    device: str | None = connection.scalar(select(names.c.device).where(names.c.name == name))
    return device


def claim_first_go(connection: Connection, device: str, day: date, kind: str) -> bool:
    """Spend a device's first go at a puzzle. Returns False if it was spent already."""
    row = {"device": device, "day": day, "kind": kind}
    return bool(
        connection.execute(insert_if_new(connection.dialect.name, first_goes), row).rowcount
    )
