"""Each device's own part of a stored result, so that a big table costs a record no more to read."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from parlour.store.tables import appearances


class Appearance(NamedTuple):
    device: str
    """A digest."""
    room: str
    number: int
    game: str
    replay: str
    ended_at: int
    night: str | None
    players: int
    alone: bool
    placings: str
    """A JSON array of one, or of none for a player who gave up."""
    feats: str
    daily: str | None = None
    day: date | None = None
    result: str | None = None


def save(connection: Connection, made: Sequence[Appearance]) -> None:
    if made:
        connection.execute(insert(appearances), [each._asdict() for each in made])


def of_device(connection: Connection, device: str) -> list[Appearance]:
    """The earliest first."""
    query = select(*appearances.c[Appearance._fields]).filter_by(device=device)
    order = appearances.c["ended_at", "room", "number"]
    return [Appearance(*row) for row in connection.execute(query.order_by(*order))]
