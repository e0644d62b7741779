"""Each device's practice: its drills, and the words that it missed. Every `device` is a digest."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select

from parlour.store.tables import drills, misses


class DrillRecord(NamedTuple):
    room: str
    kind: str
    """Of its rounds: `letters`, `numbers` or `conundrum`."""
    began_at: int
    played_at: int
    rounds: int
    points: int
    maximum: int
    """What perfect play would have scored in those rounds."""


class MissRecord(NamedTuple):
    kind: str
    word: str
    due: date
    times: int


def drills_of(connection: Connection, device: str) -> list[DrillRecord]:
    """A device's drills in which a round was played, the earliest first."""
    query = (
        select(*drills.c[DrillRecord._fields]).filter_by(device=device).where(drills.c.rounds > 0)
    )
    return [DrillRecord(*row) for row in connection.execute(query.order_by(drills.c.began_at))]


def misses_of(connection: Connection, device: str) -> list[MissRecord]:
    """The words that a device has yet to get, the soonest due first."""
    query = select(*misses.c[MissRecord._fields]).filter_by(device=device)
    order = misses.c.due, misses.c.word
    return [MissRecord(*row) for row in connection.execute(query.order_by(*order))]
