"""The ranking of a day's finished first goes. One index holds each board in order."""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select, tuple_

from parlour.store.tables import goes

_STANDING = (goes.c.shortfall, goes.c.millis)
_LINE = select(*_STANDING, goes.c.name, goes.c.device, goes.c.result)
_COUNT = select(func.count()).select_from(goes)


class GoPlacing(NamedTuple):
    rank: int
    name: str
    device: str
    result: str
    """JSON."""


class Ranking(NamedTuple):
    players: int
    placings: list[GoPlacing]


def read(connection: Connection, day: date, kind: str, most: int, device: str) -> Ranking:
    """The `most` best placings in order, followed by the device's own if it is not among them."""
    best = _LINE.where(*_on_board(day, kind)).order_by(*_STANDING, goes.c.began_at).limit(most)
    ranks: dict[tuple[int, int], int] = {}
    placings = [
        GoPlacing(ranks.setdefault((shortfall, millis), line), *shown)
        for line, (shortfall, millis, *shown) in enumerate(connection.execute(best), 1)
    ]
    is_listed = any(placing.device == device for placing in placings)
    if is_listed or (own := _own(connection, day, kind, device)) is None:
        return Ranking(size(connection, day, kind), placings)
    ahead = func.count().filter(tuple_(*_STANDING) < (own.shortfall, own.millis))
    counts = _COUNT.add_columns(ahead).where(*_on_board(day, kind))
    players, better = connection.execute(counts).one()
    return Ranking(players, [*placings, GoPlacing(1 + better, own.name, device, own.result)])


def size(connection: Connection, day: date, kind: str) -> int:
    return connection.execute(_COUNT.where(*_on_board(day, kind))).scalar_one()


def _own(connection: Connection, day: date, kind: str, device: str) -> Row[*tuple[Any, ...]] | None:
    # The kind is picked out here, or SQLite would search the whole board for the device.
    query = _LINE.add_columns(goes.c.kind).where(goes.c.device == device, goes.c.day == day)
    rows = connection.execute(query).all()
    return next((row for row in rows if row.kind == kind and row.shortfall is not None), None)


def _on_board(day: date, kind: str) -> tuple[ColumnElement[bool], ...]:
    return goes.c.day == day, goes.c.kind == kind, goes.c.shortfall.is_not(None)
