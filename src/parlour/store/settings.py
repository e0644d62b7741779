"""What the server's owner has chosen, for every node."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, select, update

from parlour.store.engines import add_if_new
from parlour.store.tables import settings

Name: TypeAlias = Literal["console_secret", "family"]


def read(connection: Connection, name: Name) -> str:
    """Empty if it has never been set."""
    return connection.scalar(select(settings.c.value).where(settings.c.name == name)) or ""


def keep(connection: Connection, name: Name, offered: str) -> str:
    """The setting, which is `offered` if it had never been set."""
    add_if_new(connection, settings, {"name": name, "value": offered})
    return read(connection, name)


def change(connection: Connection, name: Name, value: str) -> None:
    if keep(connection, name, value) != value:
        connection.execute(update(settings).where(settings.c.name == name).values(value=value))
