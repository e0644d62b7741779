"""The ranking of a day's finished first goes. One index holds each board in order."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, tuple_

from parlour.store.tables import goes

_STANDING = (goes.c.shortfall, goes.c.millis)
_LINE = select(*_STANDING, goes.c.name, goes.c.device, goes.c.result)
_COUNT = select(func.count()).select_from(goes)


class Placing(NamedTuple):
    rank: int
    name: str
    device: str
    result: str
    """JSON."""


def leaders(connection: Connection, day: date, kind: str, most: int, device: str) -> list[Placing]:
    """The `most` best placings in order, followed by the device's own if it is not among them."""
    best = _LINE.where(*_on_board(day, kind)).order_by(*_STANDING, goes.c.began_at).limit(most)
    ranks: dict[tuple[int, int], int] = {}
    placings = [
        Placing(ranks.setdefault((shortfall, millis), line), *shown)
        for line, (shortfall, millis, *shown) in enumerate(connection.execute(best), 1)
    ]
    if all(placing.device != device for placing in placings):
        placings += _own(connection, day, kind, device)
    return placings


def size(connection: Connection, day: date, kind: str) -> int:
    return connection.execute(_COUNT.where(*_on_board(day, kind))).scalar_one()


def _own(connection: Connection, day: date, kind: str, device: str) -> list[Placing]:
    # The kind is picked out here, or SQLite would search the whole board for the device.
    query = _LINE.add_columns(goes.c.kind).where(goes.c.device == device, goes.c.day == day)
    for shortfall, millis, *shown, played in connection.execute(query).all():
        if played == kind and shortfall is not None:
            ahead = _COUNT.where(*_on_board(day, kind), tuple_(*_STANDING) < (shortfall, millis))
            return [Placing(1 + connection.execute(ahead).scalar_one(), *shown)]
    return []


def _on_board(day: date, kind: str) -> tuple[ColumnElement[bool], ...]:
    return goes.c.day == day, goes.c.kind == kind, goes.c.shortfall.is_not(None)
