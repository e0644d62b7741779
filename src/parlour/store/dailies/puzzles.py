"""The dailies' puzzles, and the secret that they are made from. The first writer of each wins."""

from datetime import date

from sqlalchemy import Connection, select

from parlour.store.engines import add_if_new
from parlour.store.tables import installation, puzzles


def keep_secret(connection: Connection, offered: str) -> str:
    """The installation's secret, which is `offered` if it had none."""
    add_if_new(connection, installation, {"id": 1, "secret": offered})
    secret: str = connection.execute(select(installation.c.secret)).scalar_one()
    return secret


def find(connection: Connection, day: date, kind: str) -> str | None:
    query = select(puzzles.c.puzzle).where(puzzles.c.day == day, puzzles.c.kind == kind)
    found: str | None = connection.scalar(query)
    return found


def keep(connection: Connection, day: date, kind: str, offered: str) -> str:
    """The day's puzzle, which is `offered` if it had none."""
    add_if_new(connection, puzzles, {"day": day, "kind": kind, "puzzle": offered})
    return find(connection, day, kind) or offered
