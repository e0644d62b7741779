"""The ranking of a day's finished first goes."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from parlour.store.goes import SCORE, Score
from parlour.store.tables import goes

# Winners go by guesses and then time, however many words they cracked on the way.
_MERIT = (
    goes.c.won.desc(),
    case((goes.c.won, 0), else_=goes.c.cracked).desc(),
    goes.c.guesses,
    goes.c.millis,
)


class Placing(NamedTuple):
    rank: int
    name: str
    device: str
    score: Score


def leaders(
    connection: Connection, day: date, kind: str, most: int, device: str | None
) -> list[Placing]:
    """The `most` best placings in order, followed by the device's own if it is not among them."""
    board = (
        select(
            func.rank().over(order_by=_MERIT),
            goes.c.name,
            goes.c.device,
            *SCORE,
            func.row_number().over(order_by=(*_MERIT, goes.c.began_at)).label("line"),
        )
        .where(goes.c.day == day, goes.c.kind == kind, goes.c.ranked, goes.c.won.is_not(None))
        .subquery()
    )
    query = select(board).where((board.c.line <= most) | (board.c.device == device))
    return [
        Placing(rank, name, owner, Score(*score))
        for rank, name, owner, *score, _ in connection.execute(query.order_by(board.c.line))
    ]


def sizes(connection: Connection, day: date) -> dict[str, int]:
    """How many are on the board of each of a day's puzzles that has any."""
    query = select(goes.c.kind, func.count()).where(
        goes.c.day == day, goes.c.ranked, goes.c.won.is_not(None)
    )
    return dict(connection.execute(query.group_by(goes.c.kind)).all())
